"""How large anything may be."""

from enum import Enum

from rules.errors import RuleError


class Limit(Enum):
    # The first member of each pair only keeps equal maxima from becoming aliases.
    DICE = "dice", 500
    SIDES = "sides", 10_000
    REPEATS = "repeats", 20
    EXPRESSION = "expression", 300
    BRACKETS = "brackets", 10
    NUMBER = "number", 1_000_000
    NAME = "name", 64
    TEXT = "text", 4_000
    # In one line, of what may be a rule or a name. The plain words of a long text do not count.
    TERMS = "terms", 200
    ENTRIES = "entries", 100
    SHEET = "sheet", 200_000
    CHARACTERS = "characters", 200
    FIGHTERS = "fighters", 60
    COMPANIONS = "companions", 20
    # Of one person in one campaign.
    NOTES = "notes", 200
    # Of one person.
    SCENES = "scenes", 100
    SCENE_NPCS = "scene npcs", 40
    SCENE_CHECKS = "scene checks", 12
    SCENE_LOOT = "scene loot", 40
    LABEL = "label", 200
    TURN_DAYS = "turn days", 30
    # What one ability does besides its dice and its effect.
    ON_USE = "on use", 12
    # That all the entries of one sheet add to rolls.
    ADDED_DICE = "added dice", 100
    UPDATES_A_MINUTE = "updates a minute", 120
    # In characters of the stored JSON.
    STORED_SHEET = "stored sheet", 500_000
    STORED_CAMPAIGN = "stored campaign", 4_000_000
    STORED_BY_A_PERSON = "stored by a person", 4_000_000
    STORED_SCENE = "stored scene", 300_000
    STORED_SCENES = "stored scenes", 3_000_000
    OWN_CHARACTERS = "own characters", 200
    # In 30 days.
    IMPORTED_CAMPAIGNS = "imported campaigns", 10
    IMPORTED_MEGABYTES = "imported megabytes", 100
    WAITING_FILES = "waiting files", 10
    LONG_JOBS = "long jobs", 3

    @property
    def maximum(self) -> int:
        return self.value[1]

    def check(self, amount: int) -> None:
        if abs(amount) > self.maximum:
            raise LimitExceeded(self)


class LimitExceeded(RuleError):
    def __init__(self, limit: Limit) -> None:
        self.limit = limit
