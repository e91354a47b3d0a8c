"""The turn card and its buttons."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import field

from db.cards import CardState
from handlers.framework.buttons import OnCard
from rules.journal import AnyEvent

UNKNOWN_TOPIC = 0


class Blow(NamedTuple):
    weapon: int
    target: int


class TurnCard(CardState, tag="turn"):
    turn: int
    # What happened on the way to this turn, and what has been declared in it.
    preface: list[AnyEvent] = field(default_factory=list)
    log: list[AnyEvent] = field(default_factory=list)
    # The GMs who follow the fight in private.
    consoles: list[int] = field(default_factory=list)
    # By the fighter's id. Handed on from card to card for as long as the fight lasts.
    last_blows: dict[int, Blow] = field(default_factory=dict)
    # The forum topic that it was posted in, where what is done in private must show too.
    thread_id: int | None = UNKNOWN_TOPIC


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
