"""Splitting a line into a name, details and a description."""

import re
from dataclasses import dataclass, field

from handlers.parsing.details.figures import spelt_count
from handlers.parsing.details.grammar import Found
from handlers.parsing.details.model import GAUGES, Certainty, Details
from handlers.parsing.details.nominative import coin_name, is_a_verb, nominative
from handlers.parsing.details.runs import Run, Runs
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import entry_words as w
from locales.forms import can_be
from rules.entries import Section
from rules.limits import Limit
from rules.words import fold

_SHORTEST_SENTENCE = 3
_BEFORE_A_TEXT = re.compile(rf"[\s,;.)\]]*(?::|[{DASHES}](?=\s|$))?\s*")


@dataclass
class Split:
    """A line divided into its parts, with the doubts that are left to settle."""

    name: str
    says: Details = field(default_factory=Details)
    text: str | None = None
    # The name was in quotes or after a #.
    is_plain: bool = False
    # Words among the details that are none of them. They come first in the description.
    stray: str = ""
    # Whether those look like a rule, or stand where a type of damage would.
    is_stray_a_rule: bool = False
    is_stray_after_dice: bool = False
    # The name with the stray words and a lone number left in it.
    longer_name: str = ""
    # A count with only a space before it, as in «Агент 47», or before the name, as in «15 монет».
    is_count_bare: bool = False
    is_count_first: bool = False
    # A number after a dash that may be a minus, as in «Золото - 15».
    is_after_a_dash: bool = False


def split(scanner: Scanner, *, is_listed: bool) -> Split:
    """The name is the shortest start of the line after which come details."""
    runs = Runs(scanner, is_listed=is_listed)
    if held := _of_a_held_entry(runs):
        return held
    says, start = _leading(runs)
    first = runs.detail(0)
    least = start + 1
    is_a_rule = first and first.says.mechanics and first.certainty is not Certainty.WEAK
    has_no_other_name = start == 0 or runs.is_a_divider(start)
    if first and is_a_rule and has_no_other_name and scanner.section not in GAUGES:
        # «Помеха на бег» is both what it is called and what it does.
        says, start, least = first.says, 0, first.end
    if runs.is_a_divider(start) and start:
        return Split("", says, _text_from(scanner, start))
    found = _after_a_name(runs, says, start, least)
    is_counted = scanner.section in (Section.ITEMS, Section.COUNTERS)
    if start and is_counted and (says.count or says.change or says.current):
        found.is_count_first = True
        is_declined = scanner.token(start - 1).kind == "number" or (start == 1 and not first)
        count = abs(says.count or says.change or 1)
        is_declined &= not found.is_plain
        named = nominative(found.name.split(), count) if is_declined else None
        coin = None if found.is_plain else coin_name(found.name, scanner.known.names)
        found.name = coin or (" ".join(named) if named else found.name)
    return found


def _of_a_held_entry(runs: Runs) -> Split | None:
    """A name that the sheet has is a name, whatever it looks like."""
    scanner, names = runs.scanner, {fold(each) for each in runs.scanner.known.names}
    ends = [at + 1 for at, each in enumerate(scanner.tokens) if each.end <= Limit.NAME.maximum]
    for end in reversed(ends) if names else ():
        is_held = fold(scanner.between(0, end)) in names
        is_whole = is_held and _starts_details(runs, end, is_held=True)
        if is_whole and (run := runs.run(end, Details(), is_rolled=True)):
            return _finished(runs, 0, end, run)
    return None


def _leading(runs: Runs) -> tuple[Details, int]:
    """Figures before the name: «15 монет», «x3 Факел», «3 раунда Страх»."""
    scanner, says, at = runs.scanner, Details(), 0
    if scanner.section is Section.ITEMS and not runs.detail(0):
        scanner.at = 0
        if count := spelt_count(scanner):
            return Details(count=count), 1
    while found := runs.detail(at):
        Limit.TERMS.check(at)
        scanner.at = found.end
        is_a_figure = scanner.token(at).kind != "word" or bool(
            found.says.count or found.says.change
        )
        is_a_figure |= scanner.folded[at] in w.PLUS | w.MINUS
        is_a_figure &= not found.says.duration or scanner.section is Section.EFFECTS
        is_a_measure = scanner.sees(w.UNITS) or (
            found.certainty is not Certainty.SURE and scanner.section is Section.EFFECTS
        )
        joined = says.joined(found.says)
        if not (is_a_figure and joined and found.says.fits(scanner.section)) or is_a_measure:
            break
        says, at = joined, runs.past_gaps(found.end)
    is_a_bare_sign = says.change is not None and scanner.section not in (Section.ITEMS, *GAUGES)
    return (Details(), 0) if is_a_bare_sign else (says, at)


def _after_a_name(runs: Runs, says: Details, start: int, least: int) -> Split:
    scanner = runs.scanner
    for end in range(least, len(scanner.tokens) + 1):
        if _starts_details(runs, end):
            if run := runs.run(end, says):
                return _finished(runs, start, end, run)
            if _leads_to_a_sure_detail(runs, end):
                return _among_other_words(runs, says, start, end)
        if scanner.token(end).start - scanner.token(start).start > 2 * Limit.NAME.maximum:
            break
    return Split(scanner.source[scanner.token(start).start :], says)


def _starts_details(runs: Runs, at: int, *, is_held: bool = False) -> bool:
    if runs.is_a_divider(at):
        return True
    found = runs.following(at)
    if found is None or runs.scanner.token(at).typed in (")", "]"):
        return False
    is_joined = found.start > at and runs.scanner.token(found.start - 1).kind == "word"
    if is_joined and found.certainty is not Certainty.SURE and not found.says.mechanics:
        return False
    return runs.may_end_a_name(found) or (is_held and found.certainty is Certainty.NOUN)


def _leads_to_a_sure_detail(runs: Runs, at: int) -> bool:
    found = runs.following(at)
    is_unsure = (
        found
        and found.certainty in (Certainty.LIKELY, Certainty.NOUN)
        and found.says.fits(runs.scanner.section)
    )
    if found and is_unsure and not _is_a_bare_number(runs.scanner, found):
        if found.says.timing and _stands_apart(runs.scanner, found):
            return True
        if not found.says.rank and runs.scanner.token(found.end).typed == ",":
            return True
        found = runs.following(found.end)
    return found is not None and found.certainty is Certainty.SURE


def _stands_apart(scanner: Scanner, found: Found) -> bool:
    """As «реакция» does in «Уворот реакция, урон вдвое», but not in «Дар реакция на магию»."""
    following = scanner.token(found.end)
    word = fold(following.typed)
    is_a_phrase = found.end - found.start > 1
    return is_a_phrase or following.is_mark or is_a_verb(word) or word in w.FIGURE_NAMES


def _is_a_bare_number(scanner: Scanner, found: Found) -> bool:
    return found.end - found.start == 1 and scanner.token(found.start).kind == "number"


def _finished(runs: Runs, start: int, end: int, run: Run) -> Split:
    scanner = runs.scanner
    opened = [at for at in range(start + 1, end) if scanner.token(at).typed in ("(", ")")]
    # In «Меч (фамильный, 2к8)» the name ends at the bracket.
    name_end = (
        opened[-1] if run.found and opened and scanner.token(opened[-1]).typed == "(" else end
    )
    found = Split(
        scanner.between(start, name_end).rstrip(",;"), run.says, _text_from(scanner, run.end)
    )
    found.stray = scanner.between(name_end + 1, end).rstrip(",;")
    found.is_plain = name_end - start == 1 and scanner.token(start).kind == "quoted"
    found.name = found.name[1:-1] if found.is_plain else found.name
    numbers = [each for each in run.found if each.says.change is not None]
    if run.found and run.found[0].start == end and run.found[0].says.count is not None:
        found.is_count_bare = _is_a_bare_number(scanner, run.found[0]) and not found.is_plain
        numbers += run.found[:1] if found.is_count_bare else []
    found.is_after_a_dash = any(
        _is_a_bare_number(scanner, each) and scanner.token(each.start - 1).typed in tuple(DASHES)
        for each in run.found
    )
    found.longer_name = " ".join(
        [found.name, *(scanner.between(each.start, each.end) for each in numbers)]
    )
    return found


def _among_other_words(runs: Runs, says: Details, start: int, end: int) -> Split:
    """Details are picked out up to where a sentence begins, which is the description."""
    scanner, at, taken, loose = runs.scanner, end, list[Found](), list[tuple[int, int]]()
    is_a_rule = False
    while (
        not runs.is_a_divider(runs.past_gaps(at))
        and len(taken) + len(loose) < Limit.ENTRIES.maximum
    ):
        found = runs.following(at)
        joined = found and found.says.fits(scanner.section) and says.joined(found.says)
        if (
            found
            and joined
            and _is_taken(scanner, found, joined, is_adjacent=not loose or loose[-1][1] < at)
        ):
            says, at = joined, found.end
            taken.append(found)
        elif found and found.certainty is Certainty.SURE:
            is_a_rule, at = True, found.end
            loose.append((found.start, at))
        elif stop := _end_of_loose_words(
            runs, runs.past_gaps(at), is_after_a_rule=bool(loose) and loose[-1][1] == at
        ):
            loose.append((runs.past_gaps(at), stop))
            at = stop
        else:
            break
    run = runs.run(runs.past_gaps(at), says) or Run(says, at, [])
    result = _finished(runs, start, end, Run(run.says, run.end, taken + run.found))
    stray = " ".join(scanner.between(*each) for each in loose).strip("( ")
    result.stray = ", ".join(filter(None, (result.stray, stray)))
    result.is_stray_a_rule = is_a_rule
    ends_of_dice = [each.end for each in taken if each.says.roll]
    if len(loose) == 1 and loose[0][0] in ends_of_dice and loose[0][1] - loose[0][0] == 1:
        # «Ржавый» is a quality, and «лазерный» may be a type of damage.
        result.is_stray_after_dice = (
            stray.isalpha() and stray.islower() and not can_be(fold(stray), "Qual")
        )
    kept = sorted(
        [*loose, *((each.start, each.end) for each in taken if each.says.change is not None)]
    )
    result.longer_name = " ".join([result.name, *(scanner.between(*each) for each in kept)])
    return result


def _is_taken(scanner: Scanner, found: Found, joined: Details, *, is_adjacent: bool) -> bool:
    if found.certainty is Certainty.WEAK:
        return is_adjacent and joined.roll is not None and scanner.token(found.end).kind != "word"
    return found.certainty is Certainty.SURE or not (
        _is_a_bare_number(scanner, found) and scanner.token(found.end).kind == "word"
    )


def _end_of_loose_words(runs: Runs, start: int, *, is_after_a_rule: bool) -> int | None:
    """Where words that are no details end. None if there are so many that they are a sentence."""
    for end in range(start + 1, start + _SHORTEST_SENTENCE + is_after_a_rule):
        found = runs.following(end)
        if runs.is_a_divider(runs.past_gaps(end)) or (
            found and found.certainty is not Certainty.WEAK
        ):
            return end
    return None


def _text_from(scanner: Scanner, at: int) -> str | None:
    """A colon with nothing after it erases a description; with no colon it is left alone."""
    rest = scanner.source[scanner.token(at).start :]
    gap = _BEFORE_A_TEXT.match(rest)
    text = rest[gap.end() if gap else 0 :].strip()
    if text.endswith(")") and "(" not in text and scanner.source.count("(") == 1:
        text = text[:-1]
    return text if text or ":" in rest else None
