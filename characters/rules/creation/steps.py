"""The step for each part of a playbook, with the answers so far."""

from collections.abc import Mapping, Sequence

from characters.rules import sheet
from characters.rules.creation.questions import Answers, Entry, Fact, Question, Step
from common.lengths import LINE_LENGTH
from common.words import capitalized, signed
from games.format.effects import GainGear
from games.format.game import Game
from games.format.gear import Item
from games.format.move import Move
from games.format.playbook import Look, Playbook
from games.rules import building

OWN_STATS = "own"


def playbook_step(playbooks: Sequence[Playbook], taken: Mapping[str, Sequence[str]], answers: Answers) -> Step:
    entries = [
        Entry(each.key, each.name, each.summary, taken[each.key], each.text, by_chance=not taken[each.key])
        for each in playbooks
    ]
    question = Question("playbook", "Playbook", entries, "cards").answered(answers)
    return Step("playbook", "Playbook", "Who will you be? Tap one to read more.", [question])


def name_step(names: Sequence[str], looks: Sequence[Look], answers: Answers) -> Step:
    """The name is its first question, and the rest make up the look."""
    questions = [
        Question("name", "Name", _words(names), placeholder="A name of your own"),
        *(
            Question(f"look-{number}", look.label, _words(look.options), least=0)
            for number, look in enumerate(looks, 1)
        ),
        Question("look", "Their look, in your own words", least=0, placeholder="Optional", longest=LINE_LENGTH),
    ]
    text = "What are they called, and what do people see first?"
    return Step("name", "Name and look", text, [each.answered(answers) for each in questions])


def stats_step(game: Game, playbook: Playbook, answers: Answers) -> Step:
    """Each stat has a question of its own, unless one of the playbook's lines is to be taken."""
    lines = [_stat_line(dict(zip(game.stat_keys, line, strict=True))) for line in playbook.stat_lines]
    own = Entry(OWN_STATS, "Set them myself", by_chance=False)
    questions = [Question("stats", "Stats", [*lines, own], "stat-lines").answered(answers)] if lines else []
    if not lines or questions[0].answer == [OWN_STATS]:
        numbers = [Entry(str(value), signed(value), by_chance=-1 <= value <= 2) for value in sheet.STAT.values]
        questions += [Question(f"stat-{key}", key, numbers).answered(answers) for key in game.stat_keys]
    glossary = [Fact(stat.key, stat.summary) for stat in game.stats]
    return Step("stats", "Stats", "A move adds one of these to your dice.", questions, glossary=glossary)


def moves_step(playbook: Playbook, moves: Mapping[str, Move], answers: Answers) -> Step:
    entries = {key: Entry(key, moves[key].name, move=moves[key]) for key in playbook.moves}
    given = [entries.pop(key) for key in playbook.given]
    offered = list(entries.values()) if playbook.picks else []
    question = Question("moves", "Moves", offered, "cards", playbook.picks, playbook.picks, given=given)
    question = question.answered(answers)
    faults = building.move_faults(playbook, [moves[key] for key in question.answer])
    text = f"Besides the moves that everyone has, pick {playbook.picks}."
    if not playbook.picks:
        text = f"Every {playbook.name} has these, besides the moves that everyone has."
    return Step("moves", "Moves", text, [question], [] if question.missing else list(faults))


def gear_step(game: Game, playbook: Playbook, answers: Answers) -> Step:
    """It has a question for each of the playbook's lists, in order, and then what is given."""
    items = {item.key: _item(item) for item in game.gear}
    questions = [
        Question(
            f"gear-{each.key}",
            each.label,
            [items[key] for key in each.options],
            "cards",
            least=0 if each.optional else each.count,
            most=each.count,
        ).answered(answers)
        for each in playbook.gear
    ]
    complete = {
        each.key: asked.answer for each, asked in zip(playbook.gear, questions, strict=True) if not asked.missing
    }
    if given := [items[each.item] for each in playbook.gains if isinstance(each, GainGear)]:
        questions.append(
            Question("gear", "You also have" if questions else "You have", style="cards", least=0, given=given)
        )
    faults = list(building.gear_faults(game, playbook, complete))
    return Step("gear", capitalized(game.words.gear), "What you carry. Any armor is put on at once.", questions, faults)


def _stat_line(stats: dict[str, int]) -> Entry:
    label = ", ".join(f"{stat} {signed(value)}" for stat, value in stats.items())
    return Entry("_".join(map(str, stats.values())), label, stats=stats)


def _words(words: Sequence[str]) -> list[Entry]:
    return [Entry(each, each) for each in words]


def _item(item: Item) -> Entry:
    numbers = [f"{value}-{name}" for name, value in (("harm", item.harm), ("armor", item.armor)) if value]
    return Entry(item.key, item.name, item.text, [*numbers, *item.ranges, *item.tags])
