"""Which sheets of a large table to load for an update.

The rules read a sheet without waiting, so it cannot be fetched at that moment. The likely ones are
loaded beforehand, and an update that reads another is rolled back and run again with it.
"""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from db.stored_character import SheetNotLoaded
from rules.dice import Dice

T = TypeVar("T")

# An actor and a target. Whatever misses a third sheet is going through them all.
_MOST_MISSES = 2
_REMEMBERED_SHEETS = 8
_REMEMBERED_CHATS = 1000


@dataclass(frozen=True)
class WantedSheets:
    """Those of a person's current character and of the fighters, and these."""

    telegram_id: int
    character_ids: tuple[int, ...] = ()


class SheetGuesser:
    """Remembers the sheets that each chat has lately missed. A wrong guess costs only time."""

    def __init__(self) -> None:
        self._missed: OrderedDict[int, tuple[int, ...]] = OrderedDict()

    async def run(
        self,
        chat_id: int,
        telegram_id: int,
        dice: Dice,
        attempt: Callable[[WantedSheets | None, Dice], Awaitable[T]],
    ) -> T:
        """Repeats `attempt` until it has the sheets it reads. None tells it to load them all."""
        same_dice, ids = _RepeatingDice(dice), self._missed.get(chat_id, ())
        for _ in range(_MOST_MISSES + 1):
            try:
                result = await attempt(WantedSheets(telegram_id, ids), same_dice)
            except SheetNotLoaded as missed:
                ids = (missed.character_id, *ids)
                same_dice.rewind()
            else:
                self._remember(chat_id, ids)
                return result
        return await attempt(None, same_dice)

    def _remember(self, chat_id: int, ids: tuple[int, ...]) -> None:
        if ids:
            self._missed[chat_id] = ids[:_REMEMBERED_SHEETS]
            self._missed.move_to_end(chat_id)
        if len(self._missed) > _REMEMBERED_CHATS:
            self._missed.popitem(last=False)


class _RepeatingDice:
    """Falls as before after `rewind`. Else a hit that reads a sheet would be rolled twice."""

    def __init__(self, fresh: Dice) -> None:
        self._fresh = fresh
        self._fallen: list[tuple[int, int]] = []
        self._next = 0

    def rewind(self) -> None:
        self._next = 0

    def roll(self, sides: int) -> int:
        if self._next == len(self._fallen) or self._fallen[self._next][0] != sides:
            self._fallen[self._next :] = [(sides, self._fresh.roll(sides))]
        self._next += 1
        return self._fallen[self._next - 1][1]
