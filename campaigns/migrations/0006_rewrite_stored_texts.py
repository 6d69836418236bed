"""Take out of stored entries what players should no longer read, and store their words as they are now searched.

It has its own copy of each rule that it needs, so that it does the same whatever the app's code becomes.
A change's `shown` is stored as [label, old, new, who], and then any words for its being taken back.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import QuerySet

BATCH_SIZE = 500
LONG_TEXTS = {"cast", "description", "look", "notes", "stakes", "summary", "text", "workspace"}
TAKEN_BACK = {"and an improvement": "and the improvement is taken back", "by a reset": "and the reset is taken back"}

UNSEARCHED = re.compile(
    "['’‘‛ʼʻ`´′＇׳\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]"
)
ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670]")
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def each_row(rows: QuerySet[Any]) -> Iterator[Any]:
    """A batch at a time, with no cursor left open while rows are written."""
    last = ""
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH_SIZE]):
        yield from batch
        last = batch[-1].pk


def folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", UNSEARCHED.sub("", text)).casefold()
    return unicodedata.normalize("NFC", ACCENTS.sub("", letters)).translate(PLAIN_LETTERS) or text


def worded(shown: list[str]) -> str:
    label, old, new, who = shown[:4]
    if old:
        text = f"{label} {old} → {new}" if new else f"{label} gone: {old}"
    else:
        text = f"{label}: {new}" if new else label
    return f"{who} · {text}" if who else text


def unquoted_undo(text: str) -> str:
    return re.sub(r"( undoes #\d+): .*", r"\1.", text, flags=re.DOTALL)


def hides_again(change: dict[str, Any]) -> bool:
    """Whether an undo's change hides or removes something that was shown."""
    if change["field"]:
        return change["field"] == "shown" and change["old"] is True
    return (change["old"] or {}).get("shown") is True


def withdraw_undone_shows(apps: Apps, _: object) -> None:
    entries = apps.get_model("campaigns", "Event").objects
    for undo in each_row(entries.filter(kind="undo", visibility="table", member__role="mc")):
        if any(map(hides_again, undo.changes)):
            undo.text = unquoted_undo(undo.text)
            undo.changes = [{**change, "shown": None} for change in undo.changes]
            undo.save(update_fields=["text", "changes"])
            for entry in each_row(entries.filter(campaign=undo.campaign_id, seq__in=undo.data["events"])):
                entry.visibility, entry.data = "mc", {**entry.data, "withdrawn": True}
                entry.save(update_fields=["visibility", "data"])


def reworded(change: dict[str, Any]) -> dict[str, Any]:
    if not change["shown"]:
        return change
    label, old, new, who = change["shown"][:4]
    if change["field"] in LONG_TEXTS and (old or new):
        return {**change, "shown": [f"{label} changed", "", "", who]}
    remark = old.partition(", ")[2] or new.partition(", ")[2]
    if change["field"] in ("experience", "value") and remark in TAKEN_BACK:
        return {**change, "shown": [label, old, new, who, TAKEN_BACK[remark]]}
    return change


def reword_entries(apps: Apps, _: object) -> None:
    for entry in each_row(apps.get_model("campaigns", "Event").objects.only("kind", "text", "changes", "search_text")):
        text, changes = entry.text, [reworded(change) for change in entry.changes]
        for before, after in zip(entry.changes, changes, strict=True):
            if before != after and before["field"] in LONG_TEXTS:
                quote, mention = worded(before["shown"]), worded(after["shown"])
                text = unquoted_undo(text) if entry.kind == "undo" else text.replace(quote, mention)
        search_text = folded(" ".join([text, *(worded(change["shown"]) for change in changes if change["shown"])]))
        if (text, changes, search_text) != (entry.text, entry.changes, entry.search_text):
            entry.text, entry.changes, entry.search_text = text, changes, search_text
            entry.save(update_fields=["text", "changes", "search_text"])


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_html_and_seat_links")]

    operations = [
        migrations.RunPython(withdraw_undone_shows, migrations.RunPython.noop),
        migrations.RunPython(reword_entries, migrations.RunPython.noop),
    ]
