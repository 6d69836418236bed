"""Putting a picture in a page or on every screen, and pins on it."""

from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from campaigns.api.fields import Body, Id
from campaigns.api.notebook import PageSerializer
from campaigns.models import Campaign, NotePage
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.notebook import editable_page
from pictures.api.serializers import ChosenImageBody, Described, ImageSerializer, Real, describe
from pictures.models import Image
from pictures.selectors.images import image_as_mc
from pictures.services import pages, pins, showing


class PinBody(Body):
    ignored = frozenset({"name"})
    target = Id(required=True, help_text="The id of a cast member or a threat.")
    x = Real(0, 1, help_text="From 0 at the left to 1 at the right.")
    y = Real(0, 1, help_text="From 0 at the top to 1 at the bottom.")


class PageImages(APIView):
    @operation("Add a picture to a page", find=editable_page, takes=ChosenImageBody, gives=PageSerializer)
    def post(self, call: Call[NotePage]) -> NotePage:
        """Whoever can read the page can then see the picture."""
        return pages.attach(actor=call.member, page=call.found, **call.input)


class OnePageImage(APIView):
    @operation("Take a picture off a page", find=editable_page)
    def delete(self, call: Call[NotePage], image: str) -> None:
        pages.detach(actor=call.member, page=call.found, image=image)


class Showing(APIView):
    @operation("Show the table a picture", find=campaign_as_mc, takes=ChosenImageBody, gives=ImageSerializer)
    def post(self, call: Call[Campaign]) -> Described:
        """It opens on every screen and the TV, in place of any other. Everyone can see it until it is put away."""
        return describe(call, showing.show(actor=call.member, **call.input))

    @operation("Put away the picture that is being shown", find=campaign_as_mc)
    def delete(self, call: Call[Campaign]) -> None:
        showing.put_away(actor=call.member)


class Pins(APIView):
    @operation("Place or move a pin, as the MC", find=image_as_mc, takes=PinBody, gives=ImageSerializer)
    def post(self, call: Call[Image]) -> Described:
        """Players see a pin only while they can see what it stands for."""
        return describe(call, pins.place(actor=call.member, image=call.found, **call.input))


class OnePin(APIView):
    @operation("Remove a pin, as the MC", find=image_as_mc)
    def delete(self, call: Call[Image], target: str) -> None:
        pins.remove(actor=call.member, image=call.found, target=target)
