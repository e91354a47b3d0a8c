"""The turn card and its buttons."""

from enum import StrEnum

from msgspec import field

from db.cards import CardState
from handlers.framework.buttons import OnCard
from rules.journal import AnyEvent


class TurnCard(CardState, tag="turn"):
    turn: int
    # What happened on the way to this turn, and what has been declared in it.
    preface: list[AnyEvent] = field(default_factory=list)
    log: list[AnyEvent] = field(default_factory=list)
    # The GMs who follow the fight in private.
    consoles: list[int] = field(default_factory=list)


class Choice(StrEnum):
    """Each value is the command that the button runs."""

    ATTACK = "attack"
    USE = "use"
    ACT = "act"
    MOVE = "move"
    DELAY = "delay"


class TakeTurn(OnCard, frozen=True, tag="tt"):
    character: int
    choice: Choice


class EndTurn(OnCard, frozen=True, tag="te"):
    character: int
