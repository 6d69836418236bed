"""A file past a limit is refused by a process that has little memory and little time."""

import struct
import subprocess
import sys

import pytest

from tests.foundry.lanterns import CONFIG, TRIMMER, module, move, zipped

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the caps.")]

_CAPPED_CHECK = """
import resource
from tenplus.cli import main
resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
main()
"""


def check(content, folder):
    (folder / "game").write_bytes(content.encode() if isinstance(content, str) else content)
    command = [sys.executable, "-c", _CAPPED_CHECK, "game", "check", str(folder / "game")]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def bomb():
    return zipped({"sheet.toml": CONFIG, "moves.json": " " * 50_000_000})


def bomb_that_understates_its_size():
    content = bytearray(bomb())
    struct.pack_into("<I", content, content.rfind(b"PK\x01\x02") + 24, 100)
    return bytes(content)


def empty_tables():
    return module(**{f"{number}.json": "[" + "{}," * 600_000 + "{}]" for number in range(20)})


def lists(count, length):
    return {f"list{number}": {"type": "ListMany", "options": ["<b>"] * length} for number in range(count)}


def playbooks(count, attributes):
    return [{"name": f"Book {n}", "type": "playbook", "system": {"attributes": attributes}} for n in range(count)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: module() + bytes(20_000_000), "limit of 20 MB"),
        (lambda: CONFIG + "#" * 500_000, "limit of 500 KB"),
        (bomb, "limit of 40 MB"),
        (bomb_that_understates_its_size, "damaged"),
        (empty_tables, "more than 1,000,000 values"),
        (lambda: CONFIG + "x = " + "[" * 200_000, "nested"),
        (lambda: CONFIG + "\n" * 450_000 + "=", "not valid TOML"),
        (lambda: module(playbooks(1, lists(30, 1_900))), "list0.options: It has 1,900 entries"),
        (lambda: module(playbooks(90, lists(30, 190))), "limit of 50,000 names and texts"),
        (lambda: module(playbooks(101, {})), "limit of 100 playbooks"),
        (lambda: CONFIG + "[npc.attributes]\n" + "".join(f'a{n} = "Text"\n' for n in range(1_900)), "limit is 300"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_past_a_limit_is_refused(make, cause, tmp_path):
    status, said = check(make(), tmp_path)
    assert (status, cause in said, "Traceback" in said) == (1, True, False), said


def test_text_that_is_nested_thousands_deep_is_left_out(tmp_path):
    status, said = check(module([move(f"Step {n}", str(n), description="<div>" * 7_000) for n in range(900)]), tmp_path)
    assert (status, "too long to read" in said) == (0, True), said


def test_a_large_module_is_well_within_them(tmp_path):
    text = "<p>When you <b>try it</b>, choose:</p><ul>" + "<li>one thing, or another</li>" * 8 + "</ul>"
    moves = [
        move(f"Step {n}", str(n), "basic", {"success": text}, rollType="wit", description=text) for n in range(900)
    ]
    status, said = check(module([*moves, *(TRIMMER | {"name": f"Book {n}"} for n in range(50))]), tmp_path)
    assert (status, "too long" in said) == (0, False), said
