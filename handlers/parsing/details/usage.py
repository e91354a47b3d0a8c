"""What using an ability costs and takes."""

from handlers.parsing.details.figures import other_unit
from handlers.parsing.details.model import Certainty, Detail, Details
from handlers.parsing.details.nominative import as_a_name
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from locales import words
from locales.forms import lemmas
from rules.entries import Cost, Recharge, Section, Timing, Trial
from rules.limits import Limit
from rules.ranks import Stat

_RESTS = {
    Recharge.LONG_REST: w.DAY,
    Recharge.SHORT_REST: w.SHORT_REST,
    Recharge.FIGHT: a.A_FIGHT,
    Recharge.SESSION: a.A_SESSION,
}
_TIMINGS = {
    Timing.ACTION: w.ACTION,
    Timing.BONUS_ACTION: w.BONUS_ACTION,
    Timing.REACTION: w.REACTION,
    Timing.FREE: w.FREE_ACTION,
}
_NO_RESOURCE = w.ROUNDS | w.MINUTES | w.SECONDS | w.HOURS | w.ACTIONS | w.REACTIONS | w.USES
_NO_RESOURCE |= w.OCCASIONS | w.UNITS | w.CHECKS | w.HEALTH | w.BONUS_ACTIONS


def cost(scanner: Scanner) -> Detail | None:
    """As in "1 Exhaustion", "Exhaustion +1", "costs 3 mana" or "Exhaustion by effort"."""
    if scanner.take(w.FREE_OF_COST):
        return Detail(Details(cost=Cost.NOTHING), Certainty.LIKELY)
    start, is_named = scanner.at, cost_label(scanner)
    price = _price(scanner)
    is_price_first, word_start = price is not None, scanner.at
    resource = _held_resource(scanner)
    if resource is None and is_price_first:
        scanner.take(w.POINTS)
    if resource is None and scanner.take(w.EXHAUSTION):
        if scanner.take(w.BY_EFFORT):
            return Detail(Details(cost=Cost.EFFORT))
    else:
        takes_any = is_named and is_price_first and scanner.section is Section.ABILITIES
        resource = resource or _held_resource(scanner) or _new_resource(scanner, takes_any)
        if resource is None:
            return None
    if not is_price_first:
        # «Зелье маны 3» and «Зелье выносливости 2» are so many potions.
        if (
            not is_named
            and scanner.section is Section.ITEMS
            and scanner.token(word_start - 1).kind == "word"
        ):
            return None
        _take_colon_or_dash(scanner)
        price = _price(scanner)
    if price is None and not (is_named and resource is None):
        return None
    says = Details(cost=Cost.RESOURCE if resource else Cost.EXHAUSTION, resource=resource or "")
    says.price = 1 if price is None else price
    typed = scanner.folded[start : scanner.at]
    says.may_be_relief = (not (is_named or resource) and any(e in DASHES for e in typed)) or None
    return Detail(says, Certainty.SURE if is_named or is_price_first else Certainty.NOUN)


def cost_label(scanner: Scanner) -> bool:
    found = scanner.take(w.COSTS)
    if found:
        _take_colon_or_dash(scanner)
    return found


def _take_colon_or_dash(scanner: Scanner) -> None:
    """Not a dash that is a minus."""
    scanner.mark(":" if scanner.peek(1).is_glued else ":" + DASHES)


def _price(scanner: Scanner) -> int | None:
    signed = scanner.signed()
    return scanner.amount() if signed is None else abs(signed)


def _held_resource(scanner: Scanner) -> str | None:
    """A resource that the sheet has, or a counter such as money."""
    return scanner.one_named([*scanner.known.resources, *scanner.known.counters])


def _new_resource(scanner: Scanner, takes_any: bool) -> str | None:
    word = scanner.word
    if scanner.sees_mark("−", 1):
        return None
    if not (scanner.sees(w.RESOURCES) or (takes_any and word and not scanner.sees(_NO_RESOURCE))):
        return None
    Limit.NAME.check(len(word))
    scanner.at += 1
    return as_a_name(word)


def printed_cost(scanner: Scanner) -> Detail | None:
    """A resource of any name, as the bot prints it: «Кровь −2»."""
    if not scanner.sees_mark("—;(", -1) or scanner.section is Section.TRAITS:
        return None
    name = scanner.plain_words()
    price = scanner.signed() if name and scanner.sees_mark("−") else None
    if price is None or not scanner.peek().is_mark:
        return None
    Limit.NAME.check(len(name))
    return Detail(Details(cost=Cost.RESOURCE, resource=name, price=-price))


def uses(scanner: Scanner) -> Detail | None:
    """As in "3 times a day", "1/day", "3 charges" or "2/3 uses until a short rest"."""
    if scanner.take(a.AFTER_A_FIGHT):
        return Detail(Details(uses=1, uses_spent=0, recharge=Recharge.FIGHT))
    scanner.take(a.AT_MOST)
    is_named = scanner.label(w.USES)
    is_spelt = bool(scanner.word)
    left = total = scanner.amount()
    if left is not None and scanner.peek(1).kind == "number" and scanner.mark("/"):
        total = scanner.number()
    # «1р/бой».
    is_short = len(scanner.word) == 1 and scanner.sees_mark("/", 1) and scanner.take(w.ROUNDS)
    is_counted = is_short or scanner.take(w.OCCASIONS)
    is_named |= scanner.take(w.USES)
    if left is None and is_counted:
        left = total = 1
    if left is None or total is None:
        return None
    end, rest = scanner.at, None
    if scanner.mark("/") or ((is_named or is_counted or is_spelt) and scanner.take(w.PER)):
        rest = scanner.one_of(_RESTS)
        if rest is None and scanner.take(w.OTHER_SPANS):
            return Detail(Details(unsupported=True))
    if rest is None:
        scanner.at = end
    says = Details(uses=total, uses_spent=max(0, total - left), recharge=rest)
    return Detail(says) if rest or is_named else None


def timing(scanner: Scanner) -> Detail | None:
    is_named = scanner.take(w.AS)
    start = scanner.at
    found = scanner.one_of(_TIMINGS)
    if found is None:
        return None
    is_clear = is_named or scanner.at - start > 1
    certainty = Certainty.WEAK if found is Timing.ACTION else Certainty.NOUN
    return Detail(Details(timing=found), Certainty.LIKELY if is_clear else certainty)


def trial(scanner: Scanner) -> Detail | None:
    """As in "needs a hit" or "Mind check 14"."""
    if scanner.sees(w.TO, -1) and scanner.sees(w.CHECK):
        # «Кубик к проверке Разума» is not a check that it needs.
        return None
    if scanner.take(w.ON_A_HIT):
        return Detail(Details(trial=Trial.ATTACK), Certainty.LIKELY)
    if scanner.sees_mark(",;:", -1) and scanner.peek(1).kind == "dice" and scanner.take(w.ATTACKS):
        return Detail(Details(trial=Trial.ATTACK), Certainty.LIKELY)
    is_named, start = scanner.take(w.NEEDS), scanner.at
    if scanner.take(w.HIT):
        says = Details(trial=Trial.ATTACK, stat=scanner.attempt(bracketed_stat))
        return Detail(
            says, Certainty.LIKELY if is_named or scanner.at - start > 1 else Certainty.WEAK
        )
    stat = scanner.stat() if scanner.word.isascii() else None
    is_a_check = scanner.take(w.CHECK)
    if is_a_check:
        stat = stat or scanner.attempt(_checked_stat)
    elif stat or not scanner.sees(w.DIFFICULTY) or scanner.sees(w.CUES):
        return None
    difficulty = scanner.attempt(_difficulty)
    stat = stat or scanner.attempt(bracketed_stat)
    if not is_a_check and difficulty is None:
        return None
    is_clear = (
        is_named or stat or difficulty is not None or scanner.token(start - 1).typed in ("—", ";")
    )
    says = Details(trial=Trial.CHECK, stat=stat, difficulty=difficulty)
    return Detail(says, Certainty.LIKELY if is_clear else Certainty.WEAK)


def _checked_stat(scanner: Scanner) -> Stat | None:
    scanner.take(w.TO)
    return scanner.stat()


def _difficulty(scanner: Scanner) -> int | None:
    scanner.take(w.DIFFICULTY)
    value = scanner.number()
    return None if scanner.sees(w.EXHAUSTION) or scanner.sees(w.OCCASIONS) else value


def bracketed_stat(scanner: Scanner) -> Stat | None:
    stat = scanner.stat() if scanner.mark("(") else None
    return stat if scanner.mark(")") else None


def reach(scanner: Scanner) -> Detail | None:
    """As in "range 20 m" or "melee"."""
    if scanner.take(w.MELEE):
        return Detail(Details(reach=1), Certainty.WEAK)
    if not scanner.label(w.RANGE):
        return None
    value = scanner.number()
    if value is None:
        return None
    found = Detail(Details(reach=value))
    if scanner.take(w.METRES) or _take_cells(scanner):
        return found
    # Feet would be taken for metres.
    return None if scanner.sees(w.UNITS) else other_unit(scanner, value) or found


def _take_cells(scanner: Scanner) -> bool:
    """A cell of the grid is a metre."""
    word = scanner.word
    found = bool(word) and any(lemmas(word) & lemmas(each) for each in words("grid"))
    scanner.at += found
    return found


def area(scanner: Scanner) -> Detail | None:
    if scanner.take(w.AREA):
        return Detail(Details(area=True), Certainty.LIKELY)
    if not scanner.take(w.AREA_SHAPES):
        return None
    # The bot has no shapes, so a size stays in the text.
    return Detail(Details(area=True), Certainty.WEAK)
