"""The site's settings, with a throw-away data folder and nothing from the shell's environment."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("LUDO_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[name]
folder = os.environ["LUDO_DATA_DIR"] = tempfile.mkdtemp(prefix="ludo-test-")
atexit.register(shutil.rmtree, folder, ignore_errors=True)

from ludo_site.settings import *  # noqa: E402, F403
from ludo_site.settings import DATABASES, STORAGES  # noqa: E402

# On a file, as in production: SQLite in memory locks differently.
DATABASES["default"]["TEST"] = {"NAME": f"{folder}/test.sqlite3"}
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
