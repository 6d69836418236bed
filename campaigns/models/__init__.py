from campaigns.models.accounts import Receipt, Token, User
from campaigns.models.base import CampaignRow, Row
from campaigns.models.campaign import Campaign, Invite, Member, Role, SecretText, Session
from campaigns.models.log import Event, Visibility
from campaigns.models.prompt import Prompt, PromptState

__all__ = [
    "Campaign",
    "CampaignRow",
    "Event",
    "Invite",
    "Member",
    "Prompt",
    "PromptState",
    "Receipt",
    "Role",
    "Row",
    "SecretText",
    "Session",
    "Token",
    "User",
    "Visibility",
]
