"""Refusals by the game, beside those by the rules. A front end puts them into words."""

from enum import Enum, auto

from rules.errors import RuleError


class Why(Enum):
    # The thing is gone, or was never the actor's to know of.
    STALE = auto()
    NOT_YOUR_CHARACTER = auto()
    LEFT_THE_GROUP = auto()
    NO_CHARACTER = auto()
    NO_CAMPAIGN = auto()
    NO_CAMPAIGN_CHOSEN = auto()
    CAMPAIGN_HAS_ENDED = auto()
    CAMPAIGN_IS_RUNNING = auto()
    NEEDS_A_MASTER = auto()
    MASTER_IS_PRESENT = auto()
    ROLL_IS_MADE = auto()
    ROLLED_ALREADY = auto()
    NO_ROLL_TO_MAKE = auto()
    JUST_REROLLED = auto()
    SAME_SIDE_TWICE = auto()
    DEFENDER_IS_SET = auto()
    TURN_IS_OVER = auto()
    ONE_TARGET = auto()
    NOTHING_CHOSEN = auto()
    NOBODY = auto()
    NO_PLAYER = auto()
    HAS_NO_OWNER = auto()
    IN_CAMPAIGN_ALREADY = auto()
    SESSION_IS_OPEN = auto()
    NO_SESSION = auto()
    NOTHING_TO_UNDO = auto()
    UNDO_IS_BLOCKED = auto()
    MOVE_STANDS = auto()
    UNDONE_ALREADY = auto()
    NO_SEAT = auto()
    FINISH_THE_FIGHT = auto()
    STILL_FIGHTING = auto()
    NO_CHANGE = auto()
    NO_SUCH_NUMBER = auto()
    LINK_IS_DEAD = auto()
    ADMINS_ONLY = auto()
    TAKEN_ALREADY = auto()
    COMPANIONS_HAVE_NONE = auto()
    COMPANION_EXISTS = auto()
    COMPANION_IS_FIGHTING = auto()
    SCENE_HAS_CHANGED = auto()
    NO_PARTY = auto()


class Refused(RuleError):
    """`details` are the names and numbers that its message needs."""

    def __init__(self, why: Why, **details: object) -> None:
        super().__init__(why)
        self.why, self.details = why, details
