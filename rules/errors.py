"""Refusals by the rules. The handlers put them into words."""

from enum import Enum, auto


class RuleError(Exception):
    """The rules forbid what was asked. The caller discards whatever had been changed."""


class Reason(Enum):
    AMBIGUOUS_RANK = auto()
    RANK_ABOVE_CAP = auto()
    RANKS_OUTSIDE_SET = auto()
    HEALTH_ROLL_IS_FINAL = auto()
    HEALTH_METHOD_IS_SET = auto()
    INCAPABLE = auto()
    AWAITS_APPROVAL = auto()
    GONE = auto()
    NO_INSPIRATION = auto()
    NO_ANTI_INSPIRATION = auto()
    ANTI_INSPIRATION_IS_OFF = auto()
    INSPIRATION_AT_CAP = auto()
    ROLL_IS_CLOSED = auto()
    NOT_YOUR_ROLL = auto()
    GIFT_TO_SELF = auto()
    GIFT_ALREADY_OFFERED = auto()
    NO_GIFT = auto()
    CONFLICT_MODIFIER = auto()
    NO_USES_LEFT = auto()
    NOT_AN_ABILITY = auto()
    NOT_ENOUGH = auto()
    NO_SUCH_RESOURCE = auto()
    NEEDS_TARGET = auto()
    IS_DEAD = auto()
    NOT_DYING = auto()
    NO_REST_IN_A_FIGHT = auto()
    NEEDS_A_CHARACTER = auto()
    MASTER_ONLY = auto()
    ALREADY_CLAIMED = auto()
    NO_FIGHT = auto()
    ALREADY_FIGHTING = auto()
    TOO_FEW_FIGHTERS = auto()
    NOT_IN_THE_FIGHT = auto()
    NOT_THEIR_TURN = auto()
    NO_ACTION = auto()
    NO_BONUS_ACTION = auto()
    NO_REACTION = auto()
    REACTION_IN_OWN_TURN = auto()
    CANNOT_REACT = auto()
    CANNOT_DELAY = auto()
    NO_ADJACENT_ALLY = auto()
    GRID_IS_FULL = auto()
    OFF_THE_MAP = auto()
    CELL_IS_TAKEN = auto()
    TOO_FAR = auto()
    OUTSIDE_THE_FIGHT = auto()
    NOT_YOUR_SIDE = auto()
    NO_ROOM = auto()
    IS_AWAY = auto()
    TOO_FEW_TO_SPLIT = auto()
    REAL_DICE_ARE_OFF = auto()
    IMPOSSIBLE_FACE = auto()
    WRONG_FACE_COUNT = auto()
    FATE_DICE_ARE_ROLLED = auto()
    NOTHING_IS_ROLLED = auto()
    CELL_IS_A_WALL = auto()
    NO_WAY = auto()
    IS_ADJACENT = auto()
    CANNOT_PAY = auto()
    NO_SUCH_COMPANION = auto()
    NO_BLOW_TO_TAKE = auto()
    USED_THIS_FIGHT = auto()
    USED_THIS_SESSION = auto()
    NO_SCENE = auto()
    FIGHT_IS_ON = auto()
    TARGET_HAS_LEFT = auto()
    TARGET_IS_DOWN = auto()
    OUT_OF_REACH = auto()


class Denied(RuleError):
    """`subject` is the name of whoever or whatever stands in the way."""

    def __init__(self, reason: Reason, subject: str = "", **figures: int) -> None:
        super().__init__(reason, subject)
        self.reason = reason
        self.subject = subject
        self.figures = figures
