"""The mechanics that an entry's description tells of. They act only once they are accepted."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec.structs import asdict

from handlers.framework.refusals import Refusal
from handlers.parsing.details.applying import apply, is_alike, scoped
from handlers.parsing.details.grammar import Found, detail_at
from handlers.parsing.details.hedges import Mood, moods
from handlers.parsing.details.mechanics import told
from handlers.parsing.details.model import Details, Told, Weight
from handlers.parsing.details.scanner import Known, Scanner
from handlers.parsing.details.situations import When, read_when
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import is_inert
from rules.documents import clone
from rules.entries import Ability, Duration, Effect, Entry, Item, Section
from rules.errors import RuleError
from rules.limits import Limit
from rules.mechanics import Scope

_SENTENCE_ENDS = ".!?;\n"
_NEVER_PROPOSED = {"change", "current", "maximum", "rounds_roll", "vague_time", "worn", "tone"}
_SURE_IN_PROSE = {"cost", "trial", "area", "timing", "consumable", "duration", "stops", "pierces"}
_TOGETHER = {
    "cost": {"price", "resource"},
    "uses": {"uses_spent", "recharge"},
    "trial": {"difficulty"},
    "duration": {"rounds"},
}
_MOST_DETAILS = 40


def proposed(entry: Entry, known: Known | None = None) -> Entry | None:
    """A copy with what its description adds; None if nothing. What is set already stays."""
    if not entry.text:
        return None
    says, on_others = _read(Scanner(entry.text, entry.section, known))
    result = clone(entry)
    if isinstance(entry, Ability | Item):
        says = _with_its_effect(says, on_others, entry)
    elif not isinstance(entry, Effect):
        says = replace(says, duration=None, rounds=None)
    apply(replace(_unset_only(says, entry), mechanics=[]), result)
    for mechanic in (scoped(each, result) for each in says.mechanics):
        is_new = not any(is_alike(mechanic, each) for each in result.mechanics)
        if is_new and not is_inert(mechanic) and len(result.mechanics) < Limit.ENTRIES.maximum:
            result.mechanics.append(mechanic)
    return None if result == entry else result


def _with_its_effect(says: Details, on_others: list[Told], entry: Ability | Item) -> Details:
    """What lasts for a time, or is done to the target, is an effect that it puts on."""
    lasting = on_others or (says.mechanics if says.duration else [])
    own = says.mechanics if on_others or not lasting else []
    effect, lasting = says.effect, [each for each in lasting if not is_inert(each.mechanic)]
    if lasting and says.duration and effect is None:
        holder = Ability(name=entry.name)
        apply(Details(mechanics=lasting, duration=says.duration, rounds=says.rounds), holder)
        effect = holder.effect
    return replace(says, mechanics=own, effect=effect, duration=None, rounds=None)


def _unset_only(says: Details, entry: Entry) -> Details:
    parts = [entry, entry.ability] if isinstance(entry, Item) and entry.ability else [entry]
    taken = set[str]()
    for part in parts:
        blank = asdict(type(part)(name=""))
        taken |= {key for key, value in asdict(part).items() if value != blank[key]}
    for leader, followers in _TOGETHER.items():
        taken |= followers if leader in taken else set()
    if (
        "roll" in taken
        and says.roll
        and says.roll not in (getattr(each, "roll", "") for each in parts)
    ):
        # Other dice are about something else, and so is what is said of them.
        taken |= {"heals", "damage_type"}
    has_dice = says.roll or "roll" in taken or "weapon" in taken
    taken |= set() if has_dice else {"heals", "damage_type", "pierces", "area"}
    taken |= {"heals"} if "weapon" in taken or "damage_type" in taken else set()
    return Details(**{key: value for key, value in says.given().items() if key not in taken})


def _read(scanner: Scanner) -> tuple[Details, list[Told]]:
    """What is said of the entry, and the mechanics that are said to fall on somebody else."""
    says, on_others = Details(), list[Told]()
    for found, is_of_others, when in _stated(scanner):
        mechanics = [_conditioned(each, when) for each in found.says.mechanics]
        if is_of_others and mechanics:
            on_others += mechanics
        else:
            says = says.joined(replace(found.says, mechanics=mechanics)) or says
    return says, on_others


def _conditioned(found: Told, when: When | None) -> Told:
    """With the condition that its sentence began with."""
    mechanic = found.mechanic
    if when is None or mechanic.scope is not Scope.AUTOMATIC:
        return found
    return told(mechanic.kind, mechanic.value, replace(when, stats=mechanic.stats or when.stats))


def _stated(scanner: Scanner) -> Iterator[tuple[Found, bool, When | None]]:
    """Each detail that is plainly stated, whether it is about others, and any condition on it."""
    mood, at, count = moods(scanner), 0, 0
    is_of_others, when, after_a_detail = False, None, -1
    while at < len(scanner.tokens) and count < _MOST_DETAILS:
        found = _detail(scanner, at)
        scanner.at = at
        if scanner.sees_mark(_SENTENCE_ENDS) or scanner.sees(w.SELF):
            is_of_others, when = False, None if scanner.peek().is_mark else when
        is_of_others |= scanner.sees(w.OTHERS) and not scanner.sees(w.CUES, -1)
        is_of_others |= scanner.sees(w.AGAINST_THE_BEARER)
        if found is None or found.weight is Weight.WEAK:
            when = _condition(scanner) or when
            if scanner.at > at:
                at = scanner.at
                continue
        if (
            found
            and mood[at] is Mood.STATED
            and _is_meant(scanner, found, after_a_detail, is_of_others)
        ):
            count, after_a_detail = count + 1, found.end
            yield found, is_of_others, when
        at = found.end if found and found.weight is not Weight.WEAK else at + 1


def _condition(scanner: Scanner) -> When | None:
    """As in "In the dark, …" and "When wounded, …". Takes it only at the start of a clause."""
    is_at_a_start = (
        scanner.at == 0 or scanner.sees_mark(_SENTENCE_ENDS + ",(:", -1) or scanner.sees(w.BUTS, -1)
    )
    if not (is_at_a_start or scanner.sees(w.CLAUSES)):
        return None
    start, when = scanner.at, When()
    try:
        if scanner.word:
            read_when(scanner, when)
    except RuleError:
        when = When()
    if when.situation in w.OUTCOMES or not (when.situations or when.stats):
        scanner.at = start
        return None
    return when


def _detail(scanner: Scanner, at: int) -> Found | None:
    try:
        return detail_at(scanner, at)
    except (Refusal, RuleError):
        return None


def _is_meant(scanner: Scanner, found: Found, after_a_detail: int, is_of_others: bool) -> bool:
    """Prose is full of words and numbers that a typed line would have only as details."""
    given = found.says.given().keys()
    scanner.at = found.end
    if not found.says.fits(scanner.section) or given & _NEVER_PROPOSED or scanner.sees(w.CANCELLED):
        return False
    ends_a_clause = scanner.peek().is_mark or scanner.sees(w.AND)
    scanner.at = found.start
    is_set_off = ends_a_clause and (scanner.peek(-1).is_mark or found.start == after_a_detail)
    is_whole_text = found.start == 0 and found.end == len(scanner.tokens)
    is_one_word = found.end - found.start == 1
    if "rank" in given:
        return (
            is_whole_text or scanner.sees(w.RANK) or (is_set_off and scanner.peek().typed.isupper())
        )
    if "count" in given:
        return is_whole_text or (is_set_off and not is_one_word)
    if "roll" in given:
        is_suffered = not is_of_others and (
            scanner.sees(w.SUFFERS, -1) or scanner.sees(w.SUFFERS, -2)
        )
        return not is_suffered and (
            is_set_off or found.says.heals is not None or bool(found.says.damage_type)
        )
    if "duration" in given:
        is_led = (
            scanner.word
            and not is_one_word
            and (
                scanner.sees(w.FOR)
                or found.says.duration is not Duration.ROUNDS
                or found.end - found.start > 2
            )
        )
        is_short = (found.says.rounds or 0) <= 100
        return is_short and (
            is_whole_text
            or (not is_one_word and (is_set_off or bool(is_led) or found.start == after_a_detail))
        )
    if found.weight is Weight.SURE:
        return True
    if "mechanics" in given:
        is_given = scanner.sees(w.GIVES, -1) or found.weight is Weight.LIKELY or not is_one_word
        return is_set_off or (
            is_given
            and (ends_a_clause or not is_one_word)
            and (found.weight is not Weight.WEAK or is_one_word)
        )
    if found.weight is Weight.LIKELY:
        return bool(given & _SURE_IN_PROSE) or "heals" in given
    return (
        is_set_off
        or "area" in given
        or ("stops" in given and not is_one_word)
        or (
            found.start == 0
            and "timing" in given
            and found.weight is Weight.NOUN
            and scanner.section is Section.ABILITIES
        )
    )
