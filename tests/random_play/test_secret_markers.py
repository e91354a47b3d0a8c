"""Every secret holds a marker of its own, and none reaches anyone who may not know it.

SECRET_MARKERS_SEEDS makes the run longer.
"""

import os
import random

import msgspec
import pytest

from db.transfer.files import CharacterFile
from pictures.renderer import Renderer
from rules.sheet import Sheet
from tests.support.app import WITH_THE_APP, AppUser
from tests.support.markers import FIELDS, Ledger, Mint, draw_as_json, leaves, markers_in
from tests.support.monkey import Monkey, SeededDice
from webapp import limits

SEEDS = range(int(os.environ.get("SECRET_MARKERS_SEEDS", "2")))

ON_THE_SCENE, OFF_THE_SCENE = ("Босс", "Страж"), ("Убийца", "Шпион")
SHOWN, TEMPLATE = "Купец", "Дракон"
HEROES = ("Мира", "Борис")
# {npc} is on the scene, {absent} is off it, and {any} is either; so is {guess}, a name without its
# marker. {word} and {number} are new markers. The GM types in private ("console"), in the "group"
# or in either ("gm"). A "confidant" is a player who may be sent the markers of her own line.
MOVES = (
    ("console", "/trait {any} {word} A: {word}"),
    ("console", "/ability {any} {word}: {word}"),
    ("console", "/item {any} {word} x{number}: {word}"),
    ("console", "/resource {any} {word} {number}"),
    ("console", "/set {any} скорость {number}"),
    ("console", "/effect {absent} {word} 3 раунда"),
    ("console", "/damage {absent} 7 магический"),
    ("console", "/damage {absent} 2к6"),
    ("console", "/attack {absent} {hero}"),
    ("console", "/attack {npc} {absent}"),
    ("console", "/use {absent} Пламя {hero}"),
    ("console", "/use {npc} Пламя {absent}"),
    ("console", "/item дать {npc} Амулет {absent}"),
    ("console", "/roll {hero} влияние {number} +{number} {word}"),
    ("console", "/roll {absent} лов {number} {word}"),
    ("console", "/secret 2d6+{number} {word}"),
    ("console", "/ask {hero} инт {number} скрыто"),
    ("console", "/ask все воля {number} скрыто"),
    ("gm", "/roll {npc} тело {number} +{number} скрыто"),
    ("gm", "/roll {npc} лов 12"),
    ("gm", "/check {npc} воля 12"),
    ("gm", "/vs {hero} лов {npc} инт"),
    ("gm", "/attack {npc} {hero}"),
    ("gm", "/use {npc} Пламя {hero}"),
    ("gm", "/use {npc} Порча"),
    ("gm", "/use {npc} Луч"),
    ("gm", "/use {npc}"),
    ("gm", "/item {npc}"),
    ("gm", "/trait {npc}"),
    ("gm", "/shell {npc}"),
    ("gm", "/resource {npc} Запас -3"),
    ("gm", "/item дать {npc} Амулет {hero}"),
    ("gm", "/damage {npc} 9"),
    ("gm", "/damage {npc} 2к6 магический"),
    ("gm", "/heal {npc} 4"),
    ("gm", "/exhaust {npc} +1000"),
    ("gm", "/set {npc}"),
    ("group", "/set {npc} степени"),
    ("gm", "/sheet {guess}"),
    ("gm", "/export {guess}"),
    ("gm", "/npc"),
    ("gm", "/undo"),
    ("gm", "/log"),
    ("player", "/attack {guess}"),
    ("player", "/use Огненная волна {npc}"),
    ("player", "/roll инт {number} +{number} скрыто"),
    ("player", "/roll 2d6+{number} скрыто {word}"),
    ("player", "/roll 2d6+{number} {word} скрыто"),
    ("confidant", "/secret лов {number} +{number} {word}"),
    ("confidant", "/secret d20+{number} {word}"),
)
# Secret entries, each written in private by Мира's player, by the GM for her, and for an NPC.
ENTRIES = (
    "/trait {who} {word} A скрыто +2 к воле, преимущество на интуицию, +1 к СЗ: {word}",
    "/trait {who} {word} Регенерация скрыто +1 ОЗ каждый ход, +1 к урону",
    "/ability {who} {word} Сглаз скрыто 1к6, 3 раза в день, −1 к воле на 2 раунда: {word}",
    "/ability {who} {word} Настой скрыто лечит 1к4, +1 к СЗ на 2 раунда",
    "/item {who} {word} Стилет x9 скрыто 1к4, одноразовый: {word}",
    "/effect {who} {word} скрыто 1 урон каждый ход, 4 раунда, вредный: {word}",
    "/shell {who} {word} {number} скрыто магический",
    "/resource {who} {word} Запас {number} скрыто",
    "/counter {who} {word} Долг {number} скрыто",
)
WITH_SECRET_ENTRIES = (
    ("owner", "/use Сглаз {npc}"),
    ("owner", "/use Настой"),
    ("owner", "/attack {npc} Стилет"),
    ("owner", "/resource Запас -3"),
    ("owner", "/item дать Стилет Борису"),
    ("owner", "/export Мира"),
    *(("either", line) for line in ("/use", "/attack", "/check", "/check воля 12", "/roll инт 12")),
    *(("either", line) for line in ("/trait", "/item", "/counter", "/effect", "/shell", "/sheet")),
    ("either", "/counter Долг +5"),
    ("either", "/item дать"),
    ("group", "/trait Мира {word} скрыто: {word}"),
    ("gm", "/attack {npc} Мира"),
    ("gm", "/attack Мира {npc}"),
    ("gm", "/damage Мира 9 магический"),
    ("gm", "/damage {npc} 9 магический"),
    ("gm", "/ask все воля 12"),
    ("gm", "/vs Мира воля {npc} инт"),
    *(("gm", line) for line in ("/set Мира", "/effect Мира снять", "/use Мира", "/counter")),
    *(("gm", line) for line in ("/undo", "/log Мира", "/sheet Мира")),
    ("console", "/use Мира Сглаз Борис"),
    ("console", "/use {npc} Сглаз Мира"),
)
# Whatever shows the table or its past.
LOOKS = ("/party", "/log", "/log файл", "/stats", "/chars", "/export", "/export кампания")
CHANNELS = ("sendMessage", "editMessageText", "answerCallbackQuery", "sendPhoto", "sendDocument")


@pytest.fixture(params=SEEDS)
def seed(request):
    return request.param


@pytest.fixture
def stage_options(seed):
    return {"dice": SeededDice(seed), "one_person": seed % 2 == 1, **WITH_THE_APP}


@pytest.fixture(autouse=True)
def no_limit_on_reads(monkeypatch):
    """The clock all but stands still here."""
    monkeypatch.setattr(limits, "READS_A_MINUTE", 10**6)


def structs_under(kind):
    if isinstance(kind, msgspec.inspect.StructType):
        yield kind.cls
        inner = [each.type for each in kind.fields]
    else:
        inner = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        inner += [
            getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)
        ]
    for each in inner:
        yield from structs_under(each)


def test_every_field_of_a_sheet_is_classed_as_secret_or_public():
    structs = set(structs_under(msgspec.inspect.type_info(Sheet)))
    assert {kind: sorted(fields.names) for kind, fields in FIELDS.items()} == {
        kind: sorted(kind.__struct_fields__) for kind in structs
    }


def test_every_secret_field_with_room_for_a_marker_gets_one():
    sheet = Mint().sheet("Босс", "photo-1", frail=True)
    marked = {(kind, name) for kind, name, _, value in leaves(sheet, "") if markers_in(value)}
    assert marked == {(kind, name) for kind, own in FIELDS.items() for name in own.marked.split()}


class Evening:
    """Moves that touch secrets, in random order, with the monkey loose between them."""

    def __init__(self, table, players, seed):
        self.table, self.gm, self.players = table, table.gm, players
        self.mint, self.ledger, self.random = Mint(), Ledger(table), random.Random(seed)
        self.names = {}
        self.monkey = Monkey(table, players, seed, after_each=self.ledger.audit)

    async def type(self, actor, line, *, private):
        """Returns the answer, or failing that the bot's lowest message in that chat."""
        answer = await (actor.whispers if private else actor.says)(line)
        await self.ledger.audit()
        for player in self.players:
            await self.ledger.audit_the_app(AppUser(player))
        return answer or (actor.last if private else self.table.last)

    async def tap(self, actor, *labels, on):
        for label in labels:
            on = await actor.taps(label, on=on)
            await self.ledger.audit()
        return on

    async def add_npc(self, handle, *, frail=False):
        """An imported NPC is a saved template until /npc puts a copy of it in the game."""
        portrait = self.gm.person.send_photo(self.gm.private, b"a face").file.id
        sheet = self.mint.sheet(handle, portrait, frail=frail)
        self.ledger.plant_sheet(sheet, handle)
        await self.table.stage.settle()
        file = msgspec.json.encode(CharacterFile(npc=True, important=not frail, sheet=sheet))
        await self.gm.sends_file(file, "npc.json")
        await self.tap(self.gm, "Загрузить", on=self.gm.last)
        self.names[handle] = sheet.name
        if handle != TEMPLATE:
            where = "скрыто" if handle not in ON_THE_SCENE else ""
            answer = await self.type(self.gm, f"/npc {sheet.name} {where}", private=True)
            await self.tap(self.gm, handle, "Картинкой", on=answer)
            await self.type(self.gm, f"/export {sheet.name}", private=True)

    def _planted(self, typed, what, confidant=None):
        for name, make in (("{word}", self.mint.word), ("{number}", self.mint.number)):
            while name in typed:
                typed = typed.replace(name, str(self.ledger.plant(make(), what, confidant)), 1)
        return typed

    async def move(self, who, line):
        choose = self.random.choice
        actor = self.gm if who in ("console", "group", "gm") else choose(self.players)
        actor = self.players[0] if who in ("owner", "either") else actor
        typed = self._planted(line, line, actor if who == "confidant" else None)
        typed = typed.format(
            npc=self.names[choose(ON_THE_SCENE)],
            absent=self.names[choose(OFF_THE_SCENE)],
            any=self.names[choose(ON_THE_SCENE + OFF_THE_SCENE)],
            guess=choose(ON_THE_SCENE + OFF_THE_SCENE),
            hero=choose(HEROES),
        )
        private = who in ("console", "owner") or (who != "group" and self.random.random() < 0.3)
        answer = await self.type(actor, typed, private=private)
        await self.monkey.play_on(actor, answer, self.random.randint(0, 2))
        await self.monkey.play_on(choose([self.gm, *self.players]), self.table.last, 1)

    async def show_and_hide(self):
        """Cards drawn while a sheet was open must not tell what is added after it is hidden."""
        gm, name = self.gm, self.names[SHOWN]
        await self._switch(name, "Вывести на сцену")
        await self._switch(name, "Раскрыть лист")
        sheet = await self.type(gm, f"/sheet {name}", private=False)
        await self.tap(gm, "Картинкой", on=sheet)
        lines = (f"/sheet {name}", f"/check {name} воля 12", f"/use {name} Луч")
        cards = [await self.type(gm, line, private=False) for line in lines]
        await self._switch(name, "Скрыть лист")
        word = self.ledger.plant(self.mint.word(), "a trait added after hiding")
        await self.type(gm, f"/trait {name} {word} A", private=True)
        await self.tap(gm, "+1", on=cards[1])
        await self.players[0].presses("Картинкой", on=sheet)
        await self.ledger.audit()
        for card in cards:
            await self.monkey.play_on(gm, card, 2)

    async def _switch(self, name, label):
        sheet = await self.type(self.gm, f"/sheet {name}", private=True)
        await self.tap(self.gm, "Ещё", label, on=sheet)

    async def write_secrets(self, actor, who):
        for line in ENTRIES:
            typed = self._planted(line.replace("{who}", who), f"{who} {line}")
            assert "🔒" in (await self.type(actor, typed, private=True)).text, typed

    async def pry_in_the_app(self):
        """Each player asks for every sheet, and for the odds of all that is on any."""
        gm = AppUser(self.gm)
        for each in (await gm.looks())["characters"]:
            path = f"/characters/{each['id']}"
            sheet = await gm.gets(path)
            entries = [e["id"] for e in (*sheet["weapons"], *sheet["abilities"])]
            tuning = {"stat": "will", "toggles": [*range(1, 200)]}
            for user in map(AppUser, self.players):
                await self.ledger.audit_the_app(user, path)
                for entry in (None, *entries):
                    asked = {"character": each["id"], "entry": entry, "tuning": tuning}
                    await self.ledger.audit_the_app(user, "/odds", asked)

    async def play(self, moves=MOVES):
        for who, line in self.random.sample(moves, len(moves)):
            await self.move(who, line)
            if self.random.random() < 0.3:
                await self.monkey.play(1)
            if self.random.random() < 0.2:
                await self.type(self.gm, "/next", private=False)
        await self.pry_in_the_app()

    async def look_around(self):
        """The GM too is a player as far as the group is concerned."""
        names = (*ON_THE_SCENE, *OFF_THE_SCENE, TEMPLATE)
        for actor, private in [(self.gm, False), *((each, True) for each in self.players)]:
            for line in (*LOOKS, *(f"/sheet {name}" for name in names)):
                await self.type(actor, line, private=private)
        for line in ("/log файл", "/export кампания"):
            await self.type(self.gm, line, private=True)


async def test_no_marker_reaches_anyone_who_may_not_know_it(table, seed, monkeypatch):
    monkeypatch.setattr(Renderer, "draw", draw_as_json)
    gm, players = table.gm, [await table.player(name, body="A") for name in HEROES]
    for actor in (gm, *players):
        await actor.whispers("/start")
    for player in players:
        await player.whispers("/ability Огненная волна")
    await gm.says("/inspire все 5")
    evening = Evening(table, players, seed)
    for handle in (*ON_THE_SCENE, *OFF_THE_SCENE, SHOWN, TEMPLATE):
        await evening.add_npc(handle, frail=handle in ("Страж", "Шпион"))
    await evening.show_and_hide()

    await evening.type(gm, "/session", private=False)
    await evening.play()
    await evening.type(gm, "/rest долгий", private=False)
    await evening.type(gm, "/fight начать сетка", private=False)
    await evening.monkey.play_on(gm, table.last, 4)
    await evening.play()
    await evening.type(gm, "/map", private=False)
    for line in ("/fight конец", "/session закрыть"):
        await evening.type(gm, line, private=False)
    await evening.look_around()

    ledger = evening.ledger
    leaks = [f"{what}: {sent}" for what, sent in ledger.leaks.items()]
    assert not leaks, "\n".join(leaks)

    # None of that counts unless there were secrets to keep, and the search can find them.
    secrets = ledger.secrets.values()
    kept = [each for each in secrets if not each.disclosed]
    assert len(kept) > 0.6 * len(secrets)
    # The GM never opens the saved template.
    in_play = [each for each in kept if not each.what.startswith(TEMPLATE)]
    unseen = [each.what for each in in_play if gm.person.id not in each.seen_by]
    assert len(unseen) < 0.05 * len(in_play), " ".join(unseen)
    assert any(each.shared_with & each.seen_by for each in kept)
    assert sum(table.group.id in each.seen_by for each in secrets) > 40
    assert all(ledger.searched[method] for method in (*CHANNELS, "the app"))


async def test_no_secret_entry_reaches_anyone_who_may_not_know_it(table, seed, monkeypatch):
    monkeypatch.setattr(Renderer, "draw", draw_as_json)
    gm, players = table.gm, [await table.player(name, body="A") for name in HEROES]
    for actor in (gm, *players):
        await actor.whispers("/start")
    await gm.says("/inspire все 5")
    evening = Evening(table, players, seed)
    evening.names = {name: name for name in (*ON_THE_SCENE, *OFF_THE_SCENE)}
    for name in ON_THE_SCENE:
        await gm.says(f"/npc {name} A")
    await gm.taps("Ещё", "Раскрыть лист", on=await gm.whispers("/sheet Страж"))
    await evening.write_secrets(players[0], "")
    for name in ("Мира", *ON_THE_SCENE):
        await evening.write_secrets(gm, name)

    await evening.type(gm, "/session", private=False)
    await evening.play(WITH_SECRET_ENTRIES)
    await evening.type(gm, "/fight начать сетка", private=False)
    await evening.play(WITH_SECRET_ENTRIES)
    for line in ("/fight конец", "/rest короткий 60", "/session закрыть"):
        await evening.type(gm, line, private=False)
    await evening.look_around()
    for actor, private in [(gm, False), *((each, True) for each in players)]:
        for label in ("Картинкой", "PDF"):
            await evening.tap(
                actor, label, on=await evening.type(actor, "/sheet Мира", private=private)
            )
    await evening.tap(players[0], "Ещё", "Увести", "Увести", on=await players[0].whispers("/sheet"))
    for line in ("/sheet", "/trait", "/roll воля", "/export"):
        await evening.type(players[0], line, private=True)

    leaks = [f"{what}: {sent}" for what, sent in evening.ledger.leaks.items()]
    assert not leaks, "\n".join(leaks)
    kept = [each for each in evening.ledger.secrets.values() if not each.disclosed]
    assert len(kept) > 50
    assert sum(players[0].person.id in each.seen_by for each in kept) >= 12
