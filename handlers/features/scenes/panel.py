"""The GM's panel for the scene that is on."""

from markupsafe import Markup

from game.operations import scenes
from handlers.framework.buttons import Button, Row, Run, button, grid
from handlers.framework.replies import Send
from handlers.framework.request import Request
from handlers.framework.text import (
    Line,
    clip,
    labelled,
    lines,
    short_name,
    some,
    spaced,
)
from handlers.framework.view import Audience, Screen, View
from handlers.presentation.entries import title
from handlers.presentation.reports import (
    bring_in_button,
    campaign_line,
    console_row,
    undo_row,
)
from handlers.presentation.scenes import (
    check_text,
)
from locales import _
from rules import staging as stage_rules
from rules.fight import Side

_NOTES_ROOM = 2500
_MOST_IN_AMBUSH = 8


async def send_panel(
    request: Request,
    to: Audience,
    note: Line = None,
    *,
    with_undo: bool = False,
    fresh: bool = False,
) -> Send | None:
    running = request.view_for(to).table.current_scene
    if running is None:
        return None
    following = await scenes.following(to.user_id or 0, running.source)

    def draw(view: View) -> Screen:
        undo = undo_row(request) if with_undo else []
        return Screen(
            lines(_text(view), note), [*_rows(view, following), [*undo, *console_row(view)]]
        )

    return Send(draw, to, fresh=fresh)


def _text(view: View) -> Markup:
    running = stage_rules.current(view.table)
    scene, present = running.scene, stage_rules.present(view.table)
    npcs = [spaced("🙈" if e.who.offstage else None, short_name(e.name)) for _side, e in present]
    loot = [] if running.is_looted else [title(each) for each in scene.loot]
    return lines(
        campaign_line(view),
        _("🎬 <b>{name}</b> is on", name=scene.name),
        labelled(_("👤 NPCs"), some(npcs, 12)) if npcs else None,
        labelled(_("🎒 Loot"), some(loot, 8)) if loot else None,
        *(["", labelled(_("📝 Notes"), clip(scene.notes, _NOTES_ROOM))] if scene.notes else []),
    )


def _rows(view: View, following: scenes.Listed | None) -> list[Row]:
    table, running = view.table, stage_rules.current(view.table)

    def key(label: str, name: str, *more: object, style: str | None = None) -> Button:
        ref = ".".join(map(str, (running.serial, *more)))
        return button(label, Run(view.campaign, name, ref), style)

    has_foes = any(side is not Side.PARTY for side, _npc in stage_rules.present(table))
    calls = [
        key(spaced("🎲", check_text(each)), "scene-check", place)
        for place, each in enumerate(running.scene.checks)
    ]
    can_loot = running.scene.loot and not running.is_looted
    loot = key(_("🎒 Give the loot"), "scene-spoils") if can_loot else None
    if table.fight:
        to_turn = button(_("‹ To the turn"), Run(view.campaign, "turn", fresh=True))
        waiting = [each for _side, each in stage_rules.present(table) if each.who.offstage]
        ambush = map(bring_in_button, waiting[:_MOST_IN_AMBUSH])
        return [*grid([*calls, *ambush], 1), [loot], [to_turn]]
    onward, without_ambush = None, key(_("🙈 Fight, but hold the ambush"), "scene-fight", "seen")
    if following:
        label = _("Next scene: {name}", name=short_name(following.name))
        onward = button(label, Run(view.campaign, "open-scene", str(following.id), fresh=True))
    return [
        *grid(calls, 1),
        [key(_("⚔️ Start the fight"), "scene-fight", style="primary") if has_foes else None],
        [without_ambush if stage_rules.has_an_ambush(table) else None],
        [loot],
        [onward],
        [key(_("🏁 End the scene"), "end-scene")],
    ]
