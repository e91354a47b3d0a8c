"""Whose sheets an entry command is about, when the entry's name comes right after theirs."""

import re
from itertools import islice, pairwise

from markupsafe import Markup

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import choosing, copies, people, rule_words
from handlers.parsing.dashes import DASH_OR_COLON, number_after_a_dash, settle_a_dash
from handlers.parsing.keywords import (
    and_words,
    everyone_words,
    except_words,
    is_keyword,
    removal_words,
    taking_words,
)
from handlers.parsing.late_names import LateName, late_name
from handlers.parsing.reader import Line
from handlers.presentation import entry_words as w
from locales import _, words
from locales.forms import can_be, is_a_dative, is_an_ordinary_word, same_word
from rules.character import Character
from rules.entries import Section
from rules.words import fold

# In words.
_LONGEST_NAME = 32
_WORD = re.compile(r"[^\s,;]+")
_FREE_TEXT = re.compile(r"[:\n#«“„\"]")


def read_bearers(request: Request, call: Call, section: Section, prompt: Markup) -> list[Character]:
    """Those named, or else the one whom the command is plainly about."""
    named: list[Character] = []
    shortest = 3 if choosing.rules_the_campaign(request) else None
    _skip_a_preposition(request, call)
    while not _starts_the_entry(request, call, section, is_first=not named):
        more = people.typed_characters(request, call, shortest=shortest, before_text=True)
        named = people.together(named, more)
        if not more or not _is_a_name_before_more(request, call):
            break
    if named:
        _take_dash(call, section)
    named = _without_the_spared(request, call, named or _named_later(request, call, section))
    if not named:
        # The subject is looked for with nothing typed, or the entry's first word would be taken.
        position = call.position
        call.position = len(call.text)
        named = [people.subject(request, call, prompt, before_text=True)]
        call.position = position
    call.is_about_a_hidden_sheet = not all(request.view.sees_numbers(each.who) for each in named)
    return [request.controlled(each.id) for each in named]


def _take_dash(call: Call, section: Section) -> None:
    """The one after the names. An entry's minus has no space after it."""
    found, after = number_after_a_dash(call), call.fork()
    is_a_time = found and section is Section.EFFECTS and fold(found[1].next_word()) in w.ROUNDS
    if found and not is_a_time:
        settle_a_dash(call)
        if number_after_a_dash(call):
            _cut(call, call.start + 1, call.fork(1).start)
    elif after.match(DASH_OR_COLON) and not after.sees(rule_words.DICE):
        call.position = after.position


def is_given_to(line: str, bearers: list[Character]) -> bool:
    """Whether the line has somebody in the dative, as «Борису зелье» has."""
    typed = _WORD.findall(fold(_FREE_TEXT.split(line, maxsplit=1)[0]))[:_LONGEST_NAME]
    names = {fold(each.name).split()[0].partition("-")[0] for each in bearers}
    for before, word in pairwise(["", *(each.partition("-")[0] for each in typed)]):
        if before in words("from, off"):
            # «У Марии 3 факела» is how many she has.
            return False
        if word in words("to everyone, to each"):
            return True
        if is_a_dative(word) and word not in names and any(same_word(word, e) for e in names):
            return True
    return False


def takes_off(call: Call) -> bool:
    """The word for it may stand before the entry's name, or after it."""
    if call.keyword(removal_words()):
        return True
    head, _space, last = call.ahead.rstrip(" .!").rpartition(" ")
    is_last = bool(head) and not _FREE_TEXT.search(head) and fold(last) in removal_words()
    if is_last:
        _cut(call, call.start + len(head.rstrip(" ,-–—")), len(call.text))
    return is_last


def bring_forward(call: Call, wanted: tuple[str, ...], *, if_last: bool = False) -> None:
    """Moves a word that belongs before the name, as in «Тесак дать Ласке» or «Опыт +50 всем»."""
    head = _FREE_TEXT.split(call.ahead, maxsplit=1)[0]
    typed = [*islice(_WORD.finditer(head), 1, _LONGEST_NAME)]
    for word in typed[-1:] if if_last else typed:
        if word[0].rstrip(".!") in wanted:
            rest = call.ahead[: word.start()].rstrip(" ,") + call.ahead[word.end() :]
            call.start_over(f"{word[0].rstrip('.!')} {rest}")
            return


def bring_everyone_forward(call: Call) -> None:
    """As in «Опыт +50 всем» and «Опыт +50 всем кроме Леи»."""
    typed = [*islice(_WORD.finditer(_FREE_TEXT.split(call.ahead, maxsplit=1)[0]), _LONGEST_NAME)]
    has_an_exception = any(
        fold(word[0]) in everyone_words() and fold(following[0]) in except_words()
        for word, following in pairwise(typed[1:])
    )
    bring_forward(call, everyone_words(), if_last=not has_an_exception)


def _without_the_spared(request: Request, call: Call, named: list[Character]) -> list[Character]:
    """«Всем Страх кроме Леи» has the exception after the entry's name, and it is cut out."""
    head, position, start = _FREE_TEXT.split(call.ahead, maxsplit=1)[0], call.position, call.start
    typed = [*islice(_WORD.finditer(head), _LONGEST_NAME if named[1:] else 0)]
    for place, word in enumerate(typed):
        if place and fold(typed[place - 1][0]) in words("nobody, everybody, nothing, everything"):
            # «Не верит никому кроме Миры» is a name.
            break
        call.position = start + word.start()
        rest, end = people.take_exception(request, call, named, before_text=True), call.position
        call.position = position
        if rest:
            _cut(call, start + word.start(), end)
            return rest
    return named


def _cut(call: Call, start: int, end: int) -> None:
    position = min(call.position, start)
    call.start_over(call.text[:start] + call.text[end:])
    call.position = position


def _skip_a_preposition(request: Request, call: Call) -> None:
    """As in «снять с Миры…» and «на Торвальда…». «На страже» is what a trait is called."""
    after = call.fork()
    is_led = call.next_word().islower() and after.keyword(words("on, for, from (before a name)"))
    name = late_name(request, Line(call), at=after) if is_led else None
    if name and name.candidates and not name.after.done:
        call.position = after.position


def _named_later(request: Request, call: Call, section: Section) -> list[Character]:
    """Somebody's name inside the entry's own is asked about, and taken out if it is a bearer's."""
    head = _FREE_TEXT.split(call.ahead, maxsplit=1)[0]
    typed = [*islice(_WORD.finditer(head), _LONGEST_NAME)]
    own = request.table.current_character(request.player)
    held = tuple(fold(each.name) for each in own.sheet.section(section)) if own else ()
    is_taken = _begins_with_taking(call)
    if fold(head) in held or (fold(head).startswith(held) and not is_taken):
        return []
    for before, word in pairwise(typed):
        name = late_name(request, Line(call), at=call.fork(word.start()))
        is_led = fold(before[0]) in words("on, for, from (before a name)")
        if not (name and _may_be_a_bearer(request, section, name, word[0], is_led=is_led)):
            continue
        prompt = _("What is “{typed}”?", typed=clip(head[word.start() :][: name.length], 64))
        options = {"bearer": _("Whom it is for"), "name": _("Part of the name")}
        # «Снять оглушение с Бориса» has no other reading.
        is_a_source = fold(before[0]) in words("from, off") and is_taken
        if not is_a_source and call.choose("bearer", prompt, options) == "name":
            return []
        position, start = call.position, call.start
        is_counted = copies.ordinal(fold(before[0])) is not None
        call.position = start + (before if is_counted else word).start()
        named = people.typed_characters(request, call, shortest=None, before_text=True)
        end = call.position
        call.position = position
        _cut(call, start + (before if is_counted or is_led else word).start(), end)
        return named
    return []


def _begins_with_taking(call: Call) -> bool:
    return Arguments(call.text).keyword((*removal_words(), *taking_words()))


def _may_be_a_bearer(
    request: Request, section: Section, name: LateName, word: str, *, is_led: bool
) -> bool:
    """«Зуб орка» is plainly a name, and so is a player's trait «Месть Торвальду»."""
    is_passed_on = section in (Section.EFFECTS, Section.SHELLS, Section.ITEMS)
    if not name.candidates or not (is_passed_on or any(map(request.controls, name.candidates))):
        return False
    is_a_proper_name = word.istitle() or not is_an_ordinary_word(fold(word))
    is_dative = can_be(fold(word), "datv") or word[-1].lower() in "ую"
    return is_led or (is_a_proper_name if name.is_exact else is_dative)


def _is_a_name_before_more(request: Request, call: Call) -> bool:
    """With no comma, a second name counts only as it is spelt, and only if an entry follows."""
    typed = call.ahead.split(maxsplit=_LONGEST_NAME)
    for name in (fold(each.name).split() for each in request.nameable):
        if len(typed) > len(name) and [*map(fold, typed[: len(name)])] == name:
            following = typed[len(name)].rstrip(":,")
            # «Волк одиночка» may be a trait, and «Волк 2к6» an ability.
            is_a_new_name = following.istitle() or not is_an_ordinary_word(name[-1])
            return call.takes_amount or (
                following.isalpha() and len(following) > 1 and is_a_new_name
            )
    return False


def _starts_the_entry(request: Request, call: Call, section: Section, *, is_first: bool) -> bool:
    """«Сила воли» is a trait, even at a table where somebody is called Сила."""
    first, second, *_rest = [*call.ahead.split(maxsplit=2), "", ""]
    first, word = fold(first), fold(second).rstrip(":,")
    namesake = next((each for each in request.nameable if fold(each.name) == first), None)
    if not (namesake and second.islower() and word not in and_words()):
        return False
    is_genitive = can_be(word, "NOUN", "gent") and not can_be(word, "NOUN", "nomn", "sing")
    if not (is_genitive and is_an_ordinary_word(first)):
        return False
    if namesake.sheet.named(section, word):
        return False
    is_surely_a_phrase = is_keyword(word) or not can_be(word, "NOUN", "nomn")
    if is_surely_a_phrase or not request.controls(namesake):
        return True
    if is_first and section is Section.ITEMS:
        return False
    options = {"character": _("A character"), "name": _("Part of the name")}
    prompt = _("What is “{typed}”?", typed=clip(first, 64))
    return call.choose(f"phrase{call.position}", prompt, options) == "name"
