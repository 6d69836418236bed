from enum import StrEnum


class Tier(StrEnum):
    MISS = "6-"
    PARTIAL = "7-9"
    FULL = "10+"
    BEYOND = "13+"


# The key of the one outcome of a move that rolls no dice.
ALWAYS = "always"
