from campaigns.errors import NotFound
from campaigns.models import Member
from campaigns.rules.words import folded
from campaigns.selectors.access import any_row, guarded, require_mc
from characters.models import Character
from moves.models import Marker


def markers(viewer: Member) -> list[Marker]:
    everything = Marker.objects.filter(campaign_id=viewer.campaign_id)
    return [marker for marker in everything if viewer.is_mc or not marker.is_secret]


def marker_on(kind: str, character: Character, target_id: str, target_name: str) -> Marker | None:
    """The marker of this kind that applies between a character and a target, known by id or by name."""
    for marker in Marker.objects.filter(campaign_id=character.campaign_id, kind=kind):
        by_id = bool(marker.target_id and target_id)
        is_same = marker.target_id == target_id if by_id else folded(marker.target_name) == folded(target_name)
        if is_same and marker.character_id in (None, character.pk):
            return marker
    return None


def _require_clearer(member: Member, marker: Marker) -> None:
    if marker.is_secret and not member.is_mc:
        raise NotFound
    require_mc(member)


marker_as_mc = guarded(any_row(Marker), _require_clearer)
