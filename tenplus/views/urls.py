from django.urls import path

from tenplus import pages  # noqa: F401 (it registers the regions)
from tenplus.views import campaign, games, search, table, watching

urlpatterns = [
    *games.urlpatterns,
    *watching.urlpatterns,
    path("campaigns/<slug:id>/", table.table, name="table"),
    path("campaigns/<slug:id>/tv/", table.tv, name="tv"),
    path("campaigns/<slug:id>/waiting/", table.waiting_count, name="waiting-count"),
    path("campaigns/<slug:id>/news/", table.news, name="news"),
    path("campaigns/<slug:id>/last-time/", table.last_time, name="last-time"),
    path("campaigns/<slug:id>/search/", search.search, name="search"),
    path("campaigns/<slug:id>/cast/", campaign.live_page, {"template": "cast/page.html"}, name="cast"),
    path("campaigns/<slug:id>/prep/", campaign.live_page, {"template": "prep/page.html"}, name="prep"),
    path("campaigns/<slug:id>/rulebook/", campaign.live_page, {"template": "rulebook/page.html"}, name="rulebook"),
    path("campaigns/<slug:id>/settings/", campaign.live_page, {"template": "campaigns/settings.html"}, name="settings"),
    path("campaigns/<slug:id>/sessions/", campaign.live_page, {"template": "review/sessions.html"}, name="sessions"),
    path("campaigns/<slug:id>/history/", campaign.live_page, {"template": "review/history.html"}, name="history"),
    path("campaigns/<slug:id>/history/<int:seq>/", campaign.entry, name="entry"),
    path("sessions/<slug:id>/", campaign.recap, name="recap"),
    path("sessions/<slug:id>/edit/", campaign.edit_session, name="edit-session"),
]
