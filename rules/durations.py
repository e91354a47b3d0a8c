"""How long something lasts."""

from enum import StrEnum


class Duration(StrEnum):
    ROUNDS = "rounds"
    NEXT_ROLL = "roll"
    SHORT_REST = "short"
    LONG_REST = "long"
    PERMANENT = "permanent"
    FIGHT = "fight"
