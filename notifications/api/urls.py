from django.urls import path

from notifications.api import hooks, unread

urlpatterns = [
    path("unread/", unread.Unread.as_view(), name="unread"),
    path("campaigns/<slug:id>/read/", unread.Read.as_view(), name="read"),
    path("campaigns/<slug:id>/hooks/", hooks.Hooks.as_view(), name="hooks"),
    path("members/<slug:id>/hooks/", hooks.OwnHooks.as_view(), name="own-hooks"),
    path("hooks/<slug:id>/", hooks.OneHook.as_view(), name="hook"),
    path("hooks/<slug:id>/test/", hooks.HookTest.as_view(), name="test-hook"),
]
