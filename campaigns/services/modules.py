"""Calling on a game's modules."""

from django.utils.module_loading import import_string

from campaigns.services.action import Action
from games.format.module import Hook


def run(hook: Hook, action: Action, *arguments: object) -> None:
    for module in action.game.active_modules:
        if path := module.hooks.get(hook):
            import_string(path)(action, *arguments)
