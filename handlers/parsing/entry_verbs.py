"""Lines that tell what has become of an entry: «потратила 2 стрелы», «больше не отравлена»."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing import difficulties
from handlers.parsing.details.nominative import is_a_verb, nominative
from handlers.parsing.entries import split_line
from handlers.parsing.entry_names import amounts_of, entries_ahead, not_found
from handlers.parsing.keywords import is_a_preposition
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import quoted
from locales import _, words
from locales.forms import can_be, lemmas
from rules.character import Character
from rules.entries import Counter, Entry, Gauge, Item, Section
from rules.words import fold, mentions

_COUNTED = (Section.ITEMS, Section.SHELLS, Section.RESOURCES, Section.COUNTERS)
# Not traits and abilities, whose names often have verbs.
_CHANGING = (*_COUNTED, Section.EFFECTS)
_PLAIN_TEXT = re.compile(r"[#«“„\"]")
_QUICK = (1, 2, 3, 5, 10)
_MOST_WORDS = 8


class Verb(Enum):
    ADD = auto()
    REMOVE = auto()
    GIVE = auto()


@dataclass
class _Told:
    """The words round an entry's name."""

    verb: str = ""
    # Whether there is more of it or less. None if the verb does not tell.
    sign: int | None = None
    count: int | None = None
    is_all: bool = False

    def take(self, ahead: Arguments, section: Section) -> bool:
        start, word = ahead.start, fold(ahead.next_word()).rstrip(".!")
        if ahead.keyword(words("I, already, now, the, a, my")):
            return True
        if ahead.keyword(words("all of it, in full")):
            self.is_all = True
            return True
        if self.count is None and section in _COUNTED and (count := _count(ahead)) is not None:
            self.count = count
            return True
        if self.verb:
            return False
        is_denial = section is Section.EFFECTS and (
            ahead.keyword(words("no longer")) or ahead.keyword(words("without, not, no"))
        )
        sign = -1 if is_denial else _sign_of(word, section)
        if not is_denial:
            if not (sign or (section in _CHANGING and is_verb(word))):
                return False
            ahead.skip(len(ahead.next_word()))
        self.verb, self.sign = ahead.text[start : ahead.position], sign
        return True


def is_verb(word: str) -> bool:
    """In any form, the infinitive too."""
    return is_a_verb(word) or (can_be(word, "INFN") and not can_be(word, "NOUN"))


def read_verb(
    call: Call, bearers: Sequence[Character], section: Section, *, is_taken: bool = False
) -> Verb | None:
    """Rewrites such a line as a name and a signed figure, and leaves any other as it is.

    `is_taken` says that a word for taking away has been read already.
    """
    if call.done or call.sees(_PLAIN_TEXT):
        return None
    ahead, told = Arguments(call.ahead), _Told("-", -1) if is_taken else _Told()
    pool = [entry for each in bearers for entry in amounts_of(each, section)]
    for _word in range(_MOST_WORDS):
        found = entries_ahead(ahead.ahead, pool, shortest=None)
        if found.candidates or not told.take(ahead, section):
            break
    if not found.candidates:
        return None if is_taken else _without_an_entry(call, bearers[0], section, told, ahead)
    name = fold(ahead.ahead[: found.length])
    ahead.skip(found.length)
    for _word in range(_MOST_WORDS):
        told.take(ahead, section)
    # In «Лук пробивает броню» the verb begins a detail.
    if not (is_taken or mentions(split_line(call.ahead, section).name, told.verb)):
        return None
    held = {each.name: each for each in reversed(found.candidates)}
    entry, rest = found.candidates[0], ahead.ahead.strip(" .!")
    if not _is_plain(told, entry, name, rest):
        if is_taken:
            return None
        chosen = _ask_what_it_means(call, section, told, entry)
        if chosen == "name":
            return None
        if chosen == "skip":
            call.start_over(call.ahead.replace(told.verb, "", 1).strip())
            return Verb.ADD
        told.sign = int(chosen)
    if len(held) > 1:
        entry = [*held.values()][call.choose("which", _("Which one?"), dict(enumerate(held)))]
    return _rewrite(call, section, told, entry, name, rest, is_for_one=not bearers[1:])


def _sign_of(word: str, section: Section) -> int | None:
    losses = words("spend, spent, lose, lost, drop, dropped, sell, sold, pay, paid")
    gains = words("gain, gained, find, found, buy, bought, restore, restored")
    if section is Section.EFFECTS:
        losses, gains = words("ends, ended, cure, cured, dispel"), words("apply, inflict")
    elif section not in _COUNTED:
        losses, gains = words("forget, forgot"), ()
    # «Купи» is a verb, and «пропасть» may be a noun.
    forms = {word, *(lemmas(word) if word.isascii() or is_verb(word) else ())}
    return -1 if not forms.isdisjoint(losses) else 1 if not forms.isdisjoint(gains) else None


def _count(ahead: Arguments) -> int | None:
    after = ahead.fork()
    after.keyword((*words("for"), *words("each, apiece")))
    count = after.times() or after.signed() or difficulties.number(after)
    if count is None and after.keyword(words("one (declined)")):
        count = 1
    if count is not None:
        after.keyword((*words("pieces"), *words("points, units")))
        ahead.position = after.position
    return count and abs(count)


def _is_plain(told: _Told, entry: Entry, name: str, rest: str) -> bool:
    """«Нашла ключ от склепа» may be another key, and «купила лук за 5 монет» has two figures."""
    if told.sign is None:
        return False
    if told.sign > 0 and isinstance(entry, Item):
        return not rest and len(name.split()) == len(entry.name.split())
    if told.sign > 0 and entry.section is Section.EFFECTS:
        return True
    is_a_reason = rest.startswith(":") or is_a_preposition(fold(rest).partition(" ")[0])
    return not rest or (is_a_reason and not any(map(str.isdigit, rest)))


def _ask_what_it_means(call: Call, section: Section, told: _Told, entry: Entry) -> str:
    name = clip(entry.name, 24)
    changes = {-1: _("Take off: {name}", name=name)}
    if section in _COUNTED:
        changes = {-1: _("Less: {name}", name=name), 1: _("More: {name}", name=name)}
    options = {str(sign): label for sign, label in changes.items() if told.sign in (None, sign)}
    options |= {"skip": _("Skip this word"), "name": _("Part of the name")}
    prompt = _("What does “{words}” mean here?", words=clip(told.verb, 40))
    return call.choose("verb", prompt, options, columns=1)


def _without_an_entry(
    call: Call, bearer: Character, section: Section, told: _Told, ahead: Arguments
) -> Verb | None:
    """What is not there cannot be lost, and what is found is named without the verb."""
    if ahead.done or not told.sign or section not in _CHANGING:
        return None
    if fold(told.verb) in words("without, not, no"):
        # «Без сознания» is an effect.
        return None
    is_lost = told.sign < 0 and (section is not Section.EFFECTS or " " in told.verb)
    if is_lost or section is Section.RESOURCES:
        raise not_found(bearer, ahead.ahead)
    if told.sign < 0:
        return None
    rest = " ".join(nominative(ahead.ahead.split(" ")) or [ahead.ahead])
    call.start_over(f"{told.count} {ahead.ahead}" if told.count else rest)
    return Verb.ADD


def _rewrite(
    call: Call,
    section: Section,
    told: _Told,
    entry: Entry,
    name: str,
    rest: str,
    *,
    is_for_one: bool,
) -> Verb:
    is_less, count = told.sign == -1, told.count
    if section not in _COUNTED:
        call.start_over(entry.name if is_less else f"{entry.name} {rest}")
        return Verb.REMOVE if is_less else Verb.ADD
    whole = _whole(entry, is_less=is_less) if is_for_one else None
    if count is None and not (told.is_all and whole):
        options: dict[int | None, str] = {each: str(each) for each in _QUICK}
        options |= {None: _("In full")} if whole else {}
        is_one = isinstance(entry, Item) and (whole == 1 or _is_singular(name.split()[0]))
        count = 1 if is_one else call.ask_optional_number("count", _("How many?"), options)
    count = whole if count is None else count
    if not count:
        raise BadInput(_("Zero would change nothing."))
    figure = f"{-count if is_less else count:+}"
    reason = f": {rest.lstrip(': ')}" if rest and section is Section.COUNTERS else ""
    # After a weapon's name, +1 might be a bonus.
    is_an_item = section is Section.ITEMS
    call.start_over(
        f"{figure} {quoted(entry.name)}" if is_an_item else f"{entry.name} {figure}{reason}"
    )
    return Verb.ADD


def _whole(entry: Entry, *, is_less: bool) -> int | None:
    """How much it takes to empty it, or to fill it."""
    if isinstance(entry, Gauge | Counter):
        return max(0, entry.current) if is_less else entry.maximum
    return entry.count if isinstance(entry, Item) and is_less else None


def _is_singular(word: str) -> bool:
    is_a_mass = word in w.MONEY or can_be(word, "Sgtm")
    return not is_a_mass and (can_be(word, "sing", "accs") or can_be(word, "sing", "nomn"))
