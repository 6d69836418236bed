"""Calling on a game's modules."""

from django.utils.module_loading import import_string

from campaigns.services.action import Action
from games.format.module import Hook


def run(hook: Hook, action: Action, *arguments: object) -> bool:
    """Return whether any of them has that hook."""
    paths = [module.hooks[hook] for module in action.game.active_modules if hook in module.hooks]
    for path in paths:
        import_string(path)(action, *arguments)
    return bool(paths)
