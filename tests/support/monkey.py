"""Seeded people who press whatever they are shown, and type nonsense when asked."""

import random
import re
from collections import Counter

from tests.faults.process import query
from tests.support.actor import DOUBLE_TAP_SECONDS, under_the_finger

SECRETS = ("ТАЙНА", "7919")
LONG_NAME = "Я" * 31 + "🐉" * 32 + "&"
_ANSWERS = (
    "7", "-3", "0", "999999", "2к6+тело", "<b>жирно", "стёпа >_<", LONG_NAME, "ж" * 4000,
    "A B C D E F", "Двор, 3, Башня", "огонь, лёд", "8x8", "{имя} %s \\ '", "\u200b",
)  # fmt: skip
_COMMANDS = (
    "/start", "/check", "/roll лов 15", "/r 3x 4d6kh3!", "/ask", "/vs", "/use", "/attack", "/fight",
    "/fight", "/next", "/move", "/map", "/damage", "/heal", "/aid", "/effect", "/shell", "/item",
    "/trait", "/ability", "/resource", "/sheet", "/party", "/chars", "/new", "/cancel", "/rest",
    "/inspire", "/inspire все", "/anti", "/set", "/undo", "/log", "/gm", "/gm", "/settings", "/npc",
    "/session", "/secret", "/odds", "/rules", "/help", "/exhaust", "/ask все воля 12 скрыто",
    "/counter", "/loot", "/companion", "/use", "/say", "/whisper", "/handout", "/note",
    "/map @.#.!\n@.+.!\n.~#..\n.....",
)  # fmt: skip
_INVENTIONS = (
    "/ability Зов, призывает волка ранга E на 2 раунда, +1 стресс",
    "/ability Морок 1к6, спас Воли 12, иначе Страх на 2 раунда, раз за бой",
    "/ability Эгида, оболочка 1к8, снимает один вредный эффект, Тело +1 ранг, 2 раунда",
)
# These would rightly show a secret, change the language, or leave nobody to play the GM.
_SPARED = re.compile("Раскрыть лист|🌐|Передать кампанию|Снять роль Мастера|Сделать Мастером")
# Each starts a process to draw it.
_COSTLY = re.compile("Картинкой|PDF|Статистика|Карта")
# The tags of the buttons that say they take a point: rerolls, and using or cancelling an ability.
_PAYING = {"rr", "rd", "as", "aa", "rc"}
# The GM also takes points back, by a form's answer or by undo.
_OVERRULING = {"fa", "fs", "ue", "up"}
_POINTS = "SELECT sum(inspiration + anti_inspiration) FROM memberships"


class SeededDice:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)


async def furnish(table):
    """Three players with awkward names and plenty to use, and an NPC with secrets."""
    gm = table.gm
    names = ("Мира", "стёпа >_<", LONG_NAME)
    players = [
        await table.player(name, name=f"<Игрок {n}>", body="B") for n, name in enumerate(names)
    ]
    await gm.whispers("/start")
    for line in ("/npc Бандит x2 D", "/npc Босс B важный", "/set Босс макс оз 7919"):
        await gm.whispers(line)
    for line in (
        "/trait Босс ТАЙНА A: ТАЙНА",
        "/resource Босс ТАЙНА 7919",
        "/shell Босс 7919 маг Щит",
    ):
        await gm.whispers(line)
    for player in players:
        for line in (
            "/item Меч",
            "/item Зелье лечения x3",
            "/ability Огненная волна",
            "/trait Острый глаз",
        ):
            await player.whispers(line)
        await player.whispers("/ability Оглушающий удар")
        await player.whispers("/resource Мана 5")
    for player, line in zip(players, _INVENTIONS, strict=True):
        await player.whispers(line)
        await player.whispers("/trait Страж, закрывает собой, +1к4 к Воле")
    await gm.taps("Анти-Вдохновение", on=await gm.says("/settings"))
    await gm.says("/inspire все 5")
    await gm.says("/anti все 2")
    return players


class Monkey:
    def __init__(self, table, players, seed, after_each=None):
        self._table, self._random = table, random.Random(seed)
        self._after_each = after_each
        self._people = [table.gm, table.gm, *players]
        self._pressed, self._spared = Counter(), set()
        # Every button that has been shown, with the message it was on.
        self.seen = {}
        # How often it has come to what the checks are about.
        self.tried = Counter()

    async def play(self, steps):
        while steps > 0:
            actor = self._random.choice(self._people)
            chat = self._random.choice([actor.group, actor.group, actor.private])
            # A few steps in one place, or no form would ever be finished.
            for _ in range(self._random.randint(1, 8)):
                await self._step(actor, chat)
                steps -= 1

    async def play_on(self, actor, message, taps):
        for _ in range(taps):
            await self._press(actor, message)

    async def _step(self, actor, chat):
        chance, messages = self._random.random(), [m for m in actor.person.sees(chat) if m.keyboard]
        stale = [
            (data, message)
            for data, message in self.seen.items()
            if message.chat is chat and data not in self._spared and self._reaches(actor, message)
        ]
        if chance < 0.08 or not messages:
            await self._type(actor, chat, self._random.choice(_COMMANDS))
        elif chance < 0.16:
            reply_to = messages[-1] if chat is actor.group and messages[-1].id else None
            await self._type(actor, chat, self._random.choice(_ANSWERS), reply_to)
        elif chance < 0.22 and stale:
            self.tried["stale tap"] += 1
            await self._tap(actor, *self._random.choice(stale[-40:]))
        else:
            choices = (
                messages[-1:] if chance < 0.8 else messages[-3:] if chance < 0.96 else messages
            )
            await self._press(actor, self._random.choice(choices))

    async def _type(self, actor, chat, text, reply_to=None):
        before = await self._points()
        actor.person.send(chat, text, reply_to=reply_to)
        await self._settle()
        assert await self._points() >= before or actor is self._table.gm, text

    async def _press(self, actor, message):
        keyboard = message.keyboard
        keys = [key for row in keyboard for key in row if "callback_data" in key]
        self.seen.update((key["callback_data"], message) for key in keys)
        keys = [key for key in keys if self._may_press(key)]
        if not keys:
            return
        # What has been pressed least is likeliest, which reaches the far corners.
        key = self._random.choices(keys, [1 / (1 + self._pressed[_kind(k)]) for k in keys])[0]
        self._pressed[_kind(key)] += 1
        await self._tap(actor, key["callback_data"], message)
        second = under_the_finger(key, keyboard, message)
        if second and self._may_press(second):
            pays = _tag(second["callback_data"]) in _PAYING
            if pays or self._random.random() < 0.2:
                self.tried["second tap that would pay" if pays else "second tap"] += 1
                await self._tap_again(actor, second["callback_data"], message)

    def _reaches(self, actor, message):
        return message.id or message.reached(actor.person, self._table.telegram.now())

    def _may_press(self, key):
        if "callback_data" not in key:
            return False
        is_spared, is_costly = _SPARED.search(key["text"]), _COSTLY.search(key["text"])
        if is_spared or is_costly:
            self._spared.add(key["callback_data"])
        return not (is_spared or (is_costly and self._pressed[_kind(key)] > 2))

    async def _tap(self, actor, data, message):
        """One that is meant takes at most one point, and only by a button that says so."""
        await actor.looks_at(message)
        spent = await self._spent_by(actor, data, message)
        if not (actor is self._table.gm and _tag(data) in _OVERRULING):
            assert spent <= (_tag(data) in _PAYING), data
            self.tried["point spent"] += spent > 0

    async def _tap_again(self, actor, data, message):
        await self._table.stage.pass_time(DOUBLE_TAP_SECONDS)
        assert await self._spent_by(actor, data, message) <= 0, f"a double tap paid for {data}"

    async def _spent_by(self, actor, data, message):
        before = await self._points()
        actor.person.press_data(message, data)
        await self._settle()
        return before - await self._points()

    async def _settle(self):
        await self._table.stage.settle()
        if self._after_each:
            await self._after_each()

    async def _points(self):
        [(total,)] = await query(self._table.stage.database_url, _POINTS)
        return total


def _tag(data):
    return data.partition(":")[0]


def _kind(key):
    return re.sub(r"[-0-9]+", "", key["callback_data"])
