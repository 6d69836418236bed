"""A game's fields and blocks, so that a program can tell what `values` takes."""

from rest_framework import serializers

from campaigns.api.base import ResponseBody


class FieldOptionSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()
    pick = serializers.CharField(help_text="The pick that it counts against, if not the first.")
    times = serializers.IntegerField(help_text="How often it can be taken.")


class PickSerializer(ResponseBody):
    key = serializers.CharField()
    count = serializers.JSONField(help_text="How many are taken, or the key of the block's field that says.")


class SheetFieldSerializer(ResponseBody):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    type = serializers.CharField(help_text="number, track, tick, ticks, choice or text")
    default = serializers.JSONField(source="start")
    derived = serializers.BooleanField(help_text="It is worked out, unless it is set by hand.")
    open = serializers.BooleanField(help_text="It takes people's own words as well as its options.")
    options = FieldOptionSerializer(many=True)
    picks = PickSerializer(many=True)


class GameBlockSerializer(ResponseBody):
    key = serializers.CharField()
    name = serializers.CharField()
    text = serializers.CharField()
    several = serializers.BooleanField(help_text="A sheet can have more than one.")
    sheet_fields = SheetFieldSerializer(source="fields", many=True, help_text="In `values`, each is `BLOCK-FIELD`.")
