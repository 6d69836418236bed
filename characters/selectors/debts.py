from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from django.db.models import Q

from campaigns.models import Event, Member, Prompt
from campaigns.rules.change import Change
from campaigns.selectors import log
from campaigns.selectors.prompts import open_of_kinds
from campaigns.selectors.secrets import secret_texts
from characters.models import Character, Debt, Faction
from characters.selectors.repertoire import repertoire
from games.format.standing import Perk
from games.rules.standing import Held, conditional

# How much of a history is shown until the rest is asked for.
LATEST_LINES = 50

_MODEL = "characters.debt"


class HistoryLine(NamedTuple):
    entry: Event
    amount: int
    balance: int


class Account(NamedTuple):
    """All that stands between one character and one faction."""

    character: Character
    faction: Faction
    value: int
    calls: list[Prompt]
    promises: list[str]
    # Newest first.
    history: list[HistoryLine]
    has_older: bool


class FactionCard(NamedTuple):
    faction: Faction
    # None for anyone but the MCs.
    mc_notes: str | None


def factions(viewer: Member) -> list[Faction]:
    return list(Faction.objects.filter(campaign_id=viewer.campaign_id, removed=False))


def faction_cards(viewer: Member, found: Sequence[Faction]) -> list[FactionCard]:
    notes = secret_texts(each.pk for each in found if viewer.is_mc)
    return [FactionCard(each, notes.get(each.pk)) for each in found]


def debt_conditions(character: Character) -> list[Held]:
    """The tick boxes that can keep their Debt from rising."""
    perks = repertoire(character).standing.perks()
    return conditional(each for each in perks if isinstance(each.rule, Perk) and each.rule.perk == "no-debt")


def account(viewer: Member, character: Character, faction: Faction, *, whole_history: bool = False) -> Account:
    debt = Debt.objects.filter(character=character, faction=faction).first() or Debt(character=character)
    debt.faction = faction
    lines = _history(viewer, debt)
    return Account(
        character=character,
        faction=faction,
        value=debt.value,
        calls=open_of_kinds(viewer.campaign_id, ("debt-called",), character_id=character.pk, target_id=faction.pk),
        promises=debt.promised.splitlines() if debt.value else [],
        history=list(islice(lines, None if whole_history else LATEST_LINES)),
        has_older=next(lines, None) is not None,
    )


def _history(viewer: Member, debt: Debt) -> Iterator[HistoryLine]:
    # Older corrections are about the character alone.
    concerning = Q(about__contains=debt.faction_id) | Q(changes__icontains=_MODEL)
    entries = log.search(viewer, character=debt.character_id).filter(concerning, undone_by="").exclude(kind="undo")
    balance = debt.value
    for entry in entries.reverse():
        step = _step(entry, debt)
        if step or debt.faction_id in entry.about:
            before, after = step or (balance, balance)
            yield HistoryLine(entry, after - before, after)
            balance = before


def _step(entry: Event, debt: Debt) -> tuple[int, int] | None:
    """The Debt before and after the entry, if that changed it."""
    changes = [
        change
        for change in entry.recorded
        if (change.model, change.subject) == (_MODEL, debt.character_id) and change.field in ("value", "")
    ]
    ours = [change for change in changes if _is_to(debt, change, entry, is_alone=len(changes) == 1)]
    if not ours:
        return None
    # A character who comes from a file brings the whole row.
    return (ours[0].old, ours[-1].new) if ours[0].field else (0, ours[0].new["value"])


def _is_to(debt: Debt, change: Change, entry: Event, *, is_alone: bool) -> bool:
    """An imported campaign's changes don't name their rows, so they are known by their entry or their label."""
    if change.row:
        return change.row == debt.pk
    if is_alone and entry.about != debt.character_id:
        return debt.faction_id in entry.about
    return change.shown is not None and change.shown.label == debt.label
