"""What a session came to, from the entries that the viewer may see and that still stand."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from battles.selectors import battles
from campaigns.models import Event, Member, Session
from campaigns.rules.change import Change
from campaigns.selectors import log
from campaigns.selectors.campaigns import session_notes
from characters.selectors.cast import visible_cast
from characters.selectors.sheets import party
from common.words import counted, listed, sentences
from games.format.game import Game
from tenplus.review import tallies

_TITLES = {
    "starred": "Moments to remember",
    "battles": "Battles",
    "advancement": "Experience and improvements",
    "hx": "Hx",
    "debt": "Debt",
    "harm": "Harm",
    "clocks": "Clocks",
    "questions": "Questions and answers",
    "promises": "Promises",
}
_PARTS_BY_KIND = {"harm": "harm", "heal": "harm", "clock": "clocks", "debt": "debt"}
# The numbers that are told as where they began and where they ended.
_PARTS_BY_FIELD = {
    ("characters.character", "experience"): "advancement",
    ("characters.hx", "value"): "hx",
    ("characters.debt", "value"): "debt",
}
_DAMAGE = ("characters.injury", "characters.debility")


class Line(NamedTuple):
    seq: int
    text: str
    secret: bool = False
    # What marks it as being for some players, if it is.
    label: str = ""


class Part(NamedTuple):
    key: str
    title: str
    lines: list[Line]


@dataclass(frozen=True)
class Recap:
    session: Session
    # None for anyone but the MCs.
    mc_notes: str | None
    tallies: list[tallies.Tally]
    dice: Counter[int]
    parts: list[Part]


def recap(viewer: Member, session: Session) -> Recap:
    entries = list(log.search(viewer, session=session.pk).filter(undone_by="").exclude(kind="undo"))
    characters = party(viewer)
    names = {each.pk: each.name for each in characters} | {each.pk: each.name for each in visible_cast(viewer)}

    lines = defaultdict(list)
    for part, line in [
        *_net_changes(entries, names),
        *(found for entry in entries for found in _lines(entry, viewer.campaign.game)),
        *_injuries(entries, names),
        *_battles(viewer, entries),
    ]:
        lines[part].append(line)

    rolls = [entry for entry in entries if entry.kind == "roll"]
    mentioned = {subject for entry in entries for subject in entry.about.split()}
    present = {each.pk: each.name for each in characters if each.pk in mentioned}
    return Recap(
        session=session,
        mc_notes=session_notes(viewer, session),
        tallies=tallies.tallies(rolls, present, tallies.move_names(viewer.campaign, rolls)),
        dice=tallies.dice_sums(rolls, viewer.campaign.game.dice),
        parts=[Part(key, title, lines[key]) for key, title in _TITLES.items() if lines[key]],
    )


def _lines(entry: Event, game: Game) -> Iterator[tuple[str, Line]]:
    line = Line(entry.seq, entry.sentence, entry.is_secret, entry.readers_label)
    if entry.starred:
        yield "starred", line
    wording = game.prompts.get(entry.data.get("prompt_kind", ""))
    part = wording.recap_of(entry.data.get("choices", ())) if wording else ""
    if part and entry.kind != "dismissal":
        yield part, line
    elif entry.kind in _PARTS_BY_KIND and entry.data.get("harm") != 0:
        yield _PARTS_BY_KIND[entry.kind], line
    elif entry.kind == "move" and entry.about:
        yield "advancement", line


def _injuries(entries: Sequence[Event], names: Mapping[str, str]) -> list[tuple[str, Line]]:
    lines: list[Line] = []
    for entry in entries:
        for change in entry.recorded:
            if change.shown and change.model in _DAMAGE and not change.field:
                shown = change.shown._replace(who=names.get(change.subject or "", ""))
                given = [line for line in lines if line.text == str(shown._replace(old="", new=shown.old))]
                if entry.kind == "revision" and given:  # taken back, so it never happened
                    lines.remove(given[-1])
                else:
                    lines.append(Line(entry.seq, str(shown), entry.is_secret, entry.readers_label))
    return [("harm", line) for line in lines]


def _net_changes(entries: Sequence[Event], names: Mapping[str, str]) -> Iterator[tuple[str, Line]]:
    runs: dict[tuple[str, str, str], list[tuple[int, Change]]] = defaultdict(list)
    for entry in entries:
        for change in entry.recorded:
            if change.shown and (part := _PARTS_BY_FIELD.get((change.model, change.field))):
                runs[part, names.get(change.subject or "", ""), change.shown.label].append((entry.seq, change))
    for (part, name, _), run in sorted(runs.items()):
        steps = [change.shown for _, change in run if change.shown]
        # Each side is a number, and then any remark: "0, and an improvement".
        (old, _, _), (new, _, _) = steps[0].old.partition(", "), steps[-1].new.partition(", ")
        remarks = Counter(step.new.partition(", ")[2] for step in steps)
        remarks.subtract(step.old.partition(", ")[2] for step in steps)
        told = [_repeated(remark, times) for remark, times in (+remarks).items() if remark]
        if old != new or told:
            yield part, Line(run[-1][0], str(steps[0]._replace(old=old, new=", ".join([new, *told]), who=name)))


def _repeated(remark: str, times: int) -> str:
    return f"{remark} ({times} times)" if times > 1 else remark


def _battles(viewer: Member, entries: Sequence[Event]) -> Iterator[tuple[str, Line]]:
    last_seqs = {entry.data["battle"]: entry.seq for entry in entries if entry.kind in ("battle", "reveal")}
    for view in battles.views(viewer, list(battles.all_battles(viewer).filter(pk__in=last_seqs))):
        combatants, battle = view.battlefield.combatants, view.battle
        sides = [listed(str(each) for each in combatants if each.side == side) for side in view.battlefield.fight.sides]
        who = " against ".join(sides) or listed(str(each) for each in combatants)
        rounds = counted(len(view.exchanges), "round")
        yield (
            "battles",
            Line(last_seqs[battle.pk], sentences(f"{battle}, {rounds}: {who}.", battle.ending or "Still going.")),
        )
