from campaigns.models.accounts import AttemptCount, Receipt, Token, User
from campaigns.models.base import CampaignRow, Row
from campaigns.models.campaign import Campaign, Invite, Member, Role, SecretText, Session, Transit
from campaigns.models.log import Event, Visibility
from campaigns.models.notebook import Boundary, NotePage
from campaigns.models.prompt import Prompt, PromptState

__all__ = [
    "AttemptCount",
    "Boundary",
    "Campaign",
    "CampaignRow",
    "Event",
    "Invite",
    "Member",
    "NotePage",
    "Prompt",
    "PromptState",
    "Receipt",
    "Role",
    "Row",
    "SecretText",
    "Session",
    "Token",
    "Transit",
    "User",
    "Visibility",
]
