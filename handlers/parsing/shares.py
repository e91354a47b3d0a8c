"""A later target with its own amount and no whole name: «Мире 9, шаману 4», «…, второму 4»."""

import re

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.request import Request
from handlers.parsing import choosing, copies
from handlers.parsing.damage_types import type_meant_by
from handlers.parsing.keywords import and_words, is_keyword, unit_words
from handlers.parsing.names import find_name
from handlers.parsing.reader import ends_a_phrase
from locales import words
from locales.forms import can_be, is_a_dative
from rules.character import Character, Standing
from rules.words import fold

# A few words and a figure.
_SHARE = re.compile(r"(?:[^\W\d_]{1,32} +){1,5}[0-9]*[dкд]?[0-9]+\b", re.IGNORECASE)
SHORTEST_BEGINNING = 4


def is_ahead(request: Request, call: Call) -> bool:
    share = call.sees(_SHARE)
    return bool(share and _ends_a_share(call.fork(len(share[0]))) and is_a_target(request, call))


def take_unnamed(request: Request, call: Call, earlier: list[list[Character]]) -> list[Character]:
    """«Себе», «остальным» or «второму», of the kind named last. Empty for anything else."""
    if call.keyword(words("self, me, myself")):
        return [choosing.own_character(request)]
    kin = copies.of_one_kind(earlier[-1][-1], request.nameable)
    if not (kin[1:] and call.keyword(words("the rest, the others"))):
        return copies.by_bare_ordinals(call, kin, request.nameable)
    present = (each for each in kin if each.place.standing is Standing.ACTIVE)
    if rest := [each for each in present if not any(each in named for named in earlier)]:
        return rest
    raise choosing.nobody()


def is_a_target(request: Request, at: Arguments) -> bool:
    """Whether the next word names somebody, even somebody who is not at the table."""
    word, everyone = fold(at.next_word()), request.nameable
    if not word[2:].isalpha() or type_meant_by(word, request.view.sight):
        return False
    if copies.ordinal(word):
        # «Второй удар 4» is a label.
        following = fold(at.fork(len(word)).next_word())
        return not can_be(following, "NOUN", "inan") or is_a_dative(word)
    is_somebody = word in (*words("self, me, myself"), *words("the rest, the others"))
    if is_somebody or can_be(word, "NOUN", "anim", "datv"):
        return True
    named = ((each.name, each) for each in everyone)
    return bool(find_name(at.ahead, named, is_keyword, SHORTEST_BEGINNING).candidates)


def _ends_a_share(after: Arguments) -> bool:
    """Whether the figure before this place counts nothing, as the 3 of «стража 3 человека» does."""
    word = fold(after.next_word())
    is_free = ends_a_phrase(after) or word in unit_words() or not word.isalpha()
    return (
        is_free or not can_be(word, "NOUN", "gent") or can_be(word, "PREP") or word in and_words()
    )
