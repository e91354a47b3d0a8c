"""The cards that hold rolls, and their buttons."""

from msgspec import Struct, field

from handlers.framework.buttons import OnCard
from handlers.framework.cards import CardState
from rules.checks import Edge
from rules.deeds import Aim
from rules.plans import Plan
from rules.plays import Payment, Play
from rules.ranks import Stat

ROLLS_A_PAGE = 8


class Picking(Struct):
    """Someone in this chat is choosing which die to reroll."""

    chat_id: int
    roll: int
    payment: Payment


class PlayCard(CardState, tag="play"):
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


class AimCard(CardState, tag="aim"):
    aim: Aim
    turn: int | None = None
    page: int = 0
    target_page: int = 0
    # The targets are chosen, and the attack is waiting for the GM's leave.
    awaits_master: bool = False
    # The GM is aiming one blow at several targets.
    several: bool = False


class SetEdge(OnCard, frozen=True, tag="ce"):
    edge: Edge


class AddBonus(OnCard, frozen=True, tag="cb"):
    change: int


class Flip(OnCard, frozen=True, tag="ct"):
    toggle: int


class Show(OnCard, frozen=True, tag="cp"):
    page: int = 0


class Throw(OnCard, frozen=True, tag="cr"):
    pass


class ThrowStat(OnCard, frozen=True, tag="cs"):
    stat: Stat


class OpenOwn(OnCard, frozen=True, tag="co"):
    pass


class OnRoll(OnCard, frozen=True):
    roll: int
    # How many rerolls it had had, so that a double tap cannot spend a second point.
    revision: int


class Reroll(OnRoll, frozen=True, tag="rr"):
    payment: Payment


class RerollDie(OnRoll, frozen=True, tag="rd"):
    payment: Payment
    die: int


class OfferGift(OnRoll, frozen=True, tag="rg"):
    pass


class DeclineGift(OnRoll, frozen=True, tag="rn"):
    pass


class StopPicking(OnCard, frozen=True, tag="rx"):
    pass


class Unfold(OnCard, frozen=True, tag="ru"):
    unfolded: bool


class Discard(OnCard, frozen=True, tag="cx"):
    pass


class Explain(OnCard, frozen=True, tag="rw"):
    pass


class Reveal(OnCard, frozen=True, tag="rv"):
    pass


class React(OnCard, frozen=True, tag="ra"):
    character: int


class CancelDeed(OnCard, frozen=True, tag="rc"):
    pass


class UndoPlay(OnCard, frozen=True, tag="up"):
    pass


class EndTurn(OnCard, frozen=True, tag="te"):
    character: int
