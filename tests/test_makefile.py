"""`make` sets up its own environment, whatever an earlier attempt left."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

MAKEFILE = Path(__file__).parents[1] / "Makefile"

pytestmark = pytest.mark.once


def make_the_environment(folder, **settings):
    command = ["make", "--file", MAKEFILE, f"PYTHON={sys.executable}", "VENV=.venv", ".venv/bin/pip"]
    return subprocess.run(command, cwd=folder, env={**os.environ, **settings}, capture_output=True, text=True)


def test_without_python3_venv_it_says_so_and_leaves_nothing(tmp_path):
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    done = make_the_environment(tmp_path, PYTHONPATH=str(tmp_path))
    assert done.returncode != 0
    assert "install python3-venv" in done.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.slow
def test_half_an_environment_is_made_again(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    done = make_the_environment(tmp_path)
    assert done.returncode == 0, done.stderr
    assert subprocess.run([tmp_path / ".venv/bin/pip", "--version"], capture_output=True).returncode == 0
