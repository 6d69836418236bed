from collections.abc import Iterable

from campaigns.models import Member
from campaigns.selectors.access import any_row, guarded, require_mc
from characters.models import Character
from common.errors import NotFound
from moves.models import Marker


def markers(viewer: Member) -> list[Marker]:
    return listed_for(viewer, Marker.objects.filter(campaign_id=viewer.campaign_id))


def listed_for(viewer: Member, everything: Iterable[Marker]) -> list[Marker]:
    """Those that the viewer may see. What several rolls have brought about is listed once."""
    found: list[Marker] = []
    for marker in everything:
        is_for_mc = marker.is_secret or marker.kind == Marker.Kind.WANT
        if marker.text and (viewer.is_mc or not is_for_mc) and not any(marker.repeats(earlier) for earlier in found):
            found.append(marker)
    return found


def marker_on(kind: str, character: Character, target_id: str, target_name: str) -> Marker | None:
    """The marker of this kind that applies between a character and a target. A secret roll's binds only its roller."""
    of_kind = Marker.objects.filter(campaign_id=character.campaign_id, kind=kind, secret_of__in=["", character.pk])
    theirs = (marker for marker in of_kind if marker.character_id in (None, character.pk))
    return next((marker for marker in theirs if marker.is_on(target_id, target_name)), None)


def _require_clearer(member: Member, marker: Marker) -> None:
    if marker.is_secret and not member.is_mc:
        raise NotFound
    require_mc(member)


marker_as_mc = guarded(any_row(Marker), _require_clearer)
