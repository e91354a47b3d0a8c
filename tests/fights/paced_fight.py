"""Four players against six NPCs at a tap every two seconds, for a test and for the benchmark."""

import re
from dataclasses import dataclass, field
from math import dist

from tests.fights.scene import acting, turn_cards

PARTY = ("Мира", "Торн", "Лея", "Кай")
TAP_SECONDS = 2
_LOOK_SECONDS = 0.1
# From seeing a late screen to tapping it.
_REACTION_SECONDS = 0.5
_PATIENCE_SECONDS = 90


@dataclass
class Figures:
    turns: int = 0
    messages: int = 0
    # From each tap until the button for the next one is on the screen.
    waits: list[float] = field(default_factory=list)


class PacedFight:
    """`sleep` lets time pass on the sandbox's clock. Nobody has opened the private chat."""

    def __init__(self, telegram, sleep, *, on_a_grid):
        self._telegram, self._sleep, self._on_a_grid = telegram, sleep, on_a_grid
        self._gm = telegram.person("Галя")
        self._players = {name: telegram.person(f"Игрок {name}") for name in PARTY}
        self.group = telegram.group("Стол", owner=self._gm)
        self._tapped_at, self._last_tap, self._figures = 0, None, Figures()

    async def play(self, turns):
        await self._begin()
        card = await self._next_card(None)
        charged, self._tapped_at = self.group.charged, self._telegram.now()
        self._figures = figures = Figures()
        while figures.turns < turns and not any("Закончить бой" in each for each in card.buttons):
            card = await self._take_turn(card)
            figures.turns += 1
        figures.messages = self.group.charged - charged
        return figures

    async def _begin(self):
        self.group.add_bot(by=self._gm, admin=False)
        await self._until(lambda: self.group.bot_messages)
        lines = [(self._gm, "/newgame Склеп")]
        for name, player in self._players.items():
            self.group.join(player)
            lines.append((player, f"/new {name} B C C C C C"))
        lines += [(self._gm, "/npc Бандит x6 C")]
        lines += [(self._gm, "/fight начать сетка" if self._on_a_grid else "/fight начать")]
        for person, line in lines:
            await self._sleep(TAP_SECONDS)
            person.send(self.group, line)

    async def _take_turn(self, card):
        person = self._players.get(acting(card)[0], self._gm)
        if self._on_a_grid:
            await self._tap(person, card, "Перемещение")
            await self._tap(person, *await self._next_cell(person))
            await self._until(lambda: not person.sees_alone(self.group))
        await self._tap(person, *await self._find(person, "Атака"))
        await self._tap(person, *await self._find(person, "Преимущество"))
        await self._tap(person, *await self._find(person, "🎯", turning=True))
        await self._until(lambda: self._shown(person, "К Ходу"))
        await self._tap(person, *await self._find(person, "Конец хода"))
        return await self._next_card(card)

    async def _next_card(self, old):
        await self._until(lambda: turn_cards(self.group)[-1:] not in ([], [old]))
        return turn_cards(self.group)[-1]

    def _shown(self, person, pattern):
        """The matching buttons of the lowest message that has any buttons."""
        lowest = next(each for each in reversed(person.sees(self.group)) if each.buttons)
        return [(lowest, label) for label in lowest.buttons if re.search(pattern, label)]

    async def _next_cell(self, person):
        menu, own = await self._find(person, "⭐")
        places = {
            key["text"]: (row, column)
            for row, keys in enumerate(menu.keyboard)
            for column, key in enumerate(keys)
        }
        cells = [each for each in places if re.fullmatch("[a-z][0-9]+", each)]
        return menu, min(cells, key=lambda each: dist(places[each], places[own]))

    async def _find(self, person, pattern, *, turning=False):
        """Blows are spread over the foes, so that the fight lasts."""
        await self._until(lambda: self._shown(person, pattern))
        found = self._shown(person, pattern)
        return found[self._figures.turns % len(found) if turning else 0]

    async def _tap(self, person, message, label):
        due = self._tapped_at + TAP_SECONDS - self._telegram.now()
        await self._sleep(max(_REACTION_SECONDS, due))
        # A toggle's redraw may have changed the chance on it meanwhile.
        self._last_tap = person.press(message, label.partition(" · ")[0])
        self._tapped_at = self._telegram.now()
        self._figures.waits.append(0)

    async def _until(self, condition):
        started = self._telegram.now()
        if condition():
            return
        while not condition():
            is_stuck = self._telegram.now() - started > _PATIENCE_SECONDS
            assert not is_stuck, (self.group.history[-1], self._last_tap and self._last_tap.text)
            await self._sleep(_LOOK_SECONDS)
        if self._figures.waits:
            self._figures.waits[-1] = self._telegram.now() - self._tapped_at
