"""How long something lasts."""

from math import ceil

from handlers.parsing.details.damage import notation
from handlers.parsing.details.model import Certainty, Detail, Details
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import entry_words as w
from locales.forms import can_be
from rules.entries import Duration, Section
from rules.limits import Limit

_SECONDS_A_ROUND = 6
_SECONDS_IN = {1: w.SECONDS, _SECONDS_A_ROUND: w.ROUNDS, 60: w.MINUTES, 3600: w.HOURS}
_SPANS = w.SECONDS | w.ROUNDS | w.MINUTES | w.HOURS | w.DAY | w.LONG_SPANS | w.UNCOUNTED_SPANS
# In words.
_LONGEST_SPAN = 4
_NAMED = {
    # Rounds are counted at the end of the bearer's turns, from the first full one.
    Duration.ROUNDS: w.NEXT_TURN,
    Duration.FIGHT: w.FIGHT,
    Duration.NEXT_ROLL: w.NEXT_ROLL,
    Duration.SHORT_REST: w.UNTIL_SHORT_REST,
    Duration.LONG_REST: w.UNTIL_LONG_REST,
    Duration.PERMANENT: w.FOREVER,
}


def any_time(scanner: Scanner) -> Detail | None:
    return scanner.attempt(named_time) or scanner.attempt(counted_time)


def named_time(scanner: Scanner) -> Detail | None:
    start = scanner.at
    if scanner.take(w.VAGUE_TIME):
        return Detail(Details(vague_time=scanner.between(start, scanner.at)), Certainty.LIKELY)
    found = scanner.one_of(_NAMED)
    if found is None and scanner.take(w.FOR):
        found = scanner.one_of(_NAMED)
    if found is None:
        scanner.at = start
        return _vague_time(scanner)
    says = Details(duration=found, rounds=int(found is Duration.ROUNDS))
    return Detail(says, Certainty.SURE if scanner.at - start > 2 else Certainty.LIKELY)


def _vague_time(scanner: Scanner) -> Detail | None:
    """As in "until he attacks" or "for a few rounds"."""
    start = scanner.at
    is_open = scanner.sees(w.AS_LONG_AS)
    is_uncounted = scanner.sees(w.SEVERAL, scanner.sees(w.FOR))
    if scanner.section is not Section.EFFECTS or not (is_open or is_uncounted):
        return None
    scanner.plain_words()
    return Detail(Details(vague_time=scanner.between(start, scanner.at)), Certainty.LIKELY)


def counted_time(scanner: Scanner) -> Detail | None:
    """As in "for 3 rounds", "1 minute" or "1d4 rounds"."""
    start, is_led = scanner.at, False
    while scanner.at - start < 3 and scanner.take(w.FOR):
        is_led = True
        scanner.mark(":")
    is_a_numeral = len(scanner.word) > 3 and can_be(scanner.word, "NUMR")
    rolled = notation(scanner)
    count = None if rolled else _span_count(scanner)
    if count is not None and scanner.take(w.LONG_SPANS):
        return Detail(Details(vague_time=scanner.between(start, scanner.at)), Certainty.LIKELY)
    if seconds := scanner.one_of({30: w.HALF_A_MINUTE, 1800: w.HALF_AN_HOUR}):
        return Detail(Details(duration=Duration.ROUNDS, rounds=seconds // _SECONDS_A_ROUND))
    is_counted = rolled or count is not None or scanner.sees(w.ONE_SPAN)
    seconds = scanner.one_of(_SECONDS_IN) if is_counted else None
    if seconds is None:
        return _other_span(scanner, start) if is_led or is_a_numeral else None
    if rolled:
        factor = seconds // _SECONDS_A_ROUND
        rolled = rolled if factor == 1 else f"({rolled})*{factor}"
        return Detail(Details(rounds_roll=rolled) if factor else Details(unsupported=True))
    rounds = max(1, ceil((1 if count is None else count) * seconds / _SECONDS_A_ROUND))
    Limit.NUMBER.check(rounds)
    says = Details(duration=Duration.ROUNDS, rounds=rounds)
    if count is None:
        # «Яд раунд» and «Сон на минуту», but not «Последний час».
        if is_led:
            return Detail(says, Certainty.LIKELY)
        return Detail(says, Certainty.NOUN) if seconds == _SECONDS_A_ROUND else None
    return Detail(says)


def _span_count(scanner: Scanner) -> float | None:
    """A time may have a fraction: «полторы», «две с половиной», «1,5»."""
    if value := scanner.one_of({1.5: w.ONE_AND_A_HALF, 0.5: w.HALF}):
        return value
    token = scanner.peek()
    if token.kind == "number" and not token.typed.isdecimal():
        scanner.at += 1
        return min(float(token.typed.replace(",", ".")), Limit.NUMBER.maximum)
    count = scanner.amount()
    return None if count is None else count + scanner.take(w.AND_A_HALF) / 2


def _other_span(scanner: Scanner, start: int) -> Detail | None:
    """Any other words between "for" and a unit of time, as in «на четверть часа»."""
    for _word in range(_LONGEST_SPAN if scanner.section is Section.EFFECTS else 0):
        if scanner.take(_SPANS):
            return Detail(Details(vague_time=scanner.between(start, scanner.at)), Certainty.LIKELY)
        scanner.at += bool(scanner.word)
    return None
