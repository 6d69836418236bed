"""What a group of fields comes to: those of one block, or those that a game gives every sheet."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from common.words import signed
from games.format.base import Value
from games.format.fields import Changes, Field, FieldOption, Needs
from games.rules import conditions, typed
from games.rules.standing import Held, Term

BASE = "to start"


class Working(NamedTuple):
    value: Value
    # For a number, what it is the sum of.
    terms: tuple[Term, ...] = ()


class Filled:
    """Fields with what has been set in them, all by the fields' own keys: `stock`, not `kit-stock`."""

    def __init__(self, fields: Iterable[Field], stored: Mapping[str, Value]) -> None:
        self.fields = {field.key: field for field in fields}
        # A file, or another version of the game, may have left what a field can't hold.
        known = ((key, value) for key, value in stored.items() if key in self.fields)
        self.stored = {key: value for key, value in known if not typed.mistake(self.fields[key], value)}

    def changed(self, values: Mapping[str, Value]) -> "Filled":
        return Filled(self.fields.values(), {**self.stored, **values})

    @cached_property
    def values(self) -> dict[str, Value]:
        worked_out = {key: self.stored.get(key, working.value) for key, working in self.workings.items()}
        values = {key: worked_out[key] if key in worked_out else self._chosen[key] for key in self.fields}
        for key, field in self.fields.items():
            if field.up_to:
                values[key] = min(as_number(values[key]), as_number(values[field.up_to]))
        return values

    @cached_property
    def workings(self) -> dict[str, Working]:
        """Each derived field as its options make it, whatever has been set by hand."""
        changes = [(option.label, self.changes_of(option)) for option in self.taken]
        return {key: _folded(field, changes) for key, field in self.fields.items() if field.derived}

    @cached_property
    def taken(self) -> list[FieldOption]:
        """In the order of the lists, and once for each time that it is taken."""
        return [
            option
            for key, value in self._chosen.items()
            for option in self.fields[key].options
            for _ in range(as_list(value).count(option.key))
        ]

    @property
    def rules(self) -> Iterator[Held]:
        for option in self.taken:
            case = self.changes_of(option)
            yield from (Held(option.key, case.named or option.label, rule) for rule in case.rules or option.rules)
        for field in (each for each in self.fields.values() if each.conditions):
            for option in (each for each in self.options(field.key) if each.key in as_list(self.values[field.key])):
                yield from conditions.offered_by(option.key, self.label_of(option))

    def label_of(self, option: FieldOption) -> str:
        """That of a blank is what is written in it."""
        return str(self.values[option.blank] or option.label) if option.blank else option.label

    def mistake(self, key: str, value: object) -> str:
        """Why a field can't hold this value, if it can't."""
        field = self.fields[key]
        among = as_list(self.values[field.among]) if field.among else None
        return typed.mistake(field, value, most=self.most(key), among=among)

    def in_order(self, keys: Iterable[str]) -> list[Field]:
        """These fields, each after any that it depends on."""
        fields = (self.fields[key] for key in keys)
        return sorted(fields, key=lambda field: (field.derived, bool(field.up_to or field.among)))

    def is_by_hand(self, key: str) -> bool:
        return self.fields[key].derived and key in self.stored

    def holds(self, needs: Needs) -> bool:
        return all(_matches(self._chosen[key], wanted) for key, wanted in needs.items())

    def changes_of(self, option: FieldOption) -> Changes:
        return next((case for case in option.cases if self.holds(case.needs)), option)

    def most(self, key: str) -> int:
        field = self.fields[key]
        return min(field.max, as_number(self.values[field.up_to])) if field.up_to else field.max

    def options(self, key: str) -> list[FieldOption]:
        """What a field offers, and after that any words of people's own that it holds."""
        field = self.fields[key]
        if field.among:
            taken = as_list(self.values[field.among])
            offered = (each for each in self.options(field.among) if each.key in taken)
            return [FieldOption(key=each.key, label=each.label) for each in offered]
        own = (word for word in dict.fromkeys(as_list(self.values[key])) if not field.option(word))
        return [*field.options, *(FieldOption(key=word, label=word) for word in own)]

    def in_words(self, key: str, value: Value | None = None) -> str:
        """A field's value, or another that it might have, as people read it."""
        field = self.fields[key]
        return in_words(self.fields[field.among or key], self.values[key] if value is None else value, self.label_of)

    @cached_property
    def _chosen(self) -> dict[str, Value]:
        """The fields that are not derived."""
        chosen = {key: self.stored.get(key, field.start) for key, field in self.fields.items() if not field.derived}
        for key, value in chosen.items():
            if among := self.fields[key].among:
                left = [each for each in as_list(value) if each in as_list(chosen[among])]
                chosen[key] = left if isinstance(value, list) else "".join(left)
        return chosen


def as_list(value: Value) -> list[str]:
    if isinstance(value, list):
        return value
    return [value] if isinstance(value, str) and value else []


def as_number(value: Value) -> int:
    return value if isinstance(value, int) else 0


def added_to(value: int, amount: int, most: int | None = None) -> int:
    """It stops at `most`, but one that is above that already stays where it is."""
    return value + amount if most is None else max(value, min(most, value + amount))


def in_words(field: Field, value: Value, label_of: Callable[[FieldOption], str] = attrgetter("label")) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return signed(value) if field.signed else str(value)
    keys = as_list(value)
    labels = {key: label_of(option) if (option := field.option(key)) else key for key in keys}
    return ", ".join(label if keys.count(key) == 1 else f"{label} ×{keys.count(key)}" for key, label in labels.items())


def _matches(value: Value, wanted: Value) -> bool:
    if isinstance(wanted, int):
        return value == wanted
    return not set(as_list(wanted)).isdisjoint(as_list(value))


def _folded(field: Field, changes: list[tuple[str, Changes]]) -> Working:
    """An option that sets a field replaces its start. Then the others add to that, and last they drop from it."""
    key = field.key
    source, start = [(BASE, field.start), *((label, each.set[key]) for label, each in changes if key in each.set)][-1]
    added = [(label, each.add[key]) for label, each in changes if key in each.add]
    if field.is_number:
        terms = [Term(as_number(amount), label) for label, amount in [(source, start), *added] if amount]
        return Working(max(field.min, min(field.max, sum(term.amount for term in terms))), tuple(terms))
    if field.type == "ticks":
        dropped = {word for _, each in changes for word in each.drop.get(key, ())}
        words = dict.fromkeys([*as_list(start), *(word for _, more in added for word in as_list(more))])
        return Working([word for word in words if word not in dropped])
    return Working(start)
