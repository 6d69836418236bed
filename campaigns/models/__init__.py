from campaigns.models.accounts import AttemptCount, Receipt, Submission, Token, User
from campaigns.models.base import CampaignRow, Row
from campaigns.models.campaign import Campaign, Invite, Member, Role, SeatLink, SecretText, Session, Transit
from campaigns.models.games import GameVersion, StoredGame
from campaigns.models.log import Event, Visibility
from campaigns.models.notebook import Boundary, NotePage
from campaigns.models.order import Order
from campaigns.models.prompt import Prompt, PromptState
from campaigns.models.rendered import MarkdownRow
from campaigns.models.spectators import Spectator

__all__ = [
    "AttemptCount",
    "Boundary",
    "Campaign",
    "CampaignRow",
    "Event",
    "GameVersion",
    "Invite",
    "MarkdownRow",
    "Member",
    "NotePage",
    "Order",
    "Prompt",
    "PromptState",
    "Receipt",
    "Role",
    "Row",
    "SeatLink",
    "SecretText",
    "Session",
    "Spectator",
    "StoredGame",
    "Submission",
    "Token",
    "Transit",
    "User",
    "Visibility",
]
