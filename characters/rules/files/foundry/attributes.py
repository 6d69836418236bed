"""The fields of an actor's sheet, which each table configures for itself."""

from dataclasses import dataclass
from typing import Any, Self

from characters.rules.files.foundry.documents import unwrapped
from common.loose import Fields, as_flag, as_text, bare, is_blank


@dataclass(frozen=True)
class Attribute:
    key: str
    label: str
    # Foundry's name for its type, as `bare` gives it.
    kind: str
    # The name or slug of the one playbook that has it, if it isn't everyone's.
    playbook: str
    value: Any
    # The labels of its chosen options, by position.
    chosen: dict[str, str]
    # What was typed into options that are not ticked.
    written: list[str]
    # All that the file has of it.
    stored: Any

    @classmethod
    def read(cls, key: str, stored: Any) -> Self:
        fields, value = Fields(stored), unwrapped(stored)
        options, playbook = fields.inside("options"), fields.take("playbook")
        if as_text(value) and as_text(value) in options:
            # Where only one option can be chosen, the value is its position.
            position = as_text(value)
            value, chosen, written = None, {position: as_text(unwrapped(options.take(position), "label"))}, list[str]()
        else:
            chosen, written = _options(options)
        return cls(
            key=key,
            label=as_text(fields.take("userLabel") or fields.take("label") or key),
            kind=bare(fields.take("type")),
            playbook=playbook if isinstance(playbook, str) else "",
            value=value,
            chosen=chosen,
            written=written,
            stored=stored,
        )

    @property
    def is_blank(self) -> bool:
        return is_blank([self.value, self.chosen, self.written])


def attributes_of(system: Fields) -> list[Attribute]:
    """A migrated actor still has its older groups, whose values are stale."""
    current = system.inside("attributes")
    older = [*system.inside("attrTop").rest, *system.inside("attrLeft").rest]
    stored = [*current.rest, *((key, each) for key, each in older if key not in current)]
    return [Attribute.read(key, each) for key, each in stored]


def _options(options: Fields) -> tuple[dict[str, str], list[str]]:
    chosen, written = {}, []
    for position, option in options.rest:
        fields = Fields(option)
        typed, value = as_text(fields.take("userLabel") or None), fields.take("value")
        label = typed or as_text(fields.take("label")) or f"option {position}"
        ticks = sum(bool(as_flag(unwrapped(box))) for _, box in fields.inside("values").rest)
        if as_flag(value) is None:
            written.append(f"{label}: {as_text(value)}")
        elif ticks or as_flag(value):
            chosen[position] = f"{label} ×{ticks}" if ticks > 1 else label
        elif typed:
            written.append(f"{typed} (not ticked)")
    return chosen, written
