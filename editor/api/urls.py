from django.urls import include, path

from editor.api import drafts, parts

_of_a_draft = [
    path("", drafts.OneDraft.as_view(), name="draft"),
    path("undo/", drafts.Undo.as_view(), name="draft-undo"),
    path("publish/", drafts.Publish.as_view(), name="draft-publish"),
    path("order/", parts.Order.as_view(), name="draft-order"),
    path("stats/", parts.Stats.as_view(), name="draft-stats"),
    path("stats/<str:key>/", parts.OneStat.as_view(), name="draft-stat"),
    path("tiers/", parts.Tiers.as_view(), name="draft-tiers"),
    path("tiers/<str:key>/", parts.OneTier.as_view(), name="draft-tier"),
    path("fields/", parts.Fields.as_view(), name="draft-fields"),
    path("fields/<str:key>/", parts.OneField.as_view(), name="draft-field"),
    path("moves/", parts.Moves.as_view(), name="draft-moves"),
    path("moves/<str:key>/", parts.OneMove.as_view(), name="draft-move"),
    path("playbooks/", parts.Playbooks.as_view(), name="draft-playbooks"),
    path("playbooks/<str:key>/", parts.OnePlaybook.as_view(), name="draft-playbook"),
    path("modules/<slug:key>/", parts.OneModule.as_view(), name="draft-module"),
]

urlpatterns = [
    path("game-drafts/", drafts.Drafts.as_view(), name="drafts"),
    path("game-drafts/<slug:id>/", include(_of_a_draft)),
]
