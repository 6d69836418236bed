from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from tenplus.views import (
    api_docs,
    cast,
    health,
    history,
    manifest,
    prep,
    printing,
    sessions,
    settings,
    table,
    tv,
    waiting,
)

schema = SpectacularAPIView.as_view(
    content_negotiation_class=DefaultContentNegotiation, generator_class=api_docs.CachedGenerator
)
api: list[URLPattern | URLResolver] = [
    # Routes are tried in order, and rolls are the most common.
    path("", include("moves.api.urls")),
    # Before the campaigns', or "import" would be taken for a campaign's id.
    path("", include("tenplus.api.urls")),
    path("", include("campaigns.api.urls")),
    path("", include("characters.api.urls")),
    path("", include("battles.api.urls")),
    path("schema/", schema, name="schema"),
    path("docs/", api_docs.docs, name="docs"),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    path("", include("campaigns.views.urls")),
    path("", include("characters.views.urls")),
    path("", include("moves.views.urls")),
    path("", include("battles.views.urls")),
    path("campaigns/<slug:id>/", table.table, name="table"),
    path("campaigns/<slug:id>/waiting/", waiting.waiting_count, name="waiting-count"),
    path("campaigns/<slug:id>/cast/", cast.cast, name="cast"),
    path("campaigns/<slug:id>/settings/", settings.settings, name="settings"),
    path("campaigns/<slug:id>/prep/", prep.prep, name="prep"),
    path("campaigns/<slug:id>/tv/", tv.tv, name="tv"),
    path("campaigns/<slug:id>/sessions/", sessions.sessions, name="sessions"),
    path("sessions/<slug:id>/", sessions.session, name="recap"),
    path("sessions/<slug:id>/edit/", sessions.edit_session, name="edit-session"),
    path("campaigns/<slug:id>/history/", history.history, name="history"),
    path("campaigns/<slug:id>/history/<int:seq>/", history.entry, name="entry"),
    path("campaigns/<slug:id>/moves/", printing.moves, name="print-moves"),
    path("characters/<slug:id>/print/", printing.sheet, name="print-sheet"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("healthz", health.healthz, name="healthz"),
]

handler400 = "campaigns.views.errors.bad_request"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
