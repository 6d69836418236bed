from django.urls import path

from campaigns.views import accounts, entrance, invite, log, notebook, seat_links, spectators, viewing

urlpatterns = [
    path("", entrance.home, name="home"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("account/", accounts.account, name="account"),
    path("account/tokens/", accounts.tokens, name="tokens"),
    path("account/tokens/<slug:id>/revoke/", accounts.revoke_token, name="revoke-token"),
    path("join/<slug:code>/", entrance.join, name="join"),
    # Under join/, which a proxy is set up to keep out of its logs.
    path("join/seat/<slug:secret>/", seat_links.restore_seat, name="restore-seat"),
    path("members/<slug:id>/seat-link/", seat_links.new_seat_link, name="seat-link"),
    path("campaigns/<slug:id>/spectators/new/", spectators.new_spectator, name="new-spectator"),
    path("watch/<slug:secret>/stream/", spectators.stream, name="spectator-stream"),
    path("campaigns/new/", entrance.new_campaign, name="new-campaign"),
    path("campaigns/import/", entrance.import_campaign, name="import-campaign"),
    path("campaigns/<slug:id>/invite/", invite.invite_drawer, name="invite"),
    path("campaigns/<slug:id>/view-as/", viewing.choose_player, name="view-as"),
    path("campaigns/<slug:id>/log/", log.earlier_entries, name="earlier-entries"),
    path("campaigns/<slug:id>/notes/<int:seq>/", log.correct_post, name="correct-post"),
    path("campaigns/<slug:id>/stream/", log.stream, name="stream"),
    path("campaigns/<slug:id>/tv/stream/", log.public_stream, name="public-stream"),
    path("campaigns/<slug:id>/pages/new/", notebook.new_page, name="new-page"),
    path("pages/<slug:id>/", notebook.edit_page, name="edit-page"),
]
