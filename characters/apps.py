from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns.selectors.prompts import played_by
        from campaigns.services import hooks, prompts
        from characters.selectors import access
        from characters.services import armor, debts, experience, harm, highlights, holds, sessions, sheets, undoing

        played_by.append(access.played_by)
        hooks.before_undo.append(undoing.require_still_theirs)
        hooks.member_removed.append(sheets.release_characters)
        hooks.session_started.append(sessions.on_start)
        hooks.session_ended.append(sessions.on_end)
        hooks.before_commit.extend([armor.follow_gear, holds.follow_moves, prompts.keep_current])
        for module in (debts, experience, harm, highlights, holds, sessions):
            prompts.kinds.update(module.PROMPTS)
