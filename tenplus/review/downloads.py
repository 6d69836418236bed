"""A session as Markdown and as CSV. What people typed stays text in both."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from campaigns.models import Campaign, Event, Session
from games.format.game import Game
from tenplus.review.recap import Recap

_COLUMNS = (
    *("seq", "at (UTC)", "kind", "actor", "text", "changes"),
    *("character", "move", "die 1", "die 2", "total", "tier"),
    *("visibility", "undone", "starred"),
    # Programs may count columns, so a new one goes last.
    "move name",
)
# Where a spreadsheet would start a formula: at the start of a cell, or, where the separator is
# a semicolon and so the quotes don't count, after one of those or a line break.
_FORMULA = re.compile(r"""(^|[;\r\n])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])""")
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#!]")
_LIST_MARKER = re.compile(r"^(\s*\d*)([-+=.)])", re.MULTILINE)


def log_csv(campaign: Campaign, entries: Iterable[Event], move_names: Mapping[str, str]) -> str:
    sheet = io.StringIO()
    # Without this mark, Excel reads UTF-8 as Windows-1252.
    sheet.write("\ufeff")
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS)
    for entry in entries:
        cells = [
            *_cells(campaign.game_at(entry.seq), entry),
            move_names[entry.data["move"]] if entry.kind == "roll" else None,
        ]
        writer.writerow(_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in cells)
    return sheet.getvalue()


def _cells(game: Game, entry: Event) -> list[str | int | None]:
    roll: list[str | int | None] = [entry.speaker or None, *[None] * 5]
    if entry.kind == "roll":
        now = entry.reading
        # With a hyphen, Excel would take 7-9 for a date.
        tier = now["tier"] and str(game.tier(now["tier"])).removeprefix("a ")
        kept = [face for place, face in enumerate(now["dice"]) if place != now.get("dropped")]
        first, second = [*kept, None, None][:2]
        roll = [entry.data["name"], entry.data["title"], first, second, now["total"], tier]
    when = f"{entry.at:%Y-%m-%d %H:%M:%S}"
    marks = ["yes" if mark else "" for mark in (entry.undone, entry.starred)]
    text = f"{entry.whisper_label}: {entry.text}" if entry.whisper_label else entry.text
    return [entry.seq, when, entry.kind, entry.actor, text, _changes(entry), *roll, entry.visibility, *marks]


def log_markdown(session: Session, entries: Sequence[Event]) -> str:
    items = []
    for entry in entries:
        text = _escaped(entry.sentence)
        if entry.kind != "edit" and (changes := _changes(entry)):
            text += f" ({_escaped(changes)})"
        if entry.undone:
            text = f"~~{text}~~ *Undone by {_escaped(entry.undone_by)}.*"
        text = _marked(session, text, secret=entry.is_secret, label=entry.readers_label)
        star = "★ " if entry.starred else ""
        items.append(f"- **{entry.seq}** · {entry.at:%H:%M} · {star}{text}")
    return _document(session, ["\n".join(items)], secret=any(entry.is_secret for entry in entries))


def recap_markdown(recap: Recap) -> str:
    master = recap.session.campaign.game.master
    blocks = [f"## {master}’s notes", recap.mc_notes] if recap.mc_notes else []
    made = [f"- **{_escaped(tally.name)}**: {_escaped(tally.summary)}" for tally in recap.tallies if tally.count]
    if made:
        blocks += ["## Who rolled what", "\n".join(made)]
    for part in recap.parts:
        lines = (
            _marked(recap.session, _escaped(each.text), secret=each.secret, label=each.label) for each in part.lines
        )
        blocks += [f"## {part.title}", "\n".join(f"- {line}" for line in lines)]
    secret = bool(recap.mc_notes) or any(line.secret for part in recap.parts for line in part.lines)
    return _document(recap.session, blocks, secret=secret)


def _document(session: Session, blocks: list[str], *, secret: bool) -> str:
    title = _escaped(f"{session.campaign}: {session}")
    warning = (
        "**This copy has parts that are hidden from the table. Take care whom you share it with.**" if secret else ""
    )
    begun = f"Begun {session.started_at:%Y-%m-%d at %H:%M}. Times are in UTC."
    return "\n\n".join(block for block in [f"# {title}", warning, begun, session.summary, *blocks] if block) + "\n"


def _marked(session: Session, text: str, *, secret: bool, label: str) -> str:
    label = _escaped(label) or f"{session.campaign.game.master} only"
    return f"*{label}:* {text}" if secret else text


def _changes(entry: Event) -> str:
    return "; ".join(str(change.shown) for change in entry.recorded if change.shown)


def _escaped(text: str) -> str:
    """Text that shows as it was typed, and stays within its list item."""
    plain = _LIST_MARKER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return "\\\n  ".join(line.strip() for line in plain.splitlines() if line.strip())
