from django.urls import path

from characters.views import (
    blocks,
    cast,
    creation,
    desk,
    gigs,
    hx_round,
    improvements,
    rulebook,
    sheet,
    ships,
    threats,
    transfer,
)

urlpatterns = [
    *creation.urlpatterns,
    *blocks.urlpatterns,
    *desk.urlpatterns,
    *improvements.urlpatterns,
    *ships.urlpatterns,
    *transfer.urlpatterns,
    path("characters/<slug:id>/details/", sheet.details, name="details"),
    path("characters/<slug:id>/harm/", sheet.harm_or_heal, {"verb": "harm"}, name="harm"),
    path("characters/<slug:id>/heal/", sheet.harm_or_heal, {"verb": "heal"}, name="heal"),
    path("characters/<slug:id>/debts/<slug:faction_id>/", sheet.debt, name="debt"),
    path("characters/<slug:id>/hx-round/", hx_round.play, name="hx-round"),
    path("characters/<slug:id>/gigs/new/", gigs.gig, name="new-gig"),
    path("holds/<slug:id>/", sheet.spend_hold, name="spend-hold"),
    *(path(f"characters/<slug:id>/{items}/new/", sheet.new_item(items), name=f"new-{items}") for items in sheet.ITEMS),
    *(path(f"{items}/<slug:id>/", sheet.edit_item(items), name=f"edit-{items}") for items in sheet.ITEMS),
    *(
        path(f"npcs/<slug:id>/{items}/new/", sheet.new_item(items, on_machine=True), name=f"new-npc-{items}")
        for items in ("injuries", "debilities")
    ),
    path("campaigns/<slug:id>/npcs/new/", cast.new_cast_member, name="new-npc"),
    path("npcs/<slug:id>/", cast.edit_cast_member, name="edit-npc"),
    path("npcs/<slug:id>/harm/", cast.harm_cast_member, name="harm-npc"),
    path("campaigns/<slug:id>/threats/new/", threats.new_threat, name="new-threat"),
    path("threats/<slug:id>/", threats.edit_threat, name="edit-threat"),
    path("threats/<slug:id>/place/", threats.place_threat, name="place-threat"),
    path("campaigns/<slug:id>/clocks/new/", threats.new_clock, name="new-clock"),
    path("clocks/<slug:id>/", threats.edit_clock, name="edit-clock"),
    path("campaigns/<slug:id>/factions/new/", cast.new_faction, name="new-faction"),
    path("factions/<slug:id>/", cast.edit_faction, name="edit-faction"),
    *rulebook.urlpatterns,
]
