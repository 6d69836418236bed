from django.urls import path

from battles.api import battles

urlpatterns = [
    path("campaigns/<slug:id>/battles/", battles.Battles.as_view(), name="battles"),
    path("battles/<slug:id>/", battles.OneBattle.as_view(), name="battle"),
    path("battles/<slug:id>/combatants/", battles.Combatants.as_view(), name="combatants"),
    path("battles/<slug:id>/combatants/<slug:key>/", battles.OneCombatant.as_view(), name="combatant"),
    path("battles/<slug:id>/open/", battles.OpenRound.as_view(), name="open-round"),
    path("battles/<slug:id>/spenders/<slug:key>/roll/", battles.RollForPoints.as_view(), name="roll-for-points"),
    path("battles/<slug:id>/spenders/<slug:key>/spend/", battles.Spend.as_view(), name="spend"),
    path("battles/<slug:id>/spenders/<slug:key>/pass/", battles.Pass.as_view(), name="pass"),
    path("battles/<slug:id>/reward/", battles.Reward.as_view(), name="reward"),
    path("battles/<slug:id>/board/", battles.Board.as_view(), name="board"),
    path("battles/<slug:id>/end/", battles.EndBattle.as_view(), name="end-battle"),
]
