"""The check with which a target resists, and what a success spares them."""

from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from rules.on_use import Resistance, Taken
from rules.ranks import Stat

_TAKEN = {Taken.HALF: a.HALF_DAMAGE, Taken.NONE: a.NO_DAMAGE, Taken.ALL: a.FULL_DAMAGE}
_MARKERS = a.RESISTS | a.THROWS | a.UNLESS_IT_PASSES
_OTHERS = w.OTHERS | a.EVERY
# In tokens: about two sentences.
_REACH = 30


def resistance(scanner: Scanner) -> Detail | None:
    """As in "Will save 14", "the target rolls Body against 12" or "Agility DC 15, half damage".

    With no such word, "Will check 14" is the user's own.
    """
    if not scanner.is_usable:
        return None
    is_marked = _lead(scanner)
    stat, difficulty = _check(scanner)
    if stat is None:
        return None
    is_marked |= scanner.take(a.RESISTS)
    if difficulty is None and is_marked:
        difficulty = scanner.attempt(_difficulty)
    if scanner.take(a.NEGATES):
        _pass_what_is_avoided(scanner)
        is_marked = True
    is_followed_by_a_failure = scanner.sees(a.ON_FAILURE, scanner.sees_mark(",.;"))
    is_marked |= difficulty is not None and (fails_otherwise(scanner) or is_followed_by_a_failure)
    taken = scanner.attempt(_outcome) or (_of_later_dice(scanner) if is_marked else None)
    is_a_bonus = scanner.sees_mark("+−") or scanner.peek().kind == "dice"
    if not (is_marked or taken) or (difficulty is None and (is_a_bonus or scanner.word)):
        return None
    return Detail(Details(on_use=[Resistance(stat=stat, difficulty=difficulty)], taken=taken))


def outcome(scanner: Scanner) -> Detail | None:
    """What a success spares, when other words stand between it and the check."""
    earlier = scanner.earlier(_REACH)
    taken = _outcome(scanner) if scanner.word and _MARKERS.occurs_in(earlier) else None
    return Detail(Details(taken=taken)) if taken and scanner.is_usable else None


def fails_otherwise(scanner: Scanner) -> bool:
    """As in «Ловкость 13 или Оглушение»."""
    is_after_a_figure = scanner.peek(-1).kind == "number" or scanner.sees_mark(")+", -1)
    return is_after_a_figure and scanner.sees(a.OR)


def has_failed(scanner: Scanner) -> bool:
    """Whether these words tell what befalls a target who has not resisted."""
    earlier = scanner.earlier(_REACH // 3)
    return a.ON_FAILURE.occurs_in(earlier) and "." not in earlier


def _of_later_dice(scanner: Scanner) -> Taken | None:
    """In «при провале 2к8 урона» there is none on a success, unless it says so further on."""
    ahead = range(scanner.at, scanner.at + _REACH // 3)
    failures = [at for at in ahead if a.ON_FAILURE.length_at(scanner.folded, at)]
    if not any(scanner.token(at).kind == "dice" for at in ahead if failures and at > failures[0]):
        return None
    rest = scanner.folded[scanner.at : scanner.at + _REACH]
    return Taken.HALF if a.HALF_DAMAGE.occurs_in(rest) else Taken.NONE


def _lead(scanner: Scanner) -> bool:
    if scanner.take(a.UNLESS_IT_PASSES):
        return True
    is_of_the_target = scanner.take(w.OTHERS) or scanner.take(a.THE_TARGET)
    earlier = scanner.earlier(_REACH // 3)
    is_thrown = (is_of_the_target or _OTHERS.occurs_in(earlier)) and scanner.take(a.THROWS)
    return scanner.take(a.RESISTS) or is_thrown


def _check(scanner: Scanner) -> tuple[Stat | None, int | None]:
    """The characteristic and the Difficulty, in either order and perhaps in brackets."""
    scanner.mark(":")
    is_bracketed = scanner.mark("(")
    scanner.take(w.CHECK)
    difficulty = scanner.attempt(_difficulty)
    scanner.take(a.BY_STAT)
    stat = scanner.stat()
    if difficulty is None:
        difficulty = scanner.attempt(lambda each: _difficulty(each, after_a_comma=is_bracketed))
    return (None, None) if is_bracketed and not scanner.mark(")") else (stat, difficulty)


def _difficulty(scanner: Scanner, *, after_a_comma: bool = False) -> int | None:
    has_comma, is_bracketed = scanner.mark(","), scanner.mark("(")
    scanner.take(w.BY)
    is_named = scanner.take(w.DIFFICULTY)
    scanner.take(w.DIFFICULTY)
    if is_named:
        scanner.mark(".:")
    value = scanner.number()
    if not scanner.take(a.OR_MORE) and scanner.peek().is_glued:
        scanner.mark("+")
    counts_something = scanner.sees(w.EXHAUSTION | w.OCCASIONS | w.ROUNDS | w.RESOURCES)
    if counts_something or (has_comma and not (is_named or after_a_comma)):
        return None
    return None if is_bracketed and not scanner.mark(")") else value


def _pass_what_is_avoided(scanner: Scanner) -> None:
    """Skips the verb of «чтобы не уснуть»."""
    if scanner.sees(w.NEGATIONS, -1) and scanner.word:
        scanner.at += 1


def _outcome(scanner: Scanner) -> Taken | None:
    _ = scanner.mark(",;:" + DASHES) or scanner.take(w.AND)
    is_bracketed = scanner.mark("(")
    scanner.take(a.ON_SUCCESS)
    scanner.mark(":=" + DASHES)
    scanner.take(w.OTHERS | w.BY)
    if not scanner.sees(a.NO_DAMAGE):
        scanner.take(a.RECEIVES)
        scanner.take(a.AT_MOST)
    taken = scanner.one_of(_TAKEN)
    scanner.take(a.ON_SUCCESS)
    return None if is_bracketed and not scanner.mark(")") else taken
