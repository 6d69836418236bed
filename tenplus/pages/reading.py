"""What several regions read."""

from collections.abc import Sequence

from django.db.models import Q, Window
from django.db.models.functions import RowNumber

from battles.models import Battle
from battles.selectors import battles
from campaigns.live.reads import Reads, shared
from campaigns.models import Member, Prompt, Session
from campaigns.selectors.prompts import open_prompts
from campaigns.selectors.rows import Rows
from characters.models import CastMember, Character
from characters.selectors import sheets
from characters.selectors.access import controls
from characters.selectors.cast import visible_cast
from common.errors import NotFound
from moves.models import Roll
from moves.selectors import rolls
from notifications.selectors.unread import last_ended
from pictures.models import Image

# Past this many open prompts, pages show only the latest few that ask each person.
MOST_PROMPTS, MOST_EACH = 100, 20


@shared
def rows(reads: Reads) -> Rows:
    rows = sheets.rows(reads.campaign).narrowing(Image, Q(shown=True))
    return rows.narrowing(Session, Q(pk__in=last_ended(reads.campaign)))


@shared
def party(reads: Reads) -> list[Character]:
    return sheets.everyone(reads.campaign, reads.members)


@shared
def cast_in_play(reads: Reads, viewer: Member) -> list[CastMember]:
    return list(visible_cast(viewer).filter(finished=False).select_related("owner"))


def active(reads: Reads) -> list[Character]:
    return [each for each in party(reads) if each.is_active]


def character(reads: Reads, character_id: str) -> Character:
    found = next((each for each in party(reads) if each.pk == character_id), None)
    if found is None:
        raise NotFound
    return found


@shared
def sheet(reads: Reads, viewer: Member, character_id: str) -> sheets.Sheet:
    return sheets.Sheet(viewer, character(reads, character_id), party(reads), rows(reads))


def in_view(reads: Reads, viewer: Member, shown_id: str, playing_id: str) -> tuple[Character | None, Character | None]:
    """Whose sheet is showing, and whose moves. Reading another's sheet leaves a player their own moves."""
    by_id = {each.pk: each for each in party(reads)}
    shown = by_id.get(shown_id)
    own = [] if viewer.is_mc else [each for each in party(reads) if each.player_id == viewer.pk]
    candidates = [shown, by_id.get(playing_id), *own]
    playing = next((each for each in candidates if each and each.is_active and controls(viewer, each)), None)
    return shown or playing or next(iter(own), None), playing


@shared
def prompts(reads: Reads) -> Sequence[Prompt]:
    if reads.campaign.archived:
        return []
    newest_first = open_prompts(reads.campaign.pk).select_related(None).reverse()
    latest = list(newest_first[:MOST_PROMPTS])
    if len(latest) == MOST_PROMPTS:
        places = newest_first.annotate(place=Window(RowNumber(), partition_by="character", order_by="-pk"))
        latest = list(Prompt.objects.filter(pk__in=places.filter(place__lte=MOST_EACH).values("pk")).reverse())
    for prompt in latest:
        prompt.campaign = reads.campaign
    return latest[::-1]


@shared
def open_rolls(reads: Reads) -> list[Roll]:
    if reads.campaign.archived:
        return []
    return rolls.open_rolls(reads.campaign, prompts(reads), known=[*party(reads), *rows(reads).already_read])


@shared
def battles_on_the_table(reads: Reads) -> list[Battle]:
    return battles.on_the_table(reads.campaign) if reads.campaign.game.fights else []


@shared
def battle_views(reads: Reads, viewer: Member) -> list[battles.BattleView]:
    found = battles_on_the_table(reads)
    return battles.views(viewer, found, party(reads), rows(reads)) if found else []
