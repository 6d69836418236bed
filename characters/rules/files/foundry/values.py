"""An actor's attributes, as the values of a game's own fields."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from characters.rules.files.foundry.attributes import Attribute
from characters.rules.files.foundry.documents import Texts, unwrapped
from characters.rules.files.leftovers import Leftovers
from common.lengths import LINE_LENGTH, TEXT_LENGTH
from common.loose import Fields, as_flag, as_text, bare
from games.format.base import Value
from games.format.fields import Field, FieldOption
from games.foundry.attributes import key_of, option_keys, part_of
from games.ranges import Range


class ValueReader:
    def __init__(self, fields: Iterable[Field], texts: Texts, leftovers: Leftovers) -> None:
        self._fields = {bare(field.key): field for field in fields if not field.derived}
        self._texts, self._leftovers = texts, leftovers
        self.values: dict[str, Value] = {}

    def take(self, attributes: Sequence[Attribute]) -> list[Attribute]:
        """Return those that the game has no field for."""
        rest = []
        for attribute in attributes:
            field = self._fields.get(bare(key_of(attribute.key)))
            if field and field.key not in self.values:
                self._read(field, attribute)
            else:
                rest.append(attribute)
        return rest

    def _read(self, field: Field, attribute: Attribute) -> None:
        stored = Fields(attribute.stored)
        if field.type in ("ticks", "choice"):
            self._list(field, attribute, stored.inside("options"))
        elif field.type == "text":
            # A list of texts keeps them as its options' values.
            self._set(
                field, attribute.value or "\n".join([*attribute.chosen.values(), *attribute.written]) or attribute.value
            )
        else:
            self._set(field, attribute.value)
        for part in ("max", "negative", "positive"):
            if other := self._fields.get(bare(part_of(field.key, part))):
                self._set(other, unwrapped(stored.take(part)))

    def _set(self, field: Field, value: Any) -> None:
        fit, label = self._leftovers, field.label
        if value is None:
            return
        if field.is_number:
            if (number := fit.maybe_number(label, value, Range(field.min, field.max))) is not None:
                self.values[field.key] = number
        elif field.type == "tick":
            self.values[field.key] = fit.flag(label, value)
        else:
            self.values[field.key] = fit.text(
                label, self._texts.plain(value), TEXT_LENGTH if field.long else LINE_LENGTH
            )

    def _list(self, field: Field, attribute: Attribute, options: Fields) -> None:
        taken = list(self._taken(field, attribute, options))
        if field.type == "ticks":
            self.values[field.key] = taken
        elif taken:
            self.values[field.key] = taken[0]
        self._leftovers.unplaced(field.label, None if attribute.kind == "listone" else attribute.value)

    def _taken(self, field: Field, attribute: Attribute, options: Fields) -> Iterator[str]:
        """Options go by their names, which may since have been put in another order."""
        rows = [
            (position, Fields(stored if isinstance(stored, dict) else {"label": stored}))
            for position, stored in options.rest
        ]
        labels = [as_text(self._texts.plain(row.take("label"))) for _, row in rows]
        for (position, row), label, key in zip(rows, labels, option_keys(labels), strict=True):
            boxes = [row.take("value"), *(unwrapped(box) for _, box in row.inside("values").rest)]
            ticks = sum(bool(as_flag(box)) for box in boxes[1:]) or int(bool(as_flag(boxes[0])))
            if attribute.kind == "listone":
                ticks = int(position == as_text(unwrapped(attribute.stored)))
            typed = as_text(row.take("userLabel") or None)
            if option := field.option(key):
                self._write_in(option, typed)
                yield from [key] * min(ticks, option.times)
            elif ticks or typed:
                self._leftovers.add(field.label, "it has no such option here", typed or label)

    def _write_in(self, option: FieldOption, typed: str) -> None:
        if typed and (blank := self._fields.get(bare(option.blank))):
            self._set(blank, typed)
        elif typed != option.label:
            self._leftovers.unplaced(option.label, typed)
