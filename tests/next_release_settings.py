"""A test server's settings, with the files in its folder's `changed/` in place of the site's."""

from tests.server_settings import *  # noqa: F403
from tests.server_settings import LUDO_DATA_DIR, STATICFILES_DIRS

STATICFILES_DIRS.insert(0, LUDO_DATA_DIR / "changed")
