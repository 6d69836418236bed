"""Campaigns of any length: a thousand entries are really played, and their export is then repeated."""

import json
import random
import re
from typing import Any

from bench.play import MOVES, answer_to
from bench.tables import Table

PLAYED = 1000
_PER_SESSION = 200
_GROWING = ("sessions", "prompts", "rolls", "log")


def play(table: Table) -> dict[str, Any]:
    """Return its export. One prompt in ten is never answered, so open prompts pile up with the log."""
    mc, chance, seen = table.mc, random.Random(1), set()
    while (campaign := mc.get(table.path))["seq"] < PLAYED:
        if campaign["seq"] > _PER_SESSION * len(mc.get(f"{table.path}sessions/")["results"]):
            mc.post(f"sessions/{campaign['session']}/end/")
            mc.post(f"{table.path}sessions/")
        for character in table.characters:
            dice = [chance.randint(1, 6), chance.randint(1, 6)]
            mc.post(f"characters/{character}/rolls/", move=chance.choice(MOVES), dice=dice, target_name="Rolfball")
        mc.post(f"{table.path}notes/", text="The wind picks up.", visibility=chance.choice(["table", "mc"]))
        for prompt in mc.get(f"{table.path}prompts/")["results"]:
            if prompt["id"] not in seen and chance.random() < 0.9:
                mc.post(f"prompts/{prompt['id']}/answer/", **answer_to(prompt))
            seen.add(prompt["id"])
    return dict(mc.get(f"{table.path}export/"))


def repeated(export: dict[str, Any], times: int) -> bytes:
    growing = {name: export[name] for name in _GROWING}
    ids = {row["id"] for rows in growing.values() for row in rows if "id" in row}
    text, length, sessions = json.dumps(growing), export["campaign"]["seq"], len(export["sessions"])
    whole = {**export, **{name: [] for name in _GROWING}, "campaign": {**export["campaign"], "seq": length * times}}
    for turn in range(times):
        renamed = {id_: f"{id_[:16]}{turn:04}" for id_ in ids if turn < times - 1}
        copy = json.loads(re.sub(r"[0-9a-z]{20}", lambda id_, new=renamed: new.get(id_[0], id_[0]), text))  # type: ignore[misc]
        for name, rows in copy.items():
            for row in rows:
                row |= {field: row[field] + turn * length for field in ("seq", "outcome_seq") if field in row}
                if name == "sessions":
                    row["number"] += turn * sessions
            whole[name] += rows
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()
