"""Giving a shell."""

from handlers.parsing.details.damage import notation, type_list
from handlers.parsing.details.model import GAUGES, Certainty, Detail, Details
from handlers.parsing.details.recipients import (
    follows_a_whole_name,
    has_a_subject,
    is_set_off,
    opening_whom,
    whom,
)
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from rules.entries import Section
from rules.on_use import Warding

_OTHER_MEASURES = w.ROUNDS | w.MINUTES | w.HOURS | w.SECONDS | w.EXHAUSTION | w.OCCASIONS
_OTHER_MEASURES |= w.RESOURCES | w.UNITS | w.KILOS | w.USES


def warding(scanner: Scanner) -> Detail | None:
    """As in "shell 12", "gives an ally a shield of 2d6" or "5 temporary HP"."""
    if scanner.section in GAUGES:
        return None
    stands_apart, own = is_set_off(scanner), opening_whom(scanner)
    receives = scanner.sees(a.RECEIVES) and not has_a_subject(scanner)
    has_verb = scanner.sees(a.ABSORBS) or scanner.take(a.GRANTS)
    own = whom(scanner, own)
    scanner.take(w.TEMPORARY)
    is_carried = scanner.section is Section.ITEMS and scanner.sees(w.GEAR)
    follows_a_name = scanner.sees(a.A_SHELL) and not is_carried and follows_a_whole_name(scanner)
    is_noun_first = scanner.take(a.A_SHELL)
    own = whom(scanner, own)
    roll = _after_the_noun(scanner) if is_noun_first else _before_the_noun(scanner)
    if roll in (None, "0"):
        return None
    own = whom(scanner, own)
    stops = tuple(dict.fromkeys(scanner.attempt(_stops) or ()))
    points = int(roll) if roll and roll.isdecimal() else None
    says = Details(
        on_use=[Warding(points=points, own=receives if own is None else own, stops=stops)]
    )
    if points is None:
        says.roll, says.heals = roll, False
    is_sure = stands_apart or has_verb or not is_noun_first
    if not scanner.is_usable:
        # A trait or an effect holds no shell, and so the words are asked about.
        return Detail(says) if is_sure or follows_a_name else None
    if is_sure:
        return Detail(says)
    return Detail(says, Certainty.NOUN if follows_a_name else Certainty.WEAK)


def _after_the_noun(scanner: Scanner) -> str | None:
    if not scanner.mark(":"):
        scanner.take(a.SHELL_SIZE)
    roll = notation(scanner, needs_dice=False)
    if scanner.sees(_OTHER_MEASURES):
        return None
    is_short = len(scanner.word) < 3
    if (
        scanner.take(w.HEALTH | w.POINTS | w.DAMAGE)
        and is_short
        and scanner.peek(1).typed.islower()
    ):
        scanner.mark(".")
    return roll


def _before_the_noun(scanner: Scanner) -> str | None:
    absorbs = scanner.section is Section.ABILITIES and scanner.take(a.ABSORBS)
    scanner.take(a.EACH)
    if scanner.peek().kind not in ("dice", "number"):
        return None
    roll = notation(scanner) or str(scanner.number() or 0)
    if absorbs:
        return roll if scanner.take(w.DAMAGE) and not scanner.sees(w.EACH_TURN) else None
    if scanner.take(w.TEMPORARY):
        return roll if scanner.take(w.HEALTH) else None
    scanner.take(w.POINTS)
    return roll if scanner.take(a.OF_A_SHELL) else None


def _stops(scanner: Scanner) -> list[str] | None:
    is_bracketed = scanner.mark("(")
    if not (scanner.take(w.STOPS) | scanner.take(w.STOPS)):
        return None
    found = type_list(scanner)
    scanner.take(w.DAMAGE)
    return found if found and (not is_bracketed or scanner.mark(")")) else None
