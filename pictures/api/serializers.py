import math
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from rest_framework import serializers

from campaigns.api.base import Call, ResponseBody
from campaigns.api.fields import Body, Id
from pictures.models import Image
from pictures.selectors.pins import Pin, pins_among, targets


class Real(serializers.FloatField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        messages = dict.fromkeys(["invalid", "min_value", "max_value"], f"Enter a number from {least} to {most}.")
        super().__init__(min_value=least, max_value=most, error_messages=messages, **options)

    def to_internal_value(self, data: Any) -> float:
        number = super().to_internal_value(data)
        # NaN would pass both range checks.
        if math.isnan(number):
            self.fail("invalid")
        return number


class ChosenImageBody(Body):
    image = Id(required=True, help_text="The id of a picture that you uploaded or, for an MC, of any.")


class PinSerializer(ResponseBody):
    target = serializers.CharField(source="target.pk", help_text="The id of a cast member or a threat.")
    name = serializers.CharField(source="target.name")
    x = serializers.FloatField(help_text="From 0 at the left to 1 at the right.")
    y = serializers.FloatField(help_text="From 0 at the top to 1 at the bottom.")


@dataclass(frozen=True)
class Described:
    image: Image
    url: str
    pins: list[Pin]

    @property
    def pk(self) -> str:
        return self.image.pk


class ImageSerializer(ResponseBody):
    id = serializers.CharField(source="pk")
    url = serializers.URLField(help_text="Its file, which takes the same token or cookie as any route.")
    width = serializers.IntegerField(source="image.width")
    height = serializers.IntegerField(source="image.height")
    size = serializers.IntegerField(source="image.size", help_text="The bytes that it takes of the campaign's quota.")
    caption = serializers.CharField(source="image.caption")
    shown = serializers.BooleanField(source="image.shown", help_text="It is on every screen now.")
    pins = PinSerializer(many=True, help_text="Those of the cast and the threats that you may see.")


def describe_all(call: Call[Any], images: list[Image]) -> list[Described]:
    pinned = targets(call.member, {target for image in images for target in image.pins})
    return [Described(image, _url(call, image), pins_among(image, pinned)) for image in images]


def _url(call: Call[Any], image: Image) -> str:
    return call.request.build_absolute_uri(reverse("api:image-file", args=[image.pk]))


def describe(call: Call[Any], image: Image) -> Described:
    return describe_all(call, [image])[0]
