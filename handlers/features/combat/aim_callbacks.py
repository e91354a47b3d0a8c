"""What the buttons of the aim card carry."""

from handlers.framework.buttons import OnCard


class Strike(OnCard, frozen=True, tag="as"):
    # 0 keeps the targets that the card has.
    target: int


class Mark(OnCard, frozen=True, tag="am"):
    target: int
    on: bool


class Widen(OnCard, frozen=True, tag="av"):
    on: bool


class Allow(OnCard, frozen=True, tag="aa"):
    pass


class Wield(OnCard, frozen=True, tag="aw"):
    entry: int


class Hurry(OnCard, frozen=True, tag="ah"):
    on: bool


class Inspire(OnCard, frozen=True, tag="ai"):
    on: bool
    gift: bool


class OfferForUse(OnCard, frozen=True, tag="ag"):
    pass


class TargetPage(OnCard, frozen=True, tag="at"):
    page: int


class Withdraw(OnCard, frozen=True, tag="ax"):
    pass


class Share(OnCard, frozen=True, tag="ap"):
    pass
