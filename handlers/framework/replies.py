"""What a handler may return. Nothing is sent until its transaction has committed.

A bare `Screen` is shown where the update came from: in place of the pressed message, or in
answer to the typed one.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from markupsafe import Markup

from db.cards import Card
from db.outgoing import Attachment, Menu
from handlers.framework.view import Audience, Screen, View


@dataclass(frozen=True)
class Toast:
    """The answer to a tap, which only the presser sees. A typed command ignores it."""

    text: str
    alert: bool = False


@dataclass(frozen=True)
class Send:
    """A message drawn for its readers, in their language, after the game has been saved."""

    draw: Callable[[View], Screen | None]
    # Here, when None.
    to: Audience | None = None
    # A new message even when there is a pressed one to replace.
    fresh: bool = False
    silent: bool = False
    # The group is not told that a private message is waiting.
    waits_quietly: bool = False


@dataclass(frozen=True)
class Post:
    """Shows a card in one more chat, or lower down in a chat that it is in already."""

    card: Card[Any]
    to: Audience | None = None
    # For cards that are not drawn from their state alone.
    screen: Screen | None = None
    fresh: bool = False
    pin: bool = False
    # It takes the place of the tapped message, with buttons that the same finger may press.
    after_a_tap: bool = False
    cosmetic: bool = False
    # Whether the loss of its picture is worth a word.
    essential: bool = False
    silent: bool = False
    waits_quietly: bool = False


@dataclass(frozen=True)
class Redraw:
    """Brings every message that shows a card up to date."""

    card: Card[Any]
    cosmetic: bool = False
    # In a busy group it waits for the rest of the turn, which usually replaces it.
    lazy: bool = False


@dataclass(frozen=True)
class TakeDown:
    card: Card[Any]
    unpin_only: bool = False
    buttons_only: bool = False
    # From this chat alone, and for good: it is not redrawn there.
    here_only: bool = False


@dataclass(frozen=True)
class Delete:
    """A message in this chat that shows no card."""

    message_id: int


@dataclass(frozen=True)
class CloseMenu:
    """Whichever one-person menu the sender has open."""


@dataclass(frozen=True)
class Attach:
    attachment: Attachment
    to: Audience | None = None
    # The same in words, for when it cannot be drawn or sent.
    as_text: Callable[[View], Markup] | None = None


@dataclass(frozen=True)
class SetMenu:
    menu: Menu
    to: Audience


Reply: TypeAlias = (
    Screen | Toast | Send | Post | Redraw | TakeDown | Delete | CloseMenu | Attach | SetMenu
)
Replies: TypeAlias = "Reply | Iterable[Replies] | None"


def flatten(replies: Replies) -> Iterator[Reply]:
    if isinstance(replies, Iterable):
        for each in replies:
            yield from flatten(each)
    elif replies is not None:
        yield replies
