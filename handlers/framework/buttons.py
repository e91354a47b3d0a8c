"""Buttons: what they carry, and how keyboards are laid out.

A button's data is its tag and fields, joined by colons. Buttons stay in chats for good, so a
tag is never reused and a new field goes last, with a default.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from handlers.framework.text import clip, plain
from handlers.framework.widths import room, shortened, width
from locales import _

T = TypeVar("T")


class Button(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The Bot API's fields. The outbox keeps JSON, and PTB's own class is slow to make."""

    callback_data: str | None = None
    style: str | None = None
    text: str
    url: str | None = None
    web_app: dict[str, str] | None = None


Row: TypeAlias = Sequence[Button | None]

# Marks that take no room count against the size of a keyboard all the same.
_LABEL_UNITS = 56
_TICK = "✓ "
# A few characters, or the tokens of those who share a cell.
_KEY = re.compile(r"\S{1,4}|\W\S+")
_FEWEST_KEYS = 4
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


class Detach(OnCard, frozen=True, tag="xd"):
    """Gives a result that shares a message one of its own."""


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


class _Unticked(str):
    """The label of a toggle that is off."""


class _UntickedButton(Button, frozen=True):
    """Keeps room for its tick, or a tap on it would move the buttons under the finger."""


def button(label: str, press: CallbackData, style: str | None = None) -> Button:
    if isinstance(label, _Unticked):
        text = _in_one_row(_TICK + label).removeprefix(_TICK)
        return _UntickedButton(text=text, callback_data=pack(press), style=style)
    return Button(text=_in_one_row(plain(label)), callback_data=pack(press), style=style)


def link(label: str, url: str) -> Button:
    return Button(text=_in_one_row(plain(label)), url=url)


def ticked(label: str, on: bool) -> str:
    return _TICK + plain(label) if on else _Unticked(plain(label))


def back(press: CallbackData) -> Button:
    return button(_("‹ Back"), press)


def grid(buttons: Iterable[Button | None], columns: int) -> list[Row]:
    """At most `columns` in a row, and fewer where a phone would cut their labels off."""
    rows: list[list[Button]] = []
    for each in filter(None, buttons):
        if rows and len(rows[-1]) < columns and _can_share_a_row([*rows[-1], each]):
            rows[-1].append(each)
        else:
            rows.append([each])
    return list(rows)


def fitted(keyboard: Iterable[Row]) -> list[Row]:
    """Splits the rows in which a phone would cut a label off, and drops the empty ones."""
    rows: list[Row] = []
    for row in keyboard:
        keys = [key for key in row if key]
        if _is_a_row_of_keys(keys):
            rows.append([_relabelled(key, _as_a_key(key.text, room(len(keys)))) for key in keys])
        elif any(_is_a_sign(key.text) for key in keys):
            rows.append([_relabelled(key, shortened(key.text, room(len(keys)))) for key in keys])
        else:
            rows += grid(keys, len(keys))
    return rows


def _is_a_row_of_keys(keys: Sequence[Button]) -> bool:
    """Such a row is never split: ranks, cells and digits are read by their place in it."""
    return len(keys) >= _FEWEST_KEYS and all(_KEY.fullmatch(key.text) for key in keys)


def _is_a_sign(label: str) -> bool:
    """An arrow or a side's colour means nothing away from its neighbour."""
    return not any(map(str.isalnum, label))


def _as_a_key(label: str, limit: float) -> str:
    """An ellipsis would take all the room, so tokens on the map come down to their initials."""
    if width(label) <= limit:
        return label
    return label[0] + "".join(each for each in label[1:] if each.isalnum() and not each.islower())


def _relabelled(key: Button, label: str) -> Button:
    fields: dict[str, Any] = asdict(key) | {"text": label}
    return key if label == key.text else Button(**fields)


def _can_share_a_row(keys: Sequence[Button]) -> bool:
    labels = (_TICK + key.text if isinstance(key, _UntickedButton) else key.text for key in keys)
    return max(map(width, labels)) <= room(len(keys))


def _in_one_row(label: str) -> str:
    return clip(shortened(label, room(1)), _LABEL_UNITS)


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
        """The buttons that turn the pages. `press` makes the data for a page's number."""
        if self.count == 1:
            return []
        place = f"{self.number + 1}/{self.count}"
        return [
            button("◀", press((self.number - 1) % self.count)),
            button(place, press(self.number)),
            button("▶", press((self.number + 1) % self.count)),
        ]
