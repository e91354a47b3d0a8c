"""Building message text that Telegram will take."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup, escape

from locales import ngettext, pgettext

MESSAGE_UNITS = 4096
CAPTION_UNITS = 1024
# For a class of characters in a pattern.
EMOJI = r"\u2600-\u27bf\U0001f000-\U0001faff\ufe0f\u200d"
_MESSAGE_ENTITIES = 100
# What a list may take of a message, leaving room for a heading and a footer.
_PAGE_UNITS = 3300
_PAGE_ENTITIES = 80
_NAME_TAIL = 3
_TAG = re.compile(r"<[^>]*>")

Line = Markup | str | None


def lines(*parts: Line) -> Markup:
    """None is left out, an empty string is a blank line, and a plain string is escaped."""
    return Markup("\n".join([_html(part) for part in parts if part is not None]))


def joined(parts: Iterable[Line], separator: str = ", ") -> Markup:
    return Markup(str(_html(separator)).join([_html(part) for part in parts if part]))


def some(parts: Sequence[Line], most: int) -> Markup:
    """The first few, and an ellipsis if there are more."""
    return joined([*parts[:most], "…" if parts[most:] else None])


def spaced(*parts: Line) -> Markup:
    return joined(parts, " ")


def dotted(*parts: Line) -> Markup:
    return joined(parts, " · ")


def bold(text: object) -> Markup:
    return Markup(f"<b>{escape(text)}</b>")


def italic(text: object) -> Markup:
    return Markup(f"<i>{escape(text)}</i>")


def code(text: object) -> Markup:
    return Markup(f"<code>{escape(text)}</code>")


def bracketed(text: Line) -> Markup | None:
    return Markup(f"({escape(text)})") if text else None


def labelled(label: object, value: object) -> Markup:
    return Markup(f"{escape(label)}: {escape(value)}")


def number(value: int | float) -> str:
    if isinstance(value, float):
        return f"{value:.10g}".replace(".", pgettext("decimal point", ".")).replace("-", "−")
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def plain(text: str) -> str:
    """For button labels and toasts, which are not HTML."""
    return html.unescape(_TAG.sub("", str(text))) if isinstance(text, Markup) else text


def units(text: str) -> int:
    """Length as Telegram counts it."""
    return len(plain(text).encode("utf-16-le", "replace")) // 2


def entities(text: Markup) -> int:
    return str(text).count("</")


def fits(text: Markup) -> bool:
    return units(text) <= MESSAGE_UNITS and entities(text) <= _MESSAGE_ENTITIES


def clip(text: str, limit: int) -> str:
    """Shortens plain text."""
    return text if units(text) <= limit else _head(text, limit - 1).rstrip() + "…"


def short_name(name: str, limit: int = 24) -> str:
    """Cut in the middle, because copies of an NPC differ only in the number at the end."""
    return name if units(name) <= limit else clip(name, limit - _NAME_TAIL) + name[-_NAME_TAIL:]


def chunks(text: str, limit: int = _PAGE_UNITS) -> Iterator[str]:
    """Cuts plain text into pieces that fit, between words where it can."""
    while units(text) > limit:
        head = _head(text, limit)
        cut = max(head.rfind(" "), head.rfind("\n")) + 1
        cut = cut if cut > len(head) // 2 else len(head)
        yield text[:cut]
        text = text[cut:]
    if text:
        yield text


def pages(blocks: Iterable[Line], limit: int = _PAGE_UNITS) -> list[list[Markup]]:
    """Groups blocks into pages. There is always one, though it may be empty."""
    result: list[list[Markup]] = [[]]
    used = tags = 0
    for block in (escape(block) for block in blocks if block is not None):
        if units(block) > limit or entities(block) > _PAGE_ENTITIES:
            block = escape(clip(plain(block), limit))
        if result[-1] and (used + units(block) > limit or tags + entities(block) > _PAGE_ENTITIES):
            result.append([])
            used = tags = 0
        result[-1].append(block)
        used, tags = used + units(block) + 1, tags + entities(block)
    return result


def abridged(blocks: Iterable[Line], limit: int = _PAGE_UNITS) -> Markup:
    """As many lines as fit, and how many did not."""
    first, *rest = pages(blocks, limit)
    left = sum(map(len, rest))
    more = ngettext("…and {n} more line", "…and {n} more lines", left)
    return lines(*first, more if left else None)


def _html(part: str) -> str:
    """Like `escape`, which would copy what is `Markup` already."""
    return part if isinstance(part, Markup) else escape(part)


def _head(text: str, limit: int) -> str:
    return text.encode("utf-16-le", "replace")[: 2 * limit].decode("utf-16-le", "ignore")
