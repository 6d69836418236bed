"""What an action changed, for the hooks that keep derived things in step with their sources."""

from campaigns.rules.change import Change
from campaigns.services.action import Action


def changes_to(action: Action, *watched: str) -> list[Change]:
    """Each of `watched` is a model's label, or `label.column`. A row that comes or goes changes all its columns."""
    models = {".".join(name.split(".")[:2]) for name in watched}

    def is_watched(change: Change) -> bool:
        if not change.field:
            return change.model in models
        return change.model in watched or f"{change.model}.{change.field.partition('.')[0]}" in watched

    of_models = (stored for entry in action.entries for stored in entry.changes if stored["model"] in models)
    return [change for change in map(Change.load, of_models) if is_watched(change)]
