from importlib import import_module

from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns.selectors.prompts import played_by
        from campaigns.services import hooks, prompts
        from characters.selectors import access
        from characters.services import (
            allies,
            armor,
            barter,
            choices,
            data_points,
            debts,
            effects,
            fittings,
            harm,
            highlights,
            holds,
            hx_round,
            improvement_prompts,
            pieces,
            questions,
            sessions,
            sheets,
            steps,
            temporary,
            undoing,
        )

        # Importing these registers their effects.
        for name in ("gains", "known_moves"):
            import_module(f"characters.services.{name}")
        played_by.append(access.played_by)
        hooks.player_of.append(steps.player_of)
        hooks.before_undo.append(undoing.require_still_theirs)
        hooks.member_removed.append(sheets.release_characters)
        hooks.session_started.append(sessions.on_start)
        hooks.session_ended.extend([sessions.on_end, temporary.lapse_with_session])
        hooks.before_commit.extend([pieces.follow_blocks, fittings.follow_gear, highlights.follow_hx])
        hooks.before_commit.extend([armor.follow_sources, holds.follow_moves, prompts.keep_current])
        for module in (
            allies,
            barter,
            hx_round,
            choices,
            data_points,
            debts,
            improvement_prompts,
            harm,
            highlights,
            questions,
            sessions,
        ):
            prompts.kinds.update(module.PROMPTS)
        effects.functions.update(improvement_prompts.FUNCTIONS | data_points.FUNCTIONS)
