"""Hold: getting it, spending it and letting it go."""

from collections.abc import Sequence
from functools import cache

from campaigns.models import Member
from campaigns.rules.answer import check_choices
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from campaigns.services.watching import changes_to
from characters.models import CastMember, Character, Hold
from characters.rules import sheet
from characters.rules.recipe import SECRET_MOVE
from characters.selectors.access import controls, require_spender
from characters.selectors.repertoire import repertoire
from characters.selectors.rulebook import Rulebook
from characters.services import effects, questions
from characters.services.effects import Scene
from characters.services.steps import require_active, take_control
from common.errors import Conflict, Forbidden, Invalid
from common.words import ending, filled, folded, sentences, signed
from games.format import effects as fx
from games.rules.standing import total


@effects.apply.register
def _give(effect: fx.Hold, scene: Scene) -> None:
    """It adds to any hold of the same kind on the same subject."""
    action, move, holder = scene.action, scene.move, scene.character(effect.who)
    subject, subject_id = scene.context["target_name"], scene.context["target_character"]
    if holder and effect.who == "target":
        subject, subject_id = scene.roller.name, scene.roller.pk
    same = {
        "character": holder or scene.roller,
        "move": move.key,
        "subject_character": subject_id,
        "for_mc": holder is None,
        "secret_of": action.secret_of,
    }
    held = action.all(Hold.objects.filter(amount__gt=0, **same))
    only, terms = list(effect.only), move.hold.model_dump(mode="json")
    if effect.own_questions:
        only = [*(only or (each.key for each in move.hold.options)), fx.OWN_QUESTION.key]
    hold = next((each for each in held if folded(each.subject) == folded(subject) and each.only == only), None)
    hold = hold or action.store(Hold(move_name=scene.public_title, subject=subject, terms=terms, only=only, **same))
    bonuses = scene.bonuses("hold") if effect.who == "roller" else []
    why = ", ".join(f"{signed(term.amount)} {term.label}" for term in bonuses)
    _set_amount(action, hold, sheet.TALLY.clamp(hold.amount + effect.amount + total(bonuses)), why)


def spend(*, actor: Member, hold: Hold, choice: str = "", text: str = "", conditions: Sequence[str] = ()) -> Hold:
    """Hold that was won in secret is spent in secret."""
    with act(actor) as action, action.in_secret(action.fresh(hold).secret_of):
        hold = action.fresh(hold)
        character = action.get(Character, hold.character_id)
        require_spender(action.actor, hold)
        require_active(character)
        if not hold.amount:
            raise Conflict(f"{character} has none of that hold left.")
        if conditions:
            repertoire(character).standing.check(conditions)
        bought = _chosen(hold, choice, text)
        pays_off = not controls(action.actor, character)
        if pays_off and bought and bought not in hold.payments:
            raise Forbidden(f"That is for {character} to choose. {hold.subject} can only pay the hold off.")
        _set_amount(action, hold, 0 if bought and bought.spends_all else hold.amount - 1)
        subject, label = action.find(Character, hold.subject_character), bought.label if bought else ""
        if hold.rules.asks_subject:
            question = text if bought == fx.OWN_QUESTION else sentences(label, text)
            questions.ask(action, character, question, subject, subject=hold.subject)
            said = f"{character} asks{questions.regarding(hold.subject)}{ending(question)}"
        elif pays_off:
            paid = f"pays off 1 of {character}’s hold from {hold.move_name}"
            said = f"{hold.subject} {paid}{ending(_detailed(label, text))}"
        else:
            spender, over = (f"The {action.game.master}", f" over {character}") if hold.for_mc else (character.name, "")
            said = f"{spender} spends 1 hold{over} from {hold.move_name}{ending(_detailed(label, text))}"
        if bought:
            said = sentences(said, _carry_out(action, hold, bought, conditions))
        data = {"hold": hold.pk, "move": hold.move, "choice": bought.key if bought else None}
        action.log("hold", said, about=[character.pk, hold.subject_character], data=data)
    return hold


def _detailed(label: str, text: str) -> str:
    """Typed details run on from a label that ends a sentence, and follow any other after a colon."""
    return f"{label}: {text}" if text and label[-1:].isalnum() else sentences(label, text)


def _carry_out(action: Action, hold: Hold, bought: fx.Choice, conditions: Sequence[str]) -> str:
    """Return the choice's own sentence for the log."""
    if not (bought.effects or bought.says):
        return ""
    subject = action.find(Character, hold.subject_character) or action.first(
        CastMember.objects.filter(name=hold.subject, removed=False, shown=True)
    )
    move = effects.move_named(action, hold.move, hold.move_name)
    scene = Scene.of(action, move, action.get(Character, hold.character_id), subject, hold.subject)
    scene.context["conditions"] = list(conditions)
    scene.play(bought.effects)
    return filled(bought.says, scene.context)


def set_hold(*, actor: Member, hold: Hold, amount: int) -> Hold:
    """Correct the amount, or at 0 let it lapse because the exchange is over."""
    with act(actor) as action:
        character = take_control(action, hold.character)
        hold = action.fresh(hold)
        require_spender(action.actor, hold)
        _set_amount(action, hold, amount)
        action.log_edit(character)
    return hold


def follow_moves(action: Action) -> None:
    """Hold goes by its move's present name and options. That is not recorded, so it follows an undo too."""
    edited = changes_to(action, "characters.custommove", "characters.rewording")
    # A revised roll gives hold from the move as it was when rolled.
    is_revision = any(entry.kind == "revision" for entry in action.entries)
    if edited or (is_revision and changes_to(action, "characters.hold")):
        copy_terms_from_moves(action)


def copy_terms_from_moves(action: Action) -> None:
    book = Rulebook.read(action.campaign)
    as_read_by = cache(book.as_read_by)
    for hold in action.all(Hold.objects.all()):
        move, is_secret = as_read_by(hold.character_id).move(hold.move), book.is_secret(hold.move)
        # Hold that the table can read keeps its words, so that it doesn't show how a secret move is rewritten.
        if move is None or (is_secret and not hold.secret_of):
            continue
        present = SECRET_MOVE if is_secret else move.title, move.hold.model_dump(mode="json")
        if present != (hold.move_name, hold.terms):
            hold.move_name, hold.terms = present
            hold.save(update_fields=["move_name", "terms"])


def lapse_all(action: Action) -> None:
    for hold in action.all(Hold.objects.filter(amount__gt=0)):
        if hold.rules.lapses:
            _set_amount(action, hold, 0)


def _set_amount(action: Action, hold: Hold, amount: int, why: str = "") -> None:
    holder, label = action.get(Character, hold.character_id), f"{hold} ({why})" if why else str(hold)
    action.set(hold, "amount", amount, Shown(label, str(hold.amount), str(amount), holder.name))


def _chosen(hold: Hold, choice: str, text: str) -> fx.Choice | None:
    """Where there is only one thing to buy, it needn't be named."""
    options = hold.options
    named = [choice] if choice else [each.key for each in options if len(options) == 1]
    count = min(1, len(options))
    try:
        check_choices(named, options, count, count, text)
    except Invalid as error:
        raise Invalid("choice" if error.field == "choices" else error.field, error.message) from None
    return next((each for each in options if each.key in named), None)
