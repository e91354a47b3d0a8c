"""Ranks, counts, weights and sizes."""

from handlers.parsing.details.model import GAUGES, Certainty, Detail, Details
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.parsing.keywords import read_stat
from handlers.parsing.typed_ranks import sure_rank
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import BOOK_TYPES, DETAIL_WORDS, VOCABULARY
from locales.forms import can_be, is_counted_by
from rules.entries import Duration, Section
from rules.limits import Limit
from rules.ranks import Rank, read_rank

_DETAIL_STARTS = DETAIL_WORDS | BOOK_TYPES | w.FIGURE_NAMES | w.WEAPON | w.TIMES | w.COSTS
# Two Russian prepositions look like ranks.
_CASES_AFTER = {"с": ("ablt", "gent"), "в": ("loct", "accs")}


def rank(scanner: Scanner) -> Detail | None:
    """As in "A", "rank A", "A rank" or "A (+4)"."""
    if scanner.sees(w.LABELS, -1):
        return None
    letters, _hyphen, noun = scanner.word.partition("-")
    if noun in w.RANK and (joined := read_rank(letters)):
        scanner.at += 1
        return Detail(Details(rank=joined))
    is_named = scanner.label(w.RANK)
    typed, before = scanner.peek().typed, scanner.peek(-1)
    if not scanner.word or not (is_named or _stands_as_a_rank(scanner)):
        return None
    found = read_rank(typed)
    if found is None:
        return None
    scanner.at += 1
    is_named = is_named or (not _is_a_rank_ahead(scanner) and scanner.take(w.RANK))
    has_modifier = scanner.attempt(lambda each: _modifier(each, found)) is not None
    scanner.attempt(_note)
    is_set_off = before.kind == "mark" and scanner.peek().is_mark
    # A capital in the middle of a Russian line. In an English one it may be "A" or "Plan B".
    is_russian = not (before if scanner.sees_mark(",") else scanner.peek()).typed.isascii()
    is_a_capital = typed.isupper() and is_russian and before.kind == "word"
    is_sure = (
        is_named or has_modifier or is_set_off or (is_a_capital and not before.typed.isupper())
    )
    return Detail(Details(rank=found), Certainty.SURE if is_sure else Certainty.LIKELY)


def _stands_as_a_rank(scanner: Scanner) -> bool:
    """Some letters are words too, which go on to something: «с ядом», "a torch"."""
    word, following = scanner.word, scanner.peek(1)
    if len(word) > 3:
        return False
    if word in ("сс", "ссс"):
        return following.kind != "word"
    if word not in _CASES_AFTER:
        return (
            word != "а"
            or following.kind != "word"
            or not scanner.peek(-1).is_mark
            or _is_before_a_detail(scanner)
        )
    if scanner.peek().typed.isupper():
        noun = scanner.folded[scanner.at + 1] if following.kind == "word" else ""
        is_governed = any(can_be(noun, case) for case in _CASES_AFTER[word])
        return not is_governed or _is_before_a_detail(scanner)
    goes_on = following.kind == "word" or (
        scanner.sees_mark("+" + DASHES, 1) and scanner.peek(2).is_glued
    )
    return not goes_on and (following.kind != "number" or scanner.sees(w.EXHAUSTION, 2))


def _is_before_a_detail(scanner: Scanner) -> bool:
    return scanner.sees(_DETAIL_STARTS, 1)


def _is_a_rank_ahead(scanner: Scanner) -> bool:
    return scanner.peek(1).typed in Rank.__members__


def _modifier(scanner: Scanner, of: Rank) -> int | None:
    if scanner.mark("("):
        value = scanner.signed()
        if value is None and (value := scanner.number()) != of.modifier:
            return None
        return value if scanner.mark(")") else None
    value = scanner.signed()
    return value if value == of.modifier and scanner.peek().is_mark else None


def _note(scanner: Scanner) -> bool | None:
    return (scanner.mark("(") and scanner.take(w.RANK_NOTE) and scanner.mark(")")) or None


def count(scanner: Scanner) -> Detail | None:
    """As in "x3", "3x", "3 pcs" or "count: 3"."""
    if scanner.take(w.TIMES) or scanner.mark("*") or scanner.label(w.COUNT):
        value = scanner.number()
    elif (change := scanner.signed()) is not None:
        return Detail(Details(change=change)) if _pieces(scanner) else None
    else:
        value = scanner.amount()
        is_times = scanner.peek(1).kind != "number" and scanner.take(w.TIMES)
        return (
            Detail(Details(count=value))
            if value is not None and (is_times or _pieces(scanner))
            else None
        )
    _pieces(scanner)
    return None if value is None else Detail(Details(count=value))


def spelt_count(scanner: Scanner) -> int | None:
    """As in «два кинжала». «Пара сапог» and «Три Сестры» are names."""
    word, following = scanner.word, scanner.peek(1)
    if not (word and following.kind == "word" and following.typed.islower()):
        return None
    if can_be(following.typed, "gent", "plur") and (lot := scanner.one_of(w.LOTS)):
        return lot
    value, noun = scanner.amount(), following.typed
    if value is None:
        return None
    if word.isascii():
        return value if noun.endswith("s") else None
    if value == 1:
        return value if can_be(word, "ADJF") and not can_be(noun, "PREP") else None
    agrees = can_be(noun, "gent") or can_be(noun, "ADJF", "plur")
    return value if can_be(word, "NUMR", "nomn") and agrees else None


def _pieces(scanner: Scanner) -> bool:
    found = scanner.take(w.PIECES)
    if found:
        scanner.mark(".")
    return found


def weight(scanner: Scanner) -> Detail | None:
    """As in "weight 2" or "1.5 kg"."""
    is_named = scanner.label(w.WEIGHT)
    if scanner.peek().kind != "number":
        return None
    value = float(scanner.peek().typed.replace(",", "."))
    may_be_a_year = value > 999 and scanner.between(scanner.at, scanner.at + 1).isdecimal()
    scanner.at += 1
    in_grams = scanner.take(w.GRAMS)
    has_unit = in_grams or scanner.take(w.KILOS)
    if not (has_unit or is_named):
        return None
    Limit.NUMBER.check(int(min(value, 2 * Limit.NUMBER.maximum)))
    if not has_unit and (doubt := other_unit(scanner, value)):
        return doubt
    found = Details(weight=round(value / 1000 if in_grams else value, 3))
    # «1943 г» is a year.
    return None if in_grams and not is_named and may_be_a_year else Detail(found)


def other_unit(scanner: Scanner, value: float) -> Detail | None:
    """A word right after a figure that may be its unit, as in «вес 2 фунта» or «2 км»."""
    word = scanner.word
    if not scanner.peek().typed.islower() or not word or scanner.peek(1).kind == "number":
        return None
    is_a_detail = scanner.sees(VOCABULARY) or read_stat(word) or scanner.known.damage_type(word)
    if is_a_detail or sure_rank(word) or can_be(word, "PREP"):
        return None
    is_short = len(word) == 1 or (len(word) <= 3 and (word.isascii() or can_be(word, "Abbr")))
    # A fraction takes the same case as two does.
    count = int(value) if value == int(value) else 2
    is_singular = count % 10 == 1 and can_be(word, "NOUN", "nomn", "sing")
    is_counted = is_counted_by(count, word) and (word.isascii() or can_be(word, "NOUN"))
    if not (is_short or is_counted or (is_singular and scanner.peek(1).is_mark)):
        return None
    scanner.at += 1
    return Detail(Details(unsupported=True))


def size(scanner: Scanner) -> Detail | None:
    """As in "4/12", "4 of 12", "max 12" or "12 points"."""
    if scanner.section not in GAUGES:
        return None
    if scanner.take(w.NO_MAXIMUM):
        return Detail(Details(has_no_maximum=True))
    is_a_counter = scanner.section is Section.COUNTERS
    if is_a_counter and scanner.take(w.RESET):
        return Detail(Details(current=0), Certainty.LIKELY)
    if is_a_counter and scanner.mark("="):
        value = scanner.integer()
        return None if value is None else Detail(Details(current=value))
    # «Стресс на 3» may be a change as well as a size.
    is_named = not (is_a_counter and scanner.sees(w.BY)) and scanner.take(w.SIZE)
    first = scanner.number()
    if first is None:
        return None
    if scanner.mark("/") or scanner.take(w.OUT_OF):
        second = scanner.number()
        return (
            None if second is None or is_named else Detail(Details(current=first, maximum=second))
        )
    has_unit = scanner.take(w.POINTS) or scanner.take(w.HEALTH)
    if is_a_counter and not is_named:
        return Detail(Details(current=first), Certainty.LIKELY) if has_unit else None
    return Detail(Details(maximum=first), Certainty.LIKELY) if is_named or has_unit else None


def change(scanner: Scanner) -> Detail | None:
    value = scanner.signed()
    return None if value is None else Detail(Details(change=value))


def bare_number(scanner: Scanner) -> Detail | None:
    """A number with no unit: a count, rounds or a size, by the kind of entry."""
    if scanner.sees(w.LABELS, -1) or scanner.sees_mark("№#", -1):
        return None
    value = scanner.number()
    if value is None:
        return None
    meanings = {
        Section.ITEMS: Details(count=value),
        Section.EFFECTS: Details(duration=Duration.ROUNDS, rounds=max(1, value)),
        **dict.fromkeys(GAUGES, Details(maximum=value)),
        Section.COUNTERS: Details(current=value),
    }
    found = meanings.get(scanner.section)
    return Detail(found, Certainty.LIKELY) if found else None
