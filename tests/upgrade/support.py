import json
from pathlib import Path

FILES = Path(__file__).parent / "release-1"


def stored(name):
    return json.loads((FILES / name).read_text(encoding="utf-8"))


def as_far_as(then, now):
    """The answer of today, less the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(value, now.get(name, "missing")) for name, value in then.items()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now
