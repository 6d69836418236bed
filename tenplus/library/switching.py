"""Moving a campaign to another game, or to another version of its own."""

from battles.services import steps
from campaigns.models import Event, Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.selectors.games import Listed
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character, Clock
from characters.rules import sheet
from characters.rules.harm import FULL_CLOCK
from characters.services import armor, holds, pieces, temporary
from common.errors import Conflict
from common.lengths import KEY_LENGTH
from moves.models import Roll
from tenplus.library.impact import Impact, as_words

_FINAL = "Move the campaign back in Settings instead."
_BEFORE = "It happened before the campaign’s game was changed."


def switch_game(*, actor: Member, to: Listed) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        campaign = action.campaign
        if (campaign.game_key, campaign.game_version_id) == (to.key, to.version and to.version.pk):
            raise Conflict(f"{campaign} plays {to} already.")
        impact = Impact.of(action.actor, to.game)
        _end_what_cannot_go_on(action, impact)
        _keep_the_past(action, impact)

        action.set(campaign, "game_key", to.key)
        action.set(campaign, "game_version_id", to.version and to.version.pk)
        action.set(campaign, "game_seq", action.next_seq)
        action.game = campaign.game
        _refit_house_rules(action, impact)
        for clock in action.adopt(impact.clocks):
            _make_countdown(action, clock)
        for character in action.all(Character.objects.all()):
            _refit_sheet(action, impact, character)
        holds.copy_terms_from_moves(action)
        prompts.reword(action, prompts.waiting(action))
        action.log("campaign", f"{action.actor} moves the campaign to {to}.", final=_FINAL)


def _end_what_cannot_go_on(action: Action, impact: Impact) -> None:
    """This runs before the game is changed, so the old game's rules apply."""
    unanswerable, lost, lifted = impact.prompts, impact.holds, impact.temporary_rules
    for character, key in lifted:
        temporary.lift(action, action.fresh(character), key)
    for battle in impact.battles:
        battlefield = steps.load(action, battle.pk)
        steps.finish(action, battlefield, "The campaign’s game changes.")
        steps.log(action, battlefield, f"The {battlefield.fight.name} ends, since the game changes.", final=_FINAL)
    still_open = prompts.waiting(action)
    prompts.withdraw(action, [prompt for prompt in still_open if prompt in unanswerable])
    for its_sheet, hold in lost:
        shown = Shown(str(hold), str(hold.amount), "0", its_sheet.character.name)
        action.set(action.fresh(hold), "amount", 0, shown)


def _keep_the_past(action: Action, impact: Impact) -> None:
    """Old rolls go on reading as they did. Undoing one could bring back what the new game can't play."""
    campaign, old = action.campaign, impact.old
    for move in filter(None, map(old.move, impact.keys("move", "goes", "changes"))):
        rolls = Roll.objects.filter(campaign=campaign, move_key=move.key, definition__isnull=True)
        rolls.update(definition=move.model_dump(mode="json"))
    if (old.dice, old.tiers, old.master) != (impact.new.dice, impact.new.tiers, impact.new.master):
        scale = old.model_dump(mode="json", include={"dice", "tiers", "master"})
        action.set(campaign, "former_tiers", [*campaign.former_tiers, {"until": campaign.seq, **scale}])
    Event.objects.filter(campaign=campaign, final="").exclude(kind="note").update(final=_BEFORE)


def _refit_house_rules(action: Action, impact: Impact) -> None:
    for row in action.adopt(impact.custom_moves):
        recipe = impact.refitted(row) or as_words(row)
        action.set(row, "definition", recipe.model_dump(mode="json"))
        action.set(row, "replaces", row.replaces if recipe.based_on else "")
    for book in action.adopt(impact.playbooks):
        lines = (dict(zip(impact.old.stat_keys, line, strict=True)) for line in book.stat_lines)
        action.set(book, "stat_lines", [[line.get(stat, 0) for stat in impact.new.stat_keys] for line in lines])
        action.set(book, "definition", book.design.fitted_to(impact.new).model_dump(mode="json"))


def _make_countdown(action: Action, clock: Clock) -> None:
    filled = clock.filled_out_of(FULL_CLOCK)
    # In this order, so that it is never fuller than it is large.
    action.set(clock, "filled", 0)
    action.set(clock, "segments", FULL_CLOCK)
    action.set(clock, "filled", filled)
    action.set(clock, "labels", clock.labels[:FULL_CLOCK])


def _refit_sheet(action: Action, impact: Impact, character: Character) -> None:
    if impact.loses_highlights(character):
        action.set(character, "highlights", [])
        action.set(character, "suspended_highlights", [])
    stats = dict(character.stats)
    for stat in impact.keys("stat", "goes"):
        action.set(character, _out_of_sight(stat), stats[stat] or None)
    for stat in impact.keys("stat", "comes"):
        kept = character.values.get(_out_of_sight(stat).removeprefix("values."))
        stats[stat] = kept if type(kept) is int else 0
        action.set(character, _out_of_sight(stat), None)
    action.set(
        character, "stats", {stat: sheet.stat_range(impact.new).clamp(stats[stat]) for stat in impact.new.stat_keys}
    )
    pieces.bring_in_step(action, character)
    armor.work_out(action, character)


def _out_of_sight(stat: str) -> str:
    """Where a stat's value waits while the game lacks the stat: among the values, where no field shows it."""
    return "values." + f"former-stat-{stat}"[:KEY_LENGTH]
