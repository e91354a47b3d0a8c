"""Removing an effect or Exhaustion."""

from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.nominative import nominative
from handlers.parsing.details.recipients import opening_whom, whom
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import DETAIL_WORDS
from locales import _
from locales.forms import can_be
from rules.limits import Limit
from rules.on_use import Cleansing, OnUse, Relief
from rules.words import fold


def cleansing(scanner: Scanner) -> Detail | None:
    """As in "removes Poisoned and Fear", "cures bleeding" or "removes all harmful effects"."""
    own = opening_whom(scanner)
    if not (scanner.is_usable and (scanner.take(a.REMOVES) or _heals_an_ailment(scanner))):
        return None
    own = whom(scanner, own)
    every = scanner.take(a.EVERY)
    is_any = scanner.take(a.ANY_ONE) or (scanner.peek().typed == "1" and bool(scanner.number()))
    is_any |= scanner.take(a.ANY_ONE) | scanner.take(a.HARMFUL)
    is_of_effects = scanner.label(a.EFFECTS)
    names = _names(scanner, is_announced=is_of_effects)
    if not (names or (is_of_effects and not scanner.word) or (is_of_effects and (every or is_any))):
        return None
    own = bool(whom(scanner, own))
    parts: list[OnUse] = [Cleansing(effect=name, own=own) for name in names]
    return Detail(Details(on_use=parts or [Cleansing(every=every, own=own)]))


def relief(scanner: Scanner) -> Detail | None:
    """As in "removes 2 Exhaustion", "lowers Exhaustion by 2" or "−1 Exhaustion to an ally"."""
    own = opening_whom(scanner)
    # In «2к8 лечит 1 истощение» the word is said of the dice.
    is_after_dice = scanner.peek(-1).kind in ("dice", "number")
    has_verb = scanner.take(a.REMOVES | w.LOWERS) or (not is_after_dice and scanner.take(w.HEALS))
    own = whom(scanner, own)
    is_all = has_verb and scanner.take(w.ALL)
    scanner.take(a.EACH)
    signed = scanner.signed()
    points = scanner.amount() if signed is None else -signed
    scanner.take(w.POINTS)
    if not (scanner.is_usable and scanner.take(w.EXHAUSTION)):
        return None
    own = whom(scanner, own)
    if points is None and has_verb and scanner.take(w.BY):
        points = scanner.amount()
    elif points is None and (signed := scanner.signed()):
        points = -signed
    own = whom(scanner, own)
    if is_all and points is None:
        return Detail(Details(on_use=[Relief(own=bool(own))]))
    # A bare «−1 Истощение» is how many people write a cost.
    if not points or points < 0 or not (has_verb or (signed and own is False)):
        return None
    return Detail(Details(on_use=[Relief(points=points, own=bool(own))]))


def _heals_an_ailment(scanner: Scanner) -> bool:
    return scanner.take(w.HEALS) and scanner.sees(a.AILMENTS)


def _names(scanner: Scanner, *, is_announced: bool) -> list[str]:
    names, end = list[str](), scanner.at
    while found := _name(scanner, is_announced=is_announced and not names):
        names += found
        Limit.ON_USE.check(len(names))
        end = scanner.at
        is_listed = scanner.take(w.AND) or scanner.mark(",")
        # In «снимает Страх, Ускорение на 3 раунда» the second is put on.
        if not is_listed or scanner.sees(w.FOR, 1) or scanner.peek(1).kind == "number":
            break
    scanner.at = end
    return names


def _name(scanner: Scanner, *, is_announced: bool) -> list[str]:
    """«Снимает шляпу» is no rule, so a word needs quotes, a capital, or to be a known ailment."""
    if quoted := scanner.quoted():
        Limit.NAME.check(len(quoted))
        return [quoted]
    start, typed = scanner.at, scanner.peek().typed
    if scanner.sees(w.PREPOSITIONS):
        return []
    scanner.at += can_be(scanner.word, "ADJF") and scanner.peek(1).kind == "word"
    is_a_noun = scanner.word.isascii() or can_be(scanner.word, "NOUN")
    is_named = typed.istitle() or is_announced or scanner.sees(a.AILMENTS)
    is_a_rule = scanner.sees(DETAIL_WORDS) or scanner.sees(a.THE_TARGET | a.BURDENS | w.HEALTH)
    if not (scanner.word and is_a_noun and is_named) or (
        is_a_rule and not scanner.sees(a.AILMENTS)
    ):
        return []
    is_venom = scanner.sees(a.VENOM)
    scanner.at += 1
    parts = scanner.between(start, scanner.at).lower().split()
    name = " ".join(nominative(parts) or parts).capitalize()
    Limit.NAME.check(len(name))
    poisoned = str(_("Poisoned"))
    return [name, poisoned] if is_venom and fold(name) != fold(poisoned) else [name]
