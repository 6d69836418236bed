from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.models import Member, Visibility
from campaigns.views.base import page, show
from characters.models import Character, CustomMove
from characters.selectors.access import any_character, character_as_mc, controls
from characters.selectors.repertoire import repertoire
from characters.selectors.rulebook import Rulebook
from characters.selectors.values import label_of, number_of
from common.errors import Invalid
from games.format.move import Move
from moves.api.rolls import RollBody
from moves.models import Roll
from moves.rules import requested
from moves.rules.intent import Intent
from moves.selectors.menu import aims, locked
from moves.selectors.plans import Plan, Roller
from moves.selectors.requests import answered_by, named_request, open_requests
from moves.selectors.rolls import roll_as_mc

# What an open form can name that may since have gone, and the blank for each.
_PERISHABLE: dict[str, Any] = {"acting_on_answer": False, "conditions": (), "stat": "", "target": "", "vehicle": ""}


def read_intent(request: HttpRequest, move: str) -> Intent:
    return Intent(**_read_fields(request, move))


def _read_fields(request: HttpRequest, move: str) -> dict[str, Any]:
    """What the query string says so far. A half-typed field is left out until it makes sense."""
    known = RollBody().fields
    given: dict[str, Any] = {name: value for name, value in request.GET.items() if name in known}
    given |= {"move": move, "conditions": request.GET.getlist("conditions[]")}
    body = RollBody(data=given)
    if not body.is_valid():
        body = RollBody(data={name: value for name, value in given.items() if name not in body.errors})
    if not body.is_valid():
        raise Invalid("move", "There is no such move.")
    return dict(body.validated_data)


def _plan(roller: Roller, intent: Intent) -> Plan:
    """Without whatever has gone since the form was drawn, such as a target that is now hidden."""
    try:
        return roller.plan(intent)
    except Invalid as error:
        if error.field not in _PERISHABLE or not getattr(intent, error.field):
            raise
        return _plan(roller, replace(intent, **{error.field: _PERISHABLE[error.field]}))


def _editable(viewer: Member, book: Rulebook, move: Move) -> CustomMove | None:
    """Where it is written, if that is on the sheet or the viewer is the MC."""
    row = book.row_of(move.key)
    return row if row and (row.character_id or viewer.is_mc) else None


def show_roll_form(
    request: HttpRequest, roller: Roller, intent: Intent, template: str, **context: object
) -> HttpResponse:
    """The form; or with `?sum` only its foot, which is redrawn as it changes so that the sum has one source."""
    viewer, character, plan = roller.viewer, roller.character, _plan(roller, intent)
    is_secret = intent.visibility == Visibility.MC or plan.move in roller.repertoire.secret
    if "sum" in request.GET:
        foot = {"character": character, "plan": plan, "move": plan.move, "is_secret": is_secret}
        return show(request, viewer, "moves/roll_sum.html", **foot)
    targets = aims(viewer, character, plan.move)
    return show(
        request,
        viewer,
        template,
        character=character,
        roller=roller,
        intent=intent,
        is_secret=is_secret,
        plan=plan,
        move=plan.move,
        cost_label=plan.move.cost and label_of(character, plan.move.cost.field),
        can_spend=plan.move.cost and min(plan.move.cost.most, number_of(character, plan.move.cost.field) or 0),
        aims=targets,
        locked=locked(character, plan.move, targets),
        written=_editable(viewer, roller.repertoire.rulebook, plan.move),
        **context,
    )


@page(any_character)
def roll_drawer(request: HttpRequest, viewer: Member, character: Character, move: str) -> HttpResponse:
    """For someone else's character it shows only the move's text."""
    roller = Roller(viewer, character, offers_loans=True)
    roller.repertoire = roller.repertoire.as_seen_by(viewer)
    found = next((each for each in roller.repertoire.all if each.key == move), None)
    if not (may_edit := controls(viewer, character)) or (found and found.is_passive):
        found = found or roller.repertoire.find(move)
        written = may_edit and _editable(viewer, roller.repertoire.rulebook, found)
        context = {"move": found, "character": character, "may_edit": may_edit, "written": written}
        return show(request, viewer, "moves/text_drawer.html", **context)
    # The form's own redraws have a query, as does the link to it.
    if found and found.opens and not request.GET:
        listed = [each for each in roller.repertoire.all if each.listed]
        opened = {section: [each for each in listed if each.section == section] for section in found.opens}
        return show(request, viewer, "moves/opening_drawer.html", character=character, move=found, opened=opened)
    given, chosen = _read_fields(request, move), request.GET.get("prompt")
    waiting = open_requests(character, move)
    answered = answered_by(waiting if chosen is None else named_request(character, move, chosen), given)
    intent = requested.merged(answered.context["intent"] if answered else {}, given, knowingly=bool(chosen))
    others = [each for each in waiting if each != answered]
    return show_roll_form(request, roller, intent, "moves/roll_drawer.html", answered=answered, other_requests=others)


@page(character_as_mc)
def request_drawer(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    moves = [move for move in repertoire(character).all if move.listed and move.rolls != "nothing"]
    only = [move for move in moves if move.key == request.GET.get("move")]
    return show(request, viewer, "moves/request_drawer.html", character=character, moves=only or moves)


@page(roll_as_mc)
def revise_drawer(request: HttpRequest, viewer: Member, roll: Roll) -> HttpResponse:
    return show(request, viewer, "moves/revise_drawer.html", roll=roll)
