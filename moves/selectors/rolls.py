"""Which rolls are open. Nothing stores that: it follows from the sheets, so undo reopens a roll unaided."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import OuterRef, Subquery

from campaigns.models import Campaign, CampaignRow, Event, Member, Prompt, PromptState, values
from campaigns.rules.change import Change, load_changes
from campaigns.selectors.access import any_row, guarded, require_mc
from campaigns.selectors.prompts import open_of_kinds, require_in_on_secret
from characters.models import Character
from characters.selectors.access import require_control
from moves.models import Roll

_NEWEST_FIRST = Roll.objects.filter(character=OuterRef("pk"), standing=True, total__isnull=False).order_by("-seq")
_LATEST_OF_EACH = Character.objects.order_by().values(latest=Subquery(_NEWEST_FIRST.values("pk")[:1]))


def _require_roller(member: Member, roll: Roll) -> None:
    if roll.character:
        require_control(member, roll.character)
    else:
        require_mc(member)


any_roll = guarded(any_row(Roll), require_in_on_secret)
own_roll = guarded(any_roll, _require_roller)
roll_as_mc = guarded(any_roll, require_mc)


def open_rolls(
    campaign: Campaign, prompts: Sequence[Prompt] | None = None, known: Sequence[CampaignRow] = ()
) -> list[Roll]:
    """Pass the open `prompts` and any other rows if they have been read anyway."""
    return [roll for roll, reason in _reasons_closed(campaign, prompts=prompts, known=known).items() if not reason]


def public_rolls(campaign: Campaign) -> list[Roll]:
    """The open rolls that others can step into."""
    return [roll for roll in open_rolls(campaign) if not roll.secret_of]


def could_be_open(campaign: Campaign) -> list[Roll]:
    return list(_reasons_closed(campaign))


def why_closed(roll: Roll) -> str:
    """The reason that a roll can no longer be revised, or nothing if it can."""
    if roll.seq == roll.campaign.seq and roll.total is not None:
        # Nothing at all has happened since.
        return ""
    return _reasons_closed(roll.campaign, roll.pk)[roll]


def revisions(roll: Roll) -> list[Event]:
    """Whoever may see a roll may see these."""
    if not roll.last_seq:
        return []
    since = Event.objects.filter(campaign=roll.campaign_id, seq__gt=roll.seq, seq__lte=roll.last_seq)
    return [entry for entry in since.filter(kind="revision", undone_by="") if entry.data["roll"] == roll.pk]


def _reasons_closed(
    campaign: Campaign, *also: str, prompts: Sequence[Prompt] | None = None, known: Sequence[CampaignRow] = ()
) -> dict[Roll, str]:
    """Every roll that could be open, oldest first, each with the reason that it is closed, or nothing if it is open."""
    involved = open_of_kinds(campaign.pk, ("get-involved",)) if prompts is None else prompts
    held = {prompt.context["target_roll"] for prompt in involved if prompt.kind == "get-involved"}
    latest, named = _latest(campaign), {*held, *also}
    missing = named - {roll.pk for roll in latest}
    others = Roll.objects.filter(pk__in=missing, campaign=campaign) if missing else ()
    current = [roll for roll in latest if roll.session_id == campaign.session_id or roll.pk in named]
    rolls = sorted([*current, *others], key=lambda roll: roll.seq)
    outcome_changes = {roll: _last_changes(roll) for roll in rolls}
    rows: dict[str, CampaignRow] = {row.pk: row for row in (*known, *(prompts or ()))}
    unread = [change for changes in outcome_changes.values() for change in changes if change.row not in rows]
    if prompts is not None:
        # A prompt that is not among the open ones has been settled, which is all that reading it would show.
        unread = [change for change in unread if (change.model, change.new) != ("campaigns.prompt", PromptState.OPEN)]
    rows |= {row.pk: row for row in _rows(unread) if row.campaign_id == campaign.pk}

    reasons: dict[Roll, str] = {}
    for roll in rolls:
        roll.campaign = campaign
        disturbed = [change for change in outcome_changes[roll] if not values.is_intact(change, rows.get(change.row))]
        still_open = {other.pk for other, reason in reasons.items() if not reason}
        if not roll.standing:
            reasons[roll] = "it has been undone"
        elif roll.total is None:
            reasons[roll] = "it has no dice"
        elif roll.seq < campaign.game_seq:
            reasons[roll] = "the game has changed since"
        elif roll.pk in held:
            reasons[roll] = ""
        elif any(change.model == "campaigns.prompt" for change in disturbed):
            reasons[roll] = "one of its prompts has been settled"
        elif roll not in latest:
            reasons[roll] = f"{roll.context['roller']} has rolled again"
        elif roll.session_id != campaign.session_id:
            reasons[roll] = "its session has ended"
        elif disturbed:
            reasons[roll] = "something it gave has been spent or changed"
        elif roll.target_roll_id and roll.target_roll_id not in still_open:
            reasons[roll] = "the roll it was aimed at is closed"
        else:
            reasons[roll] = ""
    return reasons


def _latest(campaign: Campaign) -> list[Roll]:
    """Each character's latest roll, and this session's rolls by NPCs, which no later roll closes."""
    of_pcs = _LATEST_OF_EACH.filter(campaign=campaign)
    of_npcs = Roll.objects.filter(character=None, session_id=campaign.session_id or "", standing=True).values("pk")
    return list(Roll.objects.filter(pk__in=of_pcs.union(of_npcs.order_by(), all=True)))


def _last_changes(roll: Roll) -> list[Change]:
    return list({(change.row, change.field): change for change in load_changes(roll.gave)}.values())


def _rows(changes: Sequence[Change]) -> list[CampaignRow]:
    ids = defaultdict(set)
    for change in changes:
        ids[values.model_of(change)].add(change.row)
    return [row for model in ids for row in model.objects.filter(pk__in=ids[model])]
