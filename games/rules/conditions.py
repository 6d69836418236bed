"""The modifier that a condition's own words offer."""

import re

from games.format.standing import Bonus
from games.keys import without_remark
from games.rules.standing import Held

# Not the dash in a range, such as 1-3.
_SIGNED = re.compile(r"(?<![\w+])([+−–-]) ?([0-9]{1,2})(?![0-9])\s*(to [^()\[\]]*)?")


def offered_by(key: str, label: str) -> list[Held]:
    """`Shaken (-2 to sneak)` offers −2, if rolling to sneak."""
    found = _SIGNED.search(label)
    if not (found and int(found[2])):
        return []
    amount = int(found[2]) if found[1] == "+" else -int(found[2])
    when = f"rolling {found[3].strip()}" if found[3] else "it bears on this roll"
    return [Held(key, without_remark(label) or label, Bonus(to="roll", amount=amount, when=when))]
