"""Reading, writing and copying the typed JSON documents that hold the game's state."""

from hashlib import blake2b
from typing import TypeVar

import msgspec

T = TypeVar("T")


def dump(document: object) -> str:
    return msgspec.json.encode(document).decode()


def load(text: str, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind)


def clone(document: T) -> T:
    return msgspec.json.decode(msgspec.json.encode(document), type=type(document))


def digest(document: object) -> str:
    return blake2b(msgspec.json.encode(document), digest_size=8).hexdigest()
