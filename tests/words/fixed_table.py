"""The table at which careless lines are typed, and putting it back after each."""

import sqlite3
from itertools import cycle

from db.address import read_address
from rules.character import Character, Place
from rules.documents import dump, load
from rules.entries import (
    MAGICAL,
    PHYSICAL,
    Ability,
    Cost,
    Effect,
    Item,
    Resource,
    Shell,
    Trait,
    Trial,
)
from rules.mechanics import Kind, Mechanic, Scope
from rules.ranks import Rank, Stat
from rules.sheet import Sheet

GM = "GM"
# Each character's player, their username, and the ranks.
PARTY = {
    "Мира": ("Аня", "anya", "C B C A D E"),
    "Торвальд": ("Борис", "boris", "B C D C B C"),
    "Лиана": ("Вера", "vera", "D C A B B A"),
}
_COPIED = {"Орк": (2, "C"), "Бандит": (3, "D")}
_SINGLE = (
    "Страж",
    "Капитан стражи",
    "Старый Маг",
    "Чёрный рыцарь",
    "Пёс",
    "Гоблин",
    "Гоблин-шаман",
)
FOES = [
    *(f"{name}-{n}" for name, (count, _) in _COPIED.items() for n in range(1, count + 1)),
    *_SINGLE,
]
# Everyone is hurt and tired, so that healing and rest have something to change.
_DAMAGE = dict.fromkeys(FOES, 10) | {"Мира": 20, "Торвальд": 30, "Лиана": 10}
_AGAINST_FEAR = Mechanic(kind=Kind.BONUS, value=2, scope=Scope.SITUATIONAL, situation="страх")
_POTION = Ability(name="Зелье лечения", roll="2d4", heals=True)
_MANA = {"cost": Cost.RESOURCE, "resource": "Мана"}
_ENTRIES = {
    "Мира": [
        Trait(name="Взлом", rank=Rank.A),
        Trait(name="Дисциплина", mechanics=[_AGAINST_FEAR]),
        Item(name="Сабля", weapon=True, roll="2d8", stat=Stat.AGILITY),
        Item(name="Лук", weapon=True, roll="1d8", stat=Stat.AGILITY),
        Item(name="Факел", count=3),
        Item(name="Стрелы", count=20),
        Item(name="Золото", count=50),
        Item(name="Зелье лечения", count=2, consumable=True, ability=_POTION),
        Resource(name="Мана", current=6, maximum=10),
        Effect(name="Отравление"),
    ],
    "Торвальд": [
        Trait(name="Атлетика", rank=Rank.B),
        Ability(name="Рассечение", roll="2d6", trial=Trial.ATTACK, cost=Cost.EXHAUSTION),
        Item(name="Топор", weapon=True, roll="2d10", stat=Stat.BODY),
        Item(name="Верёвка"),
        Item(name="Золото", count=10),
        Shell(name="Доспех", stops=[PHYSICAL]),
        Resource(name="Ярость", current=3, maximum=3),
    ],
    "Лиана": [
        Ability(name="Искра", roll="2d6", damage_type=MAGICAL),
        Ability(name="Огненный шар", roll="3d6", damage_type=MAGICAL, area=True, price=3, **_MANA),
        Ability(name="Исцеление", roll="2d8", heals=True, price=2, **_MANA),
        Item(name="Посох", weapon=True, roll="1d6"),
        Shell(name="Барьер", current=8, maximum=8, stops=[MAGICAL]),
        Resource(name="Мана", current=8, maximum=12),
        Effect(name="Благословение"),
    ],
}
# Each comes before those that it refers to.
_RESTORED = ("postings", "drafts", "journal", "cards", "characters", "memberships", "campaigns")


class KnownDice:
    """Faces go by the sides, so that a meaning does not depend on the order of the throws."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.thrown = []
        self._d20 = cycle((12, 7, 15))

    def roll(self, sides):
        self.thrown.append(sides)
        return next(self._d20) if sides == 20 else sides // 2 + 1


class FixedTable:
    def __init__(self, stage, people):
        self.stage, self.people = stage, people
        self._database = sqlite3.connect(read_address(stage.database_url).path)
        self._database.row_factory = sqlite3.Row
        self._equip()
        self._saved = {name: self.rows(name) for name in _RESTORED}

    @classmethod
    async def set_up(cls, stage):
        table = await stage.table()
        people = {GM: table.gm}
        for character, (name, username, ranks) in PARTY.items():
            people[character] = table.guest(name, username)
            await people[character].says(f"/new {character} {ranks}")
        for name, (count, rank) in _COPIED.items():
            await table.gm.says(f"/npc {name} x{count} {rank}")
        for name in _SINGLE:
            await table.gm.says(f"/npc {name} C")
        for person in people.values():
            # Or a secret result could not reach them.
            await person.whispers("/start")
        return cls(stage, people)

    def close(self):
        self._database.close()

    def rows(self, name):
        return self._database.execute(f"SELECT * FROM {name} ORDER BY id").fetchall()

    def put_back(self):
        self.stage.dice.reset()
        with self._database as database:
            for name, rows in self._saved.items():
                database.execute(f"DELETE FROM {name}")
                for row in rows:
                    database.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", row)

    async def says(self, speaker, line, *taps):
        """On the table as it was set up. Returns the answer, or what the taps lead to."""
        self.put_back()
        await self.stage.pass_time(2)
        answer = await self.people[speaker].says(line)
        return await self.people[speaker].taps(*taps, on=answer) if taps else answer

    async def asks(self, speaker, line):
        """The answer to a line that must roll nothing and change nothing."""
        answer = await self.says(speaker, line)
        assert (self.stage.dice.thrown, self.rows("journal")) == ([], []), f"{line}: {answer.text}"
        return answer

    def _equip(self):
        rows = self.rows("characters")
        sheets = {row["id"]: load(row["sheet"], Sheet) for row in rows}
        assert [sheet.name for sheet in sheets.values()] == [*PARTY, *FOES]
        with self._database as database:
            for key, sheet in sheets.items():
                character = Character(key, sheet, Place())
                sheet.health.damage, sheet.exhaustion = _DAMAGE[sheet.name], 1
                for entry in _ENTRIES.get(sheet.name, []):
                    character.add(entry)
                database.execute(
                    "UPDATE characters SET sheet = ?, last_entry_id = ? WHERE id = ?",
                    (dump(sheet), character.last_entry_id, key),
                )
            database.execute("UPDATE memberships SET inspiration = 2 WHERE NOT is_master")
            database.execute("DELETE FROM journal")
