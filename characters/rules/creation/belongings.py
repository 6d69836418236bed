"""The step for a block that the playbook or a move brings."""

from typing import NamedTuple

from characters.rules.creation.questions import Answers, Entry, Fact, Question, Step
from games.format.base import Value
from games.format.fields import FieldOption
from games.rules import blocks, picks
from games.rules.blocks import Owned
from games.rules.fields import Filled


class Belonging(NamedTuple):
    # With the answers in it.
    owned: Owned
    step: Step
    # What was answered, by the sheet's keys.
    values: dict[str, Value]


def belonging(owned: Owned, answers: Answers) -> Belonging:
    """Each list is read with the answers to those before it, which can change what it offers and how many."""
    filled, questions = owned.filled, []
    chosen: dict[str, list[str]] = {}
    values: dict[str, Value] = {}
    for place in range(len(picks.pickings(filled))):
        picking = picks.pickings(filled)[place]
        field = picking.field
        if (picking.least or field.type == "text") and not field.mc_only and field.key not in owned.filled.stored:
            question = _question(owned, filled, picking).answered(answers)
            questions.append(question)
            if words := chosen.setdefault(field.key, []) + question.answer:
                chosen[field.key], values[field.key] = words, words if field.type == "ticks" else words[0]
                filled = filled.changed(values)
    faults = [fault.message for fault in picks.faults(filled)]
    facts = [Fact(*line) for line in blocks.summary(filled)]
    asked = [each for each in questions if each.entries or each.placeholder]
    step = Step(f"own-{owned.key}", owned.title, owned.block.text, asked, faults, facts)
    return Belonging(Owned(owned.key, owned.block, filled), step, owned.flattened(values))


def _question(owned: Owned, filled: Filled, picking: picks.Picking) -> Question:
    field, most = picking.field, picking.most or len(picking.options)
    options = [each for each in picking.options if not picks.unmet_need(filled, each)]
    entries = [_entry(filled, each, each.label) for each in options]
    entries += [
        _entry(filled, each, f"{each.label} again") for each in options for _ in range(1, min(each.times, most))
    ]
    placeholder = "Your own, with commas between" if most > 1 else "Your own"
    return Question(
        "-".join(filter(None, [owned.flat(field.key), picking.key])),
        picking.label,
        entries,
        "cards" if any(each.text or each.tags for each in entries) else "chips",
        picking.least,
        most,
        placeholder if field.open or field.type == "text" else "",
    )


def _entry(filled: Filled, option: FieldOption, label: str) -> Entry:
    tags = [*filter(None, blocks.consequences(filled, option).split(" · "))]
    if option.counts_as > 1:
        tags.append(f"counts as {option.counts_as}")
    return Entry(option.key, label, option.text, tags, counts_as=option.counts_as)
