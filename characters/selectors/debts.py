from campaigns.models import Event, Member
from campaigns.selectors import log
from characters.models import Character, Faction


def factions(viewer: Member) -> list[Faction]:
    return list(Faction.objects.filter(campaign_id=viewer.campaign_id, removed=False))


def debt_history(viewer: Member, character: Character, faction: Faction) -> list[Event]:
    """The latest entries about the two of them, newest first."""
    entries = log.search(viewer, character=character.pk).filter(about__contains=faction.pk, undone_by="")
    return list(entries.exclude(kind="undo").reverse()[:30])
