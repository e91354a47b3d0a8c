"""Raising or lowering a rank."""

from handlers.parsing.details.conditions import Condition, read_when
from handlers.parsing.details.mechanics import typed_mechanic
from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.recipients import whom
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from rules.mechanics import Kind
from rules.ranks import Rank, read_rank

_SHIFTS = {1: w.RAISES | a.GROWS, -1: w.LOWERS | a.FALLS}


def rank_shift(scanner: Scanner) -> Detail | None:
    """As in "Body +1 rank", "+1 rank to Will", "lowers Mind by 2 ranks" or "Body rises to A"."""
    sign, when = scanner.one_of(_SHIFTS), Condition()
    has_noun = scanner.take(w.RANK)
    whom(scanner)
    while (stat := scanner.stat()) and stat not in when.stats:
        when.stats.append(stat)
        end = scanner.at
        if not (scanner.take(w.AND) and scanner.stat()):
            scanner.at = end
            break
        scanner.at -= 1
    whom(scanner)
    sign = sign or scanner.one_of(_SHIFTS)
    scanner.take(a.COUNTS_AS)
    if not (has_noun or when.stats or scanner.sees_mark("+-−–") or scanner.sees(w.PLUS | w.MINUS)):
        return None
    if scanner.take(a.UP_TO):
        found = _set(scanner, is_named=has_noun or sign is not None)
    else:
        found = _steps(scanner, sign, has_noun=has_noun)
    if found is None:
        return None
    if not when.stats and (stat := scanner.stat()):
        when.stats.append(stat)
    read_when(scanner, when)
    # A bare «+1 ранг» does not say of what.
    is_said = when.stats or when.is_general
    return Detail(Details(mechanics=[typed_mechanic(*found, when)])) if is_said else None


def _set(scanner: Scanner, *, is_named: bool) -> tuple[Kind, int] | None:
    is_named |= scanner.take(w.RANK) or scanner.peek().typed in Rank.__members__
    rank = read_rank(scanner.peek().typed) if scanner.word and is_named else None
    scanner.at += 1
    return (Kind.SET_RANK, rank.modifier) if rank else None


def _steps(scanner: Scanner, sign: int | None, *, has_noun: bool) -> tuple[Kind, int] | None:
    value = scanner.signed()
    if value is not None:
        scanner.at += scanner.sees(w.TO) and scanner.sees(w.RANK, 1)
        return (Kind.RANK, value) if scanner.take(w.RANK) or has_noun else None
    if not scanner.take(w.BY):
        return None
    value, has_unit = scanner.amount(), scanner.take(a.STEPS)
    # «Тело на 2 ранга выше, Разум на 1 ниже».
    earlier = scanner.earlier(12)
    has_noun |= any(
        each in a.STEPS and w.BY.occurs_in(earlier[max(0, at - 2) : at])
        for at, each in enumerate(earlier)
    )
    sign = sign or scanner.one_of(_SHIFTS)
    return (Kind.RANK, sign * (value or 1)) if sign and (has_unit or (has_noun and value)) else None
