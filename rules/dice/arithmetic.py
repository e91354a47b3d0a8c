"""Adds up the very pieces that people are shown, so the two cannot disagree."""

from collections import deque
from collections.abc import Iterable

from rules.dice.errors import DivisionByZero
from rules.dice.pieces import Piece, Pool
from rules.dice.tokens import Symbol


def evaluate(pieces: Iterable[Piece]) -> int:
    return _sum(deque(pieces))


def _sum(pieces: deque[Piece]) -> int:
    total = _product(pieces)
    while sign := _take(pieces, "+−"):
        term = _product(pieces)
        total += term if sign == "+" else -term
    return total


def _product(pieces: deque[Piece]) -> int:
    total = _operand(pieces)
    while sign := _take(pieces, "×÷"):
        factor = _operand(pieces)
        if sign == "×":
            total *= factor
        elif factor == 0:
            raise DivisionByZero
        else:
            total //= factor
    return total


def _operand(pieces: deque[Piece]) -> int:
    piece = pieces.popleft()
    if isinstance(piece, Pool):
        return piece.total
    if not isinstance(piece, Symbol):
        return piece.value
    if piece.unary:
        return -_operand(pieces)
    bracketed = _sum(pieces)
    _take(pieces, ")")
    return bracketed


def _take(pieces: deque[Piece], signs: str) -> str | None:
    if pieces and isinstance(piece := pieces[0], Symbol) and piece.text in signs:
        pieces.popleft()
        return piece.text
    return None
