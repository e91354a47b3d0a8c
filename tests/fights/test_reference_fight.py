"""The fight by which taps and group traffic are measured. Run with `-s` to see the figures.

Four players meet three bandits and a boss for three rounds, by buttons alone. Rate limits are off
and every tap is answered in full before the next, so no two redraws are ever merged.
"""

from collections import Counter
from dataclasses import dataclass

from tests.fights.scene import acting, line_of, turn_cards


@dataclass
class Turn:
    kind: str
    taps: int
    messages: int


class Meter:
    def __init__(self, table):
        self.table, self.turns = table, []

    @property
    def card(self):
        return turn_cards(self.table.group)[-1]

    def calls(self):
        """Accepted or not, each call about the group, by its method."""
        group = str(self.table.group.id)
        calls = self.table.telegram.calls
        return Counter(call.method for call in calls if str(call.params.get("chat_id")) == group)

    def messages(self):
        return sum(n for method, n in self.calls().items() if method.startswith(("send", "edit")))

    def taps(self):
        return sum(call.method == "answerCallbackQuery" for call in self.table.telegram.calls)

    async def turn(self, name, kind, play, *faces):
        assert acting(self.card) == [name]
        taps, messages = self.taps(), self.messages()
        self.table.dice.will_roll(*faces)
        await play()
        assert self.table.dice.left == []
        self.turns.append(Turn(kind, self.taps() - taps, self.messages() - messages))

    async def press(self, actor, name, kind, labels, *faces):
        await self.turn(name, kind, lambda: actor.taps(*labels, on=self.card), *faces)

    async def attack(self, actor, name, target, *faces):
        kind = "NPC's attack" if actor is self.table.gm else "player's attack"
        await self.press(actor, name, kind, ("Атака", target, "Конец хода"), *faces)

    def costs(self, kind):
        return {(turn.taps, turn.messages) for turn in self.turns if turn.kind == kind}


async def test_the_reference_fight_meets_its_targets(table):
    gm, meter = table.gm, Meter(table)
    mira, torn, leya, kai = [await table.player(name) for name in ("Мира", "Торн", "Лея", "Кай")]
    await leya.says("/ability Оглушающий удар")
    await kai.says("/ability Огненная волна")
    await gm.says("/inspire Торн")
    for line in (
        "/npc Бандит x3 D",
        "/npc Босс B",
        "/shell Босс 20 магический Барьер",
        "/ability Босс Огненная волна",
    ):
        await gm.whispers(line)
    calls_before, messages_before, taps_before = meter.calls(), meter.messages(), meter.taps()

    table.dice.will_roll(19, 17, 15, 7, 14, 12, 5, 3)
    await gm.taps("Мастер", "Бой", "Начать бой", on=table.card)

    # Round 1: a delay, a stun that wears off, fire against the shell, and a reroll.
    await meter.attack(mira, "Мира", "Бандит-1", 12, 9, 8)
    await meter.press(torn, "Торн", "delay", ["Отложить"])
    stun = ("Способности", "Бандит-2", "Конец хода")
    await meter.press(leya, "Лея", "ability", stun, 15, 4)
    await meter.attack(gm, "Бандит-1", "Кай", 14, 6, 6)
    assert "Оглушение (1 раунд)" in line_of("Бандит-2", meter.card)
    await meter.press(gm, "Бандит-2", "effect expires", ["Конец хода"])
    assert "Оглушение" not in meter.card.text
    fire = ("Способности", "Босс", "Применить", "Конец хода")
    await meter.press(kai, "Кай", "area ability", fire, 16, 3, 4, 5)
    await meter.attack(gm, "Босс", "Кай", 11, 10, 9, 8)
    await meter.attack(gm, "Бандит-3", "Мира", 4)
    second_try = ("Атака", "Бандит-1", "Переброс", "Конец хода")
    await meter.press(torn, "Торн", "reroll", second_try, 3, 13, 5, 6)

    # Round 2: the boss's fire fells Кай, and Мира dodges half of it.
    await meter.attack(mira, "Мира", "Бандит-2", 9, 10, 3)
    await meter.attack(torn, "Торн", "Бандит-2", 8, 5, 5)
    await meter.attack(leya, "Лея", "Босс", 13)
    await meter.attack(kai, "Кай", "Босс", 6)

    async def burn():
        # An NPC's abilities are secret, so they are chosen in private.
        await gm.presses("Способности", on=meter.card)
        go_on = gm.last.buttons[0]
        await gm.taps(go_on, "Мира", "Кай", "Применить", on=gm.last)
        result = table.last
        await mira.taps("Реакция (Ловкость): Мира", on=result)
        await gm.taps("Конец хода", on=result)

    await meter.turn("Босс", "area attack and reaction", burn, 12, 6, 5, 3, 15)
    assert "при смерти" in line_of("Кай", meter.card)
    await meter.attack(gm, "Бандит-3", "Торн", 16, 3, 4)

    # Round 3: Кай is helped up in time to strike.
    await meter.press(mira, "Мира", "aid", ("Другое действие", "Помочь", "Конец хода"))
    await meter.attack(torn, "Торн", "Бандит-3", 11, 10, 9)
    await meter.attack(leya, "Лея", "Бандит-3", 7, 4, 4)
    await meter.attack(kai, "Кай", "Босс", 14, 6, 7)
    await meter.press(gm, "Босс", "last blow", ("Атака", "Торн"), 5)
    in_console = await gm.whispers("/fight")
    assert "ОЗ 59/72 · Барьер 8/20" in line_of("Босс", in_console)
    summary = await gm.taps("К Ходу", "Мастер", "Закончить бой", "Закончить бой", on=table.last)

    assert summary.text.splitlines()[:4] == [
        "🏁 Бой окончен: 3 раунда",
        "Мира: ОЗ 40/47",
        "Торн: ОЗ 40/47",
        "Лея: ОЗ 47/47",
    ]
    assert "Кай: ОЗ 1/47" in summary.text
    # Delaying is not a turn of its own. The start and the end of the fight are counted in.
    turns = sum(turn.kind != "delay" for turn in meter.turns)
    messages, taps = meter.messages() - messages_before, meter.taps() - taps_before
    print(
        f"\n{turns} turns, {taps} taps, {messages} sends and edits: {messages / turns:.2f} a turn"
    )
    print(dict(meter.calls() - calls_before))
    for kind in dict.fromkeys(turn.kind for turn in meter.turns):
        print(f"{kind}: (taps, sends and edits) {sorted(meter.costs(kind))}")
    assert turns == 19
    assert max(taps for taps, _ in meter.costs("player's attack")) <= 4
    assert max(taps for taps, _ in meter.costs("NPC's attack")) <= 3
    assert messages <= 4 * turns
