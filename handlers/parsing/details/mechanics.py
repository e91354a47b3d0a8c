"""Bonuses, advantage, criticals and what happens each turn."""

from handlers.parsing.details.conditions import Condition, read_subjects, read_when
from handlers.parsing.details.damage import damage_type
from handlers.parsing.details.model import Certainty, Detail, Details, TypedMechanic
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import TIME_WORDS
from locales.forms import can_be
from rules.checks import D20
from rules.entries import Section
from rules.mechanics import ON_CHECKS, ON_DAMAGE, Kind, Mechanic, Scope

_FIGURES = {
    Kind.DAMAGE: w.DAMAGE,
    Kind.DEFENCE: w.DEFENCE,
    Kind.SPEED: w.SPEED,
    Kind.MAX_HEALTH: w.HEALTH,
    Kind.ACTIONS: w.ACTIONS,
    Kind.BONUS_ACTIONS: w.BONUS_ACTIONS,
    Kind.REACTIONS: w.REACTIONS,
}
_COUNTED = {kind: _FIGURES[kind] for kind in (Kind.ACTIONS, Kind.BONUS_ACTIONS, Kind.REACTIONS)}
_EDGES = {Kind.ADVANTAGE: w.ADVANTAGE, Kind.DISADVANTAGE: w.DISADVANTAGE}
_CRITICALS = {Kind.CRITICAL_SUCCESS: w.CRITICAL_SUCCESS, Kind.CRITICAL_FAILURE: w.CRITICAL_FAILURE}
_SIGNS = {1: w.BONUS, -1: w.PENALTY}
_SHIFTS = {1: w.RAISES, -1: w.LOWERS}


def typed_mechanic(kind: Kind, value: int, when: Condition) -> TypedMechanic:
    situation = when.situation
    scope = Scope.SITUATIONAL if situation else when.scope or Scope.AUTOMATIC
    mechanic = Mechanic(kind=kind, value=value, scope=scope, stats=when.stats.copy())
    mechanic.situation = situation
    if kind not in ON_CHECKS | ON_DAMAGE or when.scope or when.stats or when.is_general:
        return TypedMechanic(mechanic, is_always=when.scope is Scope.AUTOMATIC)
    return TypedMechanic(
        mechanic, follows_use=not situation or (situation in w.ATTACKS and not when.is_verbatim)
    )


def _detail(*found: TypedMechanic, certainty: Certainty = Certainty.SURE) -> Detail:
    return Detail(Details(mechanics=list(found)), certainty)


def _with_when(
    scanner: Scanner, kind: Kind, value: int, when: Condition | None = None
) -> TypedMechanic:
    when = when or Condition()
    # In «2 урона в ход, пока не перевяжут» the clause says how long the effect lasts.
    is_a_time = scanner.section is Section.EFFECTS and scanner.sees(w.AS_LONG_AS)
    if kind in ON_CHECKS or not is_a_time:
        read_when(scanner, when, on_checks=kind in ON_CHECKS)
    return typed_mechanic(kind, value, when)


def bonus(scanner: Scanner) -> Detail | None:
    """As in "+2 to Will against fear", "+1 to hit and damage" or "a penalty of 2 m to speed"."""
    sign = scanner.one_of(_SIGNS)
    value = scanner.signed()
    if value is None and sign and (value := scanner.amount()) is not None:
        value *= sign
    if value is None:
        return None
    in_metres = scanner.take(w.METRES)
    scanner.take(w.BONUS)
    found = raised_by(scanner, value)
    if not found and in_metres:
        return _detail(typed_mechanic(Kind.SPEED, value, Condition()))
    return _detail(*found) if found else None


def raised_by(scanner: Scanner, value: int) -> list[TypedMechanic]:
    """What follows the figure of a bonus."""
    found: list[TypedMechanic] = []
    end = scanner.at
    while len(found) < len(Kind) and (more := _raised(scanner, value, is_first=not found)):
        found += more
        end = scanner.at
        if not (scanner.take(w.AND) or scanner.mark(",")):
            break
    scanner.at = end
    if not found and scanner.sees(w.NEXT_ROLL):
        return [typed_mechanic(Kind.BONUS, value, Condition())]
    return found


def _raised(scanner: Scanner, value: int, *, is_first: bool) -> list[TypedMechanic]:
    start, when = scanner.at, Condition()
    has_preposition = not scanner.sees(TIME_WORDS) and scanner.take(w.TO)
    kind = scanner.one_of(_FIGURES)
    # In "+1 to Defence, speed +2" the second is apart.
    if kind and (
        is_first
        or not (scanner.sees_mark("+" + DASHES) or scanner.peek().kind in ("dice", "number"))
    ):
        if kind in _COUNTED:
            scanner.take(w.EACH_TURN)
        if is_first or has_preposition or scanner.peek(-2).typed != ",":
            return [_with_when(scanner, kind, value)]
    scanner.at = start
    if not is_first and not has_preposition and not scanner.sees(w.ATTACKS):
        return []
    if scanner.sees(w.CHECKS) or scanner.sees(w.ATTACKS) or scanner.stat():
        scanner.at = start
        read_subjects(scanner, when)
    elif has_preposition:
        scanner.take(w.TO)
        if not read_subjects(scanner, when, scanner.between(start, scanner.at).lower()):
            scanner.at = start
    if when.stats and when.situations:
        # "To Will and stealth" is either, where "to Will against fear" is both.
        return [
            typed_mechanic(Kind.BONUS, value, Condition(when.stats)),
            typed_mechanic(Kind.BONUS, value, Condition([], when.situations)),
        ]
    found = _with_when(scanner, Kind.BONUS, value, when)
    return [found] if scanner.at > start else []


def figure_first(scanner: Scanner) -> Detail | None:
    """As in "Defence +1", "Will +2", "speed is reduced by 2" or "raises Defence by 1"."""
    sign, when = scanner.one_of(_SHIFTS), Condition()
    word = scanner.word
    kind = scanner.one_of(_FIGURES)
    if kind is None and (stat := scanner.stat()):
        kind, when.stats = Kind.BONUS, [stat]
    if kind is None:
        return None
    sign = sign or scanner.one_of(_SHIFTS)
    if sign:
        size = scanner.number() if scanner.take(w.BY) else None
        value = None if size is None else sign * size
    else:
        scanner.mark(":")
        value = scanner.signed()
        if scanner.sees(w.TO) and not scanner.sees(TIME_WORDS) and scanner.peek(1).kind == "word":
            return None
    if value is None:
        return None
    scanner.take(w.METRES)
    # «Плащ защита +1», but «Кольцо защиты +1».
    certainty = Certainty.NOUN if word in w.FIGURE_NAMES else Certainty.WEAK
    return _detail(
        _with_when(scanner, kind, value, when), certainty=Certainty.SURE if sign else certainty
    )


def edge(scanner: Scanner) -> Detail | None:
    """As in "advantage", or "disadvantage on running"."""
    start = scanner.at
    kind = scanner.one_of(_EDGES)
    if kind is None:
        return None
    end = scanner.at
    when = Condition()
    if stat := scanner.stat():
        when.stats = [stat]
    elif (
        scanner.folded[start] in w.FIGURE_NAMES
        and can_be(scanner.word, "NOUN", "nomn", "sing")
        and not can_be(scanner.word, "PREP")
        and read_subjects(scanner, when)
    ):
        # With the preposition left out: «преимущество скрытность».
        return _detail(_with_when(scanner, kind, 0, when), certainty=Certainty.NOUN)
    found = _with_when(scanner, kind, 0, when)
    if scanner.at > end:
        return _detail(found)
    if end - start > 1:
        return _detail(found, certainty=Certainty.LIKELY)
    is_nominative = scanner.folded[start] in w.FIGURE_NAMES
    return _detail(found, certainty=Certainty.NOUN if is_nominative else Certainty.WEAK)


def checks_first(scanner: Scanner) -> Detail | None:
    """As in "Will checks with disadvantage to disobey" or "all rolls −1"."""
    when = Condition()
    is_qualified = scanner.sees(w.CHECKS, 1) and (scanner.sees(w.ALL) or scanner.word.isascii())
    if not (scanner.sees(w.CHECKS) or scanner.sees(w.ATTACKS) or is_qualified):
        return None
    read_subjects(scanner, when)
    read_when(scanner, when)
    scanner.take(w.MADE)
    if not scanner.peek(1).is_glued:
        scanner.mark(DASHES + ":")
    if kind := scanner.one_of(_EDGES):
        return _detail(_with_when(scanner, kind, 0, when), certainty=Certainty.NOUN)
    value = scanner.signed()
    if value is None or scanner.sees(w.TO) or scanner.sees(w.EXHAUSTION):
        return None
    return _detail(_with_when(scanner, Kind.BONUS, value, when), certainty=Certainty.NOUN)


def extra_action(scanner: Scanner) -> Detail | None:
    kind = scanner.one_of(_COUNTED) if scanner.take(w.EXTRA) else None
    if kind is None:
        return None
    scanner.take(w.EACH_TURN)
    return _detail(_with_when(scanner, kind, 1), certainty=Certainty.LIKELY)


def each_turn(scanner: Scanner) -> Detail | None:
    """As in "2 damage each turn", "each turn heals 2" or "regeneration 2"."""
    is_timed = scanner.take(w.EACH_TURN)
    regenerates = scanner.take(w.REGENERATION)
    heals = (
        regenerates
        or scanner.take(w.HEALS)
        or (scanner.peek(-1).is_mark and scanner.take(w.HEALING))
    )
    loses = not heals and scanner.take(w.LOSES)
    harms = not heals and (scanner.take(w.DEALS) | scanner.take(w.DAMAGE))
    is_timed |= scanner.take(w.EACH_TURN)
    scanner.take(w.EACH)
    signed = scanner.signed()
    value = scanner.number() if signed is None else signed
    if value is None:
        return None
    damage_type(scanner)
    harms |= scanner.take(w.DAMAGE)
    damage_type(scanner)
    is_health = scanner.take(w.HEALTH)
    is_timed |= scanner.take(w.EACH_TURN)
    if not (is_timed or regenerates) or scanner.sees(w.ROUNDS):
        return None
    if harms or loses or (value < 0 and not heals):
        kind = Kind.DAMAGE_EACH_TURN
    elif heals or (is_health and signed is not None):
        kind = Kind.HEALING_EACH_TURN
    else:
        return Detail(Details(unsupported=True))
    found = _with_when(scanner, kind, abs(value))
    return _detail(found, certainty=Certainty.NOUN if regenerates else Certainty.SURE)


def third_die(scanner: Scanner) -> Detail | None:
    if not scanner.take(w.THIRD_DIE):
        return None
    kind = scanner.one_of(_EDGES) or (scanner.one_of(_EDGES) if scanner.take(w.CUES) else None)
    if kind is None:
        return None
    return _detail(_with_when(scanner, Kind.THIRD_DIE, 1 if kind is Kind.ADVANTAGE else -1))


def critical(scanner: Scanner) -> Detail | None:
    """As in "critical success on 19–20", "crit 18+" or "no critical failures"."""
    is_denied = scanner.take(w.NO)
    kind = scanner.one_of(_CRITICALS)
    if kind is None:
        return None
    if is_denied:
        return _detail(_with_when(scanner, kind, -1), certainty=Certainty.LIKELY)
    scanner.take(w.FACES)
    faces = [scanner.number()]
    if scanner.peek(1).kind == "number" and (scanner.peek().is_glued or scanner.word):
        if scanner.mark(DASHES) or scanner.take(w.AND):
            faces.append(scanner.number())
    elif scanner.peek().is_glued:
        scanner.mark("+")
    shown = [face for face in faces if face and face <= D20]
    if len(shown) < len(faces):
        return None
    value = D20 - min(shown) if kind is Kind.CRITICAL_SUCCESS else max(shown) - 1
    return _detail(_with_when(scanner, kind, value))
