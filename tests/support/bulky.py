"""Files at the limits, for the tests and for `benchmarks/worst_input.py`."""

import json
from pathlib import Path

import msgspec

from db.transfer.files import CAMPAIGN_BYTES, CampaignFile, CharacterFile, Figure
from rules.character import Character, Place, Role
from rules.entries import ENTRY_TYPES, Section
from rules.mechanics import Kind, Mechanic
from rules.sheet import Sheet

_SAMPLE = Path(__file__).parents[1] / "transfer" / "samples" / "campaign.json"


def sheet(name="Страж", entries=600, text=300, mechanics=0):
    character, sections = Character(0, Sheet(name=name), Place()), list(Section)
    for number in range(entries):
        section = sections[number % len(sections)]
        entry = ENTRY_TYPES[section](name=f"Вещь {number}", text="я" * text)
        entry.mechanics = [Mechanic(kind=Kind.BONUS)] * mechanics
        character.sheet.section(section).append(character.adopt(entry))
    return character.sheet


def character_file(npc=False, **sizes):
    return msgspec.json.encode(CharacterFile(npc=npc, sheet=sheet(**sizes)))


def terse_file(mechanics=100):
    """About 1 MB, which the fields left out make five times as long."""
    entries = [{"name": f"e{n}", "mechanics": [{"kind": "bonus"}] * mechanics} for n in range(100)]
    lists = ("traits", "abilities", "items", "effects", "shells", "resources")
    file = json.loads(character_file(entries=0))
    file["sheet"] |= dict.fromkeys(lists, entries)
    return json.dumps(file, separators=(",", ":")).encode()


def campaign_file(size=CAMPAIGN_BYTES, npcs=0, **sizes):
    """The sample campaign with no fight, more NPCs, and its journal repeated up to `size`."""
    file = msgspec.json.decode(_SAMPLE.read_bytes(), type=CampaignFile)
    file.fight = None
    for number in range(npcs):
        guard = sheet(f"Страж-{number + 1}", **sizes)
        file.characters.append(Figure(id=1000 + number, place=Place(role=Role.NPC), sheet=guard))
    room = size - len(msgspec.json.encode(file))
    file.journal *= 1 + max(0, room) // len(msgspec.json.encode(file.journal))
    return msgspec.json.encode(file)


def text_sheet(length=300):
    """600 entries, whose descriptions are all searched for mechanics."""
    prose = ("даёт +1 к воле против яда, 2к6 огнём раз в день, " * 80)[:length]
    lines = ["Имя: Мира", "Тело: B"]
    for heading in ("Черты", "Способности", "Инвентарь", "Эффекты", "Оболочки", "Ресурсы"):
        lines += [f"{heading}:", *(f"- Вещь{number} 5/5: {prose}" for number in range(100))]
    return "\n".join(lines).replace(" 5/5:", ":", 400)
