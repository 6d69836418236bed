from characters.models.cast import CastMember
from characters.models.character import Character, Hx, Status
from characters.models.debt import Debt, Faction
from characters.models.gains import Hold, Improvement, Insight
from characters.models.items import Cargo, Counter, DataPoint, Debility, Gear, Injury, Item
from characters.models.rulebook import CustomMove, Playbook, Rewording
from characters.models.threats import Clock, Threat, ThreatLink, ThreatMember

__all__ = [
    "Cargo",
    "CastMember",
    "Character",
    "Clock",
    "Counter",
    "CustomMove",
    "DataPoint",
    "Debility",
    "Debt",
    "Faction",
    "Gear",
    "Hold",
    "Hx",
    "Improvement",
    "Injury",
    "Insight",
    "Item",
    "Playbook",
    "Rewording",
    "Status",
    "Threat",
    "ThreatLink",
    "ThreatMember",
]
