from django.urls import include, path

from editor.api import drafts, parts

_of_a_draft = [
    path("", drafts.OneDraft.as_view(), name="draft"),
    path("undo/", drafts.UndoDraft.as_view(), name="draft-undo"),
    path("publish/", drafts.PublishDraft.as_view(), name="draft-publish"),
    path("order/", parts.DraftOrder.as_view(), name="draft-order"),
    path("stats/", parts.DraftStats.as_view(), name="draft-stats"),
    path("stats/<str:key>/", parts.OneDraftStat.as_view(), name="draft-stat"),
    path("tiers/", parts.DraftTiers.as_view(), name="draft-tiers"),
    path("tiers/<str:key>/", parts.OneDraftTier.as_view(), name="draft-tier"),
    path("fields/", parts.DraftFields.as_view(), name="draft-fields"),
    path("fields/<str:key>/", parts.OneDraftField.as_view(), name="draft-field"),
    path("moves/", parts.DraftMoves.as_view(), name="draft-moves"),
    path("moves/<str:key>/", parts.OneDraftMove.as_view(), name="draft-move"),
    path("playbooks/", parts.DraftPlaybooks.as_view(), name="draft-playbooks"),
    path("playbooks/<str:key>/", parts.OneDraftPlaybook.as_view(), name="draft-playbook"),
    path("modules/<slug:key>/", parts.OneDraftModule.as_view(), name="draft-module"),
]

urlpatterns = [
    path("game-drafts/", drafts.Drafts.as_view(), name="drafts"),
    path("game-drafts/<slug:id>/", include(_of_a_draft)),
]
