"""Exchanging harm: both sums, worked out term by term for the MC to confirm."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.rules import sheet
from characters.rules.harm import Blow
from characters.selectors.access import Owner
from characters.selectors.blows import against, card_rules
from characters.selectors.repertoire import repertoire
from characters.services import effects, temporary
from characters.services.effects import Scene, target_of
from games.format.effects import Exchange, Stakes
from games.rules.standing import Held, Situation, Term, conditional
from moves.services import harm


@effects.apply.register
def _leave_terms(effect: Stakes, scene: Scene) -> None:
    harm.add_terms(scene, "dealt", [Term(effect.dealt, effect.label)])
    harm.add_terms(scene, "suffered", [Term(effect.suffered, effect.label)])


@effects.apply.register
def _exchange(effect: Exchange, scene: Scene) -> None:
    action, enemy, key = scene.action, scene.character("target"), scene.context["move_key"]
    for own, opposite in [("dealt", "suffered"), ("suffered", "dealt")]:
        harm.add_terms(scene, own, temporary.draw_on(action, scene.roller, f"harm-{own}", key))
        if enemy:
            harm.add_terms(scene, opposite, temporary.draw_on(action, enemy, f"harm-{own}", key))
    dealt, suffered = _blows(action, scene.context)
    amounts = {"dealt": sheet.WEAPON.clamp(dealt.harm), "suffered": sheet.WEAPON.clamp(suffered.harm)}
    context = {
        **scene.context,
        "bearer": _bearer(action, scene.context).name,
        "dealt_sum": dealt.working,
        "suffered_sum": suffered.working + ("" if scene.target else ", if they are unarmed"),
        "worked_out": amounts,
        "exchange": effect.model_dump(mode="json"),
        "by_hand": [],
    }
    _ask(action, context)


def _ask(action: Action, context: dict[str, Any]) -> None:
    context = {**context, "harm_then": harm.harm_now(action, victims(context).values())}
    ticks = harm.ticks(_enemy_conditions(target_of(action, context), context["move_key"]))
    prompts.ask(action, "exchange-harm", of=None, context=context, defaults=context["worked_out"], fields=ticks)


def victims(context: dict[str, Any]) -> dict[str, str]:
    """The id of whoever suffers each half that has not been entered by hand."""
    both = {"dealt": context["target_id"], "suffered": context.get("gang") or context["character_id"]}
    return {half: victim for half, victim in both.items() if half not in context.get("by_hand", ())}


def go_on_without(action: Action, context: dict[str, Any], half: str) -> None:
    """One half has been entered by hand. The MC is asked about the other, unless nothing is left of it."""
    context["by_hand"] = [*context.get("by_hand", ()), half]
    context["worked_out"] = {**context["worked_out"], half: 0}
    context[f"{half}_sum"] = "no more than was entered by hand"
    # The harm from an enemy with no card is not worked out, so it is still for the MC to give.
    if any(context["worked_out"].values()) or not context["target_id"]:
        _ask(action, context)
    else:
        _play_what_follows(action, context)


def _play_what_follows(action: Action, context: dict[str, Any]) -> None:
    follows = Exchange.model_validate(context.pop("exchange")).then
    Scene(action, effects.move_named(action, context["move_key"], context["move"]), context).play(follows)


def _bearer(action: Action, context: dict[str, Any]) -> Owner:
    """A gang that is the weapon also takes the harm."""
    return action.find(CastMember, context.get("gang")) or action.get(Character, context["character_id"])


def _enemy_conditions(enemy: Owner | None, move: str) -> list[Held]:
    if isinstance(enemy, Character):
        has = repertoire(enemy)
        return conditional([*has.armor_conditions, *has.standing.as_gang(move)])
    return conditional(card_rules(enemy).held) if enemy else []


def _blows(action: Action, context: dict[str, Any], ticked: Sequence[str] = ()) -> tuple[Blow, Blow]:
    """What the roller deals, and what they suffer. `ticked` are the enemy's *if* rules that hold."""
    theirs = _armed(target_of(action, context), context["move_key"], ticked)
    dealt = harm.blow_of(action, {**context, "amount": context["amount"] or 0}, ticked=ticked)
    assert dealt
    own = context.get("conditions", ())
    terms = [*theirs.bonuses, *harm.terms(context, "suffered")]
    suffered = against(_bearer(action, context), replace(theirs, bonuses=terms), own)
    if context.get("gang"):
        leader = repertoire(action.get(Character, context["character_id"])).standing.shared
        armor = suffered.armor_terms or [Term(suffered.armor, "armor")]
        suffered = replace(suffered, armor_terms=[*armor, *leader.terms("armor", Situation(ticked=own))])
    return replace(dealt, target_size=theirs.attacker_size), replace(suffered, target_size=context.get("size", ""))


def _armed(enemy: Owner | None, move: str, ticked: Sequence[str]) -> Blow:
    """The enemy's blow, with the weapon on their card or the best on their sheet."""
    if not isinstance(enemy, Character):
        return Blow(enemy.weapon, ap=enemy.ap, attacker_size=enemy.size) if enemy else Blow(0)
    has = repertoire(enemy)
    best = next(iter(has.weapons), None)
    tags = best.ranges_and_tags if best else []
    return Blow(
        (best and best.harm) or 0,
        ap=bool(best and best.ap),
        attacker_size=has.standing.gang_size(ticked, move)[0],
        bonuses=has.standing.terms("harm", Situation(weapon_tags=tags, ticked=ticked)),
    )


def _settle(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    _play_what_follows(action, context)
    if answer.choice == "waive":
        return
    roller, enemy = action.get(Character, context["character_id"]), target_of(action, context)
    ticked = harm.ticked_in(answer)
    sums = {name: (amount, context[f"{name}_sum"]) for name, amount in context["worked_out"].items()}
    if ticked:
        blows = zip(("dealt", "suffered"), _blows(action, context, ticked), strict=True)
        sums = {name: (blow.harm, blow.working) for name, blow in blows}
    sums = {name: sums[name] for name in victims(context)}
    for name, amount in context["worked_out"].items():
        if answer.values[name] != amount:
            sums[name] = answer.values[name], f"as the {action.game.master} rules"
    if "dealt" in sums:
        harm.land_on(action, enemy, context["Target"], *sums["dealt"], attacker=roller)
    if "suffered" in sums:
        amount, working = sums["suffered"]
        # The sum would give away a hidden card's weapon.
        working = "" if isinstance(enemy, CastMember) and not enemy.shown else working
        attacker = enemy if isinstance(enemy, Character) else None
        harm.land_on(action, _bearer(action, context), context["bearer"], amount, working, attacker=attacker)


PROMPTS = {"exchange-harm": harm.to_confirm(_settle)}
