from django.apps import AppConfig
from django.core.exceptions import ImproperlyConfigured

from campaigns.games import all_games
from campaigns.rules.move import Run


class MovesConfig(AppConfig):
    name = "moves"

    def ready(self) -> None:
        from campaigns.services import prompts
        from moves.services import apocalypse_world, outcomes, requests, uncharted_worlds

        prompts.kinds.update(requests.PROMPTS)
        for game in (apocalypse_world, uncharted_worlds):
            prompts.kinds.update(game.PROMPTS)
            outcomes.functions.update(game.FUNCTIONS)
        if unknown := _functions_named() - outcomes.functions.keys():
            raise ImproperlyConfigured(f"A game's moves run unknown functions: {sorted(unknown)}")


def _functions_named() -> set[str]:
    outcomes = (outcome for game in all_games().values() for move in game.moves for outcome in move.outcomes.values())
    return {effect.function for outcome in outcomes for effect in outcome.effects if isinstance(effect, Run)}
