"""The HTML parse mode. Markup that Telegram would quietly discard is refused too."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sandbox.entities import URL, RichText, utf16_length
from sandbox.errors import Violation
from sandbox.users import Json, User

_ENTITY_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_CHARACTER = re.compile(
    r"&(?:#(?P<decimal>[0-9]{1,8});?|#x(?P<hex>[0-9a-fA-F]{1,7});?"
    r"|(?P<known>lt|gt|amp|quot)(?![A-Za-z]);?|[A-Za-z]+;)"
)
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
_START_TAG = re.compile(rf"<[^\s>]*+(?P<attributes>(?:{_ATTRIBUTE.pattern})*+)\s*>")
_END_TAG = re.compile(r"</([^\s>]*+)\s*>")
_TAG_NAME = re.compile(r"<([^\s>]*)")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,19})")


@dataclass
class _OpenTag:
    name: str
    entity: Json


def parse_html(source: str, users: Mapping[int, User]) -> RichText:
    return _Parser(source, users).parse()


class _Parser:
    def __init__(self, source: str, users: Mapping[int, User]) -> None:
        self._source = source
        self._users = users
        self._position = 0
        self._pieces: list[str] = []
        self._length = 0
        self._open: list[_OpenTag] = []
        self._entities: list[Json] = []

    def parse(self) -> RichText:
        while self._position < len(self._source):
            if self._source.startswith("</", self._position):
                self._read_end_tag()
            elif self._source.startswith("<", self._position):
                self._read_start_tag()
            else:
                self._read_text()
        if self._open:
            name = self._open[-1].name
            raise self._error(f'Can\'t find end tag corresponding to start tag "{name}"')
        entities = [entity for entity in self._entities if entity["length"]]
        return RichText("".join(self._pieces), entities)

    def _read_text(self) -> None:
        end = self._source.find("<", self._position)
        end = len(self._source) if end < 0 else end
        text = self._unescaped(self._source[self._position : end])
        self._pieces.append(text)
        self._length += utf16_length(text)
        self._position = end

    def _read_start_tag(self) -> None:
        named = _TAG_NAME.match(self._source, self._position)
        name = named[1].lower() if named else ""
        if name not in _ENTITY_TYPES:
            raise self._error_here(f'Unsupported start tag "{name}"')
        tag = _START_TAG.match(self._source, self._position)
        if tag is None:
            raise self._error_here("Unclosed start tag")
        attributes = {
            key.lower(): self._unescaped("".join(quotings))
            for key, *quotings in _ATTRIBUTE.findall(tag["attributes"])
        }
        self._check_nesting(name)
        entity: Json = {"type": _ENTITY_TYPES[name], "offset": self._length, "length": 0}
        entity |= self._details(name, attributes)
        if self._open and self._open[-1].name == "pre":
            # A code tag directly inside pre only names the block's language.
            if attributes.get("class", "").startswith("language-"):
                self._open[-1].entity["language"] = attributes["class"].removeprefix("language-")
        else:
            self._entities.append(entity)
        self._open.append(_OpenTag(name, entity))
        self._position = tag.end()

    def _read_end_tag(self) -> None:
        tag = _END_TAG.match(self._source, self._position)
        if tag is None:
            raise self._error_here("Unclosed end tag")
        if not self._open:
            raise self._error_here("Unexpected end tag")
        opened = self._open.pop()
        if tag[1].lower() not in ("", opened.name):
            expectation = f', expected "</{opened.name}>", found "</{tag[1]}>"'
            raise self._error_here("Unmatched end tag", expectation)
        opened.entity["length"] = self._length - opened.entity["offset"]
        self._position = tag.end()

    def _check_nesting(self, name: str) -> None:
        for outer in self._open:
            verbatim = outer.name in ("code", "pre") and (outer.name, name) != ("pre", "code")
            if verbatim or (name == outer.name and name in ("blockquote", "a")):
                raise self._error_here(f'Tag "{name}" would be lost inside "{outer.name}"')

    def _details(self, name: str, attributes: dict[str, str]) -> Json:
        if name == "a":
            return self._link(attributes.get("href", ""))
        if name == "blockquote" and "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise self._error_here('Tag "span" must have class "tg-spoiler"')
        if name == "tg-emoji":
            return {"custom_emoji_id": self._number(attributes, "emoji-id")}
        if name == "tg-time":
            style = {"date_time_format": attributes["format"]} if "format" in attributes else {}
            return {"unix_time": int(self._number(attributes, "unix")), **style}
        return {}

    def _number(self, attributes: dict[str, str], key: str) -> str:
        if not re.fullmatch(r"[0-9]{1,19}", attributes.get(key, "")):
            raise self._error_here(f'Attribute "{key}" must be a number')
        return attributes[key]

    def _link(self, url: str) -> Json:
        if url.startswith("tg://user?"):
            link = _USER_LINK.fullmatch(url)
            if link is None or int(link[1]) not in self._users:
                raise self._error_here(f'Link to an unknown user "{url}"')
            return {"type": "text_mention", "user": self._users[int(link[1])].to_json()}
        if not URL.fullmatch(url):
            raise self._error_here(f'Invalid link "{url}"')
        return {"url": url}

    def _unescaped(self, text: str) -> str:
        return _CHARACTER.sub(self._character, text)

    def _character(self, match: re.Match[str]) -> str:
        if match["known"]:
            return _NAMED_CHARACTERS[match["known"]]
        code = int(match["decimal"]) if match["decimal"] else int(match["hex"] or "0", 16)
        if not 0 < code < 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            raise self._error(f'Unsupported HTML entity "{match[0]}"')
        return chr(code)

    def _error_here(self, problem: str, suffix: str = "") -> Violation:
        offset = len(self._source[: self._position].encode())
        return self._error(f"{problem} at byte offset {offset}{suffix}")

    def _error(self, problem: str) -> Violation:
        return Violation(f"can't parse entities: {problem}", detail=repr(self._source[:300]))
