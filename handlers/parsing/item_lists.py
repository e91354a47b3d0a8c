"""Several things in the line of one: «мел, крюк и 2 свечи»."""

import re

from handlers.framework.call import Call
from handlers.framework.text import clip, dotted, spaced
from handlers.parsing.details.model import Details
from handlers.parsing.details.nominative import is_a_verb
from handlers.parsing.details.scanner import Known
from handlers.parsing.entries import Typed, is_count_doubtful, split_line
from handlers.parsing.keywords import and_words
from handlers.parsing.new_character import read_name
from locales import _
from locales.forms import can_be, is_a_plain_noun, is_an_ordinary_word
from rules.entries import Section
from rules.limits import Limit
from rules.words import fold

_FREE_TEXT = re.compile(r"[:#«“„\"(]")
_MOST_THINGS = 20
_LONGEST_NAME = 4
# Two nouns may be one name, as in «плащ невидимка».
_FEWEST_BARE_NOUNS = 3


def listed_things(call: Call, line: str, known: Known, key: str = "several") -> list[Typed]:
    """Each as so many more of it. Empty unless the line may be a list, and its author says so."""
    parts = [] if _FREE_TEXT.search(line) or len(line) > Limit.EXPRESSION.maximum else _parts(line)
    if not 1 < len(parts) <= _MOST_THINGS:
        return []
    whole = split_line(line, Section.ITEMS, known)
    is_held = fold(whole.name) in map(fold, known.names) and not (whole.stray or whole.text)
    if is_held or whole.says.given().keys() - {"count", "change"}:
        return []
    things = [each for each in (_thing(part, known) for part in parts) if each]
    if len(things) < len(parts):
        return []
    counted = (spaced(e.name, f"×{e.says.change}" if e.says.change != 1 else None) for e in things)
    options = {True: _("Several things"), False: _("One thing")}
    prompt = _("Is this one thing, or several?\n{things}", things=clip(dotted(*counted), 600))
    return things if call.choose(key, prompt, options) else []


def _parts(line: str) -> list[str]:
    joints = "|".join(map(re.escape, and_words()))
    parts = re.split(rf"[;\n]|,(?![0-9])|\s(?:{joints})\s", line.rstrip(". "))
    parts = [each.strip() for each in parts if each.strip()]
    nouns = fold(line).split()
    is_a_row = len(nouns) >= _FEWEST_BARE_NOUNS and all(
        each.isalpha() and is_an_ordinary_word(each) and is_a_plain_noun(each) for each in nouns
    )
    return line.split() if is_a_row else parts


def _thing(part: str, known: Known) -> Typed | None:
    """A name in the nominative, perhaps with a count."""
    found = split_line(part, Section.ITEMS, known)
    name, says = fold(found.name).split(), found.says
    count = says.count or says.change or 1
    is_simple = not (found.stray or found.text or says.given().keys() - {"count", "change"})
    if not is_simple or count < 1 or not 0 < len(name) <= _LONGEST_NAME:
        return None
    is_a_thing = any(each.isascii() or can_be(each, "NOUN", "nomn") for each in name[:2])
    is_a_phrase = can_be(name[0], "PREP") or any(map(is_a_verb, name))
    if is_a_phrase or not is_a_thing or is_count_doubtful(found):
        return None
    return Typed(read_name(found.name), Details(change=count))
