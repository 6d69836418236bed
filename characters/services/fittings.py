"""Keeping weapons' tags in step with the gear that fits them, such as ammunition."""

from campaigns.services.action import Action
from campaigns.services.watching import changes_to
from characters.models import Gear
from games.rules.gear import fitted


def follow_gear(action: Action) -> None:
    changes = changes_to(action, *(f"characters.gear.{column}" for column in ("harm", "ranges", "tags")))
    for owner in dict.fromkeys(each.subject for each in changes):
        carried = action.all(Gear.objects.filter(character=owner))
        items = [item for each in carried if (item := action.game.item(each.item))]
        with action.derived():
            for gear in carried:
                tags = gear.tags if gear.harm is None else fitted(gear.tags, gear.ranges, items)
                action.set(gear, "fitted_tags", None if set(tags) == set(gear.tags) else tags)
    action.add_to_last_entry()
