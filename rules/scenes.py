"""A scene that the GM prepares, and what is kept of it while it is played."""

from msgspec import Struct

from rules.checks import Edge
from rules.entries import Item
from rules.events import Event
from rules.fight import Side
from rules.ground import Cell, Grid, Tile
from rules.limits import Limit
from rules.ranks import Stat
from rules.sheet import Sheet


class SceneNpc(Struct, kw_only=True):
    sheet: Sheet
    side: Side = Side.FOES
    # With none, wherever its side starts.
    cell: Cell | None = None
    important: bool = False
    # It stays off the scene until the fight.
    in_ambush: bool = False


class SceneCheck(Struct, kw_only=True):
    stat: Stat
    difficulty: int | None = None
    label: str = ""
    bonus: int = 0
    edge: Edge = Edge.NONE
    hidden: bool = False


class Scene(Struct, kw_only=True):
    name: str
    # To read aloud.
    text: str = ""
    # A Telegram file id.
    picture: str = ""
    # For the GM alone.
    notes: str = ""
    grid: Grid | None = None
    npcs: list[SceneNpc] = []
    checks: list[SceneCheck] = []
    loot: list[Item] = []

    def check_limits(self) -> None:
        Limit.NAME.check(len(self.name))
        Limit.TEXT.check(max(len(self.text), len(self.notes)))
        Limit.SCENE_NPCS.check(len(self.npcs))
        Limit.SCENE_CHECKS.check(len(self.checks))
        Limit.SCENE_LOOT.check(len(self.loot))
        for check in self.checks:
            Limit.LABEL.check(len(check.label))

    def settle_places(self) -> None:
        """Whoever is in a wall, off the map or on another's cell loses their place."""
        taken = set[Cell]()
        for npc in self.npcs:
            cell = npc.cell
            if cell and self.grid and self.grid.tile(cell) is not Tile.WALL and cell not in taken:
                taken.add(cell)
            else:
                npc.cell = None


class Placed(Struct):
    """An NPC whom the scene knows of."""

    id: int
    # None for one who was there already, and takes no part.
    side: Side | None
    cell: Cell | None = None
    # Made for this scene, and so made anew if it is started again.
    is_own: bool = False


class CurrentScene(Struct, kw_only=True):
    # Without its NPCs, who are at the table now.
    scene: Scene
    npcs: list[Placed] = []
    # The id of the prepared scene, which may have been changed or deleted since.
    source: int | None = None
    # It tells the buttons of one running from those of the next.
    serial: int = 0
    is_looted: bool = False


class SceneBegan(Event, tag="scene_began"):
    name: str
    text: str = ""
    picture: str = ""


class SceneEnded(Event, tag="scene_ended"):
    name: str
