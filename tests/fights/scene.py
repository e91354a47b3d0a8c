"""A small fight to play in, and reading its turn card."""

import re

ACTING = re.compile(r"^▶ \S+ (.+?)(?: · |$)", re.MULTILINE)
LISTED = re.compile(r"^(?:▶ )?[🔵🔴🟡] (.+?)(?: · |$)", re.MULTILINE)


def turn_cards(chat):
    return [message for message in chat.bot_messages if "⚔️ Раунд" in message.text]


def acting(card):
    return ACTING.findall(card.text)


def order(card):
    return LISTED.findall(card.text)


def line_of(name, card):
    (line,) = [each for each in card.text.splitlines() if LISTED.findall(each) == [name]]
    return line


def mentioned(message):
    return [each["url"] for each in message.entities if each["type"] == "text_link"] + [
        f"tg://user?id={each['user']['id']}"
        for each in message.entities
        if each["type"] == "text_mention"
    ]


def mention(actor):
    return f"tg://user?id={actor.person.id}"


class Scene:
    """Мира and Торн (47 ОЗ, СЗ 10) against Бандит (26, 6, −2 to rolls) and Босс (72, 14, +2)."""

    def __init__(self, table):
        self.table, self.gm, self.dice, self.group = table, table.gm, table.dice, table.group
        self.stage = table.stage
        self.anya = self.borya = None

    async def gather(self):
        self.anya = await self.table.player("Мира", name="Аня")
        self.borya = await self.table.player("Торн", name="Боря")
        await self.gm.says("/npc Бандит D")
        await self.gm.says("/npc Босс B")

    async def begin(self, *choices, initiative=(19, 15, 12, 3)):
        """Unless the dice say otherwise, they act in the order above."""
        roster = await self.gm.says("/fight")
        self.dice.will_roll(*initiative)
        return await self.gm.taps(*choices, "Начать бой", on=roster)

    @property
    def card(self):
        return turn_cards(self.group)[-1]

    @property
    def last(self):
        return self.table.last

    @property
    def acting(self):
        return ", ".join(acting(self.card))

    @property
    def chat(self):
        """Everything that can still be read in the group."""
        return "\n".join(message.text for message in self.group.bot_messages)

    def line(self, name):
        return line_of(name, self.card)

    async def pass_turns(self, count):
        """Returns who had each."""
        names = []
        for _ in range(count):
            names.append(self.acting)
            await self.gm.taps("Конец хода", on=self.card)
        return names

    async def manage(self, *labels):
        return await self.gm.taps("Мастер", *labels, on=self.card)

    async def attack(self, actor, target, *faces):
        self.dice.will_roll(*faces)
        return await actor.taps("Атака", target, on=self.card)

    async def set_timer(self, label):
        await self.gm.taps("Таймер Хода", label, on=await self.gm.whispers("/settings"))

    async def late_tap(self, actor, message, data):
        """A tap from a phone that still shows the message as it used to be."""
        await actor.looks_at(message)
        tap = actor.person.press_data(message, data)
        await self.stage.settle()
        return tap


def data_of(label, message):
    (key,) = [key for row in message.keyboard for key in row if label in key["text"]]
    return key["callback_data"]
