"""When a mechanic acts: with which characteristics, and in which situations."""

from dataclasses import dataclass, field

from handlers.parsing.details.nominative import is_a_verb, nominative
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.keywords import read_stat
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import CONDITION_WORDS, DETAIL_WORDS, TIME_WORDS
from locales.forms import can_be
from rules.limits import Limit
from rules.mechanics import Scope
from rules.ranks import Rank, Stat
from rules.words import fold

_SCOPES = {
    Scope.AUTOMATIC: w.ALWAYS,
    Scope.OWN_USE: w.WHEN_USED,
    Scope.SITUATIONAL: w.WHEN_IT_APPLIES,
}
_MOST_WORDS = 6
_MOST_PARTS = 12
_ENDS_A_PHRASE = w.AND | w.BUTS | w.ETC | w.GIVES | w.NEGATIONS | w.MADE | w.EACH_TURN
_ENDS_A_PHRASE |= DETAIL_WORDS | w.PENALTY | w.BONUS | w.WHEN_USED
_FIGURES = w.DEFENCE | w.SPEED | w.HEALTH
_DANGLING = w.PREPOSITIONS | w.CUES
_NUMERALS = (*w.NUMERALS.values(), w.ONE_AND_A_HALF, w.HALF, w.HALF_A_MINUTE, w.HALF_AN_HOUR)
_NO_SITUATION = w.ROUNDS | w.MINUTES | w.HOURS | w.DAMAGE | w.OCCASIONS


@dataclass
class Condition:
    stats: list[Stat] = field(default_factory=list)
    situations: list[str] = field(default_factory=list)
    scope: Scope | None = None
    # "All checks", in so many words.
    is_general: bool = False
    # Written in brackets, as the bot prints a toggle.
    is_verbatim: bool = False

    @property
    def is_said(self) -> bool:
        return bool(self.stats or self.situations or self.scope or self.is_general)

    @property
    def situation(self) -> str:
        """As many of them as a caption holds."""
        parts = list(dict.fromkeys(self.situations))
        while parts[1:] and len(", ".join(parts)) > Limit.NAME.maximum:
            parts.pop()
        return ", ".join(parts)[: Limit.NAME.maximum].strip()


def read_when(scanner: Scanner, when: Condition, *, on_checks: bool = True) -> None:
    """Adds what follows: "to Will against fear", "when wounded", "(Will, fear)"."""
    for _ in range(_MOST_PARTS):
        start = scanner.at
        if scope := scanner.one_of(_SCOPES):
            when.scope = scope
        elif scanner.sees_mark("("):
            scanner.attempt(lambda each: _bracketed(each, when, on_checks))
        elif scanner.sees(w.TIMES_OF_DAY):
            scanner.take(w.TIMES_OF_DAY)
            when.situations.append(scanner.between(start, scanner.at).lower())
        elif scanner.sees(w.CLAUSES) or (scanner.sees_mark(",") and scanner.sees(w.CLAUSES, 1)):
            scanner.mark(",")
            when.situations.append(_clause(scanner))
        elif not scanner.sees(TIME_WORDS) and not scanner.sees(w.EACH_TURN):
            scanner.attempt(lambda each: _cued(each, when))
        if scanner.at == start:
            return


def _clause(scanner: Scanner) -> str:
    start = scanner.at
    while scanner.at - start <= _MOST_WORDS and (scanner.word or scanner.peek().kind == "number"):
        if scanner.at > start and (scanner.sees(DETAIL_WORDS) or scanner.sees(w.GIVES)):
            break
        scanner.at += 1
    return scanner.between(start, scanner.at).lower()


def _cued(scanner: Scanner, when: Condition) -> bool | None:
    start = scanner.at
    if not scanner.take(w.CUES):
        return None
    return read_subjects(scanner, when, scanner.between(start, scanner.at).lower()) or None


def read_subjects(scanner: Scanner, when: Condition, cue: str = "") -> bool:
    """As in "all checks", "checks of Will and Mind" or "charm, sympathy"."""
    is_general = scanner.take(w.ALL)
    has_checks = scanner.take(w.CHECKS)
    # «К броскам союзника» tells whose they are, and not when.
    scanner.at += has_checks and scanner.sees(a.THE_TARGET) and not scanner.sees(w.CUES)
    end, is_found = scanner.at, False
    if has_checks and not scanner.sees(TIME_WORDS):
        cue = "" if not scanner.take(w.CUES) else scanner.between(end, scanner.at).lower()
    for _ in range(_MOST_PARTS):
        if stat := scanner.stat():
            when.stats += [] if stat in when.stats else [stat]
        elif phrase := _phrase(scanner, cue, is_further=is_found):
            when.situations.append(phrase)
        else:
            break
        scanner.take(w.CHECKS)
        end, is_found = scanner.at, True
        if scanner.take(w.ETC) or (scanner.mark(",") and scanner.take(w.ETC)):
            scanner.mark(".")
            end = scanner.at
            break
        if not scanner.take(w.AND) and scanner.at == end:
            break
        if not scanner.sees(TIME_WORDS):
            scanner.take(w.CUES)
    scanner.at = end
    when.is_general |= is_general and not is_found
    return is_found or has_checks or is_general


def _phrase(scanner: Scanner, cue: str, *, is_further: bool) -> str | None:
    start = scanner.at
    if quoted := scanner.quoted():
        return quoted
    if is_further and scanner.sees(_FIGURES):
        return None
    if scanner.sees(_NO_SITUATION) or any(map(scanner.sees, _NUMERALS)):
        return None
    while scanner.at - start < _MOST_WORDS and _goes_on(scanner, is_first=scanner.at == start):
        scanner.at += 1
    while scanner.at > start and scanner.sees(_DANGLING, -1):
        scanner.at -= 1
    parts = [each.typed.lower() for each in scanner.tokens[start : scanner.at]]
    if not parts or parts[0].isascii():
        return " ".join(parts) if len(parts) <= (2 if is_further else _MOST_WORDS) else None
    named = nominative(parts)
    if is_further and (named is None or len(parts) > 3 or _starts_anew(scanner, start, named)):
        return None
    return " ".join(named or [cue, *parts]).strip()


def _starts_anew(scanner: Scanner, start: int, named: list[str]) -> bool:
    """In «помеха на бег, старая рана» the words after the comma are no second situation."""
    first = scanner.folded[start]
    is_unchanged = fold(" ".join(named)) == " ".join(scanner.folded[start : scanner.at])
    is_after_a_comma = scanner.token(start - 1).typed == ","
    if not (is_after_a_comma and is_unchanged):
        return False
    return len(named) > 1 or bool(scanner.word) or not can_be(first, "accs")


def _goes_on(scanner: Scanner, *, is_first: bool) -> bool:
    word, typed = scanner.word, scanner.peek().typed
    if not word or typed in Rank.__members__ or (len(typed) == 1 and typed.isupper()):
        return False
    if scanner.sees(w.TIMES) or scanner.sees(w.CLAUSES) or (word.isascii() and word in w.CHECKS):
        return False
    if is_first and scanner.sees(w.ATTACKS):
        return True
    is_a_sentence = not is_first and typed.istitle() and scanner.peek(1).kind == "word"
    return not (scanner.sees(_ENDS_A_PHRASE) or is_a_sentence or is_a_verb(word))


def _bracketed(scanner: Scanner, when: Condition, on_checks: bool) -> bool | None:
    """Words with no preposition stay as they are written, which is how the bot prints them."""
    scanner.mark("(")
    found = Condition()
    while read_stat(scanner.word) and scanner.sees_mark(",)", 1) and (stat := scanner.stat()):
        found.stats.append(stat)
        scanner.mark(",")
    start = scanner.at
    if quoted := scanner.quoted():
        found.situations.append(quoted)
    elif scanner.sees(CONDITION_WORDS):
        read_when(scanner, found)
    elif on_checks and not scanner.sees(DETAIL_WORDS) and len(scanner.word) > 1:
        while scanner.at - start < Limit.NAME.maximum and (scanner.word or scanner.sees_mark(",")):
            scanner.at += 1
        found.situations.append(scanner.between(start, scanner.at))
    if not (found.is_said and scanner.mark(")")):
        return None
    when.stats += found.stats
    when.situations += found.situations
    when.scope, when.is_verbatim = found.scope or when.scope, True
    return True
