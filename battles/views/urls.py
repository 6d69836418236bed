from django.urls import path

from battles.views import drawers

urlpatterns = [
    path("campaigns/<slug:id>/battles/", drawers.past_battles, name="battles"),
    path("campaigns/<slug:id>/battles/new/", drawers.new_battle, name="new-battle"),
    path("battles/<slug:id>/", drawers.past_battle, name="battle"),
    path("battles/<slug:id>/combatants/", drawers.combatant, name="new-combatant"),
    path("battles/<slug:id>/combatants/<slug:key>/", drawers.combatant, name="edit-combatant"),
    path("battles/<slug:id>/reward/", drawers.reward, name="reward"),
    path("battles/<slug:id>/spenders/<slug:key>/roll/", drawers.roll_for_points, name="roll-for-points"),
    path("battles/<slug:id>/spenders/<slug:key>/spend/", drawers.spend, name="spend"),
    path("battles/<slug:id>/board/<slug:key>/<slug:car>/", drawers.board, name="board"),
]
