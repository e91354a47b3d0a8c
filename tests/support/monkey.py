"""Seeded people who press whatever they are shown, and type nonsense when asked."""

import random
import re
from collections import Counter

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
)  # fmt: skip
# These would rightly show a secret, change the language, or leave nobody to play the GM.
_SPARED = re.compile("Раскрыть лист|🌐|Передать кампанию|Снять роль Мастера|Сделать Мастером")
# Each starts a process to draw it.
_COSTLY = re.compile("Картинкой|PDF|Статистика|Карта")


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
    await gm.taps("Анти-Вдохновение", on=await gm.says("/settings"))
    await gm.says("/inspire все 5")
    await gm.says("/anti все 2")
    return players


class Monkey:
    def __init__(self, table, players, seed):
        self._table, self._random = table, random.Random(seed)
        self._people = [table.gm, table.gm, *players]
        self._pressed = Counter()
        # Every button that has been shown, with the message it was on.
        self.seen = {}

    async def play(self, steps):
        while steps > 0:
            actor = self._random.choice(self._people)
            chat = self._random.choice([actor.group, actor.group, actor.private])
            # A few steps in one place, or no form would ever be finished.
            for _ in range(self._random.randint(1, 8)):
                self._step(actor, chat)
                await self._table.stage.settle()
                steps -= 1

    def _step(self, actor, chat):
        chance, messages = self._random.random(), [m for m in chat.bot_messages if m.keyboard]
        if chance < 0.08 or not messages:
            actor.person.send(chat, self._random.choice(_COMMANDS))
        elif chance < 0.16:
            reply_to = messages[-1] if chat is actor.group else None
            actor.person.send(chat, self._random.choice(_ANSWERS), reply_to=reply_to)
        else:
            choices = (
                messages[-1:] if chance < 0.8 else messages[-3:] if chance < 0.96 else messages
            )
            self._press(actor, self._random.choice(choices))

    def _press(self, actor, message):
        keys = [key for row in message.keyboard for key in row if "callback_data" in key]
        self.seen.update((key["callback_data"], message) for key in keys)
        keys = [key for key in keys if not _SPARED.search(key["text"])]
        keys = [
            key
            for key in keys
            if not (_COSTLY.search(key["text"]) and self._pressed[_kind(key)] > 2)
        ]
        if keys:
            # What has been pressed least is likeliest, which reaches the far corners.
            key = self._random.choices(keys, [1 / (1 + self._pressed[_kind(k)]) for k in keys])[0]
            self._pressed[_kind(key)] += 1
            actor.person.press_data(message, key["callback_data"])


def _kind(key):
    return re.sub(r"[-0-9]+", "", key["callback_data"])
