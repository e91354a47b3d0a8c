"""The labels that people put on a sheet, in any of the bot's languages."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import TypeAlias

from handlers.parsing.keywords import read_stat
from locales import words
from rules.editing import Field
from rules.entries import Section
from rules.ranks import Stat
from rules.words import fold

_LONGEST_LABEL = 120
_SEPARATOR = re.compile(r" ?(?::(?!//)|=|[—–]| -|-(?= )) ?")
_ASIDE = re.compile(r"(?<=\w) ?\([^()]*\)")
_WORD = re.compile(r"[^\W\d_]+")
_JOINT = re.compile(r"[/\\,&|+]")
_BEFORE_A_FIGURE = re.compile(r" (?=[dкд]?[0-9]|[A-FS]{1,3}\b)")


class Topic(Enum):
    SURNAME = auto()
    # Age, looks, fears and whatever else the sheet has no field for.
    ABOUT = auto()
    # For the GM's eyes alone.
    SECRET = auto()
    PLAYER = auto()
    # A heading after which it is about the character.
    CHARACTER = auto()
    RANKS = auto()
    # A figure that the bot works out, or that the GM gives.
    DERIVED = auto()


Kind: TypeAlias = Field | Section | Stat | Topic


@dataclass(frozen=True)
class Label:
    # None for one that we do not know.
    kind: Kind | None
    head: str
    value: str = ""
    # ":" or "—", a space, or nothing after a bare heading.
    separator: str = ""

    @property
    def key(self) -> str:
        return key_of(self.head)


def label_of(text: str) -> Label:
    start = _ASIDE.sub(lambda aside: "_" * len(aside[0]), text[:_LONGEST_LABEL])
    found = _SEPARATOR.search(start)
    if found is None:
        is_heading = len(text) <= _LONGEST_LABEL and not text.endswith(("!", ",", "…"))
        kind = kind_of(text) if is_heading else None
        # “Ability 2” is a heading, but “Age 20” has its value.
        has_value = not isinstance(kind, Section) and any(map(str.isdecimal, start))
        return Label(None if has_value else kind, text)
    head, value = text[: found.start()], text[found.end() :].strip()
    separator = ":" if found[0].strip() in ":=" else "—"
    return Label(kind_of(head), head, value if any(map(str.isalnum, value)) else "", separator)


def unpunctuated_label(text: str) -> Label | None:
    """As in “HP 47/47”, or “Name Mira” from a table that has lost its borders."""
    figure, _space, noun = text.partition(" ")
    if figure.replace("/", "", 1).isdecimal() and kind_of(noun) is Field.HP:
        return Label(Field.HP, noun, figure, ":")
    if space := _BEFORE_A_FIGURE.search(text, 0, _LONGEST_LABEL):
        kind = kind_of(text[: space.start()])
        if kind in (Field.HP, Field.HEALTH_DIE, Topic.DERIVED):
            return Label(kind, text[: space.start()], text[space.end() :], ":")
    head, _space, value = text.partition(" ")
    is_a_value = not value[:1].islower() or (head.islower() and len(value.split()) <= 3)
    kind = kind_of(head) if head.isalpha() and is_a_value else None
    return Label(kind, head, value, " ") if kind and value else None


def key_of(head: str) -> str:
    """A label folded for comparison, without asides, numbers and decorative letters."""
    plain = unicodedata.normalize("NFKC", _ASIDE.sub("", head[:_LONGEST_LABEL]).replace("№", ""))
    return " ".join(_WORD.findall(fold(plain)))


def kind_of(head: str) -> Kind | None:
    return _kind_of(head) if len(head) <= _LONGEST_LABEL else None


@lru_cache(maxsize=1024)
def _kind_of(head: str) -> Kind | None:
    if kind := _kind(key_of(head)):
        return kind
    if is_a_question(head):
        return _asked_for(key_of(head))
    kinds = [_kind(piece) for piece in pieces_of(head)]
    if not kinds[1:] or not kinds[0] or len(head.split()) > 8:
        return None
    others = {kind for kind in kinds[1:] if kind and kind is not kinds[0]}
    is_mixed = isinstance(kinds[0], Section) and any(not isinstance(k, Section) for k in others)
    # “Name of the father and mother” has no known first piece, so it never gets here.
    return Topic.ABOUT if is_mixed else kinds[0]


def pieces_of(head: str) -> list[str]:
    """The parts of a label such as “Name, age and race”."""
    pieces = (key_of(piece) for piece in _JOINT.split(_ASIDE.sub("", head[:_LONGEST_LABEL])))
    joint = "|".join(f" {word} " for word in words("and, or"))
    return [part for piece in pieces for part in re.split(joint, piece) if part]


def is_nothing(value: str) -> bool:
    nothing = words("none, no, nothing, empty, n a, none yet, not yet, absent")
    return not any(map(str.isalnum, value)) or (len(value) < 30 and key_of(value) in nothing)


def one_entry_words() -> dict[Section, tuple[str, ...]]:
    return {
        Section.TRAITS: words("trait, skill, feature, feat"),
        Section.ABILITIES: words("ability, power, spell"),
        Section.ITEMS: words("item, thing, artifact"),
    }


def chapter_words() -> tuple[str, ...]:
    return words("childhood, youth, early years, present day, prologue, epilogue")


def companion_words() -> tuple[str, ...]:
    return words("pet, companion, familiar, mount")


def attack_words() -> tuple[str, ...]:
    return (*words("attack, attacks (a label)"), *words("damage, dmg"))


def loot_words() -> tuple[str, ...]:
    return words("loot, drops, treasure")


def note_words() -> tuple[str, ...]:
    return words("tactics, behaviour, weakness")


def is_a_question(text: str) -> bool:
    return text.endswith("?") or fold(text[:20]).partition(" ")[0] in words("describe, tell")


def _asked_for(key: str) -> Kind | None:
    """The field that a question asks for, such as “What is your character's name?”."""
    fillers = (*words("describe, tell"), *words("what, is, are, does, us, about, his, her, their"))
    key = " ".join(word for word in key.split() if word not in (*fillers, *_fillers()))
    asked: dict[Kind, tuple[str, ...]] = {
        Field.NAME: words("called"),
        Field.BACKSTORY: words("life story, past"),
        Topic.ABOUT: words("how old"),
        Section.ITEMS: words("carry, own"),
    }
    return next((kind for kind, each in asked.items() if key in each), None) or _labels().get(key)


def _fillers() -> tuple[str, ...]:
    return words("character, characters, s, hero, your, full, short, brief, main, starting")


def _kind(key: str) -> Kind | None:
    labels = _labels()
    if key in labels:
        return labels[key]
    key = " ".join(word for word in key.split() if word not in _fillers())
    # Three letters of a characteristic are too often a word.
    return labels.get(key) or (read_stat(key) if len(key) > 3 else None)


@cache
def _labels() -> dict[str, Kind]:
    spellings: dict[Kind, tuple[str, ...]] = {
        Topic.ABOUT: words(
            "age, birthday, date of birth, race, species, sex, gender, height, weight, build, "
            "eyes, hair, personality, temperament, alignment, weaknesses, strengths, flaws, fears, "
            "phobias, goals, goal, motivation, ideals, bonds, habits, likes, dislikes, hobbies, "
            "family, relations, allies, enemies, occupation, profession, nickname, alias, origin, "
            "faction, religion, languages, level, experience, pet, companion, quote, motto, "
            "facts, trivia, notes, note, other, extra, additional information"
        ),
        Topic.SECRET: words("secret, secrets, dark secret, hidden goal, secret goal"),
        Topic.PLAYER: words(
            "player, about the player, player name, player information, about you, contact, "
            "contacts, telegram, discord, time zone, sample post"
        ),
        Topic.CHARACTER: words(
            "about the character, character sheet, sheet, profile, application, general, "
            "general information, basic information, basics"
        ),
        Topic.SURNAME: words("surname, last name, family name"),
        Topic.RANKS: words("characteristics, stats, attributes, ranks, parameters"),
        Topic.DERIVED: words("rank, defence, defense, speed, exhaustion, inspiration"),
        Field.NAME: words("name, character name, character, first name"),
        Field.ARCHETYPE: words("archetype, class, concept"),
        Field.DESCRIPTION: words("description, appearance, looks"),
        Field.BACKSTORY: words("backstory, background, story, biography, bio, history"),
        Field.HEALTH_DIE: words("health die, hit die, hit dice"),
        Field.HP: words("hp, max hp, hit points, health, hits"),
        Section.TRAITS: words("traits, features, skills, proficiencies, feats, talents"),
        Section.ABILITIES: words("abilities, powers, spells, techniques"),
        Section.ITEMS: words("inventory, items, equipment, gear, weapons, belongings"),
        Section.EFFECTS: words("effects, conditions"),
        Section.SHELLS: words("shells, shields"),
        Section.RESOURCES: words("resources, pools"),
        Section.COUNTERS: words("counters, tracks"),
    }
    more = (Field.BACKSTORY, chapter_words()), (Topic.ABOUT, companion_words())
    listed = (*spellings.items(), *one_entry_words().items(), *more)
    return {key_of(word): kind for kind, each in listed for word in each}
