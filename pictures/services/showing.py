"""Putting one picture on every screen."""

from campaigns.models import Member
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from pictures.models import Image
from pictures.services import images


def show(*, actor: Member, image: str) -> Image:
    """Showing the same one again opens it again for those who had closed it."""
    with act(actor) as action:
        require_mc(action.actor)
        chosen = images.take(action, image, "image")
        for other in action.all(Image.objects.filter(shown=True).exclude(pk=chosen.pk)):
            action.set(other, "shown", False)
        action.set(chosen, "shown", True)
        action.set(chosen, "shown_seq", action.next_seq)
        _rely_on_the_last_shown(action)
        action.log("picture", f"{action.actor} shows the table {chosen}.")
    return chosen


def put_away(*, actor: Member) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        take_down(action)
        action.log_if_changed("picture", f"{action.actor} puts the picture away.")


def take_down(action: Action) -> None:
    for image in action.all(Image.objects.filter(shown=True)):
        action.set(image, "shown", False)


def _rely_on_the_last_shown(action: Action) -> None:
    """Keep undo from bringing an earlier picture back beside this one."""
    for earlier in action.all(Image.objects.filter(shown_seq__gt=0).order_by("-shown_seq"))[1:2]:
        action.rely_on(earlier, "shown")
