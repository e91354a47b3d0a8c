"""Summoning a creature."""

from msgspec.structs import replace

from handlers.parsing.details import durations, figures
from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.nominative import nominative
from handlers.parsing.details.recipients import is_set_off
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.new_character import capitalized
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import DETAIL_WORDS, TIME_WORDS
from locales.forms import can_be, lemmas, singular
from rules.entries import Duration, Section
from rules.limits import Limit
from rules.on_use import Summoning
from rules.ranks import Rank
from rules.words import fold

# In tokens.
_LONGEST_NAME = 3
_LONGEST_SHEET = 30
_CALLING = a.SUMMONS | a.CALLS
_ENDS_A_NAME = DETAIL_WORDS | w.PREPOSITIONS | w.AND | w.FOR | w.BUTS | w.OTHERS


def summoning(scanner: Scanner) -> Detail | None:
    """As in "summons a Wolf of rank D for 3 rounds" or "2 skeletons E".

    «Вызывает страх» is not one, so it takes a living thing or a rank.
    """
    # «Призыв волка ×120» is so many scrolls.
    if not scanner.is_usable or (scanner.section is Section.ITEMS and not scanner.at):
        return None
    stands_apart, is_plain = is_set_off(scanner), scanner.take(a.SUMMONS)
    has_verb = is_plain or scanner.take(a.CALLS)
    if has_verb:
        scanner.mark(":")
        scanner.take(a.ANY_ONE)
    if is_plain and scanner.peek().kind == "dice":
        # How many come is not rolled, and these dice are no damage.
        scanner.at += 1
        _creature(scanner)
        return Detail(Details(unsupported=True))
    count = scanner.amount()
    if not (has_verb or (count and stands_apart and scanner.section is Section.ABILITIES)):
        return None
    quoted = scanner.quoted()
    name, is_alive = (quoted, True) if quoted else _creature(scanner)
    if scanner.mark("×"):
        count = scanner.number()
    rank = scanner.attempt(_rank)
    is_called = has_verb or _CALLING.length_at(scanner.folded, 0) > 0
    # Not «вызывает врага на поединок».
    is_the_end = not scanner.word or scanner.sees(TIME_WORDS) or scanner.peek(1).kind == "number"
    is_a_creature = (is_plain and (is_alive or bool(count))) or (
        has_verb and is_alive and is_the_end
    )
    if has_verb and name and not rank and scanner.attempt(_a_whole_sheet):
        return Detail(Details(unsupported=True))
    if not (name and count != 0 and (is_a_creature or (rank and (is_called or is_alive)))):
        return None
    Limit.NAME.check(len(name))
    Limit.COMPANIONS.check(count or 1)
    found = Summoning(name=name, count=count or 1, rank=rank)
    time = durations.any_time(scanner)
    if time and time.says.duration in (None, Duration.NEXT_ROLL):
        return None
    return Detail(Details(on_use=[timed(found, time.says) if time else found]))


def timed(summons: Summoning, time: Details) -> Summoning:
    return replace(summons, duration=time.duration or summons.duration, rounds=time.rounds or 0)


def named_in(title: str) -> Summoning | None:
    """The creature of an ability called «Призыв волка»."""
    scanner = Scanner(title, Section.ABILITIES)
    name, is_alive = _creature(scanner) if scanner.take(a.SUMMONS) else ("", False)
    return Summoning(name=name) if is_alive else None


def _creature(scanner: Scanner) -> tuple[str, bool]:
    """Its name in the nominative, and whether that is the name of a living thing."""
    start = scanner.at
    while scanner.at - start < _LONGEST_NAME and _is_a_name_word(scanner):
        scanner.at += 1
    parts = scanner.between(start, scanner.at).split()
    is_alive = any(can_be(fold(each), "NOUN", "anim") or each.isascii() for each in parts)
    name = " ".join(nominative(parts) or _guessed(parts))
    return capitalized(name), is_alive or name[:1].isupper()


def _guessed(parts: list[str]) -> list[str]:
    """The nominative of a creature that no dictionary has, such as «огненного элементаля»."""
    *adjectives, noun = [each.lower() for each in parts] or [""]
    is_masculine = can_be(singular(noun), "NOUN", "masc") and noun in parts
    if not (is_masculine and all(can_be(each, "ADJF") for each in adjectives)):
        return parts
    return [*(min(lemmas(each)) for each in adjectives), singular(noun)]


def _a_whole_sheet(scanner: Scanner) -> bool | None:
    """In «турель (C, 15 ОЗ, выстрел 1к10)» the dice are not the ability's own."""
    start = scanner.at
    if not scanner.mark("("):
        return None
    while scanner.at - start < _LONGEST_SHEET and not scanner.mark(")"):
        scanner.at += 1
    return (scanner.has_dice_since(start) and scanner.sees_mark(")", -1)) or None


def _is_a_name_word(scanner: Scanner) -> bool:
    is_a_rank = scanner.peek().typed in Rank.__members__ or len(scanner.word) < 2
    return not (is_a_rank or scanner.sees(_ENDS_A_NAME))


def _rank(scanner: Scanner) -> Rank | None:
    is_bracketed = scanner.mark("(")
    if scanner.sees(w.RANK, 1):
        scanner.take(a.SHELL_SIZE)
    found = figures.rank(scanner)
    return found.says.rank if found and (not is_bracketed or scanner.mark(")")) else None
