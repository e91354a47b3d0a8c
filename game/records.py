"""The records of rolls, of uses being set up and of requests. Each is the state of a card."""

from msgspec import Struct, field

from db.cards import CardState
from rules.deeds import Aim
from rules.plans import Plan
from rules.plays import Payment, Play


class Picking(Struct):
    """Someone in this chat is choosing which die to reroll."""

    chat_id: int
    roll: int
    payment: Payment


class RollRecord(CardState, tag="play"):
    play: Play
    # One keyboard for several rollers.
    shared: bool = False
    # The GM called for it, so its difficulty is not the player's to change.
    called_for: bool = False
    # For a personal card opened from a shared one: that card, and the roll in it.
    parent: tuple[int, int] | None = None
    page: int = 0
    picking: Picking | None = None
    # The fight's turn that it was part of.
    turn: int | None = None
    undone: bool = False
    # Whether a crowded shared card shows every roller's buttons.
    unfolded: bool = False
    # For a shared card, the personal card of each roll that has one; the two are kept alike.
    personal: dict[int, int] = field(default_factory=dict)
    # For a personal card, what «Отмена» goes back to.
    opened_with: Plan | None = None
    # It was rolled at once, with toggles that its words had switched on.
    by_words: bool = False


class AimRecord(CardState, tag="aim"):
    aim: Aim
    turn: int | None = None
    page: int = 0
    target_page: int = 0
    # The targets are chosen, and the attack is waiting for the GM's approval.
    awaits_master: bool = False
    # The GM is aiming one blow at several targets.
    several: bool = False
    # It is kept from the rest of the table, as far as its player's controls allow.
    personal: bool = False
    last_target: int | None = None


class RestRequest(CardState, tag="rest"):
    """A player's, which waits for the GM."""

    name: str
    minutes: int | None
    # Who was named; with nobody, the whole party.
    resting: list[int] = field(default_factory=list)
