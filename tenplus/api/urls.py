from django.urls import path

from tenplus.api import review, search, switching, table, transfer

urlpatterns = [
    *switching.urlpatterns,
    path("campaigns/import/", transfer.Import.as_view(), name="import"),
    path("campaigns/<slug:id>/export/", transfer.Export.as_view(), name="export"),
    path("campaigns/<slug:id>/search/", search.Search.as_view(), name="search"),
    path("campaigns/<slug:id>/open-rolls/", table.OpenRolls.as_view(), name="open-rolls"),
    path("campaigns/<slug:id>/left-out/", table.LeftOut.as_view(), name="left-out"),
    path("sessions/<slug:id>/recap/", review.SessionRecap.as_view(), name="recap"),
    path("sessions/<slug:id>/recap.md", review.RecapMarkdown.as_view(), name="recap-md"),
    path("sessions/<slug:id>/log.md", review.LogMarkdown.as_view(), name="log-md"),
    path("sessions/<slug:id>/log.csv", review.LogCsv.as_view(), name="log-csv"),
    path("sessions/<slug:id>/log.json", review.LogJson.as_view(), name="log-json"),
]
