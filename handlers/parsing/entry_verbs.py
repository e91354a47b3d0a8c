"""Lines that tell what has become of an entry: «потратила 2 стрелы», «больше не отравлена»."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from markupsafe import Markup

from handlers.framework.arguments import WORD, Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing import difficulties
from handlers.parsing.details.model import COUNTED
from handlers.parsing.details.nominative import is_a_verb, nominative
from handlers.parsing.entries import split_line
from handlers.parsing.entry_marks import amounts_of
from handlers.parsing.entry_names import not_found
from handlers.parsing.held_names import entries_ahead, name_to_show, secret_sheet
from handlers.parsing.keywords import is_a_preposition
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import quoted
from locales import _, words
from locales.forms import can_be, lemmas
from rules.character import Character
from rules.entries import Counter, Entry, Gauge, Item, Section
from rules.limits import Limit
from rules.words import fold, mentions

# Not traits and abilities, whose names often have verbs.
_CHANGING = (*COUNTED, Section.EFFECTS)
_PLAIN_TEXT = re.compile(r"[#«“„\"]")
_PLUS = re.compile(r"\+\s*(?=[^\W\d_]{3})")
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
    # The count is what is left, not a change.
    is_total: bool = False
    # As «ещё» is, which a real verb may follow.
    is_only_a_sign: bool = False

    def take(self, ahead: Arguments, section: Section) -> bool:
        start, word = ahead.start, fold(ahead.next_word()).rstrip(".!")
        if not self.verb and self._take_sign(ahead, section):
            self.verb = ahead.text[start : ahead.position]
            return True
        if ahead.keyword(words("I, already, now, the, a, my")):
            return True
        if ahead.keyword(words("all of it, in full")):
            self.is_all = True
            return True
        if self.count is None and section in COUNTED and (count := _count(ahead)) is not None:
            self.count = count
            return True
        if self.verb and not self.is_only_a_sign:
            return False
        is_denial = section is Section.EFFECTS and ahead.keyword(words("without, not, no"))
        sign = -1 if is_denial else _sign_of(word, section)
        if not is_denial:
            if not (sign or (section in _CHANGING and is_verb(word))):
                return False
            ahead.skip(len(ahead.next_word()))
        self.verb, self.sign, self.is_only_a_sign = ahead.text[start : ahead.position], sign, False
        return True

    def _take_sign(self, ahead: Arguments, section: Section) -> bool:
        """Words that do a verb's work."""
        if section is Section.EFFECTS and ahead.keyword(words("no longer")):
            self.sign = -1
        elif section in COUNTED and ahead.keyword(words("ran out, run out")):
            self.sign, self.is_all = -1, True
        elif section in COUNTED and ahead.keyword(words("left, remaining")):
            self.sign, self.is_total = 1, True
        elif section in COUNTED:
            self.sign = ahead.one_of({1: words("plus, another"), -1: words("minus")})
            self.is_only_a_sign = self.sign is not None
        return self.sign is not None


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
    if section is Section.ITEMS and call.match(_PLUS):
        call.start_over(f"+1 {call.ahead}")
    ahead, told = Arguments(call.ahead), _Told("-", -1) if is_taken else _Told()
    pool = [entry for each in bearers for entry in amounts_of(each, section)]
    for _word in range(_MOST_WORDS):
        found = entries_ahead(ahead.ahead, pool, shortest=None)
        if found.candidates or not told.take(ahead, section):
            break
    if not found.candidates:
        if is_taken:
            return None
        verb = _without_an_entry(call, bearers[0], section, told, ahead)
        return verb or _among_other_words(call, bearers, section, pool)
    name = fold(ahead.ahead[: found.length])
    ahead.skip(found.length)
    if not told.verb and isinstance(found.candidates[0], Gauge) and _says_only_full(ahead):
        told = _Told(ahead.ahead, 1, is_all=True)
        entry = _which(call, found.candidates)
        return _rewrite(call, section, told, entry, name, "", is_for_one=not bearers[1:])
    for _word in range(_MOST_WORDS):
        told.take(ahead, section)
    # In «Лук пробивает броню» the verb begins a detail.
    if not (is_taken or (told.verb and mentions(split_line(call.ahead, section).name, told.verb))):
        return _among_other_words(call, bearers, section, pool)
    entry, rest = found.candidates[0], ahead.ahead.strip(" .!")
    if _has_a_price(rest, pool):
        raise BadInput(
            _("That is two changes. Send “{words}” as a command of its own.", words=clip(rest, 40))
        )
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
    entry = _which(call, found.candidates)
    return _rewrite(call, section, told, entry, name, rest, is_for_one=not bearers[1:])


def _says_only_full(ahead: Arguments) -> bool:
    after = ahead.fork()
    return after.keyword((*words("fully, in full"), *words("full, whole"))) and after.done


def _among_other_words(
    call: Call, bearers: Sequence[Character], section: Section, pool: list[Entry]
) -> Verb | None:
    """«Не потратила стрелы» and «вчера потеряла лук» are no names, but say nothing plainly."""
    typed = call.ahead[: Limit.NAME.maximum]
    if section not in _CHANGING or _loose_verb(typed, section) is None:
        return None
    name = split_line(call.ahead, section).name[: Limit.NAME.maximum]
    told = _loose_verb(name, section)
    if not told or _PLAIN_TEXT.search(typed) or any(fold(e.name) == fold(name) for e in pool):
        return None
    starts = [word.start() for word in WORD.finditer(name)][:_MOST_WORDS]
    named = ((at, entries_ahead(name[at:], pool, shortest=None)) for at in starts)
    at, found = next((each for each in named if each[1].candidates), (0, None))
    if found is None:
        # «Приказ найти беглеца» and «Не может встать» are names.
        verb = fold(told.verb).rpartition(" ")[2]
        is_news = told.sign is None or can_be(verb, "VERB", "past")
        if is_news and section in COUNTED and _sign_of(verb, section):
            call.choose("verb", _what_does_it_mean(told), {"name": _("Part of the name")})
        return None
    entry = found.candidates[0]
    chosen = _ask_what_it_means(call, section, told, entry, can_skip=False)
    if chosen == "name":
        return None
    told.sign, spelt = int(chosen), fold(name[at : at + found.length])
    entry = _which(call, found.candidates)
    return _rewrite(call, section, told, entry, spelt, "", is_for_one=not bearers[1:], asks=True)


def _loose_verb(text: str, section: Section) -> _Told | None:
    """A verb of loss or gain wherever it stands. After a denial, any verb, and it has no sign."""
    typed = list(WORD.finditer(text))[:_MOST_WORDS]
    denial: int | None = None
    for word in typed:
        folded = fold(word[0]).rstrip(".!")
        if folded in words("none left"):
            return _Told(word[0])
        if folded in words("not, never (before a verb)"):
            denial = word.start()
        elif denial is not None and (is_verb(folded) or _sign_of(folded, section)):
            return _Told(text[denial : word.end()])
        elif is_verb(folded) and (sign := _sign_of(folded, section)):
            return _Told(word[0], sign)
        elif section in COUNTED and can_be(folded, "PRTS") and not can_be(folded, "NOUN"):
            # As in «стрелы потрачены».
            return _Told(text[word.start() if denial is None else denial : word.end()])
    return None


def _which(call: Call, candidates: list[Entry]) -> Entry:
    held = {each.name: each for each in reversed(candidates)}
    if len(held) == 1:
        return candidates[0]
    if call.is_about_a_hidden_sheet:
        raise secret_sheet()
    return [*held.values()][call.choose("which", _("Which one?"), dict(enumerate(held)))]


def _sign_of(word: str, section: Section) -> int | None:
    losses = words("spend, spent, lose, lost, drop, dropped, sell, sold, pay, paid")
    gains = words("gain, gained, find, found, buy, bought, restore, restored")
    if section is Section.EFFECTS:
        losses, gains = words("ends, ended, cure, cured, dispel"), words("apply, inflict")
    elif section not in COUNTED:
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


def _has_a_price(rest: str, pool: list[Entry]) -> bool:
    """As «продала саблю за 20 золотых» has, for someone who keeps gold."""
    after = Arguments(rest)
    is_counted = after.keyword(words("for, because")) and difficulties.number(after)
    return bool(is_counted and entries_ahead(after.ahead, pool, shortest=None).candidates)


def _is_plain(told: _Told, entry: Entry, name: str, rest: str) -> bool:
    """«Нашла ключ от склепа» may be another key, and «купила лук за 5 монет» has two figures."""
    if told.sign is None:
        return False
    if told.sign > 0 and isinstance(entry, Item) and not told.is_total:
        return not rest and len(name.split()) == len(entry.name.split())
    if told.sign > 0 and entry.section is Section.EFFECTS:
        return True
    is_a_reason = rest.startswith(":") or is_a_preposition(fold(rest).partition(" ")[0])
    # As in «восстановила 2 маны медитацией».
    is_a_reason |= isinstance(entry, Gauge) and can_be(fold(rest), "NOUN", "ablt")
    return not rest or (is_a_reason and not any(map(str.isdigit, rest)))


def _ask_what_it_means(
    call: Call, section: Section, told: _Told, entry: Entry, *, can_skip: bool = True
) -> str:
    name = name_to_show(call, entry)
    changes = {-1: _("Take off: {name}", name=name)}
    if section in COUNTED:
        changes = {-1: _("Less: {name}", name=name), 1: _("More: {name}", name=name)}
    options = {str(sign): label for sign, label in changes.items() if told.sign in (None, sign)}
    options |= {"skip": _("Skip this word")} if can_skip else {}
    options["name"] = _("Part of the name")
    return call.choose("verb", _what_does_it_mean(told), options, columns=1)


def _what_does_it_mean(told: _Told) -> Markup:
    return _("What does “{words}” mean here?", words=clip(told.verb, 40))


def _without_an_entry(
    call: Call, bearer: Character, section: Section, told: _Told, ahead: Arguments
) -> Verb | None:
    """What is not there cannot be lost, and what is found is named without the verb."""
    if ahead.done or not told.sign or section not in _CHANGING:
        return None
    if fold(told.verb) in words("without, not, no"):
        # «Без сознания» is an effect.
        return None
    if told.is_only_a_sign and told.verb.istitle() and told.count is None:
        # «Ещё горячий пирог» is a name.
        return None
    is_lost = told.sign < 0 and (section is not Section.EFFECTS or " " in told.verb)
    if is_lost or section is Section.RESOURCES:
        raise not_found(bearer, ahead.ahead)
    if told.sign < 0:
        return None
    if ahead.next_word() in words("not, never (before a verb)"):
        # «Купила не лук» does not say what was bought.
        prompt = _what_does_it_mean(_Told(ahead.ahead))
        call.choose("verb", prompt, {"name": _("Part of the name")})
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
    asks: bool = False,
) -> Verb:
    """With `asks`, a count that was not read is never taken to be one."""
    is_less, count = told.sign == -1, told.count
    if section not in COUNTED:
        call.start_over(entry.name if is_less else f"{entry.name} {rest}")
        return Verb.REMOVE if is_less else Verb.ADD
    if told.is_total:
        if not is_for_one:
            raise BadInput(_("Name one character for this."))
        left = call.ask_number("count", _("How many?"), _QUICK) if count is None else count
        have = entry.current if isinstance(entry, Gauge | Counter) else _whole(entry, is_less=True)
        if left == have:
            raise BadInput(_("That is what the sheet says already."))
        is_less, count = left < (have or 0), abs(left - (have or 0))
    whole = _whole(entry, is_less=is_less) if is_for_one else None
    if count is None and not (told.is_all and whole):
        options: dict[int | None, str] = {each: str(each) for each in _QUICK}
        options |= {None: _("In full")} if whole else {}
        is_one = isinstance(entry, Item) and (whole == 1 or _is_singular(name.split()[0]))
        count = (
            1 if is_one and not asks else call.ask_optional_number("count", _("How many?"), options)
        )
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
