"""Whose sheets an entry command is about, when the entry's name comes right after theirs."""

from markupsafe import Markup

from handlers.framework.call import Call
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import people
from handlers.parsing.keywords import and_words, is_keyword
from locales import _
from locales.forms import can_be, is_an_ordinary_word
from rules.character import Character
from rules.entries import Section
from rules.words import fold

# In words.
_LONGEST_NAME = 32


def read_bearers(request: Request, call: Call, section: Section, prompt: Markup) -> list[Character]:
    """Those named, or else the one whom the command is plainly about."""
    named: list[Character] = []
    shortest = 3 if people.rules_the_campaign(request) else None
    while not _starts_the_entry(request, call, section, is_first=not named):
        more = people.typed_characters(request, call, shortest=shortest, before_text=True)
        named += [each for each in more if each not in named]
        if not more or not _is_a_name_before_more(request, call):
            break
    if not named:
        # The subject is looked for with nothing typed, or the entry's first word would be taken.
        position, call.position = call.position, len(call.text)
        named = [people.subject(request, call, prompt, before_text=True)]
        call.position = position
    return [request.controlled(each.id) for each in named]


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
    namesake = next((each for each in request.nameable if fold(each.name) == fold(first)), None)
    word = fold(second).rstrip(":,")
    if not (namesake and second.islower() and word not in and_words()):
        return False
    is_genitive = can_be(word, "NOUN", "gent") and not can_be(word, "NOUN", "nomn", "sing")
    if not (is_genitive and is_an_ordinary_word(fold(first))):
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
