from typing import NamedTuple

from django.db.models import Q

from campaigns.models import Event, Member, Prompt
from campaigns.selectors import log
from campaigns.selectors.prompts import open_of_kinds
from characters.models import Character, Debt, Faction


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


def factions(viewer: Member) -> list[Faction]:
    return list(Faction.objects.filter(campaign_id=viewer.campaign_id, removed=False))


def account(viewer: Member, character: Character, faction: Faction) -> Account:
    debt = Debt.objects.filter(character=character, faction=faction).first()
    debt = debt or Debt(character=character, faction=faction)
    return Account(
        character=character,
        faction=faction,
        value=debt.value,
        calls=open_of_kinds(viewer.campaign_id, ("debt-called",), character_id=character.pk, target_id=faction.pk),
        promises=debt.promised.splitlines() if debt.value else [],
        history=_history(viewer, debt),
    )


def _history(viewer: Member, debt: Debt) -> list[HistoryLine]:
    # A correction is about the character alone, and is found by the row that it changed.
    concerning = Q(about__contains=debt.faction_id) | Q(changes__icontains=debt.pk)
    entries = log.search(viewer, character=debt.character_id).filter(concerning, undone_by="").exclude(kind="undo")
    lines, balance = [], debt.value
    for entry in entries.reverse():
        before, after = _step(entry, debt) or (balance, balance)
        lines.append(HistoryLine(entry, after - before, after))
        balance = before
    return lines


def _step(entry: Event, debt: Debt) -> tuple[int, int] | None:
    """The Debt before and after the entry, if that changed it."""
    # An imported campaign's changes don't name their rows.
    ours = [
        change
        for change in entry.recorded
        if (change.model, change.subject) == ("characters.debt", debt.character_id)
        and change.row in (debt.pk, "")
        and change.field in ("value", "")
    ]
    if not ours:
        return None
    # A character who comes from a file brings the whole row.
    return (ours[0].old, ours[-1].new) if ours[0].field else (0, ours[0].new["value"])
