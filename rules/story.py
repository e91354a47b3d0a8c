"""What is said at the table and changes nothing on it."""

from rules.character import Who
from rules.events import Event


class Said(Event, tag="said"):
    name: str
    text: str
    # None for someone of the GM's who has no sheet.
    who: Who | None = None


class Whispered(Event, tag="whispered"):
    """Between the GM and this player, either way."""

    player: int
    name: str
    text: str
    by_master: bool


class HandedOut(Event, tag="handed_out"):
    text: str
    # A Telegram file id.
    photo: str = ""
    # None for everyone.
    player: int | None = None
    name: str = ""
