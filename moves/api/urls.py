from django.urls import path

from moves.api import markers, rolls, specials

urlpatterns = [
    path("characters/<slug:id>/rolls/", rolls.Rolls.as_view(), name="rolls"),
    path("characters/<slug:id>/roll-requests/", rolls.RequestRoll.as_view(), name="request-roll"),
    path("rolls/<slug:id>/", rolls.OneRoll.as_view(), name="roll"),
    path("rolls/<slug:id>/revise/", rolls.ReviseRoll.as_view(), name="revise-roll"),
    path("rolls/<slug:id>/reveal/", rolls.RevealRoll.as_view(), name="reveal-roll"),
    path("rolls/<slug:id>/data-point/", rolls.SpendDataPoint.as_view(), name="spend-data-point"),
    path("campaigns/<slug:id>/markers/", markers.Markers.as_view(), name="markers"),
    path("markers/<slug:id>/", markers.OneMarker.as_view(), name="marker"),
    *specials.urlpatterns,
]
