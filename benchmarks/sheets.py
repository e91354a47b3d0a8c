"""Sheets of a given size, none of whose entries changes a check."""

from itertools import cycle

from rules.character import Character, Place
from rules.entries import Ability, Effect, Item, Resource, Shell, Trait
from rules.sheet import Sheet

_KINDS = (Trait, Ability, Item, Effect, Shell, Resource)
_TEXT = "Получено в странствиях по северным землям; подробности знает только мастер. " * 3
_CREATURES = ("Страж", "Гоблин", "Лесной волк", "Бандит", "Скелет", "Жрец", "Тролль", "Купец")


def sheet_with(name: str, entries: int) -> Sheet:
    character = Character(0, Sheet(name=name), Place())
    for number, kind in zip(range(entries), cycle(_KINDS)):
        entry = character.adopt(kind(name=f"Запись {number}", text=_TEXT))
        character.sheet.section(entry.section).append(entry)
    return character.sheet


def npc_name(number: int) -> str:
    copy, creature = divmod(number, len(_CREATURES))
    return f"{_CREATURES[creature]}-{copy + 1}"
