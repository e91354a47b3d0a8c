"""The lines that every kind of roll card has."""

from markupsafe import Markup

from handlers.framework.text import (
    Line,
    clip,
    italic,
    joined,
    spaced,
)
from handlers.framework.view import View
from handlers.presentation.terms import difficulty_text, stat_name
from locales import _
from rules import inspiration
from rules.plays import Play, Roll, Secrecy
from rules.ranks import Stat

_LABEL_ROOM = 600


def subject_line(stat: Stat | None, difficulty: int | None) -> Markup:
    return joined([stat_name(stat) if stat else _("Check"), difficulty_text(difficulty)])


def heading_line(mark: str, name: Line, subject: Line) -> Markup:
    return spaced(mark, joined([name, subject], " — "))


def label_line(play: Play, room: int = _LABEL_ROOM) -> Line:
    if play.resisting:
        return _("Resisting: {effect}", effect=play.resisting.name or _("a secret"))
    return clip(play.label, room) or None


def practice_note(play: Play) -> Markup | None:
    note = italic(_("A practice roll: it is not part of the game."))
    return note if play.secrecy is Secrecy.PRACTICE else None


def gift_line(view: View, roll: Roll) -> Markup | None:
    gift = roll.gift and inspiration.standing_gift(view.table, roll.gift)
    if gift is None:
        return None
    return _("🎁 {giver} offers Inspiration. {name} decides.", giver=gift.name, name=roll.name)
