from django.urls import path

from moves.views import mc_moves, rolls, specials

urlpatterns = [
    path("campaigns/<slug:id>/mc-moves/", mc_moves.at_any_time, name="mc-moves"),
    path("rolls/<slug:id>/mc-moves/", mc_moves.after_a_miss, name="miss"),
    path("characters/<slug:id>/roll/<slug:move>/", rolls.roll_drawer, name="roll"),
    path("characters/<slug:id>/request/", rolls.request_drawer, name="request-roll"),
    path("rolls/<slug:id>/revise/", rolls.revise_drawer, name="revise-roll"),
    path("characters/<slug:id>/specials/new/", specials.propose, name="propose-special"),
]
