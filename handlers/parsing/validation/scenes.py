"""What a scene has to be like."""

from handlers.parsing.validation.values import (
    COUNTER,
    FILE_ID,
    ROW_ID,
    Checks,
    Ranges,
    check_name,
    limited,
    require,
    unique,
)
from rules.ground import MAX_SIDE
from rules.limits import Limit
from rules.scenes import CurrentScene, Placed, Scene, SceneBegan, SceneCheck, SceneNpc
from rules.sheet import Sheet

RANGES: Ranges = {
    SceneNpc: {"cell": (0, MAX_SIDE - 1)},
    Placed: {"id": (-ROW_ID, ROW_ID), "cell": (0, MAX_SIDE - 1)},
    CurrentScene: {"source": (0, ROW_ID), "serial": (0, COUNTER)},
}


def _scene(scene: Scene) -> None:
    check_name(scene.name)
    require(FILE_ID.fullmatch(scene.picture), "picture")
    limited(Limit.SCENE_NPCS, scene.npcs, "npcs")
    limited(Limit.SCENE_CHECKS, scene.checks, "checks")
    limited(Limit.SCENE_LOOT, scene.loot, "loot")
    Sheet(name="", items=scene.loot).check_limits()
    for index, item in enumerate(scene.loot):
        require(item.count, f"loot[{index}].count")
    scene.settle_places()


def _scene_check(check: SceneCheck) -> None:
    limited(Limit.LABEL, check.label, "label")


def _current(current: CurrentScene) -> None:
    limited(Limit.CHARACTERS, current.npcs, "npcs")
    unique((each.id for each in current.npcs), "npcs.id")
    unique((each.cell for each in current.npcs if each.cell), "npcs.cell")
    require(not current.scene.npcs, "scene.npcs")


def _began(event: SceneBegan) -> None:
    check_name(event.name)
    require(FILE_ID.fullmatch(event.picture), "picture")


CHECKS: Checks = {
    Scene: _scene,
    SceneCheck: _scene_check,
    CurrentScene: _current,
    SceneBegan: _began,
}
