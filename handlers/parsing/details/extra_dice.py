"""Dice added to checks or to damage."""

from handlers.parsing.details import mechanics
from handlers.parsing.details.conditions import Condition
from handlers.parsing.details.damage import damage_type
from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from rules import dice
from rules.dice.tokens import DiceTerm
from rules.limits import Limit
from rules.mechanics import Kind

_KINDS = {Kind.BONUS: Kind.DIE, Kind.DAMAGE: Kind.DAMAGE_DIE}


def extra_dice(scanner: Scanner) -> Detail | None:
    """As in "+1d4 to checks", "adds d6 to damage" or "2d8 more damage"."""
    to_damage = scanner.attempt(_to_damage_first) is not None
    if scanner.take(w.DEALS):
        to_damage = scanner.sees(w.EXTRA)
        if not (to_damage or scanner.sees(w.BY)):
            return None
    is_more = scanner.attempt(_by) is not None
    is_minus = (scanner.sees_mark(DASHES) and scanner.peek(1).is_glued) or scanner.sees(w.MINUS)
    is_signed = is_minus or scanner.sees_mark("+") or scanner.sees(w.PLUS)
    scanner.at += is_signed
    is_added = is_signed or to_damage or is_more or scanner.take(a.ADDS) | scanner.take(w.EXTRA)
    scanner.take(a.A_DIE)
    term = _plain_dice(scanner) if is_added else None
    if term is None:
        return None
    count, end = -term.count if is_minus else term.count, scanner.at
    if is_more:
        is_more = scanner.take(a.MORE) and scanner.take(w.DAMAGE)
    if not is_more:
        scanner.at = end
    # The dice take the blow's own type, whatever the line says.
    is_typed = damage_type(scanner) is not None
    if to_damage or is_more or (is_typed and not scanner.sees(w.TO | w.DAMAGE)):
        found = [mechanics.typed_mechanic(Kind.DAMAGE, count, Condition())]
        scanner.take(w.DAMAGE)
    else:
        found = mechanics.raised_by(scanner, count)
    if not found or any(each.mechanic.kind not in _KINDS for each in found):
        return None
    for mechanic in (each.mechanic for each in found):
        mechanic.kind, mechanic.sides = _KINDS[mechanic.kind], term.sides
    return Detail(Details(mechanics=found))


def _to_damage_first(scanner: Scanner) -> bool | None:
    return (scanner.take(w.TO) and scanner.take(w.DAMAGE) and scanner.take(a.IS_ADDED)) or None


def _by(scanner: Scanner) -> bool | None:
    return (scanner.take(w.BY) and scanner.sees(a.MORE, 1)) or None


def _plain_dice(scanner: Scanner) -> DiceTerm | None:
    if scanner.peek().kind != "dice":
        return None
    [term] = dice.parse(scanner.peek().typed)[0].dice_terms
    Limit.ADDED_DICE.check(term.count)
    scanner.at += 1
    return term if term == DiceTerm(term.count, term.sides) else None
