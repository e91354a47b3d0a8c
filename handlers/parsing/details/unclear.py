"""Words that look like a rule but read as none, and so must not slip into a name unnoticed."""

from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.parsing.keywords import read_stat
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import DETAIL_WORDS

_RULE_NOUNS = w.DAMAGE | w.DEFENCE | w.HEALTH | w.SPEED | w.CHECKS | w.ROUNDS | w.EXHAUSTION
_EITHER_WAY = w.DEFENCE | w.SPEED
_MOST_TOKENS = 12


def unclear(scanner: Scanner) -> Detail | None:
    """As in "+1d4 to checks", "1 to Defence", "+10% to luck" or "1-2 rounds"."""
    start = scanner.at
    if scanner.peek().typed in ("d", "д") and scanner.peek(1).kind == "number":
        # Rank D and a count, or a die with a space in it.
        scanner.at += 2
        return Detail(Details(unsupported=True)) if scanner.peek().is_mark else None
    if scanner.word in w.FIGURE_NAMES and scanner.take(_EITHER_WAY):
        # «СЗ — 2» may be a bonus or a penalty.
        is_apart = scanner.mark(DASHES) and not scanner.peek().is_glued
        return Detail(Details(unsupported=True)) if is_apart and scanner.number() else None
    is_signed = scanner.sees_mark("+" + DASHES) and scanner.peek(1).is_glued
    scanner.at += is_signed
    if scanner.peek().kind not in ("number", "dice"):
        return None
    scanner.at += 1
    while (
        scanner.peek().is_glued
        and not scanner.sees_mark(",;:.)\n")
        and scanner.at - start < _MOST_TOKENS
    ):
        scanner.at += 1
    has_dice = scanner.has_dice_since(start)
    end, has_target = scanner.at, scanner.take(w.TO) and bool(scanner.word)
    is_about_a_rule = scanner.sees(_RULE_NOUNS) or (has_target and read_stat(scanner.word))
    if not (is_signed or has_dice or is_about_a_rule):
        return None
    if is_about_a_rule or (has_target and not scanner.sees(DETAIL_WORDS)):
        end = scanner.at + 1
    scanner.at = end
    return Detail(Details(unsupported=True))
