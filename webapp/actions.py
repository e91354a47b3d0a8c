"""What a page may ask to be done."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

from rules.checks import Edge
from rules.entries import Section
from rules.events import Move
from rules.fight import Side
from rules.ground import MAX_SIDE, Tile
from rules.limits import Limit
from rules.plans import Plan
from rules.plays import Payment
from rules.ranks import Stat

Id: TypeAlias = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Ids: TypeAlias = Annotated[list[Id], Meta(max_length=Limit.CHARACTERS.maximum)]
Number: TypeAlias = Annotated[int, Meta(ge=-Limit.NUMBER.maximum, le=Limit.NUMBER.maximum)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=Limit.NUMBER.maximum)]
Coordinate: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SIDE)]
Place: TypeAlias = tuple[Coordinate, Coordinate]


class Tuning(Struct, kw_only=True):
    stat: Stat | None = None
    difficulty: Number | None = None
    bonus: Number = 0
    edge: Edge = Edge.NONE
    toggles: Ids = []

    @property
    def plan(self) -> Plan:
        return Plan(
            stat=self.stat,
            difficulty=self.difficulty,
            bonus=self.bonus,
            edge=self.edge,
            toggles=[*dict.fromkeys(self.toggles)],
        )


class Forecast(Struct, kw_only=True):
    """A question about the odds, which changes nothing."""

    character: Id
    entry: Id | None = None
    tuning: Tuning = field(default_factory=Tuning)
    # The call that the check would answer.
    card: Id | None = None


class Action(Struct, kw_only=True, tag_field="do"):
    pass


class Check(Action, kw_only=True, tag="check"):
    character: Id
    tuning: Tuning
    hidden: bool = False
    # The call that it answers.
    card: Id | None = None


class Use(Action, kw_only=True, tag="use"):
    character: Id
    entry: Id
    targets: Ids = []
    tuning: Tuning = field(default_factory=Tuning)
    effort: Amount = 1


class Throw(Action, kw_only=True, tag="throw"):
    card: Id


class Reroll(Action, kw_only=True, tag="reroll"):
    card: Id
    roll: Amount
    rerolls: Amount
    die: Amount
    payment: Payment


class DeclineGift(Action, kw_only=True, tag="decline-gift"):
    card: Id
    roll: Amount
    rerolls: Amount


class React(Action, kw_only=True, tag="react"):
    card: Id
    character: Id


class Guard(Action, kw_only=True, tag="guard"):
    card: Id
    character: Id


class DeclareReaction(Action, kw_only=True, tag="declare-reaction"):
    character: Id


class Step(Action, kw_only=True, tag="move"):
    character: Id
    # A cell, or the number of a zone. A bound on that number would crash msgspec 0.23.
    to: Place | int


class Approach(Action, kw_only=True, tag="approach"):
    character: Id
    other: Id


class StepBack(Action, kw_only=True, tag="step-back"):
    # The move's, in the journal.
    entry: Id


class Paint(Action, kw_only=True, tag="paint"):
    """On the map of the fight that is on."""

    cells: list[Place]
    tile: Tile


class EndTurn(Action, kw_only=True, tag="end-turn"):
    character: Id


class Count(Action, kw_only=True, tag="count"):
    """Of a counter, a resource, a shell or a stack of things."""

    character: Id
    entry: Id
    by: Number


class SaveEntry(Action, kw_only=True, tag="save-entry"):
    character: Id
    section: Section
    # None for a new one.
    entry: Id | None = None
    changes: dict[str, Any]
    is_secret: bool = False


class RemoveEntry(Action, kw_only=True, tag="remove-entry"):
    character: Id
    entry: Id


class Harm(Action, kw_only=True, tag="harm"):
    characters: Ids
    # A number or dice.
    amount: str
    heals: bool = False
    damage_type: str = ""


class Afflict(Action, kw_only=True, tag="afflict"):
    characters: Ids
    name: str
    rounds: Amount = 0


class Exhaust(Action, kw_only=True, tag="exhaust"):
    characters: Ids
    by: Number


class Inspire(Action, kw_only=True, tag="inspire"):
    characters: Ids
    by: Number = 1


class Rearrange(Action, kw_only=True, tag="rearrange"):
    characters: Ids
    move: Move


class StartFight(Action, kw_only=True, tag="start-fight"):
    """Or sends reinforcements into the one that is on."""

    characters: Ids


class Personal(Action, kw_only=True):
    """It does not depend on the table, so no view is too old for it."""


class AddNote(Personal, kw_only=True, tag="add-note"):
    text: str


class RemoveNote(Personal, kw_only=True, tag="remove-note"):
    note: Id


class NewScene(Personal, kw_only=True, tag="new-scene"):
    name: str


class NpcChange(Struct, kw_only=True):
    place: Amount
    side: Side
    cell: Place | None
    in_ambush: bool
    is_removed: bool = False


class EditScene(Personal, kw_only=True, tag="edit-scene"):
    """What is None stays as it is."""

    scene: Id
    revision: Id
    name: str | None = None
    text: str | None = None
    notes: str | None = None
    rows: list[str] | None = None
    npc: NpcChange | None = None


class Command(Action, kw_only=True, tag="command"):
    """One of the chat's own flows. What it has to ask is asked on the page."""

    name: Literal[
        "act",
        "aid",
        "delay",
        "move",
        "newnpc",
        "ask",
        "rest",
        "answer-rest",
        "allow",
        "disallow",
        "dismiss",
        "session",
        "say",
        "whisper",
        "pickup",
        "give",
        "adventure",
        "undo",
        "endfight",
        "ground",
        "start-scene",
        "scene-fight",
        "scene-check",
        "scene-spoils",
        "end-scene",
        "revert-scene",
        "scene-add-npcs",
        "scene-add-check",
        "scene-drop-check",
        "scene-add-loot",
        "scene-drop-loot",
    ]
    character: Id | None = None
    ref: Annotated[str, Meta(max_length=64)] = ""
    answers: Annotated[dict[str, str], Meta(max_length=64)] = {}


AnyAction: TypeAlias = (
    Check
    | Use
    | Throw
    | Reroll
    | DeclineGift
    | React
    | Guard
    | DeclareReaction
    | Step
    | Approach
    | StepBack
    | Paint
    | EndTurn
    | Count
    | SaveEntry
    | RemoveEntry
    | Harm
    | Afflict
    | Exhaust
    | Inspire
    | Rearrange
    | StartFight
    | AddNote
    | RemoveNote
    | NewScene
    | EditScene
    | Command
)


class Asked(Struct, kw_only=True):
    # The same in every retry, so that it is done once.
    key: Annotated[str, Meta(min_length=8, max_length=64)]
    # Of the view that it was decided on.
    revision: Id
    basis: str
    action: AnyAction
