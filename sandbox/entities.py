"""Marked stretches of text, measured in UTF-16 units."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from sandbox.errors import SandboxError
from sandbox.users import Json, User

MAX_TEXT = 4096
MAX_CAPTION = 1024
URL = re.compile(r"tg://\S+|(?:https?://)?[\w-]+(?:\.[\w-]+)+(?:[:/?#]\S*)?")

# Possessive, so that "/r2к6" does not shrink until it passes for the command "/r".
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}+(?:@[A-Za-z0-9_]{3,32})?+(?![\w/<>])")
_MENTION = re.compile(r"(?<!\w)@[A-Za-z0-9_]{2,32}+(?!\w)")
_OPAQUE_TYPES = {"code", "pre", "text_link", "text_mention"}


@dataclass(frozen=True)
class RichText:
    text: str = ""
    entities: list[Json] = field(default_factory=list)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def leading_command(text: str) -> str | None:
    match = _COMMAND.match(text)
    return match[0] if match else None


def typed_text(text: str, mentions: Mapping[str, User]) -> RichText:
    """What a person's app makes of typed text and the names picked from the member list."""
    entities = []
    for name, user in mentions.items():
        if name not in text:
            raise SandboxError(f"{name!r} is mentioned but does not occur in {text!r}")
        whole_words = list(re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text))
        for match in whole_words or re.finditer(re.escape(name), text):
            entities.append(_covering(match, "text_mention") | {"user": user.to_json()})
    return finished(RichText(text, entities))


def finished(draft: RichText) -> RichText:
    """Trim the text and mark its commands and @usernames, as happens to every message."""
    trimmed = _trimmed(draft)
    opaque = [entity for entity in trimmed.entities if entity["type"] in _OPAQUE_TYPES]
    found = [_covering(match, "bot_command") for match in _COMMAND.finditer(trimmed.text)]
    found += [_covering(match, "mention") for match in _MENTION.finditer(trimmed.text)]
    entities = trimmed.entities + [
        entity for entity in found if not any(_overlap(entity, other) for other in opaque)
    ]
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return RichText(trimmed.text, entities)


def _trimmed(draft: RichText) -> RichText:
    text = draft.text.strip()
    shift = len(draft.text) - len(draft.text.lstrip())
    size = utf16_length(text)
    entities = []
    for entity in draft.entities:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, size)
        if end > start:
            entities.append(entity | {"offset": start, "length": end - start})
    return RichText(text, entities)


def _covering(match: re.Match[str], kind: str) -> Json:
    offset = utf16_length(match.string[: match.start()])
    return {"type": kind, "offset": offset, "length": utf16_length(match[0])}


def _overlap(first: Json, second: Json) -> bool:
    return all(
        one["offset"] < other["offset"] + other["length"]
        for one, other in ((first, second), (second, first))
    )
