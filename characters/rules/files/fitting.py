"""From a draft to a sheet that is valid in one campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from characters.rules import sheet as ranges
from characters.rules.files import shape
from characters.rules.files.built import fit_advanced, fit_blocks, fit_known_moves, fit_ticks, fit_values
from characters.rules.files.draft import Draft
from characters.rules.files.leftovers import Leftover, Leftovers
from characters.rules.files.moves import Offer, fit_move
from characters.rules.files.rows import Rows
from characters.rules.injuries import TOUGHNESS
from common.decoding import refusal
from common.errors import Invalid
from common.lengths import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from common.loose import Fields, as_list, as_text, bare
from common.words import counted, folded, is_blank, listed
from games.format.game import Game
from games.format.move import Move
from games.rules import building
from games.rules.careers import CAREERS

LONGEST_NOTES = 10 * TEXT_LENGTH
STATUSES = ("active", "retired", "dead")


@dataclass(frozen=True)
class Destination:
    """A campaign's game, and what a file's Hx, Debt, moves and playbook can be matched to."""

    game: Game
    characters: Sequence[str] = ()
    factions: Sequence[str] = ()
    # Those that can be learned.
    moves: Sequence[Move] = ()
    playbooks: Sequence[str] = ()


@dataclass(frozen=True)
class Reading:
    source: str
    encoding: str
    sheet: shape.Sheet
    offers: list[Offer]
    # Those of the sheet itself. Each offer has its own.
    leftovers: Leftovers
    # The file's experience track was full.
    owed_improvement: bool
    mc_notes: str

    @property
    def notes(self) -> list[str]:
        """A sentence for each thing that was not carried over as it stood."""
        left_out = [offer.recipe.name for offer in self.offers if not offer.taken]
        notes = [str(leftover) for leftover in _with_those_of_moves(self.leftovers, self.offers)]
        if left_out:
            notes.append(f"{counted(len(left_out), 'move')} left out: {listed(left_out)}.")
        return notes


def fit(
    draft: Draft, destination: Destination, moves: Collection[int] | None, encoding: str, *, match: bool
) -> Reading:
    """`moves` are the numbers of those to take. Without it, they are all but the ones that everyone has.

    With `match`, one that has the name of a move of the table's is taken as that move.
    """
    game, fields, leftovers = destination.game, Fields(draft.sheet), draft.leftovers
    for key in sorted(game.lacks.fields):
        leftovers.unplaced(key.replace("_", " ").capitalize(), fields.take(key))
    offers = _offers(leftovers.rows("Moves", fields.take("moves")), draft, destination, moves, match)
    recipes = [offer.recipe for offer in offers if offer.taken and not offer.is_swapped]
    if "toughness" not in game.lacks.fields and "toughness" not in fields:
        fields.add("toughness", any(folded(offer.recipe.name) == TOUGHNESS for offer in offers if offer.taken))
    experience, owed_improvement = _experience(fields.take("experience"), game, leftovers)
    values = _values(fields, game, leftovers)
    lists = _lists(fields, destination, leftovers, tough=values["toughness"])
    built = _built(fields, destination, values["playbook"], offers, leftovers)
    built["built"] &= values["playbook"] in destination.playbooks or game.start is not None
    private_notes = _long_text("Private notes", as_text(fields.take("private_notes")), leftovers)
    own_notes = as_text(fields.take("notes"))
    leftovers.rest_of(fields)
    notes = _long_text("Notes", _notes(own_notes, draft.source, _with_those_of_moves(leftovers, offers)), leftovers)
    # The player is told nothing about these, unless they can't be stored.
    mc_notes = _long_text("GM notes", draft.mc_notes, Leftovers())
    sheet = shape.Sheet(
        **values, **lists, **built, experience=experience, moves=recipes, notes=notes, private_notes=private_notes
    )
    return Reading(draft.source, encoding, sheet, offers, leftovers, owed_improvement, mc_notes)


def _offers(
    values: list[Any], draft: Draft, destination: Destination, chosen: Collection[int] | None, match: bool
) -> list[Offer]:
    numbers = set(range(1, len(values) + 1))
    taken = numbers - draft.common_moves if chosen is None else set(chosen)
    if unknown := taken - numbers:
        raise Invalid("moves", f"That file has no move number {min(unknown)}. It has {counted(len(values), 'move')}.")
    # Several playbooks can each have a move of the same name.
    game, offers = destination.game, []
    playbook = game.playbook(game.playbook_key(as_text(Fields(draft.sheet).take("playbook"))))
    learnable = sorted(destination.moves, key=lambda move: not (playbook and move.key in playbook.moves))
    for number, value in enumerate(values, 1):
        recipe, left = fit_move(value, destination.game)
        same = building.named(recipe.name, learnable)
        offers.append(Offer(number, recipe, number in taken, left, same, is_swapped=bool(match and same)))
    return offers


def _built(
    fields: Fields, destination: Destination, playbook: str, offers: list[Offer], leftovers: Leftovers
) -> dict[str, Any]:
    """A move that is matched gives nothing, since the file's numbers count it already."""
    game = destination.game
    blocks = fit_blocks(fields.take("blocks"), game, leftovers)
    matches = [offer.match for offer in offers if offer.taken and offer.is_swapped and offer.match]
    known = [shape.KnownMove(key=move.key, name=move.name) for move in matches]
    known += fit_known_moves(fields.take("known_moves"), destination.moves, blocks, game, leftovers)
    return {
        "built": leftovers.flag("Built", fields.take("built")),
        "known_moves": list({each.key: each for each in known}.values()),
        "blocks": blocks,
        "values": fit_values(fields.take("values"), blocks, playbook, game, leftovers),
        "advanced": fit_advanced(fields.take("advanced"), game, leftovers),
        "ticks": fit_ticks(fields.take("ticks"), leftovers),
    }


def _values(fields: Fields, game: Game, leftovers: Leftovers) -> dict[str, Any]:
    highlights = _highlights(fields.take("highlights"), game, leftovers)
    suspended = [bare(stat) for stat in as_list(fields.take("suspended_highlights"))]
    return {
        "name": _name(fields.take("name"), leftovers),
        "status": _status(fields.take("status"), leftovers),
        "playbook": game.playbook_key(leftovers.text("Playbook", fields.take("playbook"), NAME_LENGTH)),
        "careers": leftovers.texts("Careers", fields.take("careers"), NAME_LENGTH, CAREERS),
        "origin": leftovers.text("Origin", fields.take("origin"), NAME_LENGTH),
        "stats": _stats(fields.inside("stats"), game, leftovers),
        "highlights": highlights,
        "suspended_highlights": [stat for stat in highlights if bare(stat) in suspended],
        "trigger": leftovers.text("Advancement trigger", fields.take("trigger"), LINE_LENGTH),
        "armor": leftovers.number("Armor", fields.take("armor"), ranges.ARMOR),
        "harm": leftovers.number("Harm", fields.take("harm"), ranges.HARM),
        "stabilized": leftovers.flag("Stabilized", fields.take("stabilized")),
        "toughness": leftovers.flag("Toughness", fields.take("toughness")),
        "forward": leftovers.number("Forward", fields.take("forward"), ranges.MODIFIER),
        "ongoing": leftovers.number("Ongoing", fields.take("ongoing"), ranges.MODIFIER),
        "barter": leftovers.number("Barter", fields.take("barter"), ranges.TALLY),
        "workspace": leftovers.text("Workspace", fields.take("workspace")),
        "look": leftovers.text("Look", fields.take("look")),
    }


def _lists(fields: Fields, destination: Destination, leftovers: Leftovers, *, tough: bool) -> dict[str, Any]:
    rows = Rows(destination.game, leftovers)
    for owned in leftovers.rows("Owns", fields.take("owns")):
        leftovers.add("Owns", "this belongs to the other campaign’s cast, so add it here by hand", owned)
    for answer in leftovers.rows("Answers", fields.take("answers")):
        leftovers.add("Answer to act on", "it lasts only for the session it was given in", answer)
    return {
        "hx": rows.hx(fields.take("hx"), destination.characters),
        "debts": rows.debts(fields.take("debts"), destination.factions),
        "improvements": leftovers.texts("Improvements", fields.take("improvements"), LINE_LENGTH),
        "holds": rows.holds(fields.take("holds")),
        "gear": rows.gear(fields.take("gear")),
        "counters": rows.counters(fields.take("counters")),
        "injuries": rows.injuries(fields.take("injuries"), tough),
        "debilities": rows.debilities(fields.take("debilities")),
        "data_points": leftovers.texts("Data Points", fields.take("data_points"), LINE_LENGTH),
    }


def _name(value: Any, leftovers: Leftovers) -> str:
    name = leftovers.text("Name", value, NAME_LENGTH)
    if not is_blank(name):
        return name
    leftovers.add("Name", "the file gives none, so it is now Unnamed")
    return "Unnamed"


def _status(value: Any, leftovers: Leftovers) -> str:
    if bare(value) in STATUSES:
        return bare(value)
    leftovers.unplaced("Status", value)
    return STATUSES[0]


def _stats(given: Fields, game: Game, leftovers: Leftovers) -> dict[str, int]:
    values = {stat: given.take(stat) for stat in game.stat_keys}
    if missing := [stat for stat, value in values.items() if not as_text(value)]:
        leftovers.add(listed(missing).capitalize(), "not in the file, so set to 0")
    for stat, value in given.rest:
        leftovers.unplaced("A stat of another game", {stat: value})
    return {
        stat: leftovers.number(game.stat_name(stat).capitalize(), value, ranges.stat_range(game))
        for stat, value in values.items()
    }


def _highlights(value: Any, game: Game, leftovers: Leftovers) -> list[str]:
    given = as_list(value)
    stats, keys = dict.fromkeys(map(bare, given)), {bare(key): key for key in game.stat_keys}
    if len(stats) <= ranges.HIGHLIGHTS and stats.keys() <= keys.keys():
        return [keys[stat] for stat in stats]
    leftovers.add("Highlights", "a sheet has up to two of the game’s stats, so pick them again", given)
    return []


def _experience(value: Any, game: Game, leftovers: Leftovers) -> tuple[int, bool]:
    if "improvements" in game.lacks.fields:
        return leftovers.number("Experience", value, ranges.TALLY), False
    marks = leftovers.number("Experience", value, ranges.Range(0, game.marks_to_improve))
    left, improvements = ranges.mark_track(0, marks, game.marks_to_improve)
    if improvements:
        leftovers.add("Experience", "the track is full, so it is cleared and an improvement is waiting")
    return left, bool(improvements)


def _with_those_of_moves(leftovers: Leftovers, offers: list[Offer]) -> list[Leftover]:
    return [
        *leftovers,
        *(leftover for offer in offers if offer.taken and not offer.is_swapped for leftover in offer.leftovers),
    ]


def _notes(own: str, source: str, leftovers: list[Leftover]) -> str:
    kept = [(":\n" if "\n" in text else ": ").join([label, text]) for label, _, text in leftovers if text]
    return "\n\n".join([own, f"From the {source} file:", *kept]).lstrip() if kept else own


def _long_text(label: str, text: str, leftovers: Leftovers) -> str:
    """Notes are where shortened texts are kept whole, so they are never shortened themselves."""
    if len(text) > LONGEST_NOTES:
        raise refusal(f"{label} would run to {len(text):,} characters. The limit is {LONGEST_NOTES:,}.")
    if len(text) > TEXT_LENGTH:
        leftovers.add(
            label, f"all {len(text):,} characters are kept, but an edit must bring them down to {TEXT_LENGTH:,}"
        )
    return text
