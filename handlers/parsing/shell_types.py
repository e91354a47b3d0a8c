"""The types of damage that a typed shell stops, where they stand before its name or in it."""

from handlers.parsing.details.damage import damage_type
from handlers.parsing.details.scanner import Known, Scanner
from handlers.presentation import entry_words as w
from handlers.presentation.presets import preset_named
from handlers.presentation.quoting import BOOK_TYPES
from locales import _
from rules.entries import Section
from rules.limits import Limit


def without_leading_types(line: str, known: Known) -> tuple[str, list[str]]:
    """As in "20 magical Shield" and "magical 20". A line left with no name gets the usual one."""
    scanner, stops = Scanner(line.strip(), Section.SHELLS, known), list[str]()
    size = _size(scanner)
    while not _opens_a_name(scanner) and (kind := damage_type(scanner)):
        stops.append(kind)
        Limit.ENTRIES.check(len(stops))
        if not scanner.mark(",;"):
            scanner.take(w.AND)
    is_a_new_type = scanner.peek().typed.islower() and scanner.peek(1).typed.istitle()
    if size and scanner.word and is_a_new_type and len(scanner.peek(1).typed) > 1:
        Limit.NAME.check(len(scanner.word))
        stops.append(scanner.word)
        scanner.at += 1
    size = size or _size(scanner)
    name = str(_("Shell")) if scanner.done or scanner.sees_mark(":") else ""
    return f"{size} {name}{scanner.source[scanner.peek().start :]}", stops


def _size(scanner: Scanner) -> str:
    start = scanner.at
    if scanner.number() is not None and scanner.peek(1).kind == "number" and scanner.mark("/"):
        scanner.number()
    if not scanner.can_end():
        scanner.at = start
    return scanner.between(start, scanner.at)


def _opens_a_name(scanner: Scanner) -> bool:
    """In "Magic shield" and "Ice" the type is a name, and "Psyche" only looks like a type."""
    typed, following = scanner.peek().typed, scanner.peek(1)
    is_before_a_noun = (
        following.kind == "word" and following.typed.islower() and not scanner.sees(w.AND, 1)
    )
    if scanner.sees(BOOK_TYPES) or scanner.known.damage_type(scanner.word):
        return (typed.istitle() and is_before_a_noun) or bool(preset_named(Section.SHELLS, typed))
    return typed.istitle() or is_before_a_noun


def types_in_a_name(name: str, known: Known) -> list[str]:
    """«Магический барьер» and «Оберег от огня» say what they stop; «Ледяная стена» does not."""
    scanner = Scanner(name, Section.SHELLS, known)
    if len(scanner.tokens) < 2 or preset_named(Section.SHELLS, name):
        return []
    is_described = scanner.sees(BOOK_TYPES) or known.damage_type(scanner.word)
    if is_described and (kind := damage_type(scanner)):
        return [kind]
    scanner.at = len(scanner.tokens) - 2
    kind = damage_type(scanner) if scanner.take(w.STOPS) else None
    return [kind] if kind else []
