"""Reading tags that were typed with only spaces between them."""

from common.words import folded

ARMOR_PIERCING = "ap"
# The games' tags and ranges of one word. Others can have several, such as "jump jets".
_KNOWN = frozenset(
    """
    intimate hand close far area autofire messy loud reload refill slow remote implanted infinite valuable alive worn
    hi-tech armored carapace clumsy meshweave shielded comms connected impressive rig tough sealed sensor stealthy visor
    """.split()  # noqa: SIM905
)


def separated(typed: str) -> list[str]:
    """`loud ap reload` is three tags, and `very loud` is one."""
    words = typed.split()
    known = [word for word in words if folded(word) in _KNOWN]
    return words if len(known) > 1 or is_armor_piercing(typed) else [typed]


def is_armor_piercing(tag: str) -> bool:
    return ARMOR_PIERCING in folded(tag).split()
