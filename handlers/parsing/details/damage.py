"""Dice, what they do, and types of damage."""

from handlers.framework.refusals import BadInput
from handlers.parsing.details.model import Certainty, Detail, Details
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.keywords import dice_vocabulary, read_stat
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from locales import _
from locales.forms import can_be
from rules import dice
from rules.entries import MAGICAL, PHYSICAL, PSYCHIC
from rules.limits import Limit
from rules.ranks import Rank
from rules.words import fold

_BOOK_TYPES = {PHYSICAL: w.PHYSICAL, MAGICAL: w.MAGICAL, PSYCHIC: w.PSYCHIC}
HEALING_NAMES = w.HEALING | w.REMEDIES
_COUNTED = a.BURDENS | w.RESOURCES | w.EXHAUSTION
# In words.
_LONGEST_NAME = 4
_OPERATORS = "+-−*×/÷"
# After these, a signed number is not a part of the dice before it.
_OF_ANOTHER_DETAIL = w.TO | w.DEFENCE | w.SPEED | w.METRES | w.EXHAUSTION | w.PIECES | w.KILOS


def read_roll(text: str) -> str:
    """Canonical notation, which reads the same in every language."""
    expression, label = dice.parse(text, dice_vocabulary)
    if label:
        raise BadInput(_("I need only the dice here, such as 2d6+body."))
    return str(dice.parse(str(expression))[0])


def notation(scanner: Scanner, *, needs_dice: bool = True) -> str | None:
    start = end = scanner.at
    if scanner.peek().kind == "number" and scanner.peek(1).kind == "dice":
        # "2 d8" is 2d8, and "2 1d8" is two things.
        scanner.at += scanner.peek(1).typed[0].isalpha()
    elif not needs_dice and scanner.peek().kind == "number" and scanner.sees(w.TIMES, 1):
        scanner.at += 2 * (scanner.peek(1).is_glued and scanner.peek(2).kind == "dice")
    depth = 0
    while scanner.at - start < Limit.EXPRESSION.maximum:
        while (scanner.at > start or not needs_dice) and scanner.sees_mark("(−"):
            depth += scanner.sees_mark("(")
            scanner.at += 1
        if not _is_an_operand(scanner, is_first=scanner.at == start):
            break
        scanner.at += 1
        while depth and scanner.mark(")"):
            depth -= 1
        end = end if depth else scanner.at
        if not _goes_on(scanner):
            break
        scanner.at += 1
    scanner.at = end
    if needs_dice and not scanner.has_dice_since(start):
        scanner.at = start
    return read_roll(scanner.between(start, end)) if scanner.at > start else None


def _is_an_operand(scanner: Scanner, *, is_first: bool) -> bool:
    token = scanner.peek()
    if token.kind != "word":
        return token.kind == "dice" or token.typed.isdecimal()
    if is_first and not scanner.sees_mark("+−×÷", 1):
        return False
    is_after_a_dash = scanner.sees_mark("-", -1) and not token.is_glued
    is_a_rank = token.typed in Rank.__members__ or (token.is_glued and len(token.typed) == 1)
    return not is_after_a_dash and (is_a_rank or read_stat(scanner.word) is not None)


def _goes_on(scanner: Scanner) -> bool:
    if not scanner.sees_mark(_OPERATORS):
        return False
    if not scanner.peek().is_glued and scanner.peek(1).kind == "dice":
        return not scanner.sees(w.TO, 2) or scanner.sees(w.FOR, 2)
    if scanner.peek().is_glued or scanner.peek(1).kind != "number":
        return True
    is_a_count = scanner.sees_mark("×*") and scanner.peek(1).is_glued
    return not (is_a_count or scanner.sees(_OF_ANOTHER_DETAIL, 2))


def roll(scanner: Scanner) -> Detail | None:
    """As in "2d8", "deals 2d8 fire damage" or "heals d8 + 2"."""
    is_printed = scanner.sees_mark("—;(", -1) and scanner.sees(w.DAMAGE)
    # As in «Кольцо урона 2».
    ends_a_name = scanner.sees(w.DAMAGE) and not scanner.sees(w.FIGURE_NAMES)
    found = Details()
    if scanner.take(w.HEALS) or (_is_set_off(scanner) and scanner.take(w.HEALING)):
        found.heals = True
    elif scanner.take(w.DEALS) | scanner.take(w.DAMAGE):
        found.heals = False
    if found.heals is not None:
        scanner.mark(":")
        if found.heals:
            scanner.take(a.THE_USER | a.THE_TARGET)
        scanner.take(w.BY)
    found.roll = notation(scanner, needs_dice=found.heals is None and not _is_flat(scanner))
    if found.roll is None:
        return None
    if scanner.take(w.BY_RANK):
        found.roll = ""
    scanner.take(w.POINTS)
    if found.heals is not False and (scanner.take(w.HEALTH) or scanner.take(w.HEALING)):
        found.heals = True
    elif not found.heals:
        found.damage_type = damage_type(scanner)
        if scanner.take(w.DAMAGE):
            found.heals = False
            found.damage_type = found.damage_type or damage_type(scanner)
        if is_printed and not found.damage_type:
            found.damage_type = scanner.attempt(_bracketed_type)
    is_counted = can_be(scanner.word, "gent") and scanner.peek(1).kind != "number"
    is_of_a_counter = is_counted and not found.roll.isdecimal() and scanner.take(_COUNTED)
    if is_of_a_counter or scanner.take(w.EACH_TURN):
        return Detail(Details(unsupported=True))
    is_flat = found.roll.isdecimal()
    if is_flat and (ends_a_name or _counts_something_else(scanner, found)):
        return None
    return Detail(found)


def _is_set_off(scanner: Scanner) -> bool:
    """«Зелье лечения 2к6» keeps its second word."""
    return scanner.peek(-1).kind in ("mark", "number", "dice")


def _is_flat(scanner: Scanner) -> bool:
    """As in "5 damage", or «Лечение 5 ОЗ»."""
    if scanner.peek().kind != "number":
        return False
    is_healing = scanner.sees(w.HEALTH, 1) and HEALING_NAMES.occurs_in(
        scanner.folded[:_LONGEST_NAME]
    )
    return is_healing or scanner.sees(w.DAMAGE, 1)


def _counts_something_else(scanner: Scanner, found: Details) -> bool:
    """As in «лечит 1 истощение» and «лечит 2 союзников»."""
    return bool(found.heals and scanner.word and scanner.peek(-1).kind == "number")


def _bracketed_type(scanner: Scanner) -> str | None:
    if not scanner.mark("(") or read_stat(scanner.word):
        return None
    found = _printed_type(scanner)
    return found if scanner.mark(")") else None


def _printed_type(scanner: Scanner) -> str | None:
    """One of the book's, or the GM's own exactly as it is written."""
    if scanner.peek(1).is_mark and (kind := scanner.one_of(_BOOK_TYPES)):
        return kind
    typed = fold(scanner.plain_words())
    Limit.NAME.check(len(typed))
    return typed or None


def damage_type(scanner: Scanner) -> str | None:
    """One of the book's, one in use at this table, or a common one such as fire."""
    word = scanner.word
    if not word:
        return None
    if kind := scanner.one_of(_BOOK_TYPES):
        return kind
    common = next((each.name_like(word) for each in w.ELEMENTS if word in each), None)
    known = scanner.known.damage_type
    found = known(word) or (common and (known(common) or common))
    scanner.at += bool(found)
    return found


def type_list(scanner: Scanner) -> list[str]:
    """After a colon any words are types; otherwise only the known ones."""
    read = _printed_type if scanner.mark(":") else damage_type
    found: list[str] = []
    end = scanner.at
    while kind := read(scanner):
        found.append(kind)
        Limit.ENTRIES.check(len(found))
        end = scanner.at
        if not (scanner.mark(",") or scanner.take(w.AND)):
            break
    scanner.at = end
    return found


def named_type(scanner: Scanner) -> Detail | None:
    """As in "fire", "magical damage" or "damage type: plasma"."""
    if not scanner.is_usable:
        return None
    if scanner.take(w.DAMAGE_TYPE):
        kind = _printed_type(scanner) if scanner.mark(":") else damage_type(scanner)
        return Detail(Details(damage_type=kind)) if kind else None
    word, is_named = scanner.word, scanner.take(w.DAMAGE)
    kind = damage_type(scanner)
    if kind is None:
        return None
    if scanner.peek(1).kind != "dice":
        is_named |= scanner.take(w.DAMAGE)
    # «Лук колющий 1к8», but «Стрела огня 2к6» and «Школа магии».
    is_attribute = kind in _BOOK_TYPES and (len(word) < 5 or len(word) > 6) and not word.isascii()
    is_before_dice = is_attribute and scanner.peek().kind == "dice"
    found = Details(damage_type=kind, heals=False if is_named else None)
    return Detail(found, Certainty.NOUN if is_before_dice else Certainty.WEAK)


def healing(scanner: Scanner) -> Detail | None:
    if scanner.take(w.HEALS):
        return Detail(Details(heals=True), Certainty.LIKELY)
    return Detail(Details(heals=True), Certainty.WEAK) if scanner.take(w.HEALING) else None


def piercing(scanner: Scanner) -> Detail | None:
    is_adjective = not scanner.sees(w.PIERCES) and scanner.peek(1).kind != "word"
    if scanner.take(w.ARMOUR_PIERCING):
        return Detail(
            Details(pierces=[PHYSICAL]), Certainty.WEAK if is_adjective else Certainty.LIKELY
        )
    if not scanner.take(w.PIERCES):
        return None
    found = type_list(scanner)
    scanner.take(w.SHELLS)
    return Detail(Details(pierces=found)) if found else None


def characteristic(scanner: Scanner) -> Detail | None:
    is_named = scanner.take(w.STAT) and scanner.mark(":")
    stat = scanner.stat()
    return (
        Detail(Details(stat=stat), Certainty.SURE if is_named else Certainty.WEAK) if stat else None
    )
