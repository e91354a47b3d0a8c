"""A run of details, from the end of a name to the start of a description."""

from typing import NamedTuple

from handlers.framework.refusals import Refusal
from handlers.parsing.details.grammar import Found, detail_at
from handlers.parsing.details.hedges import Mood, moods
from handlers.parsing.details.model import GAUGES, Certainty, Details
from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import is_an_adjective
from locales.forms import can_be
from rules.entries import BOOK_DAMAGE_TYPES
from rules.errors import RuleError
from rules.limits import Limit, LimitExceeded

_GAPS = ",;.()[]|/"
_JOINING = w.AND | w.WITH
_OF_A_ROLL = {"damage_type", "stat", "pierces", "quick", "heals", "area", "trial"}
_DENIABLE = w.ADVANTAGE | w.DISADVANTAGE | w.PENALTY | w.BONUS
_DENYING = w.NEGATIONS | w.PENALTY | w.BONUS | w.GIVES
_AMOUNTS = {"count", "current", "maximum", "duration", "rounds"}
_LONGEST_GAP = 6


class Run(NamedTuple):
    says: Details
    end: int
    found: list[Found]


class Runs:
    """Finds runs of details. In a list they may follow a colon, and an unreadable one is text."""

    def __init__(self, scanner: Scanner, *, is_listed: bool) -> None:
        self.scanner, self.is_listed = scanner, is_listed
        self.moods = moods(scanner)
        # «Последний шанс 2к6» hedges nothing, and «может иметь ранг D» does.
        places = range(len(scanner.folded))
        self._is_a_sentence = any(w.HEDGES.length_at(scanner.folded, at) > 1 for at in places)
        self._found: dict[int, Found | None] = {}

    def detail(self, at: int) -> Found | None:
        if at not in self._found:
            try:
                found = detail_at(self.scanner, at)
                is_an_amount = found and found.says.given().keys() <= _AMOUNTS
                self._found[at] = found if is_an_amount or not self._is_denied(at) else None
            except (Refusal, RuleError) as error:
                if not self.is_listed or isinstance(error, LimitExceeded):
                    raise
                self._found[at] = None
        return self._found[at]

    def _is_denied(self, at: int) -> bool:
        """Whether a denial or a hedge covers this place. A name may have a "not" of its own."""
        mood = self.moods[at] if at < len(self.moods) else Mood.STATED
        if mood is not Mood.DENIED:
            return mood is Mood.HEDGED and self._is_a_sentence
        parts = self.scanner.folded
        is_near = w.NEGATIONS.occurs_in(parts[max(0, at - 3) : at])
        return is_near and (parts[at] in _DENIABLE or parts[at - 1] in _DENYING)

    def is_a_divider(self, at: int) -> bool:
        token, following = self.scanner.token(at), self.scanner.token(at + 1)
        if token.kind != "mark" or token.typed not in DASHES:
            return token.kind == "end" or token.typed in (":", "\n")
        if token.is_glued or following.is_glued:
            return False
        is_last = self.scanner.token(at + 2).kind == "end"
        is_short = token.typed == "-" or len(following.typed) < 4
        # «Меч - кладенец» is one name.
        return self.is_listed or not (is_last and is_short) or self.detail(at + 1) is not None

    def may_end_a_name(self, found: Found) -> bool:
        """Whether it is a detail even though a name stands right before it."""
        before = self.scanner.token(found.start - 1)
        if before.kind != "word" or found.certainty in (Certainty.SURE, Certainty.LIKELY):
            return True
        # «Высокая скорость» is a name, but «Толстокожий СЗ» is not.
        is_short = len(self.scanner.token(found.start).typed) <= 2
        word = before.typed.lower()
        is_described = is_an_adjective(word) and not (is_short and can_be(word, "sing", "masc"))
        return found.certainty is Certainty.NOUN and not is_described

    def following(self, at: int) -> Found | None:
        """The next detail, if only punctuation and joining words stand before it."""
        scanner, is_joined = self.scanner, False
        for place in range(at, at + _LONGEST_GAP):
            if found := self.detail(place):
                is_an_amount = found.says.given().keys() <= _AMOUNTS
                return (
                    None
                    if is_joined and is_an_amount and scanner.token(place).kind == "number"
                    else found
                )
            token = scanner.token(place)
            if is_joined and token.kind == "mark":
                break
            is_joined = token.kind == "word" and scanner.folded[place] in _JOINING
            if not (is_joined or (token.kind == "mark" and token.typed in _GAPS)):
                break
        return None

    def past_gaps(self, at: int) -> int:
        while self.scanner.token(at).kind == "mark" and self.scanner.token(at).typed in ",;.)]|":
            at += 1
        return at

    def run(self, start: int, says: Details, *, is_rolled: bool = False) -> Run | None:
        """The longest run from `start`. None if the details break off before the first divider."""
        at, found, best, divider = start, list[Found](), None, ""
        while True:
            end = self.past_gaps(at) if found else at
            is_whole = is_rolled or _has_its_roll(says, found)
            if self.is_a_divider(end) and is_whole:
                best, divider = Run(says, end, found.copy()), self.scanner.token(end).typed
                if not self._goes_past(divider):
                    return best
                at = end + 1
            elif best and is_whole and divider != "\n" and self._may_break_off(at, says, best.says):
                best = Run(says, at, found.copy())
            more = self.following(at)
            joined = more and more.says.fits(self.scanner.section) and says.joined(more.says)
            # A word such as «огонь» on a line of its own is a description.
            is_a_text = (
                divider == "\n"
                and more
                and more.certainty is Certainty.WEAK
                and more.says.damage_type not in (None, *BOOK_DAMAGE_TYPES)
            )
            is_a_repeat = more and more.says.given() and joined == says
            if is_a_text or is_a_repeat or not (more and joined):
                return best
            says, at = joined, more.end
            found.append(more)
            Limit.ENTRIES.check(len(says.mechanics))
            Limit.ENTRIES.check(len(found) // 2)

    def _goes_past(self, divider: str) -> bool:
        is_a_gauge = self.scanner.section in GAUGES
        return bool(divider) and (divider != ":" or self.is_listed or is_a_gauge)

    def _may_break_off(self, at: int, says: Details, before: Details) -> bool:
        """As in "B (+2) A sweeping blow". Mechanics in a longer text are only proposed."""
        following = self.scanner.token(at)
        is_a_pause = following.typed[:1].isupper() or following.typed in tuple(",;.(")
        is_a_rank = says.rank is not before.rank and not self.scanner.token(at - 1).typed.isalpha()
        return (is_a_pause or is_a_rank) and says.mechanics == before.mechanics


def _has_its_roll(says: Details, found: list[Found]) -> bool:
    """In «Кольцо B, магическое» the last word is no type of damage."""
    loose = (each.says.given().keys() for each in found if each.certainty is Certainty.WEAK)
    is_rolled = (
        says.roll is not None
        or says.weapon
        or says.effect
        or says.cost
        or says.uses
        or says.difficulty
    )
    return bool(is_rolled) or not any(each & _OF_A_ROLL for each in loose)
