"""A table: the people, their characters and the house rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec import Struct

from rules.character import Character, Role, Standing
from rules.dice import Dice
from rules.errors import Denied, Reason
from rules.events import Event
from rules.fight import Fight, Fighter
from rules.ground import Grid
from rules.health import Life
from rules.house import HouseRules
from rules.orders import Orders
from rules.scenes import CurrentScene
from rules.wounds import ReactionWindow

_GONE = (Standing.REMOVED, Standing.FALLEN)


class Points(Struct):
    inspiration: int = 0
    anti: int = 0


@dataclass
class Player:
    id: int
    name: str
    is_master: bool = False
    points: Points = field(default_factory=Points)
    chosen_character: int | None = None


@dataclass
class Table:
    dice: Dice
    rules: HouseRules = field(default_factory=HouseRules)
    players: dict[int, Player] = field(default_factory=dict)
    characters: dict[int, Character] = field(default_factory=dict)
    fight: Fight | None = None
    # The last serial given to a turn or to a deed in a fight. It only rises, even on undo.
    turns_begun: int = 0
    now: float = 0
    # What has happened since the table was last saved.
    events: list[Event] = field(default_factory=list)
    # The limits that the GM has just gone past. Only the GM is told, and nothing keeps them.
    waived: list[Denied] = field(default_factory=list)
    # What the GM has drawn for the next fight.
    next_map: Grid | None = None
    current_scene: CurrentScene | None = None
    orders: list[Orders] = field(default_factory=list)

    @property
    def in_fight(self) -> bool:
        return self.fight is not None

    def fighter(self, character: Character) -> Fighter | None:
        return self.fight.find(character.id) if self.fight else None

    def are_allies(self, one: Character, other: Character) -> bool:
        first, second = self.fighter(one), self.fighter(other)
        return first.side is second.side if first and second else one.is_npc == other.is_npc

    def window_of(self, character: Character) -> ReactionWindow | None:
        fighter = self.fighter(character)
        return fighter.window if fighter else None

    def clock_of(self, character: Character) -> int | None:
        """The turns that a dying fighter has left. Anyone else's clock is a minute."""
        return character.sheet.health.turns_left if self.fighter(character) else None

    def new_turn(self) -> int:
        self.turns_begun += 1
        return self.turns_begun

    def record(self, event: Event) -> None:
        self.events.append(event)

    @contextmanager
    def watching(self) -> Iterator[list[Event]]:
        """Yields a list that, after the block, holds the events recorded inside it."""
        start = len(self.events)
        seen: list[Event] = []
        yield seen
        seen.extend(self.events[start:])

    def find(self, character_id: int | None) -> Character | None:
        character = self.characters.get(character_id or 0)
        return character if character and character.place.standing not in _GONE else None

    def character(self, character_id: int) -> Character:
        if character := self.find(character_id):
            return character
        raise Denied(Reason.GONE)

    def cast(self, role: Role, *standings: Standing) -> list[Character]:
        """An NPC's companion is an NPC like any other. A player's is not listed here."""
        standings = standings or (Standing.ACTIVE,)
        return [
            character
            for character in self.characters.values()
            if (place := character.place).role is role
            and place.standing in standings
            and (place.leader is None or role is Role.NPC)
        ]

    def companions_of(self, *leaders: Character) -> list[Character]:
        """On the scene or away."""
        ids = {leader.id for leader in leaders}
        everyone = self.characters.values()
        return [e for e in everyone if e.place.leader in ids and e.place.standing not in _GONE]

    @property
    def party(self) -> list[Character]:
        return self.cast(Role.PLAYER)

    @property
    def scene(self) -> list[Character]:
        """Everyone the players can see."""
        party = self.party
        companions = [e for e in self.companions_of(*party) if e.place.standing is Standing.ACTIVE]
        return party + companions + self.cast(Role.NPC)

    @property
    def dying(self) -> list[Character]:
        return [each for each in self.scene if each.sheet.health.life is Life.DYING]

    @property
    def fighting(self) -> list[Character]:
        return [self.character(each.id) for each in self.fight.fighters] if self.fight else []

    @property
    def acting(self) -> list[Character]:
        """Those whose turn it is."""
        return [self.character(each.id) for each in self.fight.acting] if self.fight else []

    @property
    def masters(self) -> list[Player]:
        return [player for player in self.players.values() if player.is_master]

    def characters_of(self, player: Player) -> list[Character]:
        playing = self.cast(Role.PLAYER, Standing.ACTIVE, Standing.PENDING)
        return [character for character in playing if character.place.owner == player.id]

    def current_character(self, player: Player) -> Character | None:
        """The one they chose, or else their newest."""
        own = self.characters_of(player)
        chosen = [character for character in own if character.id == player.chosen_character]
        return (chosen or own)[-1] if own else None

    def player_of(self, character: Character) -> Player | None:
        return None if character.is_npc else self.players.get(character.place.owner or 0)

    def runner_of(self, character: Character) -> int | None:
        """The id of whoever decides for a character: their player, or else the first GM."""
        player = self.player_of(character) or next(iter(self.masters), None)
        return player.id if player else None

    def name_of(self, player: Player) -> str:
        character = self.current_character(player)
        return character.name if character else player.name

    def check_able(self, character: Character, by: Player) -> None:
        """Refuses a character who cannot act, unless it is the GM who says that they do."""
        if by.is_master:
            return
        leader = self.find(character.place.leader) or character
        if leader.place.standing is Standing.PENDING:
            raise Denied(Reason.AWAITS_APPROVAL, leader.name)
        if character.place.standing is Standing.AWAY:
            raise Denied(Reason.IS_AWAY, character.name)
        if not character.sheet.can_act(self.rules):
            raise Denied(Reason.INCAPABLE, character.name)

    def enforce(self, limit: Denied | None, by: Player) -> None:
        """A limit refuses a player, and is only pointed out to the GM."""
        if limit and not by.is_master:
            raise limit
        if limit:
            self.waived.append(limit)

    def check_reach(self, actor: Character, targets: Iterable[Character], by: Player) -> None:
        """Someone who is not in a running fight cannot act on those who are."""
        if not self.fighter(actor) and any(map(self.fighter, targets)):
            self.enforce(Denied(Reason.OUTSIDE_THE_FIGHT, actor.name, character=actor.id), by)
