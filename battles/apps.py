from django.apps import AppConfig


class BattlesConfig(AppConfig):
    name = "battles"

    def ready(self) -> None:
        from battles.services import engine, open_road, road, rounds, setup, sources
        from campaigns.services import prompts
        from campaigns.services.hooks import before_commit
        from characters.services import effects, hooks

        hooks.changed_hands.append(rounds.void_seals)
        hooks.before_hiding.append(sources.keep_last_seen)
        # First, so that the prompts are then brought up to date with who has left.
        before_commit.insert(0, sources.withdraw_the_departed)
        effects.functions.update({**road.FUNCTIONS, **open_road.FUNCTIONS})
        effects.functions.update({"battle-points": rounds.give_points, "offer-battle": setup.offer_battle})
        for module in (engine, road, setup):
            prompts.kinds.update(module.PROMPTS)
