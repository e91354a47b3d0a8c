"""Buttons: what they carry, and how keyboards are laid out.

A button's data is its tag and fields, joined by colons. Buttons stay in chats for good, so a
tag is never reused and a new field goes last, with a default.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from telegram import InlineKeyboardButton

from handlers.framework.text import clip, plain
from locales import _

T = TypeVar("T")
Button: TypeAlias = InlineKeyboardButton
Row: TypeAlias = Sequence[Button | None]

_LABEL_UNITS = 48
# A row's buttons share its width equally.
_ROW_LETTERS = 40
_LARGEST_ID = 2**63 - 1


class CallbackData(Struct, array_like=True, frozen=True):
    """The first field of each subclass below says which table the press belongs to."""


class OnCard(CallbackData, frozen=True):
    card: int


class OnCharacter(CallbackData, frozen=True):
    character: int


class OnCampaign(CallbackData, frozen=True):
    # 0 stands for the presser's characters outside any campaign.
    campaign: int


class Run(OnCampaign, frozen=True, tag="x"):
    """Runs a command as if it had been sent bare."""

    command: str
    ref: str = ""
    # Answers in a new message, because the one with the button has to stay.
    fresh: bool = False


class RunFor(OnCharacter, frozen=True, tag="xc"):
    command: str
    ref: str = ""
    fresh: bool = False


class RunOn(OnCard, frozen=True, tag="xk"):
    command: str
    ref: str = ""
    fresh: bool = False


P = TypeVar("P", bound=CallbackData)


def pack(press: CallbackData) -> str:
    fields = msgspec.to_builtins(press)
    return ":".join(str(int(field) if isinstance(field, bool) else field) for field in fields)


def unpack(data: str, kind: type[P]) -> P | None:
    """None for data that we never made: Telegram lets a client send any."""
    try:
        press = msgspec.convert(data.split(":"), kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None
    fields = msgspec.structs.astuple(press)
    return None if any(isinstance(f, int) and abs(f) > _LARGEST_ID for f in fields) else press


def button(label: str, press: CallbackData, style: str | None = None) -> Button:
    return Button(clip(plain(label), _LABEL_UNITS), callback_data=pack(press), style=style)


def link(label: str, url: str) -> Button:
    return Button(clip(plain(label), _LABEL_UNITS), url=url)


def ticked(label: str, on: bool) -> str:
    return f"✓ {plain(label)}" if on else plain(label)


def back(press: CallbackData) -> Button:
    return button(_("‹ Back"), press)


def grid(buttons: Iterable[Button | None], width: int) -> list[Row]:
    """At most `width` in a row, and fewer where a phone would cut their labels off."""
    rows: list[list[Button]] = []
    for each in filter(None, buttons):
        row = [*rows[-1], each] if rows else []
        if (
            row
            and len(row) <= width
            and max(len(key.text) for key in row) * len(row) <= _ROW_LETTERS
        ):
            rows[-1] = row
        else:
            rows.append([each])
    return list(rows)


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    count: int

    @classmethod
    def of(cls, items: Sequence[T], number: int, size: int) -> "Page[T]":
        """A number past the end, as on an old button, gives the last page."""
        count = max(1, -(-len(items) // size))
        number = min(max(number, 0), count - 1)
        return cls(items[number * size : (number + 1) * size], number, count)

    def turner(self, press: Callable[[int], CallbackData]) -> Row:
        if self.count == 1:
            return []
        place = f"{self.number + 1}/{self.count}"
        return [
            button("◀", press((self.number - 1) % self.count)),
            button(place, press(self.number)),
            button("▶", press((self.number + 1) % self.count)),
        ]
