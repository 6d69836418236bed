"""What waits on people: prompts, battles, and the buttons on open rolls."""

from typing import Any

from battles.selectors.battles import turns_awaited
from battles.selectors.board import Board
from campaigns.live.reads import Reads, shared
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from characters.models import Character, Hx
from characters.selectors.access import is_in_on_secret
from characters.selectors.waiting import Waiting, is_for, name_of, waiting
from common.errors import NotFound
from games.format.move import Move
from moves.models import Help, Proposal, Roll
from moves.selectors import offers, specials
from tenplus.pages import reading
from tenplus.pages import topics as t

# A prompt's options follow the sheets and the cast, with no recorded change of their own.
_BEARS_ON_PROMPTS = t.ANY_CHANGE - {t.EXPERIENCE, t.HOLD, t.MODIFIERS, t.PROMPTS, t.ROLLS, t.TEXTS}
_BEARS_ON_BATTLES = {t.BATTLES, t.CAST, t.GEAR, t.HARM}


@shared
def _waiting(reads: Reads, viewer: Member) -> Waiting:
    return waiting(viewer, reading.party(reads), reading.prompts(reads))


def turns(reads: Reads, viewer: Member) -> int:
    return 0 if reads.campaign.archived else turns_awaited(viewer, reading.battle_views(reads, viewer))


def _proposed_to(reads: Reads, viewer: Member) -> int:
    return sum(specials.awaits(viewer, each) for each in _proposals(reads, viewer))


def _proposals(reads: Reads, viewer: Member) -> list[Proposal]:
    if reads.campaign.archived:
        return []
    return specials.seen_by(viewer, reading.rows(reads).of(Proposal), reading.party(reads))


# Two regions, so that a new prompt doesn't have the battles and proposals read again.
@region("waiting-link", "parts/waiting_turns.html", depends_on={t.BATTLES})
def waiting_turns(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"turns": str(turns(reads, viewer)), "proposed": str(_proposed_to(reads, viewer))}


@region("waiting-count", "parts/waiting_link.html", depends_on={t.PROMPTS})
def waiting_count(reads: Reads, viewer: Member, in_battles: str, proposed: str) -> dict[str, Any]:
    return {"turns": in_battles, "count": len(_waiting(reads, viewer).on_you) + int(in_battles) + int(proposed)}


@region("waiting", "table/waiting.html", depends_on={t.PROMPTS})
def prompt_list(reads: Reads, viewer: Member, shown_id: str, playing_id: str) -> dict[str, Any]:
    _, playing = reading.in_view(reads, viewer, shown_id, playing_id)
    return {"waiting": _waiting(reads, viewer), "playing": playing}


@region("proposals", "table/proposals.html")
def proposals(reads: Reads, viewer: Member) -> dict[str, Any]:
    def shown(proposal: Proposal) -> tuple[Proposal, bool, list[tuple[Character, Move, Character]]]:
        rulebook = reading.sheet(reads, viewer, proposal.partner_id).repertoire.rulebook
        applying = specials.specials_between(rulebook, proposal.character, proposal.partner)
        return proposal, specials.awaits(viewer, proposal), applying

    return {"proposals": [shown(each) for each in _proposals(reads, viewer)]}


@region("tv-waiting", "table/tv_waiting.html", depends_on={t.PROMPTS})
def awaited_names(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"names": _waiting(reads, viewer).names}


@region("prompt", "table/prompt.html", depends_on=_BEARS_ON_PROMPTS, depends_on_own={t.PROMPTS})
def one_prompt(reads: Reads, viewer: Member, prompt_id: str, playing_id: str) -> dict[str, Any]:
    party = reading.party(reads)
    prompt = next((each for each in reading.prompts(reads) if each.pk == prompt_id), None)
    if prompt is None or not (viewer.is_mc or is_for(viewer, prompt, party)):
        raise NotFound
    yours, name = is_for(viewer, prompt, party), name_of(prompt.character, party)
    return {"prompt": prompt, "yours": yours, "name": name, "for_another": prompt.character not in (None, playing_id)}


@region("battles", "battles/boards.html", Audience.TABLE, depends_on={t.BATTLES})
@region("tv-battle", "table/tv_battle.html", depends_on={t.BATTLES})
def battle_list(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"battles": reading.battles_on_the_table(reads)}


@region("battle", "battles/board.html", depends_on=_BEARS_ON_BATTLES)
def battle(reads: Reads, viewer: Member, battle_id: str) -> dict[str, Any]:
    view = next((each for each in reading.battle_views(reads, viewer) if each.battle.pk == battle_id), None)
    if view is None:
        raise NotFound
    return {"board": Board(viewer, view), "battle": view.battle, "fight": view.battle.fight}


@region("ended-battle", "table/ended_battle.html", Audience.TABLE, depends_on={t.BATTLES, t.ROLLS})
def ended_battle(reads: Reads, viewer: Member, battle_id: str, ended_seq: str) -> dict[str, Any]:
    """Its board stays until the table has moved on to another public roll."""
    since = Roll.objects.filter(session=reads.campaign.session_id, seq__gt=int(ended_seq), secret_of="")
    return {"battle_id": battle_id, "moved_on": since.exists()}


@shared
def help_in_play(reads: Reads) -> list[Help]:
    return offers.help_in_play(reads.campaign, reading.open_rolls(reads))


@shared
def _tried(reads: Reads) -> set[tuple[str | None, str]]:
    return offers.tries(reads.campaign.game, reading.open_rolls(reads), help_in_play(reads))


@region("offers", "table/offers.html", Audience.TABLE, depends_on=t.ANY_CHANGE)
def offer_list(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"rolls": [roll for roll in reading.open_rolls(reads) if not roll.secret_of]}


@region("secret-offers", "table/secret_offers.html", depends_on=t.ANY_CHANGE)
def secret_offer_list(reads: Reads, viewer: Member) -> dict[str, Any]:
    secret = (roll for roll in reading.open_rolls(reads) if roll.secret_of)
    return {"ids": " ".join(roll.pk for roll in secret if is_in_on_secret(viewer, roll, reading.party(reads)))}


@region(
    "offer",
    "table/offer.html",
    Audience.TABLE,
    depends_on={t.DATA_POINTS, t.HELP, t.HX},
    depends_on_own={t.REVISIONS, t.ROLLS},
)
def offer(reads: Reads, viewer: Member, roll_id: str) -> dict[str, Any]:
    """The buttons of all who may see the roll. Each page picks out its own."""
    roll = next((each for each in reading.open_rolls(reads) if each.pk == roll_id), None)
    if roll is None:
        raise NotFound
    if roll.character_id is None:
        return {"roll": roll}
    roller = reading.sheet(reads, viewer, roll.character_id)
    tried = {character for aimed_at, character in _tried(reads) if aimed_at == roll_id}
    hx = [] if "hx" in reads.campaign.game.lacks.fields else reading.rows(reads).of(Hx)
    return {
        "roll": roll,
        "player_id": roller.character.player_id or "",
        "data_points": offers.spendable_points(roll, roller),
        "helpers": offers.helpers(roll, reading.active(reads), tried, hx),
    }
