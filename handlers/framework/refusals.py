"""Refusals that come from the handlers rather than from the rules. Raising one changes nothing."""

from markupsafe import Markup

from game.refusals import Refused, Why
from locales import _


class Refusal(Exception):
    def __init__(self, text: Markup) -> None:
        super().__init__(text)
        self.text = text


class BadInput(Refusal):
    """The command's example is shown under it."""


class Stale(Refused):
    def __init__(self) -> None:
        super().__init__(Why.STALE)


class DoubleTap(Exception):
    """Told in a toast that needs no closing: the first tap has done what was meant."""


class TelegramUnreachable(Exception):
    """Raised before the chat's language is known, so it is put into words later."""


def not_your_buttons() -> Refusal:
    return Refusal(_("These buttons are for whoever opened them."))


def not_understood() -> Refusal:
    return Refusal(
        _(
            "I did not understand that. /new makes a character, /roll rolls dice, and /help lists "
            "the rest."
        )
    )
