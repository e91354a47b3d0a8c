"""A rolled sum laid out left to right, ready to be shown or added up."""

from msgspec import Struct

from rules.dice.tokens import Constant, Symbol


class Face(Struct, frozen=True):
    """One die. A Fate die has three sides and a value of -1, 0 or 1."""

    sides: int
    value: int
    fate: bool
    kept: bool
    repeat: int
    term: int  # counts dice terms only, from 0 in each repeat
    exploded: bool = False  # the next die was rolled because of this one


class NamedValue(Struct, frozen=True, tag="value"):
    key: str
    value: int


class Pool(Struct, frozen=True, tag="pool"):
    faces: list[Face]
    total: int
    notation: str


Piece = Symbol | Constant | NamedValue | Pool
