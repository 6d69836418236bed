"""The forms for a draft's parts, as plain data."""

from dataclasses import replace
from typing import Any

from characters.rules import sheet
from characters.views.move_form.controls import BLANK, Control, Row, number, one, text
from characters.views.move_form.form import GROUPS, MoveForm, ResultFields
from editor.api.bodies import MARKS
from editor.rules.improvements import raising
from games.format.fields import Field, FieldOption
from games.format.game import Game
from games.format.move import Move
from games.format.playbook import BORROW, OWN, Improvement, Look, Playbook


class DraftMoveForm(MoveForm):
    """A game's maker may write a result for any tier, even one that only some moves have."""

    def __init__(self, game: Game, move: Move) -> None:
        super().__init__(game, move, game.moves, is_mc=True)

    @property
    def rolls(self) -> Control:
        control = super().rolls
        more = {"dice": "dice alone"} | ({"formula": "the dice on the sheet"} if self.move.rolls == "formula" else {})
        return replace(control, choices={**control.choices, **more})

    @property
    def group(self) -> Control:
        has_specials = "special" not in self.game.lacks.entries or self.move.group == "special"
        groups = {key: label for key, label in GROUPS.items() if has_specials or key != "special"}
        return replace(one("group", "It is for", groups), value=self.move.group)

    @property
    def results(self) -> list[ResultFields]:
        found = super().results
        rare = (tier for tier in self.game.tiers if tier.optional and tier.key not in self.move.outcomes)
        more = [self._result(f"results.{tier.key}", f"On {tier}, if it differs", None, has_dice=True) for tier in rare]
        return [*reversed(more), *found]


def field_form(field: Field) -> dict[str, Any]:
    rows = [_option(f"options.{place}", option) for place, option in enumerate(field.options)]
    return {
        "field": field,
        "has_options": field.type in ("ticks", "choice") and not field.among and field.place != "stats",
        "options": Control("rows", "options", "", {"option": ""}, hint="Add an option", value=rows),
        "blank_option": _option(BLANK, FieldOption(key="", label="")),
    }


def _option(name: str, option: FieldOption) -> Row:
    label = replace(text(f"{name}.label", "Option"), value=option.label)
    return Row("", "", [label], [], False, {f"{name}.key": option.key})


def playbook_lists(game: Game, playbook: Playbook) -> dict[str, Any]:
    """The improvements and the looks, which the form for a table's own playbook doesn't have."""
    kinds = {
        "stat": ("Raise a stat", Improvement(key=next(iter(raising(game))))),
        OWN: ("A move of its own", Improvement(key=OWN)),
        BORROW: ("Another playbook’s move", Improvement(key=BORROW)),
        "words": ("Something in words", Improvement.model_construct(key="")),
    }
    lines = [_line(game, f"improvements.{place}", each) for place, each in enumerate(playbook.improvements)]
    looks = [_look(f"looks.{place}", each) for place, each in enumerate(playbook.looks)]
    titles = {kind: title for kind, (title, _) in kinds.items()}
    blanks = {kind: _line(game, BLANK, blank) for kind, (_, blank) in kinds.items()}
    return {
        "improvements": Control("rows", "improvements", "", titles, hint="Add an improvement", value=lines),
        "looks": Control("rows", "looks", "", {"look": ""}, hint="Add a look", value=looks),
        "blanks": blanks | {"look": _look(BLANK, Look(label="", options=()))},
    }


def _line(game: Game, name: str, line: Improvement) -> Row:
    controls, title = [number("times", "How often", MARKS)], ""
    if line.stat:
        title = "Raise a stat"
        controls = [one("key", "It gives", raising(game)), number("most", "Up to", sheet.stat_range(game)), *controls]
    elif line.key in (OWN, BORROW):
        title = line.title
    else:
        controls.insert(0, text("label", "It says"))
    filled = [replace(each, name=f"{name}.{each.name}", value=getattr(line, each.name)) for each in controls]
    return Row(title, "", filled, [], False, {} if line.stat else {f"{name}.key": line.key})


def _look(name: str, look: Look) -> Row:
    label = replace(text(f"{name}.label", "Look", "Eyes"), value=look.label)
    options = text(f"{name}.options", "To pick from, separated by semicolons", "tired eyes; sharp eyes")
    return Row("", "", [label, replace(options, value="; ".join(look.options))], [], False, {})
