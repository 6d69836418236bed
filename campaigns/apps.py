from django.apps import AppConfig

from games.builtin import all_games


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # A mistake in a game's files stops the server here, not in the middle of play.
        all_games()
