"""Gear, counters, injuries, debilities and Data Points: the same three routes for each."""

from typing import Any

from django.urls import URLPattern, path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Line, Name
from campaigns.selectors.access import Finder
from characters.api.fields import tags, within
from characters.models import Cargo, Character, Counter, DataPoint, Debility, Gear, Injury, Item
from characters.rules import injuries, sheet
from characters.selectors.access import Owner, own_cast, own_character, own_item
from characters.services import gains, items


class GearBody(Body):
    name = Name(allow_blank=False)
    harm = within(sheet.WEAPON, allow_null=True, help_text="A weapon's harm.")
    armor = within(sheet.ARMOR, allow_null=True, help_text="While worn, the best of these is the character's Armor.")
    worn = Flag()
    ranges = tags()
    tags = tags(help_text="`ap` among them ignores armor.")
    asset_class = within(sheet.ASSET_CLASS, allow_null=True)
    note = Line()


class CounterBody(Body):
    name = Name(allow_blank=False)
    value = within(sheet.COUNTER)


class InjuryBody(Body):
    severity = serializers.ChoiceField(
        injuries.SEVERITIES, required=False, help_text="If its slot is full, it moves up."
    )
    note = Line(help_text="The injury, or the section of a machine that was hit.")


class DebilityBody(Body):
    note = Line(allow_blank=False)
    major = Flag()
    stabilized = Flag()


class DataPointBody(Body):
    subject = Line(allow_blank=False)


class CargoBody(Body):
    name = Name(allow_blank=False)
    cargo_class = within(sheet.ASSET_CLASS)
    origin = Name(help_text="Where it came from.")


class NewCargoBody(CargoBody):
    name = Name(required=True)


class NewGearBody(GearBody):
    name = Name(required=True)


class NewCounterBody(CounterBody):
    name = Name(required=True)


class NewInjuryBody(InjuryBody):
    severity = serializers.ChoiceField(injuries.SEVERITIES, help_text="If its slot is full, it moves up.")


class NewDebilityBody(DebilityBody):
    note = Line(required=True)


class NewDataPointBody(DataPointBody):
    subject = Line(required=True)


class ItemSerializer(ResponseBody):
    id = serializers.CharField()


class GearSerializer(ItemSerializer, NewGearBody):
    tags = tags(source="present_tags", help_text="With what ammunition or a silencer does to them.")


class CounterSerializer(ItemSerializer, NewCounterBody):
    pass


class InjurySerializer(ItemSerializer, NewInjuryBody):
    pass


class DebilitySerializer(ItemSerializer, NewDebilityBody):
    pass


class DataPointSerializer(ItemSerializer, NewDataPointBody):
    pass


class CargoSerializer(ItemSerializer, NewCargoBody):
    pass


class ReadyMadeBody(Body):
    item = Id(required=True, help_text="The key of one of the game's pieces of gear.")


class ReadyMadeGear(APIView):
    @operation(
        "Add ready-made gear, with its rules", find=own_character, takes=ReadyMadeBody, gives=GearSerializer, status=201
    )
    def post(self, call: Call[Character]) -> Gear:
        return gains.add_ready_made(actor=call.member, character=call.found, **call.input)


def _routes(
    plural: str,
    model: type[Item],
    new: type[Body],
    edit: type[Body],
    gives: type[ResponseBody],
    *,
    on_characters: bool = True,
    on_machines: bool = False,
) -> list[URLPattern]:
    noun = model._meta.verbose_name

    def adding(find: Finder[Any], name: str) -> Any:
        class Add(APIView):
            @operation(f"Add {noun}", find=find, takes=new, gives=gives, status=201)
            def post(self, call: Call[Owner]) -> Item:
                return items.add_item(actor=call.member, owner=call.found, item=model(**call.input))

        Add.__name__ = name + model.__name__
        return Add.as_view()

    class One(APIView):
        @operation(f"Edit {noun}", find=own_item(model), takes=edit, gives=gives)
        def patch(self, call: Call[Item]) -> Item:
            return items.edit_item(actor=call.member, item=call.found, **call.input)

        @operation(f"Remove {noun}", find=own_item(model))
        def delete(self, call: Call[Item]) -> None:
            items.remove_item(actor=call.member, item=call.found)

    One.__name__ = model.__name__
    routes = [path(f"{plural}/<slug:id>/", One.as_view(), name=plural)]
    if on_characters:
        add = adding(own_character, "Character")
        routes.insert(0, path(f"characters/<slug:id>/{plural}/", add, name=f"character-{plural}"))
    if on_machines:
        routes.append(path(f"npcs/<slug:id>/{plural}/", adding(own_cast, "Machine"), name=f"npc-{plural}"))
    return routes


urlpatterns = [
    path("characters/<slug:id>/ready-made-gear/", ReadyMadeGear.as_view(), name="ready-made-gear"),
    *_routes("gear", Gear, NewGearBody, GearBody, GearSerializer),
    *_routes("counters", Counter, NewCounterBody, CounterBody, CounterSerializer),
    *_routes("injuries", Injury, NewInjuryBody, InjuryBody, InjurySerializer, on_machines=True),
    *_routes("debilities", Debility, NewDebilityBody, DebilityBody, DebilitySerializer, on_machines=True),
    *_routes("cargo", Cargo, NewCargoBody, CargoBody, CargoSerializer, on_characters=False, on_machines=True),
    *_routes("data-points", DataPoint, NewDataPointBody, DataPointBody, DataPointSerializer),
]
