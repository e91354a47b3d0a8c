"""Starting a scene, and the GM's panel while it is on."""

from functools import partial

from markupsafe import Markup

from db.users import running_memberships
from game.operations import checks, scenes, staging
from game.refusals import Refused, Why
from handlers.features.scenes.finding import place_in
from handlers.framework.buttons import Button, Row, Run, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Where, after_every_update, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import (
    bold,
    clip,
    labelled,
    lines,
    short_name,
    some,
    spaced,
)
from handlers.framework.view import Audience, Screen, View
from handlers.parsing import situations
from handlers.presentation.entries import title
from handlers.presentation.events import tell
from handlers.presentation.reports import (
    campaign_line,
    console_row,
    digest,
    news_screen,
    report,
    undo_row,
)
from handlers.presentation.rolls import posting
from handlers.presentation.scenes import (
    check_text,
)
from handlers.presentation.story_messages import deliver, screens
from locales import _
from rules import staging as stage_rules
from rules.events import Event, FightEnded, Moved
from rules.fight import Side
from rules.plans import Plan
from rules.scenes import Scene

_NOTES_ROOM = 2500


@command("start-scene", after_leaving=True)
async def start(request: Request, call: Call) -> Replies:
    game = request.game
    prepared = await scenes.find(game, call.ref_number())
    is_here = game.campaign and request.player.is_master
    if request.is_private and not (is_here and prepared.campaign_id in (None, game.campaign_id)):
        await game.switch(await _choose_campaign(request, call))
    elif (running := request.table.current_scene) and running.source == prepared.id:
        prompt = _("This scene is on already. Start it anew, with fresh NPCs?")
        call.confirm(prompt, _("🔁 Start anew"))
    call.spends = True
    scene = await staging.begin(game, call.ref_number())
    await scenes.edit(game, None)
    await game.focus()
    arrivals = [each for each in request.take_unshown() if isinstance(each, Moved)]
    shown = await deliver(request, request.group, partial(_opening, scene))
    return (
        shown,
        Send(partial(news_screen, arrivals), request.group, fresh=True, silent=True),
        await _panel(request, request.private_chat_of(request.user.id), with_undo=True),
        Toast(_("The scene's controls are in our private chat."))
        if not request.is_private
        else None,
    )


@command("stage-panel", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def show_panel(request: Request, _call: Call) -> Replies:
    stage_rules.current(request.table)
    return await _panel(request, request.here)


@command("scene-fight", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def fight(request: Request, call: Call) -> Replies:
    initiative = await staging.start_fight(request.game, call.ref_number())
    replies = await posting.show(request, initiative, fresh=True)
    # What the first turn's start has brought about is for the turn card to tell.
    request.mark_shown(0)
    return await _panel(request, request.here), replies


@command("scene-check", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def call_for_a_check(request: Request, call: Call) -> Replies:
    listed = staging.running(request.game, call.ref_number()).scene.checks
    check, party = listed[place_in(listed, call, 1)], request.table.party
    if not party:
        raise Refused(Why.NO_PARTY)
    call.spends = True
    plan = Plan(
        stat=check.stat,
        difficulty=check.difficulty,
        master_bonus=check.bonus,
        master_edge=check.edge,
    )
    toggles = {e.id: situations.ids_called_for(e.sheet, check.label, check.stat) for e in party}
    card = await checks.call_for(
        request.game, [*toggles], plan, check.label, hidden=check.hidden, toggles=toggles
    )
    return await posting.show(request, card, fresh=True)


@command("scene-spoils", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def give_loot(request: Request, call: Call) -> Replies:
    await staging.give_loot(request.game, call.ref_number())
    found = Send(partial(_loot_news, request.take_unshown()), request.group)
    return found, await _panel(request, request.here, with_undo=True)


@command("end-scene", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def end(request: Request, call: Call) -> Replies:
    staging.end(request.game, call.ref_number())
    return report(request, [button(_("🎬 Scenes"), Run(request.view.campaign, "scene"))])


@after_every_update(order=30)
async def bring_the_panel_back(request: Request) -> Replies:
    """A fight has pushed it far up the GM's chat, and the loot and the next scene are on it."""
    game = request.game
    if not (game.is_running and any(isinstance(each, FightEnded) for each in game.events)):
        return None
    return [await _panel(request, console, fresh=True) for console in request.consoles]


async def _choose_campaign(request: Request, call: Call) -> int:
    ruled = running_memberships(request.user.id).filter(is_master=True).select_related("campaign")
    titles = {each.campaign_id: each.campaign.title for each in await ruled.order_by("id")}
    if not titles:
        raise Refusal(_("A scene is played in a group. Add me to yours and send /newgame there."))
    if len(titles) == 1:
        return int(next(iter(titles)))
    return int(call.choose("campaign", _("Which campaign?"), titles, columns=1))


def _opening(scene: Scene, _view: View) -> list[Screen]:
    return screens(spaced("🎬", bold(scene.name)), scene.text, scene.picture)


def _loot_news(events: list[Event], view: View) -> Screen | None:
    told, take = tell(view, events), button(_("🎒 Loot"), Run(view.campaign, "loot", fresh=True))
    return Screen(digest(told), [[take]]) if told else None


async def _panel(
    request: Request, to: Audience, *, with_undo: bool = False, fresh: bool = False
) -> Send | None:
    running = request.view_for(to).table.current_scene
    if running is None:
        return None
    following = await scenes.following(to.user_id or 0, running.source)

    def draw(view: View) -> Screen:
        undo = undo_row(request) if with_undo else []
        return Screen(
            _panel_text(view), [*_panel_rows(view, following), [*undo, *console_row(view)]]
        )

    return Send(draw, to, fresh=fresh)


def _panel_text(view: View) -> Markup:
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


def _panel_rows(view: View, following: scenes.Listed | None) -> list[Row]:
    table, running = view.table, stage_rules.current(view.table)

    def key(label: str, name: str, *more: object, style: str | None = None) -> Button:
        return button(
            label, Run(view.campaign, name, ".".join(map(str, (running.serial, *more)))), style
        )

    has_foes = any(side is not Side.PARTY for side, _npc in stage_rules.present(table))
    calls = [
        key(spaced("🎲", check_text(each)), "scene-check", place)
        for place, each in enumerate(running.scene.checks)
    ]
    can_loot = running.scene.loot and not running.is_looted
    loot = key(_("🎒 Give the loot"), "scene-spoils") if can_loot else None
    if table.fight:
        to_turn = button(_("‹ To the turn"), Run(view.campaign, "turn", fresh=True))
        return [*grid(calls, 1), [loot], [to_turn]]
    onward = None
    if following:
        label = _("Next scene: {name}", name=short_name(following.name))
        onward = button(label, Run(view.campaign, "open-scene", str(following.id), fresh=True))
    return [
        *grid(calls, 1),
        [key(_("⚔️ Start the fight"), "scene-fight", style="primary") if has_foes else None],
        [loot],
        [onward],
        [key(_("🏁 End the scene"), "end-scene")],
    ]
