from django.urls import path

from campaigns.api import campaigns, games, log, notebook, prompts, safety, sessions

urlpatterns = [
    path("games/", games.Games.as_view(), name="games"),
    path("games/<slug:key>/", games.OneGame.as_view(), name="game"),
    path("campaigns/", campaigns.Campaigns.as_view(), name="campaigns"),
    path("campaigns/join/", campaigns.Join.as_view(), name="join"),
    path("campaigns/<slug:id>/", campaigns.OneCampaign.as_view(), name="campaign"),
    path("campaigns/<slug:id>/archive/", campaigns.Archive.as_view(), name="archive"),
    path("campaigns/<slug:id>/delete/", campaigns.Delete.as_view(), name="delete-campaign"),
    path("campaigns/<slug:id>/invite/", campaigns.Invite.as_view(), name="invite"),
    path("campaigns/<slug:id>/members/", campaigns.Members.as_view(), name="members"),
    path("members/<slug:id>/", campaigns.OneMember.as_view(), name="member"),
    path("campaigns/<slug:id>/sessions/", sessions.Sessions.as_view(), name="sessions"),
    path("sessions/<slug:id>/", sessions.OneSession.as_view(), name="session"),
    path("sessions/<slug:id>/end/", sessions.EndSession.as_view(), name="end-session"),
    path("campaigns/<slug:id>/events/", log.Events.as_view(), name="events"),
    path("campaigns/<slug:id>/events/<int:seq>/", log.OneEvent.as_view(), name="event"),
    path("campaigns/<slug:id>/events/<int:seq>/undo/", log.Undo.as_view(), name="undo"),
    path("campaigns/<slug:id>/events/<int:seq>/star/", log.Star.as_view(), name="star"),
    path("campaigns/<slug:id>/stream/", log.Stream.as_view(), name="stream"),
    path("campaigns/<slug:id>/notes/", log.Notes.as_view(), name="notes"),
    path("campaigns/<slug:id>/pages/", notebook.Pages.as_view(), name="pages"),
    path("pages/<slug:id>/", notebook.OnePage.as_view(), name="page"),
    path("campaigns/<slug:id>/pause/", safety.Pause.as_view(), name="pause"),
    path("campaigns/<slug:id>/resume/", safety.Resume.as_view(), name="resume"),
    path("campaigns/<slug:id>/boundaries/", safety.Boundaries.as_view(), name="boundaries"),
    path("boundaries/<slug:id>/", safety.OneBoundary.as_view(), name="boundary"),
    path("campaigns/<slug:id>/prompts/", prompts.Prompts.as_view(), name="prompts"),
    path("prompts/<slug:id>/answer/", prompts.AnswerPrompt.as_view(), name="answer"),
    path("prompts/<slug:id>/dismiss/", prompts.DismissPrompt.as_view(), name="dismiss"),
]
