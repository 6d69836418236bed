from django.urls import path

from moves.views import rolls, specials

urlpatterns = [
    path("characters/<slug:id>/roll/<slug:move>/", rolls.roll_drawer, name="roll"),
    path("characters/<slug:id>/request/", rolls.request_drawer, name="request-roll"),
    path("rolls/<slug:id>/revise/", rolls.revise_drawer, name="revise-roll"),
    path("characters/<slug:id>/specials/new/", specials.propose, name="propose-special"),
]
