"""A character: a sheet and its place at a table."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.documents import clone
from rules.entries import Entry, Secret
from rules.sheet import Sheet

E = TypeVar("E", bound=Entry)


class Role(StrEnum):
    PLAYER = "player"
    NPC = "npc"
    # Made by the GM for any player to claim.
    PREPARED = "prepared"
    # No character at all: its items are the party's common stock.
    STASH = "stash"


class Standing(StrEnum):
    DRAFT = "draft"
    PENDING = "pending"
    ACTIVE = "active"
    OFFSTAGE = "offstage"
    REMOVED = "removed"
    # A player's companion that is not on the scene. It is no secret, as an NPC off it is.
    AWAY = "away"
    # A beaten NPC after its fight, of whom only the gear is left.
    FALLEN = "fallen"


class Place(Struct, kw_only=True):
    owner: int | None = None
    role: Role = Role.PLAYER
    standing: Standing = Standing.ACTIVE
    # For an NPC: whether it dies by the full rules, and whether players see its numbers.
    important: bool = False
    revealed: bool = False
    # For a companion, the id of the character whom it follows.
    leader: int | None = None


class Who(Struct, frozen=True):
    """A character as they were when something happened."""

    id: int
    name: str
    npc: bool = False
    numbers_hidden: bool = False
    offstage: bool = False

    def as_offstage(self) -> "Who":
        return replace(self, offstage=True)


@dataclass
class Character:
    id: int
    sheet: Sheet
    place: Place
    # These two only rise, even on undo.
    checks_made: int = 0
    last_entry_id: int = 0
    # Whether a play may still be waiting for their check, so that most checks need not look.
    is_awaited: bool = False

    def __eq__(self, other: object) -> bool:
        """The ids come first, so that looking for someone in a list reads nobody else's sheet."""
        if not isinstance(other, Character):
            return NotImplemented
        return self is other or (
            self.id == other.id
            and all(getattr(self, each.name) == getattr(other, each.name) for each in fields(self))
        )

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def damage_types(self) -> list[str]:
        return self.sheet.damage_types

    @property
    def secrecy(self) -> Secret | None:
        return self.sheet.secrecy

    @property
    def is_npc(self) -> bool:
        return self.place.role is Role.NPC

    @property
    def who(self) -> Who:
        hidden = self.is_npc and not self.place.revealed
        offstage = self.place.standing is Standing.OFFSTAGE
        return Who(self.id, self.name, self.is_npc, hidden, offstage)

    def new_id(self) -> int:
        self.last_entry_id += 1
        return self.last_entry_id

    def adopt(self, entry: E) -> E:
        """A copy of the entry with ids that this sheet has never used."""
        copy = clone(entry)
        for part in copy.numbered():
            part.id = self.new_id()
        return copy

    def add(self, entry: E) -> E:
        copy = self.adopt(entry)
        self.sheet.section(copy.section).append(copy)
        self.sheet.check_limits()
        return copy
