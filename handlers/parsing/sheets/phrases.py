"""Telling a sentence from the name of an entry, and a list from a sentence."""

import re

from handlers.parsing.keywords import edge_words
from handlers.parsing.sheets.labels import is_nothing, key_of
from locales import words
from locales.forms import can_be, is_an_ordinary_word
from rules.words import fold

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_WORDS_LOOKED_AT = 8
_NAME_END = re.compile(r":| [-—–] |[(\[]|[—–]")
_QUOTED = re.compile(r"«[^«»]{1,64}»|\"[^\"]{1,64}\"|“[^“”]{1,64}”")
_THOUSANDS = re.compile(r"(?:(?<=[ (×xх])|^)[0-9]{1,3}(?: [0-9]{3}){1,2}\b(?! ?(?:г|мл|g|ml)\b)")
_IN_A_ROW = re.compile(r"(?:^| )(?:[0-9]{1,2}[.)]|[•·▪●]) ")
_TWO_THINGS = re.compile(r"([^:(«\"—–]{1,64}) (?:и|and) ([^:(«\"—–]{1,64})")
_RANK = r"(?:[A-FS]|[АВСЕ]|SSS?|FFF?)"
_FIGURE = rf"(?:\w{{4}} )?{_RANK}\b|[xх×]? ?[-+−]?[0-9]|[dкд][0-9]"
_DETAIL = re.compile(
    rf"\(?(?:(?:(?P<before_rank>\w{{4}}) )?{_RANK}|[xх×] ?[0-9]+|[0-9]+(?: ?(?:шт|pcs)\.?)?"
    r"|(?:(?P<before_dice>\w+) )?[0-9]*[dкд][0-9]+.{0,30}|[-+−][0-9].{0,40})\)?"
)
_RANK_FIRST = re.compile(
    rf"(?:[(\[](?:\w{{4}} )?({_RANK})[)\]] ?[-—–:]?"
    rf"|(?:\w{{4}} )?({_RANK})(?:-\w{{4}})?(?: ?[:—–]| -)) ?"
)
_HAS_DETAIL = re.compile(
    rf"(?<=\w)(?: ?[-—–:(\[] ?(?:{_FIGURE})| {_RANK}(?:$| ?[-—–:(,]| [0-9])"
    r"| [xх×][0-9]| [0-9]*[dкд][0-9])"
)


def with_whole_numbers(text: str) -> str:
    """“1 500” is one number. A description keeps its spaces."""
    found = _THOUSANDS.search(text[:400])
    if found is None or found.start() > len(name_part(text)) + len(" — ×"):
        return text
    return text[: found.start()] + found[0].replace(" ", "") + text[found.end() :]


def name_part(text: str) -> str:
    return _NAME_END.split(text[:400], maxsplit=1)[0].strip()


def length_of(text: str) -> int:
    """How many words it has. A quotation counts as one."""
    return len(_WORD.findall(_QUOTED.sub("x", text)))


def has_verb(text: str) -> bool:
    found = _WORD.findall(fold(_QUOTED.sub("", text[:200])))[:_WORDS_LOOKED_AT]
    return any(map(_is_verb, found))


def is_said_of_someone(name: str) -> bool:
    """Whether it describes a person, as “Tough” and “Fears the dark” do."""
    return has_verb(name) or can_be(fold(name), "ADJF", "nomn")


def is_detail(text: str) -> bool:
    """A rank, a count, dice or a bonus, with no name."""
    found = _DETAIL.fullmatch(text[:80])
    word = fold(found["before_rank"] or found["before_dice"] or "") if found else ""
    # “Damage 1d10” is a detail, and “crossbow 1d10” is an entry.
    is_a_name = word not in (*words("rank, grade"), *words("damage, dmg")) and (
        can_be(word, "NOUN", "nomn") or (word.isalpha() and word.isascii())
    )
    return found is not None and not is_a_name


def has_details(text: str) -> bool:
    """Whether a rank or a figure follows the name at once."""
    found = _HAS_DETAIL.search(text[:200])
    return found is not None and found.start() <= len(name_part(text))


def rank_first(text: str) -> tuple[str, str]:
    """The rank that a line begins with, as in “[B] Shadow step” or “Rank B:”, and the rest."""
    found = _RANK_FIRST.match(text)
    word = _WORD.search(text[:8])
    if not (found and word) or (len(word[0]) == 4 and fold(word[0]) not in words("rank, grade")):
        return "", text
    return found[1] or found[2], text[found.end() :]


def is_put_off(text: str) -> bool:
    """Whether it declines to answer: “not decided yet”, “no, just a human”."""
    name = name_part(text)
    later, spaced = words("later, yet, tbd, see above, discretion"), f" {key_of(name)} "
    is_denied = "," in name and is_nothing(name.partition(",")[0])
    return is_denied or any(f" {each} " in spaced for each in later)


def names_a_thing(text: str) -> bool:
    """Whether it has a noun or a count: «кожаный шлем» and «30 монет», but not «кожаный»."""
    found = _WORD.findall(fold(name_part(text)))[:3]
    if not found or tells_a_rule(text) or is_detail(text) or is_sentence(text):
        return False
    return text[0].isdecimal() or any(
        word.isascii() or can_be(word, "NOUN", "nomn") for word in found
    )


def is_from_a_list(text: str) -> bool:
    """Whether it is plainly a line of a list, unlike “Agent 47” or “T-800”."""
    return re.search(r"^[-•*] | [-—–] [0-9]| [xх×][0-9]| [0-9]*[dкд][0-9]+$", text) is not None


def tells_a_rule(text: str) -> bool:
    """Whether it begins like a mechanic: “+2 to Will”, “advantage on climbing”."""
    first = fold(text[:40]).split()
    edges = [word for each in edge_words().values() for word in each]
    is_edge = first[1:] and first[0] in (*edges, *words("bonus, penalty"))
    return bool(is_edge) or text[:1] in "(+−-"


def is_sentence(text: str, longest_name: int = 6) -> bool:
    name = name_part(text)
    found = _WORD.findall(fold(_QUOTED.sub("", name)))
    return len(found) > longest_name or any(map(_opens_a_clause, found)) or has_verb(name)


def split_list(text: str) -> list[str]:
    """Splits at semicolons if there are any, else at commas. A detail stays with its entry."""
    cuts: dict[str, list[int]] = {",": [], ";": []}
    depth = 0
    for place, each in enumerate(_QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)):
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


def split_row(text: str) -> list[str]:
    """A whole list in one line may also have numbers, bullets, slashes or full stops."""
    if _IN_A_ROW.match(text):
        return [piece.strip(" ,;") for piece in _IN_A_ROW.split(text) if piece.strip(" ,;")]
    pieces = split_list(text)
    if len(pieces) != 1:
        return pieces
    for joint in (" [/•·] ", r"(?<=\w\w[\w)]|\(\w\))\. (?=[A-ZА-Я])"):
        parts = re.split(joint, text)
        is_bare = all(each == name_part(each) and not is_sentence(each, 3) for each in parts)
        # Two may be a name and what is said of it.
        if (parts[1:] and all(map(has_details, parts))) or (parts[2:] and is_bare):
            return [each.removesuffix(".") for each in parts]
    return pieces


def with_last_apart(things: list[str]) -> list[str]:
    """“A knife, a rope and a lamp” are three, but “a book of fire and water” is one."""
    found = _TWO_THINGS.fullmatch(things[-1]) if things[1:] else None
    if found is None or " of " in found[1] or not names_a_thing(found[2]):
        return things
    is_genitive = can_be(fold(found[1].split()[-1]), "gent") and length_of(found[1]) > 1
    is_one = is_genitive and can_be(fold(found[2].split()[0]), "gent")
    return things if is_one else [*things[:-1], found[1], found[2]]


def _goes_on(entry: str, piece: str, *, after_comma: bool) -> bool:
    is_described = re.search(r":| [-—–] ", entry[:200]) and not has_details(entry)
    if is_detail(piece) or (after_comma and is_described and not piece[0].isupper()):
        return True
    # As in “a ring, left by her mother”.
    first = fold(piece.split()[0])
    is_participle = length_of(piece) > 2 and can_be(first, "PRTF") and not piece[0].isupper()
    return after_comma and (_opens_a_clause(first) or is_participle)


def _is_verb(word: str) -> bool:
    if word in words("is, was, are, were, has, had, can, may, gives, grants, knows"):
        return True
    is_verb = can_be(word, "VERB", "indc") and is_an_ordinary_word(word)
    return is_verb and not (can_be(word, "NOUN") or can_be(word, "ADJF") or can_be(word, "NUMR"))


def _opens_a_clause(word: str) -> bool:
    links = words("which, that, who, because, but, when, he, she, they, i, his, her, everything")
    return word in links
