"""The files that /export writes. docs/formats.md describes them; fields are never renamed."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct, field

from db.version import DATA_VERSION
from rules.character import Place
from rules.fight import Fight
from rules.ground import Grid
from rules.house import HouseRules
from rules.journal import AnyEvent
from rules.orders import Orders
from rules.scenes import CurrentScene, Scene
from rules.sheet import Sheet

MEGABYTE = 1024 * 1024
CHARACTER_BYTES = 2 * MEGABYTE
# Also the most that Telegram lets a bot download.
CAMPAIGN_BYTES = 20 * MEGABYTE


class CharacterFile(Struct, kw_only=True, tag_field="format", tag="rankroll.character"):
    version: int = DATA_VERSION
    npc: bool = False
    important: bool = False
    sheet: Sheet
    companions: list[Sheet] = []


class SceneFile(Struct, kw_only=True, tag_field="format", tag="rankroll.scene"):
    version: int = DATA_VERSION
    scene: Scene


class Member(Struct, kw_only=True):
    id: int
    telegram_id: int
    name: str
    is_master: bool = False
    inspiration: int = 0
    anti_inspiration: int = 0
    chosen_character: int | None = None


class Figure(Struct, kw_only=True):
    id: int
    place: Place
    sheet: Sheet


class Record(Struct, kw_only=True, omit_defaults=True):
    at: float
    session: int = 0
    actor: int | None = None
    # Entries about one roll, such as its rerolls, share this number.
    play: int | None = None
    undone: bool = False
    events: list[AnyEvent]


class CampaignFile(Struct, kw_only=True, tag_field="format", tag="rankroll.campaign"):
    version: int = DATA_VERSION
    title: str
    language: str = "ru"
    rules: HouseRules = field(default_factory=HouseRules)
    session: int = 0
    session_open: bool = False
    members: list[Member] = []
    characters: list[Figure] = []
    fight: Fight | None = None
    next_map: Grid | None = None
    # These two are of the GM who exports it, oldest first. Other people's are theirs alone.
    notes: list[str] = []
    scenes: list[Scene] = []
    current_scene: CurrentScene | None = None
    orders: list[Orders] = []
    # How many of the oldest entries the file had no room for.
    journal_omitted: int = 0
    journal: list[Record] = []


AnyFile: TypeAlias = CharacterFile | SceneFile | CampaignFile

_HOLDERS = (Struct, list, tuple)


def structs_in(value: object) -> Iterator[Struct]:
    """Every struct in a document, outermost first."""
    if isinstance(value, Struct):
        yield value
        value = [getattr(value, name) for name in value.__struct_fields__]
    if isinstance(value, list | tuple):
        for each in value:
            if isinstance(each, _HOLDERS):
                yield from structs_in(each)
