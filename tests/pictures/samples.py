"""Sheets, fights and photos to draw."""

import struct
import zlib
from io import BytesIO

from pypdf import PdfReader

from pictures.text_cleanup import MAY_BREAK
from rules.character import Character, Place, Role
from rules.entries import (
    ENTRY_TYPES,
    Ability,
    Cost,
    Duration,
    Effect,
    Item,
    Resource,
    Shell,
    Tone,
    Trait,
)
from rules.fight import Fight, Fighter, Side, Status
from rules.ground import Grid
from rules.health import Health
from rules.mechanics import Kind, Mechanic
from rules.movement import deploy
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.table import Table
from tests.support.dice import ScriptedDice

SENTENCE = "Она выросла в порту и знает каждую крышу от маяка до старой таможни. "


def mira():
    spark = Ability(name="Искра", text="Зажигает фитиль за десять шагов.", uses=3)
    return Sheet(
        name="Мира",
        archetype="Воровка из портового квартала",
        ranks=dict(zip(Stat, map(Rank, "CABBDE"), strict=True)),
        health=Health(damage=12),
        exhaustion=9,
        description="Невысокая, быстрая, в сером плаще с чужого плеча.",
        backstory=SENTENCE * 6 + "\n\nТеперь она ищет брата.",
        shells=[Shell(name="Кожаный доспех", current=15, maximum=20, stops=["physical"])],
        resources=[Resource(name="Мана", current=4)],
        effects=[
            Effect(name="Яд", tone=Tone.BAD, duration=Duration.ROUNDS, rounds=3),
            Effect(name="Благословение", tone=Tone.GOOD),
        ],
        traits=[
            Trait(name="Взлом замков", rank=Rank.B),
            Trait(name="Дисциплина", mechanics=[Mechanic(kind=Kind.BONUS, value=2)]),
        ],
        abilities=[Ability(name="Удар из тени", roll="2d6", cost=Cost.EXHAUSTION)],
        items=[
            Item(name="Кинжал", weapon=True, roll="1d6", weight=0.5),
            Item(name="Зелье", count=3, consumable=True),
            Item(name="Медное кольцо", ability=spark),
        ],
    )


def sheet_at_the_limits(filler=SENTENCE):
    def filled(start, length):
        return (start + filler * length)[:length]

    sheet = Sheet(
        name=filled("", 64),
        archetype=filled("", 64),
        description=filled("", 4000),
        backstory=filled("", 3995) + "Конец",
    )
    for section, kind in ENTRY_TYPES.items():
        sheet.section(section).extend(
            kind(name=filled(f"{section}{index:03}", 64), text=filled("", 209))
            for index in range(100)
        )
    sheet.check_limits()
    return sheet


def fight_of(party, foes=(), third=(), *, width=10, height=10):
    """The first of the party is acting."""
    table = Table(dice=ScriptedDice(), fight=Fight(ground=Grid(width, height)))
    for side, names in zip(Side, (party, foes, third), strict=True):
        for name in names:
            number = len(table.characters) + 1
            place = Place(role=Role.PLAYER if side is Side.PARTY else Role.NPC)
            table.characters[number] = Character(number, Sheet(name=name), place)
            table.fight.fighters.append(Fighter(id=number, side=side))
    deploy(table.fight, table.fight.fighters)
    table.fight.fighters[0].status = Status.ACTING
    return table


def photo(width=60, height=80):
    def chunk(kind, body):
        checksum = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

    rows = b"".join(b"\0" + bytes([row % 256, 110, 150]) * width for row in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


def is_a_telegram_photo(png):
    shorter, longer = sorted(size_of(png))
    return shorter + longer <= 10_000 and longer <= 20 * shorter and len(png) <= 10_000_000


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def text_of(pdf):
    text = " ".join(page.extract_text() for page in pages_of(pdf))
    return " ".join(text.replace(MAY_BREAK, "").split())
