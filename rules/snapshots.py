"""The parts of a table that undo restores, each as a document under its own key."""

from collections.abc import Iterable

import msgspec

from rules import turns
from rules.character import Place
from rules.documents import dump, load
from rules.fight import Fight
from rules.ground import Grid
from rules.house import HouseRules
from rules.scenes import CurrentScene
from rules.sheet import Sheet
from rules.table import Points, Table

Snapshot = dict[str, str]


def snapshot(table: Table) -> Snapshot:
    parts = {"rules": dump(table.rules), "fight": dump(table.fight)}
    parts["next_map"] = dump(table.next_map)
    parts["scene"] = dump(table.current_scene)
    for character in table.characters.values():
        parts[f"sheet:{character.id}"] = dump(character.sheet)
        parts[f"place:{character.id}"] = dump(character.place)
    for player in table.players.values():
        parts[f"points:{player.id}"] = dump(player.points)
    return parts


def characters_in(keys: Iterable[str]) -> set[int]:
    return {int(key.partition(":")[2]) for key in keys if key.startswith(("sheet:", "place:"))}


def restore(table: Table, parts: Snapshot) -> None:
    """Keys of other kinds, and of anyone who is no longer at the table, are passed over."""
    for key, document in parts.items():
        match key.split(":"):
            case ["rules"]:
                table.rules = load(document, HouseRules)
            case ["fight"]:
                table.fight = msgspec.json.decode(document, type=Fight | None)
            case ["next_map"]:
                table.next_map = msgspec.json.decode(document, type=Grid | None)
            case ["scene"]:
                table.current_scene = msgspec.json.decode(document, type=CurrentScene | None)
            case ["sheet", number] if character := table.characters.get(int(number)):
                character.sheet = load(document, Sheet)
            case ["place", number] if character := table.characters.get(int(number)):
                character.place = load(document, Place)
            case ["points", number] if player := table.players.get(int(number)):
                player.points = load(document, Points)
    if table.fight and parts.keys() & {"fight", "rules"}:
        # The old deadline has probably passed.
        turns.restart_timer(table)
