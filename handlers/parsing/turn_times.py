"""How long a turn may take: «90 с», «1,5 часа», «1ч30м», «двое суток»."""

import re
from fractions import Fraction

from game.operations.campaigns import SHORTEST_TURN
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.keywords import spelt_number
from handlers.presentation.house_rules import seconds
from locales import _, words
from rules.limits import Limit
from rules.words import fold

_TOKEN = re.compile(r"[0-9]{1,8}(?:[.,][0-9]{1,2})?(?![0-9])|[^\W\d_]+|[^\s.,]")
_HALF = re.compile(r"\bпол[ -]")
_MINUTE, _HOUR, _DAY = 60, 60 * 60, 24 * 60 * 60


def read_turn_time(call: Call, text: str) -> int:
    """In seconds. A number with no unit is asked about."""
    Limit.NAME.check(len(text))
    total, amount, last_unit = Fraction(0), None, None
    for token in _TOKEN.findall(_HALF.sub("пол", fold(text))):
        unit, number = _units().get(token), _number(token)
        if unit and unit < (last_unit or unit + 1):
            total, amount, last_unit = total + unit * (1 if amount is None else amount), None, unit
        elif number is not None and amount is None:
            amount = number
        elif token not in words("a, per, turn, for, and (in a time)"):
            raise BadInput(
                _(
                    "I do not understand “{word}”. Say how long, such as 12 hours.",
                    word=clip(token, 40),
                )
            )
    if amount is not None:
        units = [each for each in (1, _MINUTE, _HOUR, _DAY) if each < (last_unit or _DAY + 1)]
        units = units[-1:] if last_unit else units
        options = {
            int(total + amount * each): seconds(int(total + amount * each)) for each in units
        }
        return call.choose("unit", _("How long is that?"), options) if amount else int(total)
    if last_unit is None:
        raise BadInput(_("I see no time here."))
    return int(total)


def checked_turn_time(time: int) -> int | None:
    """Zero is no timer."""
    if 0 < time < SHORTEST_TURN:
        raise BadInput(_("A turn takes at least {time}.", time=seconds(SHORTEST_TURN)))
    return time or None


def _number(token: str) -> Fraction | None:
    if token[0] in "0123456789":
        return Fraction(token.replace(",", "."))
    if token in words("one and a half (hours)"):
        return Fraction(3, 2)
    collective = {2: words("two (days)"), 3: words("three (days)")}
    spelt = next((n for n, each in collective.items() if token in each), spelt_number(token))
    return None if spelt is None else Fraction(spelt)


def _units() -> dict[str, int]:
    spellings = {
        1: words("s, sec, second, seconds"),
        _MINUTE // 2: words("half-minute"),
        _MINUTE: words("min, minute, minutes, m"),
        _HOUR // 2: words("half-hour"),
        _HOUR: words("hour, hours, h"),
        _DAY // 2: words("half-day"),
        _DAY: words("d, day, days"),
        7 * _DAY: words("week, weeks"),
    }
    return {word: unit for unit, each in spellings.items() for word in each}
