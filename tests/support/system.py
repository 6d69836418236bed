import os
import shutil
import socket
import subprocess


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


def apt_install(package):
    """Install a Debian package where that needs no password. Whoever asked looks for it again afterwards."""
    if not (is_root() and shutil.which("apt-get")):
        return
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=environment)
    subprocess.run(["apt-get", "install", "-qq", "-y", "--no-install-recommends", package], env=environment)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
