"""Quoting the user's words wherever they would be read back as something else."""

import re

from msgspec.structs import asdict

from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.phrases import Phrases
from handlers.presentation.presets import preset_named
from locales import _, words
from rules.entries import Ability, Cost, Counter, Effect, Entry, Gauge, Item, Shell, Trial
from rules.mechanics import ON_CHECKS, Mechanic, Scope
from rules.on_use import Summoning, first
from rules.words import fold

# In words. More of them may be a sentence.
LONGEST_BARE_NAME = 5
TIME_WORDS = w.NEXT_TURN | w.FIGHT | w.NEXT_ROLL | w.UNTIL_SHORT_REST | w.UNTIL_LONG_REST
TIME_WORDS |= w.FOREVER | w.VAGUE_TIME
CONDITION_WORDS = w.CUES | w.ALWAYS | w.WHEN_USED | w.WHEN_IT_APPLIES
_EDGES = w.ADVANTAGE | w.DISADVANTAGE
# What starts a detail even with no figure in it.
DETAIL_WORDS = TIME_WORDS | _EDGES | w.RANK | w.HEALS | w.DEALS | w.AREA | w.CONSUMABLE | w.VITAL
DETAIL_WORDS |= w.PIERCES | w.ARMOUR_PIERCING | w.SWALLOWS | w.THIRD_DIE | w.ON_A_HIT | w.WEIGHT
DETAIL_WORDS |= (
    w.BONUS_ACTION
    | w.FREE_ACTION
    | w.FREE_OF_COST
    | w.QUICK_WEAPON
    | w.EFFECT
    | w.AS_LONG_AS
    | w.SEVERAL
    | w.HALF_A_MINUTE
    | w.HALF_AN_HOUR
    | w.BODY_PART
)
DETAIL_WORDS |= w.CRITICAL_SUCCESS | w.CRITICAL_FAILURE | w.EXHAUSTION
DETAIL_WORDS |= w.REFILLS | w.NEVER_REFILLS | w.NO_MAXIMUM | w.RESET | w.RANGE
# These do too, but not when they follow an adjective.
_NOUNS = w.WEAPON | w.REACTION | w.ROUNDS | w.CHECK | w.HIT | w.ACTION | w.ACTIONS | w.REACTIONS
_NOUNS |= w.MINUTES | w.HOURS | w.SECONDS | w.OCCASIONS | w.DAY | w.SHORT_REST | w.PIECES | w.USES
_NOUNS |= w.LONG_SPANS | w.UNCOUNTED_SPANS
_SITUATION_WORDS = CONDITION_WORDS | DETAIL_WORDS
BOOK_TYPES = w.PHYSICAL | w.MAGICAL | w.PSYCHIC
_RESERVED = DETAIL_WORDS | BOOK_TYPES | w.FIGURE_NAMES | w.DAMAGE | w.DEFENCE | w.SPEED | w.HEALTH
_RESERVED |= w.ACTIONS | w.REACTIONS | w.CHECKS | w.ATTACKS | w.COSTS | w.REGENERATION | w.HEALING
_MECHANIC_WORDS = _EDGES | w.THIRD_DIE | a.GUARDS | a.TAKES
_OF_AN_ABILITY = a.REMOVES | a.RESISTS | a.SUMMONS | a.GUARDS | a.TAKES
_SECRET_WORDS = w.SECRETLY | w.PLAYERS_SECRET | w.MASTERS_SECRET
_ANY_SECRET_WORDS = _SECRET_WORDS | w.A_SECRET
VOCABULARY = Phrases(
    *(
        each
        for found in (*vars(w).values(), *vars(a).values(), *w.ELEMENTS, *w.NUMERALS.values())
        if isinstance(found, Phrases)
        for each in found.lists
    )
)

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_ONLY_WORDS = re.compile(rf"{_WORD.pattern}(?: {_WORD.pattern})*")
_MARKS = re.compile(
    r"""
      [:;\[|] | \([^)]*$ | ^[^(]*\) | ^[«“„"(] | [-−–—.,]$
    | (?:^|\s) [-−–—#×*] | [+×*] \s? [0-9]
    | (?<![^\W\dxх]|-) [0-9]* [dкд][0-9%f] | (?<![\w-]) [xх] \s? [0-9]
    | [0-9] \s? [xх×/] (?![^\W\d])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_RANK_LIKE = re.compile(
    r"\s(?:[A-FSАВСЕБДФ]|[SFСФ]{2,3})(?![\w'’-])|\s[a-fsавсебдф](?:$|\s\W\d)|\s[sfсф]{2,3}$"
)
_NUMBER = re.compile(r"(?:^|(?<=[\s(,]))[0-9]+(?:[.,][0-9]+)?(?: ?([^\W\d_]+))?")
_MEASURES = (
    _RESERVED
    | _NOUNS
    | w.KILOS
    | w.GRAMS
    | w.RESOURCES
    | w.POINTS
    | w.LONG_SPANS
    | w.OUT_OF
    | w.COUNT
    | w.SIZE
    | w.DIFFICULTY
    | w.BONUS
    | w.PENALTY
    | a.A_SHELL
)
_AFTER_A_MARK = re.compile(r"[,(./]\s*([^\W\d_]+)")
_ADJECTIVE = re.compile(r"..(?:[ыио]й|[ая]я|[оеы]е|[кгхнжшчщ]ие)$")
_ABSTRACT_NOUN = re.compile(r"[аеия]ние$")


def is_an_adjective(word: str) -> bool:
    """By its ending, which is enough to tell «Быстрая реакция» from «Щит реакция»."""
    return bool(_ADJECTIVE.search(word)) and not _ABSTRACT_NOUN.search(word)


def is_rolled(entry: Entry) -> bool:
    """Whether using it makes a roll, which a bonus on it is then taken to be for."""
    if isinstance(entry, Ability):
        return bool(entry.roll) or entry.trial is not Trial.NONE
    return isinstance(entry, Item) and entry.weapon


def has_a_price(entry: Entry) -> bool:
    if isinstance(entry, Item):
        return entry.consumable or entry.ability is not None
    return isinstance(entry, Ability) and bool(
        entry.uses or entry.on_use or entry.cost is not Cost.NOTHING
    )


def is_spent_by_its_name(item: Item) -> bool:
    """As «Граната» and «Осколочная граната» are, and «Пояс для гранат» is not."""
    noun = next((word for word in fold(item.name).split() if not is_an_adjective(word)), "")
    return noun in w.SPENT_BY_USE and bool(item.weapon or item.ability)


def is_a_natural_attack(item: Item) -> bool:
    """As «Ядовитый укус» and «Удар хвостом» are, and «Кинжал из клыка» is not."""
    parts = [
        word
        for word in fold(item.name).split()
        if word in w.NATURAL_ATTACKS or not is_an_adjective(word)
    ]
    noun = next((word for word in parts if word not in w.BLOWS), None)
    is_natural = noun in w.NATURAL_ATTACKS if noun else bool(parts)
    return is_natural and bool(item.weapon or (item.ability and item.ability.roll))


def is_inert(mechanic: Mechanic) -> bool:
    """Only a check has toggles, so a condition on anything else is left to the table."""
    return mechanic.scope is Scope.SITUATIONAL and mechanic.kind not in ON_CHECKS


def quoted(text: str) -> str:
    pairs = (str(_("“”")), "«»", "“”", "„“", '""')
    pair = next((each for each in pairs if not set(each) & set(text)), pairs[0])
    return f"{pair[0]}{text}{pair[1]}"


def name_text(entry: Entry, *, is_inner: bool = False) -> str:
    name = entry.name
    is_plain = _ONLY_WORDS.fullmatch(name) or not is_inner
    return (
        name
        if is_plain and not _reads_as_details(entry) and not _is_less_than_its_preset(entry)
        else quoted(name)
    )


def own_words(text: str, *, may_be_a_list: bool = False) -> str:
    """A situation, a type of damage or another entry's name, among the details."""
    typed = fold(text).replace(",", "").split()
    is_plain = _ONLY_WORDS.fullmatch(text.replace(", ", " ") if may_be_a_list else text)
    if not is_plain or len(typed[0]) == 1 or _is_a_stat(typed[0]):
        return quoted(text)
    if _ANY_SECRET_WORDS.occurs_in(typed):
        return quoted(text)
    is_taken = _SITUATION_WORDS.length_at(typed, 0) if may_be_a_list else _RESERVED.occurs_in(typed)
    return quoted(text) if is_taken else text


def _is_a_stat(word: str) -> bool:
    spellings = (*words("body"), *words("agility, dexterity"), *words("mind"))
    spellings += (*words("intuition"), *words("will"), *words("influence"))
    return len(word) > 2 and any(each.startswith(word) for each in spellings)


def _reads_as_details(entry: Entry) -> bool:
    """Errs towards quotes, which do no harm."""
    name, typed = entry.name, [fold(word) for word in _WORD.findall(entry.name)]
    if _may_be_hidden(typed) or _OF_AN_ABILITY.occurs_in(typed[1:]):
        return True
    if _MARKS.search(name) or _RANK_LIKE.search(name) or len(name.split()) > LONGEST_BARE_NAME:
        return True
    if (
        isinstance(entry, Item)
        and typed[1:]
        and any(typed[0] in each for each in w.NUMERALS.values())
    ):
        return True
    if any(_may_be_a_detail(fold(each)) for each in _AFTER_A_MARK.findall(name)):
        return True
    if any(_is_a_figure(entry, found) for found in _NUMBER.finditer(name)):
        return True
    return any(_starts_a_detail(typed, at) for at in range(len(typed)))


def _may_be_hidden(typed: list[str]) -> bool:
    """«Скрытый клинок» and «Тайна рода» are plainly names."""
    return _SECRET_WORDS.occurs_in(typed) or w.A_SECRET.occurs_in(typed[1:])


def _may_be_a_detail(word: str) -> bool:
    return len(word) < 4 or VOCABULARY.may_start_with(word) or _is_a_stat(word)


def _is_a_figure(entry: Entry, number: re.Match[str]) -> bool:
    name, unit = entry.name, fold(number[1] or "")
    before = [fold(each) for each in _WORD.findall(name[: number.start()])]
    if isinstance(entry, Counter):
        return True
    if isinstance(entry, Gauge | Effect) and unit:
        return isinstance(entry, Gauge) or unit in _MEASURES or number.start() == 0
    if unit in w.UNITS and unit not in w.LONG_SPANS and not _MEASURES.occurs_in(before[-1:]):
        return False
    if _MEASURES.occurs_in([*before[-2:], unit]) or _is_a_stat("".join(before[-1:])):
        return True
    after = [fold(each) for each in _WORD.findall(name[number.end() :])][:1]
    if _RESERVED.occurs_in(after) or _is_a_stat("".join(after)):
        return True
    is_last = number.end() == len(name) and not unit
    if number.start() == 0 or not name[number.start() - 1].isspace():
        return isinstance(entry, Item | Gauge | Effect) or unit in w.PREPOSITIONS
    is_a_label = w.LABELS.occurs_in(before[-1:]) or w.PREPOSITIONS.occurs_in(before[1:][-2:])
    return isinstance(entry, Item) and is_last and not is_a_label


def _starts_a_detail(typed: list[str], at: int) -> bool:
    if at == 0:
        return _MECHANIC_WORDS.length_at(typed, 0) > 0
    is_described = is_an_adjective(typed[at - 1])
    if is_described and _EDGES.length_at(typed, at) == 1:
        return at < len(typed) - 1
    return bool(
        DETAIL_WORDS.length_at(typed, at) or (_NOUNS.length_at(typed, at) and not is_described)
    )


def _is_less_than_its_preset(entry: Entry) -> bool:
    """Whether its bare name would be read back with mechanics that it lacks."""
    if isinstance(entry, Item) and is_spent_by_its_name(entry) and not entry.consumable:
        return True
    if isinstance(entry, Ability) and a.SUMMONS.length_at(fold(entry.name).split(), 0):
        return not (entry.roll or entry.effect or first(entry.on_use, Summoning))
    preset = preset_named(entry.section, entry.name)
    if preset is None or (isinstance(entry, Shell) and entry.stops):
        return False
    own, blank = asdict(entry), asdict(type(entry)(name=""))
    always_printed = ("duration", "rounds", "current", "maximum")
    return preset.name != entry.name or any(
        value != blank[key] == own[key]
        for key, value in asdict(preset).items()
        if key not in always_printed
    )
