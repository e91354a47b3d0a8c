"""A prepared scene, as its author sees it in private."""

from collections import Counter

from markupsafe import Markup

from game.operations.scenes import Prepared
from handlers.framework.buttons import Button, Page, Row, Run, back, button, grid
from handlers.framework.text import (
    Line,
    abridged,
    bold,
    clip,
    dotted,
    italic,
    labelled,
    lines,
    number,
    short_name,
    signed,
    some,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.presentation.entries import title
from handlers.presentation.maps import map_in_letters
from handlers.presentation.npcs import npc_figures
from handlers.presentation.terms import EDGES, SIDE_MARKS, count_mark, stat_name
from locales import _
from rules.scenes import Scene, SceneCheck, SceneNpc

_PREVIEW = 600
_MOST_NAMED = 8
_A_PAGE = 12


def press(view: View, prepared: Prepared, command: str, *more: object) -> Run:
    """With the revision, so that a place in a list means what it did when it was drawn."""
    ref = ".".join(map(str, (prepared.id, prepared.revision, *more)))
    return Run(view.campaign, command, ref)


def scene_summary(scene: Scene) -> Markup:
    hint = _("Nobody sees this until you start it. Fill in what you need; all of it is optional.")
    return lines(
        spaced("🎬", bold(scene.name)),
        clip(scene.text, _PREVIEW) or None,
        "",
        *([*filter(None, _contents(scene))] or [italic(hint)]),
    )


def scene_screen(view: View, prepared: Prepared, remark: Line = None) -> Screen:
    def key(label: str, command: str, *more: object) -> Button:
        return button(label, press(view, prepared, command, *more))

    parts = [
        key(_("📖 Text"), "scene-text", "text"),
        key(_("🖼 A picture"), "scene-picture"),
        key(_("👤 NPCs"), "scene-npcs"),
        key(_("🗺 Map"), "scene-map"),
        key(_("🎲 Checks"), "scene-checks"),
        key(_("🎒 Loot"), "scene-loot"),
        key(_("📝 Notes"), "scene-text", "notes"),
        key(_("More…"), "scene-more"),
    ]
    begin = button(_("▶️ Start the scene"), press(view, prepared, "start-scene"), "primary")
    running, panel = view.table.current_scene, None
    if running and running.source == prepared.id:
        remark = lines(remark, "", italic(_("It is on now. Edits count from its next start.")))
        panel = button(_("‹ To the scene in play"), Run(view.campaign, "stage-panel"))
    to_list = button(_("‹ Scenes"), Run(view.campaign, "scene"))
    return Screen(
        lines(scene_summary(prepared.scene), remark),
        [*grid(parts, 2), [to_list, _undo(view, prepared)], [panel], [begin]],
    )


def part_rows(view: View, prepared: Prepared, *keys: Button | None) -> list[Row]:
    """The foot of a screen about one part of a scene."""
    return [keys, [back(press(view, prepared, "open-scene")), _undo(view, prepared)]]


def npcs_screen(view: View, prepared: Prepared, page_number: int = 0) -> Screen:
    npcs = prepared.scene.npcs
    page = Page.of([*enumerate(npcs)], page_number, _A_PAGE)
    listed = [f"{n + 1}. " + dotted(_npc_title(e), npc_figures(e.sheet)) for n, e in page.items]
    keys = (
        button(f"{n + 1}. {short_name(e.sheet.name, 16)}", press(view, prepared, "scene-npc", n))
        for n, e in page.items
    )
    add = button(_("➕ NPC"), press(view, prepared, "scene-add-npcs"), "primary")
    hint = _(
        "When the scene starts, players see all but those who are 🙈 off the scene. Tap one to "
        "hide it, or to set its side and its place."
    )
    return Screen(
        lines(
            heading(prepared, _("👤 NPCs")),
            abridged(listed) or None,
            hint if npcs else _("Nothing here yet."),
        ),
        [
            *grid(keys, 2),
            page.turner(lambda number: press(view, prepared, "scene-npcs", number)),
            *part_rows(view, prepared, add),
        ],
    )


def map_screen(view: View, prepared: Prepared) -> Screen:
    drawn = prepared.scene.grid
    hint = _("Send /map and the lines of a map under it, or draw one by buttons.")
    draw = button(_("✏️ Walls and doors"), Run(view.campaign, "draw-scene", str(prepared.id)))
    drop = button(_("🗑 Delete"), press(view, prepared, "scene-map", "drop")) if drawn else None
    return Screen(
        lines(heading(prepared, _("🗺 Map")), map_in_letters(drawn) if drawn else None, hint),
        part_rows(view, prepared, draw, drop),
    )


def heading(prepared: Prepared, part: Markup) -> Markup:
    return dotted(bold(prepared.scene.name), part)


def _npc_title(npc: SceneNpc) -> Markup:
    name = spaced(SIDE_MARKS[npc.side], "⭐" if npc.important else None, npc.sheet.name)
    return dotted(
        name, str(npc.cell) if npc.cell else None, _("in ambush") if npc.in_ambush else None
    )


def check_text(check: SceneCheck) -> Markup:
    against = None if check.difficulty is None else number(check.difficulty)
    return dotted(
        spaced("🙈" if check.hidden else None, stat_name(check.stat), against),
        signed(check.bonus) if check.bonus else None,
        _(EDGES[check.edge]) if check.edge else None,
        check.label,
    )


def _contents(scene: Scene) -> list[Line]:
    counts = Counter(short_name(each.sheet.name) for each in scene.npcs)
    npcs = [spaced(name, count_mark(count)) for name, count in counts.items()]
    checks = [spaced(stat_name(each.stat), str(each.difficulty or "")) for each in scene.checks]
    parts = {
        _("🖼 A picture"): _("attached") if scene.picture else "",
        _("🗺 Map"): f"{scene.grid.width}×{scene.grid.height}" if scene.grid else "",
        _("👤 NPCs"): some(npcs, _MOST_NAMED),
        _("🎲 Checks"): some(checks, _MOST_NAMED),
        _("🎒 Loot"): some([title(each) for each in scene.loot], _MOST_NAMED),
        _("📝 Notes"): clip(scene.notes, _PREVIEW),
    }
    return [labelled(label, value) for label, value in parts.items() if value]


def _undo(view: View, prepared: Prepared) -> Button | None:
    undo = button(_("↩️ Undo the last edit"), press(view, prepared, "revert-scene"))
    return undo if prepared.can_revert else None
