"""A text's lines, with the markup taken off and noted."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from rules.words import visible

NUMBERED, HEADING, BOLD, FRAMED, CAPITALS = "1", "#", "bold", "framed", "capitals"

_COLOURS = re.compile(r"\x1b\[[0-9;]{0,20}m")
_TAGS = (
    "b|i|u|s|center|left|right|justify|align|indent|size|colou?r|font|quote|code|list|ul|ol|url|"
    "img|hr|table|tr|sup|sub|h[1-6]|spoiler|hide|li|td|th"
)
_TAG = re.compile(rf"\[(/?)({_TAGS}|\*)(?:[= ]([^\[\]\n]{{0,200}}))?\]", re.IGNORECASE)
_HTML = re.compile(rf"<(/?(?:{_TAGS}))(?: [^<>\n]{{0,200}})?>")
_LAST_BREAK = re.compile(r"<br ?/?>$", re.MULTILINE)
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|[lr]aquo|[mn]dash);")
_EMPHASIS = re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_]{1,300})(?<=\S)\1(?![\w*])")
_STRONG = re.compile(r"\*{2,3}|(?<!_)__(?!_)|`|\\(?=[-.*_#()])")
_ALL_STRONG = re.compile(r"[^\w*]{0,8}(\*\*|__)[^*_]+\1:?")
_HEADING = re.compile(r"#{1,6}(?= )")
_ORDINAL = re.compile(
    r"(?P<point>[0-9]{1,2}\.[0-9]{1,2}\.?(?= [A-ZА-Я]))"
    r"|(?P<number>[0-9]{1,3})(?P<mark>[.)]|\ufe0f?\u20e3)(?![0-9])"
    r"|(?P<roman>[IVX]{1,4}[.)])(?= )|(?P<letter>[a-zа-я]\))(?= )"
)
_ARROW = re.compile(r" ?(?:[→⇒➜➔➡⟶►▸]\ufe0f?|-{1,2}>|=>|(?<!\.)\.{4,80}|_{3,80}|…{2,40}|::) ?")
_OPENING = "«\"“„'([<"
_CORNERS = str.maketrans("「『【〔《⟦」』】〕》⟧", "««««««»»»»»»")
_SIGNED = re.compile(r"[+−][0-9]|-[0-9]{1,3} (?:[кt]|m\b|м\b)")
_BULLETS = "-–—*+•·▪●○◦►>"
_NOT_PICTURES = "№°"


@dataclass(frozen=True)
class Line:
    number: int
    # Without bullets, emoji and ornaments.
    text: str
    # With them, for a description.
    prose: str
    indent: int = 0
    # Its bullet or emoji. A numbered line's begins with NUMBERED.
    marker: str = ""
    ordinal: int = 0
    # How the whole line is set off, if it is.
    decoration: str = ""
    after_gap: bool = False

    def with_text(self, text: str) -> "Line":
        return replace(self, text=text, prose=text)

    @property
    def style(self) -> tuple[str, str]:
        """Lines that look alike play the same part. Emoji differ from line to line."""
        return "emoji" if self.has_emoji else self.marker, self.decoration

    @property
    def has_bullet(self) -> bool:
        return bool(self.marker) and self.marker[0] in _BULLETS + NUMBERED

    @property
    def has_emoji(self) -> bool:
        return bool(self.marker) and not self.has_bullet


def without_tags(text: str) -> str:
    """Forum and HTML tags become Markdown, or nothing. The lines keep their numbers."""
    text = _HTML.sub(r"[\1]", _LAST_BREAK.sub("", text))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    closed = {tag[2] for tag in _TAG.finditer(text) if tag[1]}

    def rewritten(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if tag[2] in ("B", "S") and tag[2] not in closed:
            # A rank in brackets.
            return tag[0]
        if name in ("spoiler", "hide", "quote") and tag[3]:
            return tag[3].strip("\"' ") + ": "
        if tag[1]:
            return {"b": "**", "td": " |", "th": " |"}.get(name, "")
        return {"b": "**", "*": "- ", "li": "- ", "tr": "| "}.get(name, "")

    return _TAG.sub(rewritten, unicodedata.normalize("NFC", _COLOURS.sub("", text)))


def read_lines(numbered: Iterable[tuple[int, str]]) -> Iterator[Line]:
    """The lines that have words in them."""
    gap = False
    for number, raw in numbered:
        line = _line(number, raw, gap) if any(map(str.isalnum, raw)) else None
        gap = line is None or not line.text
        if line and line.text:
            yield line


def bare(text: str) -> str:
    """The text without emphasis and emoji."""
    return " ".join(_without_pictures(_plain(text)).split())


def _plain(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _STRONG.sub("", text))


def _line(number: int, raw: str, after_gap: bool) -> Line:
    indent = len(raw) - len(raw.lstrip())
    raw = " ".join(visible(raw.replace("\t", " ")).split())
    heading = _HEADING.match(raw)
    prose = _plain(raw[heading.end() if heading else 0 :]).strip()
    lead, rest = _split_lead(prose.translate(_CORNERS))
    marker, ordinal = lead.strip()[:1], 0
    if (counted := _ORDINAL.match(rest)) and any(map(str.isalnum, rest[counted.end() :])):
        marker = NUMBERED + (counted["mark"] or str(counted.lastgroup))
        ordinal = int(counted["number"] or 0)
        rest = _split_lead(rest[counted.end() :])[1]
    tail = "".join(takewhile(_is_ornament, reversed(rest)))
    text = _without_pictures(_ARROW.sub(" — ", rest[: len(rest) - len(tail)]))
    decoration = ""
    if heading:
        decoration = heading[0]
    elif (lead.strip() and tail.strip(" -—–|") and not _is_only_emoji(lead, tail)) or (
        lead.strip() and lead.strip() == tail.strip()
    ):
        marker, decoration = "", FRAMED
    elif _ALL_STRONG.fullmatch(raw[:200]):
        decoration = BOLD
    elif text.isupper() and text.rstrip(":").replace(" ", "").isalpha() and len(text) > 3:
        decoration = CAPITALS
    return Line(
        number, " ".join(text.split()), prose, indent, marker, ordinal, decoration, after_gap
    )


def _split_lead(text: str) -> tuple[str, str]:
    for place, each in enumerate(text):
        if each.isalnum() or each in _OPENING or _SIGNED.match(text, place):
            return text[:place], text[place:]
    return text, ""


def _is_only_emoji(lead: str, tail: str) -> bool:
    """An item with a picture after it is no heading."""
    return len(lead.strip("\ufe0f ")) == 1 and lead.strip("\ufe0f ") != tail.strip("\ufe0f ")


def _is_ornament(character: str) -> bool:
    return character in " =~*_#-—–•·|" or _is_picture(character)


def _is_picture(character: str) -> bool:
    is_symbol = unicodedata.category(character) in ("So", "Sk") and character not in _NOT_PICTURES
    # Python's tables lag behind the newest emoji.
    is_emoji = "\U0001f000" <= character <= "\U0001faff"
    return is_symbol or is_emoji or character in "\ufe0f\u200d\u20e3꧁꧂༺༻"


def _without_pictures(text: str) -> str:
    return "".join(" " if _is_picture(each) else each for each in text.replace("✖", "×"))
