"""The buttons of the cards that hold rolls."""

from handlers.framework.buttons import OnCard
from rules.checks import Edge
from rules.plays import Payment
from rules.ranks import Stat

ROLLS_A_PAGE = 8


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


class DropBonus(OnCard, frozen=True, tag="rb"):
    toggle: int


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


class Intercept(OnCard, frozen=True, tag="ri"):
    character: int


class CancelDeed(OnCard, frozen=True, tag="rc"):
    pass


class UndoPlay(OnCard, frozen=True, tag="up"):
    pass
