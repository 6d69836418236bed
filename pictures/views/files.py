from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.api.rate_limit import check_rate_limit
from campaigns.models import Member
from campaigns.selectors import spectators
from campaigns.selectors.access import Caller
from campaigns.views.base import user_of
from common.errors import NotFound
from pictures.api.files import file_response
from pictures.models import Image
from pictures.rules.limits import SIDES
from pictures.selectors.images import may_see


@require_safe
def image_file(request: HttpRequest, id: str, size: str) -> HttpResponse:
    image = Image.objects.filter(pk=id).first()
    viewer = _viewer(request, image.campaign_id) if image else None
    if not (image and viewer and size in SIDES and may_see(viewer, image)):
        raise NotFound
    check_rate_limit(viewer.user_id)
    return file_response(image, size)


def _viewer(request: HttpRequest, campaign_id: str) -> Member | None:
    seats = Caller(user_of(request)).seats if request.user.is_authenticated else Member.objects.none()
    return seats.filter(campaign_id=campaign_id).first() or spectators.seat_by_cookie(request.COOKIES, campaign_id)
