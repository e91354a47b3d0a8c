"""Refusals that come from the handlers rather than from the rules. Raising one changes nothing."""

from markupsafe import Markup

from locales import _


class Refusal(Exception):
    def __init__(self, text: Markup) -> None:
        super().__init__(text)
        self.text = text


class BadInput(Refusal):
    """The command's example is shown under it."""


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This button no longer works."))


class DoubleTap(Exception):
    """Told in a toast that needs no closing: the first tap has done what was meant."""


class NoCampaign(Refusal):
    def __init__(self, *, private: bool) -> None:
        super().__init__(
            _(
                "This needs a campaign. Add me to a group and send /newgame there, or pick a "
                "character in /chars."
            )
            if private
            else _("There is no campaign here yet. The GM starts one with /newgame.")
        )


class LeftTheGroup(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _(
                "You are no longer in that campaign's group. You can still take your characters "
                "out: /chars"
            )
        )


class NoCharacter(Refusal):
    def __init__(self) -> None:
        super().__init__(_("You have no character here yet. Make one: /new"))


class TelegramUnreachable(Exception):
    """Raised before the chat's language is known, so it is put into words later."""
