"""The exhaustion scale: its step, its stages and what they do."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

MOST_STAGES = 6


class Penalty(StrEnum):
    DISADVANTAGE = "disadvantage"
    IMMOBILE = "immobile"
    NO_BONUS_ACTION = "no_bonus_action"
    UNCONSCIOUS = "unconscious"


class Stage(Struct, frozen=True):
    penalties: tuple[Penalty, ...] = ()
    check_modifier: int = 0
    name: str = ""


BOOK_STAGES = (
    Stage((Penalty.DISADVANTAGE,)),
    Stage((Penalty.IMMOBILE, Penalty.NO_BONUS_ACTION)),
    Stage((Penalty.UNCONSCIOUS,)),
)


class Scale(Struct):
    """What the GM has set for a campaign or a character. None leaves it as it was."""

    step: int | None = None
    stages: tuple[Stage, ...] | None = None


@dataclass(frozen=True)
class Exhaustion:
    """Where a character stands on the scale that holds for them."""

    points: int
    step: int
    stages: tuple[Stage, ...]

    @property
    def stage(self) -> int:
        return min(self.points // self.step, len(self.stages))

    @property
    def next_threshold(self) -> int:
        return self.step * min(self.stage + 1, len(self.stages))

    @property
    def reached(self) -> tuple[Stage, ...]:
        return self.stages[: self.stage]

    def causes(self, penalty: Penalty) -> bool:
        return any(penalty in stage.penalties for stage in self.reached)


def book_step(best_modifier: int) -> int:
    return max(1, 5 + best_modifier)
