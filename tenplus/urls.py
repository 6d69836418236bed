from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from tenplus.views import api_docs, health, manifest, printing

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
    path("", include("pictures.api.urls")),
    path("", include("editor.api.urls")),
    path("", include("notifications.api.urls")),
    path("schema/", schema, name="schema"),
    path("docs/", api_docs.docs, name="docs"),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    path("", include("campaigns.views.urls")),
    path("", include("characters.views.urls")),
    path("", include("moves.views.urls")),
    path("", include("battles.views.urls")),
    path("", include("pictures.views.urls")),
    path("", include("editor.views.urls")),
    path("", include("tenplus.views.urls")),
    path("campaigns/<slug:id>/moves/", printing.moves, name="print-moves"),
    path("characters/<slug:id>/print/", printing.sheet, name="print-sheet"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("healthz", health.healthz, name="healthz"),
]

handler400 = "campaigns.views.errors.bad_request"
handler404 = "campaigns.views.errors.not_found"
handler500 = "campaigns.views.errors.server_error"
