from importlib import import_module

from django.apps import AppConfig
from django.core import checks

from games.modules import MODULES


class MovesConfig(AppConfig):
    name = "moves"

    def ready(self) -> None:
        from campaigns.services import hooks, prompts
        from characters.services import effects
        from characters.services.hooks import changed_hands, harmed_by_hand
        from moves.services import (
            exchange,
            getting_involved,
            harm,
            harm_by_hand,
            injuries,
            leverage,
            markers,
            patch_up,
            requests,
            revisions,
            session_moves,
            specials,
            upgrades,
            wants,
        )

        # Importing it registers its effects.
        import_module("moves.services.effects")
        with_functions = (getting_involved, harm, injuries, leverage, patch_up, wants)
        for service in with_functions:
            effects.functions.update(service.FUNCTIONS)
        for service in (*with_functions, exchange, markers, requests, session_moves, specials, upgrades):
            prompts.kinds.update(service.PROMPTS)
        changed_hands.append(specials.forget)
        harmed_by_hand.append(harm_by_hand.settle)
        hooks.session_started.append(session_moves.ask_for_rolls)
        hooks.session_under_way.append(session_moves.apply_those_without_dice)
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
