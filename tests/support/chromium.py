"""Find a Chromium for the browser tests. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys

from tests.support.system import apt_install

NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    """The browser's path, or None to use Playwright's own."""
    return os.environ.get("TENPLUS_TEST_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


if __name__ == "__main__" and not find_chromium() and not apt_install("chromium"):
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
