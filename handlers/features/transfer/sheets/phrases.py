"""Telling a sentence from the name of an entry, and a list from a sentence."""

import re

from handlers.parsing.keywords import edge_words
from locales import words
from locales.forms import can_be, is_an_ordinary_word
from rules.words import fold

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_WORDS_LOOKED_AT = 8
_NAME_END = re.compile(r":| [-—–] |[(\[]|[—–]")
_QUOTED = re.compile(r"«[^«»]{1,64}»|\"[^\"]{1,64}\"")
_RANK = r"(?:[A-FS]|[АВСЕ]|SSS?|FFF?)"
_FIGURE = rf"(?:\w{{4}} )?{_RANK}\b|[xх×]? ?[-+−]?[0-9]|[dкд][0-9]"
_DETAIL = re.compile(
    rf"\(?(?:(?:\w{{4}} )?{_RANK}|[xх×] ?[0-9]+|[0-9]+(?: ?(?:шт|pcs)\.?)?"
    r"|(?:\w+ )?[0-9]*[dкд][0-9]+.{0,30}|[-+−][0-9].{0,40})\)?"
)
_HAS_DETAIL = re.compile(
    rf"(?<=\w)(?: ?[-—–:(\[] ?(?:{_FIGURE})| {_RANK}(?:$| ?[-—–:(,]| [0-9])| [xх×][0-9])"
)


def name_part(text: str) -> str:
    return _NAME_END.split(text[:400], maxsplit=1)[0].strip()


def length_of(text: str) -> int:
    """In words."""
    return len(_WORD.findall(_QUOTED.sub("x", text)))


def has_verb(text: str) -> bool:
    found = _WORD.findall(fold(_QUOTED.sub("", text[:200])))[:_WORDS_LOOKED_AT]
    return any(map(_is_verb, found))


def is_said_of_someone(name: str) -> bool:
    """As “Tough” and “Fears the dark” are. More of the same are more traits."""
    return has_verb(name) or can_be(fold(name), "ADJF", "nomn")


def is_detail(text: str) -> bool:
    """A rank, a count, dice or a bonus, with no name."""
    return _DETAIL.fullmatch(text[:80]) is not None


def has_details(text: str) -> bool:
    """Whether a rank or a figure follows the name at once."""
    found = _HAS_DETAIL.search(text[:200])
    return found is not None and found.start() <= len(name_part(text))


def tells_a_rule(text: str) -> bool:
    """As “+2 to Will” and “advantage on climbing” do."""
    first = fold(text[:40]).split()
    edges = [word for each in edge_words().values() for word in each]
    is_edge = first[1:] and first[0] in (*edges, *words("bonus, penalty"))
    return bool(is_edge) or text[:1] in "(+−-"


def is_sentence(text: str, longest_name: int = 6) -> bool:
    name = name_part(text)
    found = _WORD.findall(fold(_QUOTED.sub("", name)))
    links = words("which, that, who, because, but, when, he, she, they, i, his, her, everything")
    return len(found) > longest_name or any(word in links for word in found) or has_verb(name)


def split_list(text: str) -> list[str]:
    """At semicolons if there are any, else at commas. A detail stays with its entry."""
    cuts: dict[str, list[int]] = {",": [], ";": []}
    depth = 0
    for place, each in enumerate(text):
        depth = max(0, depth + (each in "([«") - (each in ")]»"))
        is_decimal = text[place - 1 : place].isdecimal() and text[place + 1 : place + 2].isdecimal()
        if each in cuts and not depth and not is_decimal:
            cuts[each].append(place)
    places = cuts[";"] or cuts[","]
    groups: list[list[str]] = []
    for start, end in zip([-1, *places], [*places, len(text)], strict=True):
        piece = text[start + 1 : end].strip()
        if groups and piece and _goes_on(groups[-1][0], piece, after_comma=not cuts[";"]):
            groups[-1].append(piece)
        elif piece:
            groups.append([piece])
    return [("; " if cuts[";"] else ", ").join(group) for group in groups]


def _goes_on(entry: str, piece: str, *, after_comma: bool) -> bool:
    is_described = re.search(r":| [-—–] ", entry[:200]) and not has_details(entry)
    if is_detail(piece) or (after_comma and is_described and not piece[0].isupper()):
        return True
    # As in “a ring, left by her mother”.
    first = fold(piece.split()[0])
    is_clause = first in words(
        "which, that, who, because, but, when, he, she, they, i, his, her, everything"
    )
    is_participle = length_of(piece) > 2 and can_be(first, "PRTF") and not piece[0].isupper()
    return after_comma and (is_clause or is_participle)


def _is_verb(word: str) -> bool:
    if word in words("is, was, are, were, has, had, can, may, gives, grants, knows"):
        return True
    is_verb = can_be(word, "VERB", "indc") and is_an_ordinary_word(word)
    return is_verb and not (can_be(word, "NOUN") or can_be(word, "ADJF") or can_be(word, "NUMR"))
