"""The rules of picking options: how many, and which go together."""

from collections.abc import Iterator
from dataclasses import dataclass

from common.words import how_often
from games.format.fields import Field, FieldOption, Pick
from games.rules.fields import Filled, as_list, as_number


@dataclass(frozen=True)
class Picking:
    """One list to pick from, as it stands. `most` is None where any number can be taken."""

    field: Field
    key: str
    label: str
    options: list[FieldOption]
    taken: list[str]
    least: int
    most: int | None

    @property
    def count(self) -> int:
        return sum(option.counts_as * self.taken.count(option.key) for option in self.options)

    @property
    def missing(self) -> int:
        return max(0, self.least - self.count)

    @property
    def excess(self) -> int:
        return 0 if self.most is None else max(0, self.count - self.most)

    @property
    def rule(self) -> str:
        if self.most is None:
            return "any"
        if self.least == self.most:
            return str(self.most)
        if not self.least:
            return f"up to {self.most}"
        return f"{self.least} {'or' if self.most == self.least + 1 else 'to'} {self.most}"


@dataclass(frozen=True)
class Fault:
    field: str
    message: str
    # What is wrong and how badly, to tell a fault that is new or worse from one that was let stand.
    about: str = ""
    size: int = 1


def pickings(filled: Filled) -> list[Picking]:
    """Each list of the fields that have options and are not derived."""
    return [
        picking
        for field in filled.fields.values()
        if (field.options or field.among) and not field.derived
        for picking in pickings_of(filled, field)
    ]


def pickings_of(filled: Filled, field: Field) -> list[Picking]:
    options, value = filled.options(field.key), as_list(filled.values[field.key])
    if not field.picks:
        most = None if field.type == "ticks" else 1
        return [Picking(field, "", field.label, options, value, int(field.required), most)]
    return [_picking(filled, field, pick, options, value) for pick in field.picks]


def _picking(filled: Filled, field: Field, pick: Pick, options: list[FieldOption], value: list[str]) -> Picking:
    # People's own words count against the first pick.
    own = [option for option in options if (option.pick or field.picks[0].key) == pick.key]
    most = pick.count if isinstance(pick.count, int) else as_number(filled.values[pick.count])
    most += bool(pick.besides and filled.values[pick.besides])
    least = most if pick.least is None else min(pick.least, most)
    taken = [key for key in value if any(option.key == key for option in own)]
    return Picking(field, pick.key, pick.label or field.label, own, taken, least, most)


def unmet_need(filled: Filled, option: FieldOption) -> str:
    """What an option doesn't go with, if anything. A choice that is yet to be made rules nothing out."""
    for key, wanted in option.needs.items():
        if filled.values[key] != "" and not filled.holds({key: wanted}):
            return filled.fields[key].label if isinstance(wanted, bool) else filled.in_words(key)
    return ""


def faults(filled: Filled, *, complete: bool = False) -> Iterator[Fault]:
    """The rules that are broken. To have taken too few is a fault only if it is meant to be `complete`."""
    for each in pickings(filled):
        key = each.field.key
        if each.excess or (complete and each.missing and not each.field.mc_only):
            message = f"The rule for “{each.label}” is to take {each.rule}, not {each.count}."
            yield Fault(key, message, each.key, each.excess)
        if (unlike := each.field.unlike) and set(each.taken) & set(as_list(filled.values[unlike])):
            yield Fault(key, f"“{each.label}” can’t be the same as “{filled.fields[unlike].label}”.", unlike)
        for option in (option for option in each.options if option.key in each.taken):
            if (times := each.taken.count(option.key)) > option.times:
                often = how_often(option.times)
                yield Fault(key, f"“{option.label}” can be taken only {often}.", f"{option.key} times", times)
            rivals = [other for other in option.excludes if other in as_list(filled.values[key])]
            if other := unmet_need(filled, option) or filled.in_words(key, rivals):
                yield Fault(key, f"“{option.label}” doesn’t go with “{other}”.", f"{option.key} with")


def new_faults(before: Filled, after: Filled) -> list[Fault]:
    """What the MC let stand doesn't keep a player from changing the rest, or from putting it right by steps."""
    stood = {(fault.field, fault.about): fault.size for fault in faults(before)}
    return [fault for fault in faults(after) if fault.size > stood.get((fault.field, fault.about), 0)]
