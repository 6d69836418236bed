from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import parsers, serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Name, Query, previous_texts
from campaigns.api.uploads import UploadBody, UploadView
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from pictures.api.files import MEDIA_TYPE, file_response
from pictures.api.serializers import Described, ImageSerializer, Real, describe, describe_all
from pictures.models import Image
from pictures.rules import limits
from pictures.rules.encoding import Encoded
from pictures.selectors.images import own_image, seen_image, visible
from pictures.services import images


class NewImageBody(UploadBody):
    """`file` is a JPEG, PNG, WebP or HEIC picture of up to 20 MB and 50 megapixels."""

    caption = Name(help_text="Shown with it, and read out in its place.")


class CaptionBody(Body):
    ignored = frozenset(ImageSerializer._declared_fields)
    caption = Name()
    previous = previous_texts()


class CropBody(Body):
    x = Real(0, 1, default=0.5, help_text="The square's centre, from 0 at the left to 1 at the right.")
    y = Real(0, 1, default=0.5, help_text="From 0 at the top to 1 at the bottom.")
    zoom = Real(1, limits.MOST_ZOOM, default=1, help_text="At 1 it is the largest that fits, and at 2 half as wide.")


class FileQuery(Query):
    size = serializers.ChoiceField(
        list(limits.SIDES), default="full", help_text="Their longest sides are at most 3072, 800 and 256 pixels."
    )


def _read_upload(call: Call[Campaign]) -> Encoded:
    return images.read_upload(call.found, call.input["file"].read())


def _cut_square(call: Call[Image]) -> Encoded:
    # Parsing would use up the stream, and the body is read again for its receipt.
    _ = call.request.body
    return images.cut_square(call.found, **call.input)


class Images(UploadView):
    megabytes = limits.UPLOAD_MEGABYTES
    parser_classes = (parsers.MultiPartParser,)

    @operation("List the pictures that you may see", find=any_campaign, gives=ImageSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[Described]:
        return describe_all(call, list(visible(call.member)))

    @operation(
        "Upload a picture",
        find=any_campaign,
        takes=NewImageBody,
        prepare=_read_upload,
        gives=ImageSerializer,
        status=201,
    )
    def post(self, call: Call[Campaign]) -> Described:
        """Only you and the MCs can fetch it until it is used where others can see."""
        caption = call.input.get("caption", "")
        return describe(call, images.add_image(actor=call.member, encoded=call.prepared, caption=caption))


class UnusedImages(APIView):
    @operation("Delete the pictures that are not in use", find=any_campaign)
    def delete(self, call: Call[Campaign]) -> None:
        """For an MC, all of the campaign's. For a player, those that they uploaded. It can't be undone."""
        images.delete_unused(actor=call.member)


class OneImage(APIView):
    @operation("Read about a picture", find=seen_image, gives=ImageSerializer)
    def get(self, call: Call[Image]) -> Described:
        return describe(call, call.found)

    @operation("Caption a picture", find=own_image, takes=CaptionBody, gives=ImageSerializer)
    def patch(self, call: Call[Image]) -> Described:
        return describe(call, images.edit_image(actor=call.member, image=call.found, **call.input))

    @operation("Delete a picture that is not in use", find=own_image)
    def delete(self, call: Call[Image]) -> None:
        """It can't be undone."""
        images.delete_image(actor=call.member, image=call.found)


class ImageFile(APIView):
    @operation(
        "Fetch a picture's file", find=seen_image, takes=FileQuery, responses={(200, MEDIA_TYPE): OpenApiTypes.BINARY}
    )
    def get(self, call: Call[Image]) -> HttpResponse:
        """It never changes, so you can keep it."""
        return file_response(call.found, call.input["size"])


class Crop(APIView):
    @operation(
        "Make a new picture from a square of this one",
        find=own_image,
        takes=CropBody,
        prepare=_cut_square,
        gives=ImageSerializer,
        status=201,
    )
    def post(self, call: Call[Image]) -> Described:
        """It is for a portrait, and at most 800 pixels wide."""
        return describe(call, images.add_image(actor=call.member, encoded=call.prepared))
