"""The real settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

# Whatever a developer has set for their own server must not reach the tests.
for name in [name for name in os.environ if name.startswith("TENPLUS_") and "_TEST_" not in name]:
    del os.environ[name]
os.environ["TENPLUS_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="tenplus-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
if _url := os.environ.get("TENPLUS_TEST_DATABASE_URL"):
    os.environ["TENPLUS_DATABASE_URL"] = _url

from tenplus.settings import *  # noqa: E402, F403
from tenplus.settings import DATABASES, MIDDLEWARE  # noqa: E402

if not _url:
    # A file, so that threads get connections of their own, as they do in the server.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# No test client asks for a static file, and every new one would scan them all.
MIDDLEWARE = [name for name in MIDDLEWARE if not name.startswith("servestatic.")]
