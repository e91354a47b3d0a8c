"""A GM's prepared scenes, and the one that is on."""

from game.operations.scenes import Prepared
from handlers.framework.text import clip, plain
from handlers.framework.view import View
from handlers.presentation.entries import summary
from handlers.presentation.npcs import npc_figures
from handlers.presentation.scenes import check_text
from rules import staging
from webapp.json_types import Json


def current_scene_json(view: View) -> Json | None:
    running = view.table.current_scene
    if running is None:
        return None
    scene = running.scene
    return {
        "serial": running.serial,
        "name": scene.name,
        "notes": scene.notes,
        "checks": [plain(check_text(each)) for each in scene.checks],
        "hasLoot": bool(scene.loot) and not running.is_looted,
        "hasNpcs": bool(running.npcs),
        "hasAmbush": staging.has_an_ambush(view.table),
    }


def scene_json(prepared: Prepared) -> Json:
    scene = prepared.scene
    return {
        "id": prepared.id,
        "revision": prepared.revision,
        "canRevert": prepared.can_revert,
        "name": scene.name,
        "text": scene.text,
        "notes": scene.notes,
        "rows": scene.grid.all_rows if scene.grid else None,
        "npcs": [
            {
                "name": each.sheet.name,
                "figures": plain(npc_figures(each.sheet)),
                "side": each.side,
                "cell": each.cell,
                "inAmbush": each.in_ambush,
            }
            for each in scene.npcs
        ],
        "checks": [plain(check_text(each)) for each in scene.checks],
        "loot": [clip(plain(summary(each)), 200) for each in scene.loot],
    }
