"""Whom a part of an ability is done to."""

from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from locales.forms import can_be

_WHOM = {True: a.THE_USER, False: a.THE_TARGET}


def whom(scanner: Scanner, said: bool | None = None) -> bool | None:
    """True for the user and False for a target. If the words do not say, what was said before."""
    found = scanner.one_of(_WHOM)
    if found is None:
        return said
    end = scanner.at
    # «На себя или на друга» leaves the choice.
    if scanner.take(w.AND) and scanner.one_of(_WHOM) is (not found):
        return False
    scanner.at = end
    return found


def opening_whom(scanner: Scanner) -> bool | None:
    found = whom(scanner)
    if found is not None:
        scanner.mark(":")
    return found


def is_set_off(scanner: Scanner) -> bool:
    """Whether this place is not simply the next word of a name."""
    before = scanner.peek(-1)
    return scanner.at > 0 and (before.kind != "word" or len(before.typed) == 1)


def follows_a_whole_name(scanner: Scanner) -> bool:
    """As in «Оберег оболочка 6», but not in «Удар щитом 2к6» or «Огненный щит 5»."""
    before = scanner.folded[scanner.at - 1] if scanner.at else ""
    return can_be(before, "NOUN") and can_be(scanner.word, "sing", "nomn")


def has_a_subject(scanner: Scanner) -> bool:
    """Whether somebody else is named before the verb, as in «собеседник теряет»."""
    before = scanner.folded[scanner.at - 1] if scanner.at else ""
    is_somebody = can_be(before, "NOUN", "nomn", "anim") or can_be(before, "NPRO", "3per")
    return is_somebody and not (scanner.sees(w.SELF, -1) or can_be(scanner.word, "1per"))
