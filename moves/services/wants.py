"""The surplus and the wants of a holding or of followers. `subject` is the block, whose fields say what they are."""

from collections.abc import Sequence

from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.selectors.values import fields_of, number_of, values_of
from characters.services import values
from characters.services.effects import Scene
from characters.services.steps import subject_of
from common.words import capitalized, listed, sentences
from games.format.base import Option
from games.format.effects import Run
from moves.models import Marker


def give_surplus(scene: Scene, effect: Run) -> None:
    """The player also picks `amount` wants."""
    action, owner, block = scene.action, scene.roller, effect.subject
    if values_of(owner).get(f"{block}-contested"):
        _suffer_all(scene, block, f"{owner}’s rule is contested, so there is no surplus.")
        return
    _begin_afresh(action, owner, block)
    _set_wants(action, owner, block, [])
    values.add(action, owner, "barter", max(0, number_of(owner, f"{block}-surplus") or 0))
    if boons := _listed_in(owner, f"{block}-boons"):
        scene.context["remark"] = f"The surplus also brings {_named(boons)}."
    if effect.amount and (wants := _listed_in(owner, f"{block}-wants")):
        context = {**scene.context, "block": block, "owned": _block_name(action, block).lower()}
        prompts.ask(action, "want", of=owner.pk, context=context, options=wants, count=effect.amount)


def give_every_want(scene: Scene, effect: Run) -> None:
    _suffer_all(scene, effect.subject)


def _suffer_all(scene: Scene, block: str, instead: str = "") -> None:
    wants = _listed_in(scene.roller, f"{block}-wants")
    _begin_afresh(scene.action, scene.roller, block)
    _set_wants(scene.action, scene.roller, block, wants)
    remark = f"The wants: {_named(wants)}." if wants else ""
    scene.context["result" if instead else "remark"] = sentences(instead, remark)


def _begin_afresh(action: Action, owner: Character, block: str) -> None:
    prompts.withdraw(action, prompts.waiting(action, "want", character_id=owner.pk, block=block))


def _set_wants(action: Action, owner: Character, block: str, wants: Sequence[Option]) -> None:
    """A block has one marker, which is blank while it wants for nothing."""
    same = {"kind": Marker.Kind.WANT, "character": owner, "target_name": _block_name(action, block)}
    marker = action.first(Marker.objects.filter(**same)) or action.store(Marker(**same))
    text = f"{owner}’s {marker.target_name.lower()}: {_named(wants)}" if wants else ""
    ended = Shown("The last wants are over", who=owner.name)
    action.set(marker, "text", text, None if wants else ended)


def _listed_in(owner: Character, key: str) -> list[Option]:
    field, held = fields_of(owner).get(key), values_of(owner).get(key)
    if not (field and isinstance(held, list)):
        return []
    labels = {option.key: option.label for option in field.options}
    return [Option(key=each, label=capitalized(labels.get(each, each))) for each in dict.fromkeys(held)]


def _named(options: Sequence[Option]) -> str:
    return listed(each.label.lower() for each in options)


def _block_name(action: Action, key: str) -> str:
    block = action.game.block(key)
    return block.name if block else key


def _pick(answer: prompts.Answer) -> None:
    _set_wants(answer.action, subject_of(answer.action, answer.prompt), answer.context["block"], answer.chosen)


FUNCTIONS = {"surplus": give_surplus, "every-want": give_every_want}
PROMPTS = {"want": prompts.Kind(_pick)}
