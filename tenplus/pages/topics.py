"""What changes often in play, grouped by the regions that show it.

A change to anything that is not listed here, such as a name or a session, makes every region stale.
"""

from campaigns.live.changes import LOG as LOG
from campaigns.live.changes import PRIVATE_NOTES as PRIVATE_NOTES
from campaigns.live.changes import STARS as STARS
from campaigns.live.changes import WHO_IS_HERE as WHO_IS_HERE
from campaigns.live.changes import topics


def _topic(name: str, *models: str, columns: str = "") -> str:
    """`columns` are a character's."""
    topics.update(dict.fromkeys([*models, *(f"characters.character.{each}" for each in columns.split())], name))
    return name


BATTLES = _topic("battles", "battles.battle", "battles.combatant", "battles.round", "battles.spender")
CARGO = _topic("cargo", "characters.cargo")
CAST = _topic("cast", "characters.castmember")
CLOCKS = _topic("clocks", "characters.clock")
COUNTERS = _topic("counters", "characters.counter", columns="barter")
DATA_POINTS = _topic("data points", "characters.datapoint")
DEBT = _topic("debt", "characters.debt")
EXPERIENCE = _topic("experience", "characters.improvement", columns="experience trigger trigger_met_in")
GEAR = _topic("gear", "characters.gear", columns="armor armor_by_hand")
HARM = _topic("harm", "characters.injury", "characters.debility", columns="harm stabilized")
HELP = _topic("help", "moves.sway")
HOLD = _topic("hold", "characters.hold", "characters.insight")
HX = _topic("hx", "characters.hx")
MARKERS = _topic("markers", "moves.marker")
MODIFIERS = _topic("modifiers", columns="forward ongoing temporary")
PICTURES = _topic("pictures", "pictures.image")
PREP = _topic("prep", "characters.threat", "characters.threatlink", "characters.threatmember", "campaigns.notepage")
PROMPTS = _topic("prompts", "campaigns.prompt")
REVISIONS = _topic("revisions", "moves.roll.total", "moves.roll.shifts")
ROLLS = _topic("rolls", "moves.roll")
STATS = _topic("stats", columns="stats highlights suspended_highlights")
VALUES = _topic("values", columns="values")
TEXTS = _topic("texts", columns="look notes workspace")

ANY_CHANGE = frozenset(topics.values())
