from collections.abc import Sequence
from dataclasses import dataclass

from games.format.play import Keep


@dataclass(frozen=True)
class Intent:
    """All that a person can say about the roll they want to make."""

    move: str
    stat: str = ""
    number: int | None = None
    modifier: int = 0
    reason: str = ""
    use_forward: bool = True
    acting_on_answer: bool = False
    dice: list[int] | None = None
    keep: Keep = ""
    target: str = ""
    target_name: str = ""
    target_roll: str = ""
    subject: str = ""
    weapon: str = ""
    # For a road move. Left as None it is one of their own, and blank it is none.
    vehicle: str | None = None
    amount: int | None = None
    ap: bool = False
    severity: str = ""
    note: str = ""
    # `mc` keeps it for the roller and the MCs.
    visibility: str = ""
    # The keys of the *if* rules that hold.
    conditions: Sequence[str] = ()
    # Another move has them make this one, whether they have it or not. Nobody types this.
    granted: bool = False
    # Options that its prompts leave out. Nobody types these.
    without: Sequence[str] = ()
    # Modifiers that the rules impose, as (label, value). Nobody types these.
    imposed: tuple[tuple[str, int], ...] = ()
