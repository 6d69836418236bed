"""Find a Chromium for the browser tests. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys

from tests.support.system import apt_install

# It opens a page in less than half the time that the whole browser takes.
HEADLESS_SHELL = "chromium-headless-shell"
NAMES = (HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome")


def find_chromium():
    """The browser's path, or None to use Playwright's own."""
    return os.environ.get("TENPLUS_TEST_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def main():
    if not find_chromium() or (os.environ.get("CI") and not shutil.which(HEADLESS_SHELL)):
        apt_install(HEADLESS_SHELL)
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)


if __name__ == "__main__":
    main()
