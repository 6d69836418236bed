"""Whose special applies, and who may know of a proposal."""

from collections.abc import Iterable, Sequence

from campaigns.models import Member
from campaigns.selectors.access import any_row, guarded
from characters.models import Character
from characters.selectors import sheets
from characters.selectors.access import any_character
from characters.selectors.rulebook import Rulebook
from common.errors import Forbidden, NotFound
from games.format.move import Move
from moves.models import Proposal


def special_of(rulebook: Rulebook, character: Character) -> Move | None:
    playbook = rulebook.playbook(character.playbook)
    return rulebook.as_read_by(character.pk).move(playbook.special) if playbook else None


def specials_between(rulebook: Rulebook, one: Character, other: Character) -> list[tuple[Character, Move, Character]]:
    """Each that applies, with whose it is and whom it is with."""
    both = [(whose, special_of(rulebook, whose), partner) for whose, partner in ((one, other), (other, one))]
    had = [(whose, special, partner) for whose, special, partner in both if special]
    return [each for each in had if each[1].cancels_special] or had


def speaks_for(member: Member, character: Character) -> bool:
    """An MC can't agree in a player's place, and speaks only for a character who has no player."""
    return character.player_id == member.pk if character.player_id else member.is_mc


def seen_by(viewer: Member, proposals: Iterable[Proposal], party: Sequence[Character]) -> list[Proposal]:
    """Those that can still come about, each with its two characters. An MC who views as a player gets none."""
    if viewer.viewed_by:
        return []
    in_play = {each.pk: each for each in party if each.is_active and viewer.campaign.specials}
    possible = [each for each in proposals if {each.character_id, each.partner_id} <= in_play.keys()]
    for proposal in possible:
        proposal.character, proposal.partner = in_play[proposal.character_id], in_play[proposal.partner_id]
    return [each for each in possible if speaks_for(viewer, each.character) or awaits(viewer, each)]


def awaits(viewer: Member, proposal: Proposal) -> bool:
    return not proposal.declined and speaks_for(viewer, proposal.partner)


def proposals(viewer: Member) -> list[Proposal]:
    return seen_by(viewer, Proposal.objects.filter(campaign=viewer.campaign_id), sheets.party(viewer))


def _require_party_to(member: Member, proposal: Proposal) -> None:
    if not (speaks_for(member, proposal.character) or speaks_for(member, proposal.partner)):
        raise NotFound


def require_voice(member: Member, character: Character) -> None:
    if not speaks_for(member, character):
        raise Forbidden(f"Only {character}’s player can decide that.")


own_proposal = guarded(any_row(Proposal), _require_party_to)
spoken_for = guarded(any_character, require_voice)
