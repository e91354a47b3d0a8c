"""Finding details in a description, where most words and numbers are not rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from handlers.framework.refusals import Refusal
from handlers.parsing.details.conditions import Condition, read_when
from handlers.parsing.details.grammar import Found, detail_at
from handlers.parsing.details.hedges import Mood, moods
from handlers.parsing.details.mechanics import typed_mechanic
from handlers.parsing.details.model import Certainty, Details, TypedMechanic
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import TIME_WORDS
from rules.errors import RuleError
from rules.mechanics import Kind, Scope

_SENTENCE_ENDS = ".!?;\n"
_NEVER_IN_PROSE = {"current", "maximum", "rounds_roll", "vague_time", "worn", "tone", "change"}
_NEVER_IN_PROSE |= {"natural"}
_PLAIN_IN_PROSE = {"cost", "trial", "area", "timing", "consumable", "stops", "pierces", "heals"}
_AFTER_A_RULE = w.AND | w.FOR | TIME_WORDS
_MOST_DETAILS = 40
# Ten minutes. Longer times in a description are usually about something else.
_MOST_ROUNDS = 100


@dataclass
class _Sentence:
    """What its words so far say about any detail that follows."""

    is_of_others: bool = False
    when: Condition | None = None
    end_of_a_detail: int = -1


def read_prose(scanner: Scanner) -> tuple[Details, list[TypedMechanic]]:
    """What is said of the entry, and the mechanics that are said to fall on somebody else."""
    says, on_others = Details(), list[TypedMechanic]()
    for _count, (found, sentence) in zip(range(_MOST_DETAILS), _stated(scanner), strict=False):
        mechanics = [_conditioned(each, sentence.when) for each in found.says.mechanics]
        if sentence.is_of_others and any(
            each.mechanic.kind is not Kind.GUARD for each in mechanics
        ):
            on_others += mechanics
        else:
            says = says.joined(replace(found.says, mechanics=mechanics)) or says
    return says, on_others


def _conditioned(found: TypedMechanic, when: Condition | None) -> TypedMechanic:
    mechanic = found.mechanic
    if when is None or mechanic.scope is not Scope.AUTOMATIC or mechanic.kind is Kind.GUARD:
        return found
    found = typed_mechanic(
        mechanic.kind, mechanic.value, replace(when, stats=mechanic.stats or when.stats)
    )
    found.mechanic.sides = mechanic.sides
    return found


def _stated(scanner: Scanner) -> Iterator[tuple[Found, _Sentence]]:
    mood, at, sentence = moods(scanner), 0, _Sentence()
    while at < len(scanner.tokens):
        scanner.at = at
        if scanner.sees_mark(_SENTENCE_ENDS):
            sentence = _Sentence()
        elif scanner.sees(w.SELF):
            sentence.is_of_others = False
        sentence.is_of_others |= scanner.sees(w.OTHERS) and not scanner.sees(w.CUES, -1)
        found = _detail(scanner, at, sentence)
        if found and mood[at] is Mood.STATED and _is_meant(scanner, found, sentence):
            # «Атаки по нему идут с помехой» is not about his own attacks.
            if not w.AGAINST_THE_BEARER.occurs_in(scanner.folded[max(0, at - 5) : found.end]):
                yield found, sentence
            at = sentence.end_of_a_detail = found.end
            continue
        scanner.at = at
        sentence.when = scanner.attempt(_condition) or sentence.when
        is_passed_over = found and found.certainty is not Certainty.WEAK
        at = max(scanner.at, found.end if found and is_passed_over else at + 1)


def _detail(scanner: Scanner, at: int, sentence: _Sentence) -> Found | None:
    try:
        found = detail_at(scanner, at)
    except (Refusal, RuleError):
        return None
    if found and found.says.change and sentence.when and scanner.token(found.end).is_mark:
        # «При стрельбе +2».
        bonus = typed_mechanic(Kind.BONUS, found.says.change, sentence.when)
        return found._replace(says=Details(mechanics=[bonus]))
    return found


def _condition(scanner: Scanner) -> Condition | None:
    """As in "In the dark, …", which has to open a clause, and "when wounded"."""
    follows_a_mark = scanner.at == 0 or scanner.sees_mark(_SENTENCE_ENDS + ",(:", -1)
    opens_a_clause = follows_a_mark or scanner.sees(w.BUTS, -1) or scanner.sees(w.AND, -1)
    is_always_one = scanner.sees(w.CLAUSES) or scanner.sees(w.TIMES_OF_DAY)
    if scanner.sees(a.ON_FAILURE) or not (scanner.word and (opens_a_clause or is_always_one)):
        return None
    when = Condition()
    read_when(scanner, when)
    return when if (when.situations or when.stats) and when.situation not in w.OUTCOMES else None


def _is_meant(scanner: Scanner, found: Found, sentence: _Sentence) -> bool:
    says, given = found.says, found.says.given().keys()
    scanner.at = found.end
    if not says.fits(scanner.section) or given & _NEVER_IN_PROSE or scanner.sees(w.CANCELLED):
        return False
    ends_a_clause = scanner.peek().is_mark or scanner.sees(_AFTER_A_RULE)
    scanner.at = found.start
    follows_a_detail = found.start == sentence.end_of_a_detail
    is_set_off = ends_a_clause and (scanner.peek(-1).is_mark or follows_a_detail)
    is_a_phrase = found.end - found.start > 1
    if found.start == 0 and found.end == len(scanner.tokens):
        return True
    if says.difficulty and not says.stat and sentence.is_of_others:
        # It may well be the target's check, in words that are not known.
        return False
    if says.on_use or says.taken:
        return is_set_off or found.certainty is Certainty.SURE
    if says.rank:
        return scanner.sees(w.RANK) or (is_set_off and scanner.peek().typed.isupper())
    if says.count is not None:
        return is_set_off and is_a_phrase
    if says.roll is not None:
        is_suffered = scanner.sees(w.SUFFERS, -1) or scanner.sees(w.SUFFERS, -2)
        is_named = is_set_off or says.heals is not None or says.damage_type is not None
        return is_named and (sentence.is_of_others or not is_suffered)
    if says.duration:
        is_led = is_set_off or follows_a_detail or bool(scanner.word)
        return is_a_phrase and is_led and (says.rounds or 0) <= _MOST_ROUNDS
    if is_set_off or found.certainty is Certainty.SURE:
        return True
    if says.mechanics:
        is_given = ends_a_clause and scanner.sees(w.GIVES, -1)
        return is_given or (is_a_phrase and found.certainty is not Certainty.WEAK)
    if found.certainty is Certainty.LIKELY:
        return bool(given & _PLAIN_IN_PROSE)
    opens_the_text = (
        found.start == 0 and found.certainty is Certainty.NOUN and says.timing is not None
    )
    return opens_the_text or bool(says.area) or (bool(says.stops) and is_a_phrase)
