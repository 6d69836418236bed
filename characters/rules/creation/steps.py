"""The step for each part of a playbook, with the answers so far."""

from collections.abc import Mapping, Sequence

from characters.rules.creation.questions import Answers, Entry, Fact, Question, Step
from common.lengths import LINE_LENGTH
from common.words import capitalized, listed_briefly, sentences, signed
from games.format.effects import GainGear
from games.format.fields import Field
from games.format.game import Game, Stat
from games.format.gear import Item
from games.format.move import Move
from games.format.playbook import Look, Playbook
from games.rules import building

OWN_STATS = "own"
# What the key of a question starts with, before that of its stat or its field.
STAT, FIELD = "stat-", "field-"
_MOST_IN_A_ROW = 7


def playbook_step(playbooks: Sequence[Playbook], taken: Mapping[str, Sequence[str]], answers: Answers) -> Step:
    entries = [
        Entry(each.key, each.name, each.summary, taken[each.key], each.text, by_chance=not taken[each.key])
        for each in playbooks
    ]
    question = Question("playbook", "Playbook", entries, "cards").answered(answers)
    return Step("playbook", "Playbook", "Who will you be? Tap one to read more.", [question])


def name_step(names: Sequence[str], looks: Sequence[Look], answers: Answers, *, with_look: bool = True) -> Step:
    """The name is its first question, and the rest make up the look."""
    questions = [
        Question("name", "Name", _words(names), placeholder="A name of your own"),
        *(
            Question(f"look-{number}", look.label, _words(look.options), least=0)
            for number, look in enumerate(looks, 1)
        ),
        Question("look", "Their look, in your own words", least=0, placeholder="Optional", longest=LINE_LENGTH),
    ]
    if not (with_look or looks):
        return Step("name", "Name", "What are they called?", [questions[0].answered(answers)])
    text = "What are they called, and what do people see first?"
    return Step("name", "Name and look", text, [each.answered(answers) for each in questions])


def stats_step(game: Game, playbook: Playbook, answers: Answers) -> Step:
    """Each stat has a question of its own, unless one of the playbook's lines is to be taken."""
    is_adjusted = len(playbook.stat_lines) == 1 and bool(playbook.stats_text)
    lines = [] if is_adjusted else [_stat_line(game, line) for line in playbook.stat_lines]
    own = Entry(OWN_STATS, "Set them myself", by_chance=False)
    questions = [Question("stats", "Stats", [*lines, own], "stat-lines").answered(answers)] if lines else []
    if not lines or questions[0].answer == [OWN_STATS]:
        starts = playbook.stat_lines[0] if is_adjusted else [0] * len(game.stats)
        questions += [
            _stat_question(game, stat, start, is_adjusted=is_adjusted).answered(answers)
            for stat, start in zip(game.stats, starts, strict=True)
        ]
    glossary = [Fact(stat.title, stat.summary) for stat in game.stats if stat.summary]
    text = sentences("A move adds one of these to your dice.", capitalized(playbook.stats_text.strip("()")))
    return Step("stats", "Stats", text, questions, glossary=glossary)


def _stat_question(game: Game, stat: Stat, start: int, *, is_adjusted: bool) -> Question:
    """A number that is only to be adjusted, or one of too many for a row, is in a menu."""
    likely = [start] if is_adjusted else range(-1, 3)
    numbers = [Entry(str(value), signed(value), by_chance=value in likely) for value in game.stat_values]
    if is_adjusted or len(numbers) > _MOST_IN_A_ROW:
        return Question(f"{STAT}{stat.key}", stat.title, numbers, "drop-down", default=str(start))
    return Question(f"{STAT}{stat.key}", stat.title, numbers)


def moves_step(playbook: Playbook, moves: Mapping[str, Move], answers: Answers) -> Step:
    entries = {key: Entry(key, moves[key].name, move=moves[key]) for key in playbook.moves}
    given = [entries.pop(key) for key in playbook.given]
    if playbook.move_lists:
        return _moves_step_in_words(playbook, given, entries, answers)
    offered = list(entries.values()) if playbook.picks else []
    question = Question("moves", "Moves", offered, "cards", playbook.picks, playbook.picks, given=given)
    question = question.answered(answers)
    faults = building.move_faults(playbook, [moves[key] for key in question.answer])
    text = f"Besides the moves that everyone has, pick {playbook.picks}."
    if not playbook.picks:
        text = f"Every {playbook.noun} has these, besides the moves that everyone has."
    return Step("moves", "Moves", text, [question], [] if question.missing else list(faults))


def _moves_step_in_words(playbook: Playbook, given: list[Entry], left: dict[str, Entry], answers: Answers) -> Step:
    """Each list says in its own words how many to pick."""
    questions = []
    lists = [
        (each.label, each.text, [left.pop(key) for key in each.moves if key in left]) for each in playbook.move_lists
    ]
    for number, (label, text, entries) in enumerate([*lists, ("Other moves", "", list(left.values()))], 1):
        if entries:
            question = Question(f"moves-{number}", label, entries, "cards", 0, len(entries), text=text or "Take any.")
            questions.append(question.answered(answers))
    # These come last, since their texts can fill several screens and hide that there is anything to pick.
    if given:
        questions.append(Question("moves", f"Every {playbook.noun} has", style="cards", least=0, given=given))
    return Step("moves", "Moves", "These are besides the moves that everyone has.", questions)


def fields_step(fields: Sequence[Field], answers: Answers) -> Step:
    """It asks for the short texts and the choices. Longer texts are easier to write on the sheet."""
    parts = {key for field in fields for key in field.parts}
    free = [each for each in fields if not (each.derived or each.hidden or each.mc_only or each.key in parts)]
    questions = [
        Question(
            f"{FIELD}{each.key}",
            each.label,
            [Entry(option.key, option.label) for option in each.options],
            least=int(each.required),
            placeholder=(str(each.start) or each.text or "Optional") if each.type == "text" else "",
            longest=LINE_LENGTH,
        ).answered(answers)
        for each in free
        if each.type in ("text", "choice") and not (each.long or each.among or each.parts)
    ]
    later = [each.label.rstrip(".…:") for each in free if each.long or (each.type == "ticks" and not each.place)]
    text = f"Afterwards, on the sheet: {listed_briefly(later, 4)}." if later else "You can change these on the sheet."
    return Step("fields", "Details", text, questions)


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


def _stat_line(game: Game, line: Sequence[int]) -> Entry:
    stats = dict(zip(game.stat_keys, line, strict=True))
    label = ", ".join(f"{game.stat_name(stat)} {signed(value)}" for stat, value in stats.items())
    return Entry("_".join(map(str, stats.values())), label, stats=stats)


def _words(words: Sequence[str]) -> list[Entry]:
    return [Entry(each, each) for each in words]


def _item(item: Item) -> Entry:
    numbers = [f"{value}-{name}" for name, value in (("harm", item.harm), ("armor", item.armor)) if value]
    return Entry(item.key, item.name, item.text, [*numbers, *item.ranges, *item.tags])
