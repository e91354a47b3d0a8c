"""Words that keep what follows them from being a rule: "no penalty", "may have"."""

from enum import Enum, auto

from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import entry_words as w

_SENTENCE_ENDS = ".!?;()\n"


class Mood(Enum):
    STATED = auto()
    DENIED = auto()
    HEDGED = auto()


def moods(scanner: Scanner) -> list[Mood]:
    """Each token's mood. A denial lasts to the end of its clause, and a hedge of its sentence."""
    found, mood = [], Mood.STATED
    for at in range(len(scanner.tokens)):
        scanner.at = at
        if scanner.sees_mark(_SENTENCE_ENDS) or (mood is Mood.DENIED and _starts_a_clause(scanner)):
            mood = Mood.STATED
        found.append(mood)
        if scanner.sees(w.HEDGES):
            mood = Mood.HEDGED
        elif mood is Mood.STATED and scanner.sees(w.NEGATIONS):
            mood = Mood.DENIED
    return found


def _starts_a_clause(scanner: Scanner) -> bool:
    is_a_dash = scanner.sees_mark(DASHES) and not scanner.peek(1).is_glued
    gives_too = scanner.sees(w.AND) and scanner.sees(w.GIVES, 1)
    return scanner.sees_mark(",:") or is_a_dash or gives_too or scanner.sees(w.BUTS)
