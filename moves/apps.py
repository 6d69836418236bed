from importlib import import_module

from django.apps import AppConfig
from django.core import checks

from games.modules import MODULES


class MovesConfig(AppConfig):
    name = "moves"

    def ready(self) -> None:
        from campaigns.services import hooks, prompts
        from characters.services import effects
        from moves.services import apocalypse_world, markers, requests, revisions, uncharted_worlds

        # Importing it registers its effects.
        import_module("moves.services.effects")
        prompts.kinds.update(requests.PROMPTS)
        for game in (apocalypse_world, uncharted_worlds):
            prompts.kinds.update(game.PROMPTS)
            effects.functions.update(game.FUNCTIONS)
        hooks.session_ended.append(revisions.lapse_waiting_help)
        hooks.before_commit.append(markers.follow_cast)
        checks.register(check_functions)


def check_functions(**_: object) -> list[checks.Error]:
    """A system check, so that it runs once every app has registered its own."""
    from characters.services.effects import functions

    named = {name for module in MODULES.values() for name in module.functions}
    return [
        checks.Error(f"A module offers the unknown function {name!r}.") for name in sorted(named - functions.keys())
    ]
