from django.urls import path

from editor.views import pages

urlpatterns = [
    path("game-drafts/new/", pages.new_game, name="new-game"),
    path("game-drafts/<slug:id>/", pages.section, name="draft"),
    path("game-drafts/<slug:id>/<slug:name>/", pages.section, name="draft-section"),
    path("game-drafts/<slug:id>/fields/<str:key>/", pages.field, name="draft-field"),
    path("game-drafts/<slug:id>/moves/<str:key>/", pages.move, name="draft-move"),
    path("game-drafts/<slug:id>/playbooks/<str:key>/", pages.playbook, name="draft-playbook"),
    path("game-drafts/<slug:id>/modules/<slug:key>/off/", pages.switch_off, name="draft-switch-off"),
]
