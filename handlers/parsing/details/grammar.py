"""Reading whichever detail comes next."""

from collections.abc import Callable
from typing import NamedTuple

from handlers.parsing.details import (
    cleansing,
    damage,
    durations,
    extra_dice,
    figures,
    guarding,
    mechanics,
    properties,
    rank_shifts,
    resisting,
    states,
    summons,
    tallies,
    usage,
    warding,
)
from handlers.parsing.details.applying import apply, starting_point
from handlers.parsing.details.model import GAUGES, Certainty, Detail, Details
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.parsing.details.unclear import unclear
from handlers.parsing.keywords import read_stat
from handlers.parsing.new_character import read_name
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import DETAIL_WORDS, TIME_WORDS, VOCABULARY
from locales.forms import can_be, noun_of_action
from rules.entries import Ability, AnyEntry, Effect, Section

_LONGEST_INNER_NAME = 12
_OPENERS = VOCABULARY | w.PLUS | w.MINUS
_RULE_WORDS = DETAIL_WORDS | w.FIGURE_NAMES | w.FOR


class Found(NamedTuple):
    says: Details
    certainty: Certainty
    start: int
    end: int


def detail_at(scanner: Scanner, start: int) -> Found | None:
    """The longest reading wins, and of equal ones the first that suits this kind of entry."""
    scanner.at = start
    if scanner.done or not scanner.can_start():
        return None
    if scanner.peek().is_mark and not scanner.sees_mark("+×*=" + DASHES):
        return None
    if scanner.word and not _may_start_a_detail(scanner):
        return None
    if figure := _figure_before_a_gauge(scanner):
        return figure
    readings, is_named_gauge = [], scanner.word and scanner.section in GAUGES
    for read in _READERS:
        scanner.at = start
        detail = read(scanner)
        # «Поглотитель урона 20» and «Число зарядов 5» are a name and a size.
        is_a_name = is_named_gauge and detail and not detail.says.fits(scanner.section)
        # One that takes no words would hold a reader of prose in its place for ever.
        is_whole = scanner.at > start and scanner.can_end()
        if detail and is_whole and not (is_a_name and _ends_in_a_size(scanner)):
            readings.append(Found(*detail, start, scanner.at))
    if not any(
        each.certainty is Certainty.SURE or each.end > start + 1
        for each in readings
        if each.says.fits(scanner.section)
    ):
        scanner.at = start
        if detail := unclear(scanner):
            readings.append(Found(*detail, start, scanner.at))
    best = max(readings, key=lambda each: (each.end, each.says.fits(scanner.section)), default=None)
    if best and _ends_a_longer_numeral(scanner, start):
        return Found(Details(unsupported=True), Certainty.SURE, start, best.end)
    return best


def _ends_a_longer_numeral(scanner: Scanner, at: int) -> bool:
    """«Двести пять раундов» is not five rounds."""
    is_a_numeral = w.ANY_NUMERAL.length_at(scanner.folded, at) > 0
    return at > 0 and is_a_numeral and can_be(scanner.folded[at - 1], "NUMR")


def _figure_before_a_gauge(scanner: Scanner) -> Found | None:
    """In «25 Броня» and «+3 маны» the word is the name, though it names a rule elsewhere."""
    if scanner.at or scanner.section not in GAUGES:
        return None
    for read in (figures.size, figures.change, figures.bare_number):
        detail = scanner.attempt(read)
        if detail and scanner.word and scanner.can_end() and not scanner.sees(w.TO):
            return Found(*detail, 0, scanner.at)
        scanner.at = 0
    return None


def _ends_in_a_size(scanner: Scanner) -> bool:
    last = scanner.peek(-1)
    return last.kind == "number" and (not last.is_glued or scanner.sees_mark("/", -2))


def _may_start_a_detail(scanner: Scanner) -> bool:
    """Spares most words of a description the whole list of readers."""
    word = scanner.word
    if len(word) <= 3 or _OPENERS.may_start_with(word) or read_stat(word) or noun_of_action(word):
        return True
    is_near_a_figure = any(scanner.peek(ahead).kind != "word" for ahead in (-1, 1, 2))
    return is_near_a_figure or scanner.sees(w.CHECKS, 1) or bool(scanner.known.damage_type(word))


def _inner_effect(scanner: Scanner) -> Detail | None:
    """As in "effect: Stunned", "or else Sleep", or after a comma "Sleep for 3 rounds"."""
    if not scanner.is_usable:
        return None
    is_listed = scanner.sees_mark(",", -1) or scanner.sees(w.AND, -1)
    on_failure = scanner.take(a.ON_FAILURE) or (
        resisting.fails_otherwise(scanner) and scanner.take(a.OR)
    )
    if on_failure:
        scanner.mark(":" + DASHES)
        scanner.take(w.OTHERS)
    is_received, is_announced = scanner.take(a.RECEIVES), scanner.take(w.EFFECT)
    is_a_word = len(scanner.word) > 2 and not scanner.sees(_RULE_WORDS)
    is_timed, is_a_title = is_a_word and _is_a_time(scanner, 1), scanner.peek().typed[:1].isupper()
    if on_failure or is_announced:
        is_named = scanner.mark(":") or is_a_title or is_timed or scanner.peek().kind == "quoted"
        is_named &= is_announced or not scanner.sees(_RULE_WORDS)
    else:
        is_named = (is_listed or is_received) and is_a_title and is_timed
    if not is_named or (on_failure and not is_announced and read_stat(scanner.word)):
        return None
    effect = _inner(scanner, Section.EFFECTS)
    certainty = Certainty.SURE if is_timed and (is_received or on_failure) else Certainty.LIKELY
    return Detail(Details(effect=effect), certainty) if isinstance(effect, Effect) else None


def _inner_ability(scanner: Scanner) -> Detail | None:
    if scanner.section is not Section.ITEMS or not (scanner.take(w.ABILITY) and scanner.mark(":")):
        return None
    ability = _inner(scanner, Section.ABILITIES)
    return Detail(Details(ability=ability)) if isinstance(ability, Ability) else None


def _inner(scanner: Scanner, section: Section) -> AnyEntry | None:
    """A name with its details in brackets, or with a time after it."""
    start, outer = scanner.at, scanner.section
    name = quoted = scanner.quoted()
    if name is None:
        while scanner.word and not (scanner.at > start and _is_a_time(scanner)):
            scanner.at += 1
        name = scanner.between(start, scanner.at)
    if not name.strip() or scanner.at - start > _LONGEST_INNER_NAME:
        return None
    entry = starting_point(section, read_name(name), is_plain=quoted is not None)
    scanner.section = section
    try:
        says = Details()
        if section is Section.EFFECTS:
            time = durations.any_time(scanner)
            says = time.says if time else says
        while more := scanner.attempt(lambda each: _in_brackets(each, entry)):
            says = says.joined(more) or says
    finally:
        scanner.section = outer
    apply(says, entry, replacing=True)
    return None if says.rounds_roll or says.vague_time else entry


def _is_a_time(scanner: Scanner, ahead: int = 0) -> bool:
    is_counted = scanner.sees(w.FOR, ahead) and scanner.peek(ahead + 1).kind == "number"
    is_counted |= scanner.peek(ahead).kind == "number" and scanner.sees(w.ROUNDS, ahead + 1)
    return is_counted or scanner.sees(TIME_WORDS, ahead)


def _in_brackets(scanner: Scanner, entry: AnyEntry) -> Details | None:
    says: Details | None = Details()
    if not scanner.mark("("):
        return None
    while says and not scanner.mark(")"):
        if scanner.take(w.DESCRIPTION) and scanner.mark(":"):
            entry.text = scanner.quoted() or ""
            continue
        found = detail_at(scanner, scanner.at)
        if found is None or not found.says.fits(scanner.section):
            return None
        says, scanner.at = says.joined(found.says), found.end
        scanner.mark(";,")
    return says


_READERS: tuple[Callable[[Scanner], Detail | None], ...] = (
    mechanics.each_turn,
    rank_shifts.rank_shift,
    extra_dice.extra_dice,
    guarding.guard,
    resisting.resistance,
    resisting.outcome,
    cleansing.relief,
    tallies.tally,
    cleansing.cleansing,
    warding.warding,
    summons.summoning,
    mechanics.bonus,
    mechanics.figure_first,
    mechanics.edge,
    mechanics.checks_first,
    mechanics.extra_action,
    mechanics.third_die,
    mechanics.critical,
    figures.rank,
    figures.size,
    figures.count,
    figures.weight,
    durations.named_time,
    durations.counted_time,
    damage.roll,
    damage.named_type,
    damage.healing,
    damage.piercing,
    damage.characteristic,
    usage.cost,
    usage.printed_cost,
    usage.uses,
    usage.timing,
    usage.trial,
    usage.area,
    usage.reach,
    properties.weapon,
    properties.switch,
    properties.proficiency,
    properties.swallowing,
    properties.stopping,
    properties.refill,
    _inner_effect,
    states.state,
    _inner_ability,
    figures.change,
    figures.bare_number,
)
