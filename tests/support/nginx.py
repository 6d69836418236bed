"""Find nginx for the proxy's test. Run as a module with CI set, install it if it is missing."""

import os
import shutil

from tests.support.system import apt_install


def find_nginx():
    return shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


if __name__ == "__main__" and os.environ.get("CI") and not find_nginx():
    apt_install("nginx-light")
