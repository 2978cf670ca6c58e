"""The site's own settings for most test servers, but with passwords that are quick to hash."""

from ludo_site.settings import *  # noqa: F403
from ludo_site.settings import PASSWORD_HASHERS

PASSWORD_HASHERS[0] = "tests.quick_hasher.QuickHasher"
SOCIALACCOUNT_REQUESTS_TIMEOUT = 120  # A test decides how long a provider hangs.
