"""An ability that changes a counter, or gives or drains a resource."""

from handlers.parsing.details.model import Certainty, Detail, Details
from handlers.parsing.details.nominative import as_a_name
from handlers.parsing.details.recipients import (
    follows_a_whole_name,
    has_a_subject,
    is_set_off,
    opening_whom,
    whom,
)
from handlers.parsing.details.resisting import has_failed
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.details.usage import cost_label
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from rules.limits import Limit
from rules.on_use import Tally

_VERBS = {
    1: a.RECEIVES | a.ADDS | w.RAISES | w.HEALS,
    -1: a.REMOVES | a.DRAINS | w.LOWERS,
}
_SHIFTS = {1: a.GROWS | w.RAISES, -1: a.FALLS | w.LOWERS}
_COMMON = a.BURDENS | w.COUNTERS | w.RESOURCES


def tally(scanner: Scanner) -> Detail | None:
    """As in "Stress +1", "the target gains 2 Stress", "restores 3 mana" or "costs 2 stress"."""
    if not scanner.is_usable:
        return None
    stands_apart, own = is_set_off(scanner), opening_whom(scanner)
    is_on_a_failure = has_failed(scanner)
    is_printed = scanner.sees_mark(":", -1) and own is not None
    is_a_price = cost_label(scanner)
    befalls_the_user = scanner.sees(a.RECEIVES | w.SUFFERS) and not has_a_subject(scanner)
    soothes = scanner.sees(w.HEALS)
    sign = scanner.one_of(_VERBS)
    has_verb, own = sign is not None, whom(scanner, own)
    signed = scanner.signed()
    amount = scanner.amount() if signed is None else signed
    if amount is not None:
        scanner.take(w.POINTS)
    is_a_burden = scanner.sees(a.BURDENS)
    follows_a_name = is_a_burden and follows_a_whole_name(scanner)
    name = scanner.quoted() if is_printed else None
    if not (name := name or _name(scanner)):
        return None
    own, is_name_first = whom(scanner, own), amount is None
    if amount is None:
        sign = sign or scanner.one_of(_SHIFTS)
        signed = None if sign else scanner.signed()
        amount = scanner.amount() if sign and scanner.take(w.BY) else signed
    own = whom(scanner, own)
    if not amount:
        return None
    change = amount if signed is not None else amount * (sign or 1)
    change = -abs(change) if soothes and is_a_burden else change
    # «3 маны» and «Мана −3» are a cost, which has to be there to be paid.
    is_bare = own is None and not sign
    if not is_a_burden and (is_a_price or (is_bare and (signed is None or change < 0))):
        return None
    if own is None:
        own = is_a_price or ((befalls_the_user or not has_verb) and not is_on_a_failure)
    Limit.NAME.check(len(name))
    is_sure = stands_apart or sign or is_a_price or not is_name_first
    says = Details(on_use=[Tally(name=name, change=change, own=own)])
    if is_sure:
        return Detail(says)
    return Detail(says, Certainty.NOUN if follows_a_name else Certainty.WEAK)


def _name(scanner: Scanner) -> str | None:
    if held := scanner.one_named([*scanner.known.counters, *scanner.known.resources]):
        return held
    word = scanner.word
    if not scanner.sees(_COMMON):
        return None
    scanner.at += 1
    return as_a_name(word)
