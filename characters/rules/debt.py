from typing import NamedTuple


class Dealing(NamedTuple):
    amount: int
    needs_debt: bool
    says: str


DEALINGS = {
    "favor": Dealing(+1, False, "{character} calls in a favor from {faction}"),
    "refuse": Dealing(+1, True, "{character} refuses a demand from {faction}"),
    "task": Dealing(-1, True, "{character} does a job for {faction}"),
}
