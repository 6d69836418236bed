from campaigns.rules.change import Shown
from campaigns.services.action import Action
from characters.selectors.access import Owner
from characters.services import hooks


def set_portrait(action: Action, owner: Owner, image_id: str | None) -> None:
    """With no id, it is removed. Sending the present one back is allowed, whoever uploaded it."""
    if image_id and image_id != owner.portrait:
        for hook in hooks.before_portrait:
            hook(action, image_id)
    action.set(owner, "portrait", image_id or "", Shown("Portrait changed", who=owner.name))
