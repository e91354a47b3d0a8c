"""Starting a scene, and what the buttons of the GM's panel do."""

from functools import partial

from markupsafe import Markup

from db.models import SceneRow
from game.operations import checks, scenes, staging
from game.refusals import Refused, Why
from handlers.features.scenes.finding import index_in
from handlers.features.scenes.panel import send_panel
from handlers.framework.buttons import Run, button
from handlers.framework.call import Call
from handlers.framework.declarations import Where, after_every_update, command, on_refusal
from handlers.framework.error_texts import explain
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import (
    bold,
    labelled,
    lines,
    short_name,
    some,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.parsing import choosing, people, situations
from handlers.parsing.campaigns import pick_campaign, ruled_titles
from handlers.presentation.entries import title
from handlers.presentation.events import tell
from handlers.presentation.reports import (
    digest,
    news_screen,
    report,
)
from handlers.presentation.rolls import posting
from handlers.presentation.story_messages import deliver, screens
from locales import _
from rules import staging as stage_rules
from rules.errors import Denied, Reason
from rules.events import Event, FightEnded, Moved
from rules.fight import Side
from rules.plans import Plan
from rules.scenes import Scene


@command("start-scene", after_leaving=True)
async def start(request: Request, call: Call) -> Replies:
    game = request.game
    prepared = await scenes.find(game, call.ref_number())
    is_for_here = SceneRow.is_for(game.campaign_id, made_for=prepared.campaign_id)
    if request.is_private and not (choosing.rules_the_campaign(request) and is_for_here):
        await game.switch(await _choose_campaign(request, call))
    _confirm_the_change(request, call, prepared.id)
    call.spends, note = True, _left_behind(request, call.ref_number())
    scene = await staging.begin(game, call.ref_number())
    await scenes.edit(game, None)
    await game.focus()
    arrivals = [each for each in request.take_unshown() if isinstance(each, Moved)]
    shown = await deliver(request, request.group, partial(_opening, scene))
    toast = note if request.is_private else _("The scene's controls are in our private chat.")
    return (
        shown,
        Send(partial(news_screen, arrivals), request.group, fresh=True, silent=True),
        await send_panel(request, request.private_chat_of(request.user.id), note, with_undo=True),
        Toast(toast) if toast else None,
    )


@command("stage-panel", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def show_panel(request: Request, _call: Call) -> Replies:
    stage_rules.current(request.table)
    return await send_panel(request, request.here)


@command("scene-fight", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def fight(request: Request, call: Call) -> Replies:
    with_ambush = not call.ref_part(1)
    initiative = await staging.start_fight(request.game, call.ref_number(), with_ambush=with_ambush)
    replies = await posting.show_initiative(request, initiative, fresh=True)
    return await send_panel(request, request.here), replies


@command("scene-check", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def call_for_a_check(request: Request, call: Call) -> Replies:
    listed = staging.running(request.game, call.ref_number()).scene.checks
    check, party = listed[index_in(listed, call, 1)], request.table.party
    if not party:
        raise Refused(Why.NO_PARTY)
    # A scene knows no party, so those whom a check is for are read from its caption only now.
    call.start_over(check.label)
    named = people.typed_characters(request, call, party, None, before_text=True)
    party, label = named or party, call.ahead.lstrip(",:—- ") if named else check.label
    call.spends = True
    plan = Plan(
        stat=check.stat,
        difficulty=check.difficulty,
        master_bonus=check.bonus,
        master_edge=check.edge,
    )
    toggles = {e.id: situations.ids_called_for(e.sheet, label, check.stat) for e in party}
    card = await checks.call_for(
        request.game, [*toggles], plan, label, hidden=check.hidden, toggles=toggles
    )
    return await posting.show(request, card, fresh=True)


@command("scene-spoils", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def give_loot(request: Request, call: Call) -> Replies:
    await staging.give_loot(request.game, call.ref_number())
    found = Send(partial(_loot_news, request.take_unshown()), request.group)
    return found, await send_panel(request, request.here, with_undo=True)


@command("end-scene", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def end(request: Request, call: Call) -> Replies:
    note, scenes_key = (
        _left_behind(request),
        button(_("🎬 Scenes"), Run(request.view.campaign, "scene")),
    )
    staging.end(request.game, call.ref_number())
    return report(request, [scenes_key], note=note), Toast(note) if note else None


@on_refusal(Reason.NO_SCENE)
async def renew_an_old_panel(request: Request, denied: Denied) -> Replies:
    """Another scene may have been started from the app."""
    is_on_a_panel = request.origin.pressed_id and request.view.is_console
    if not (is_on_a_panel and request.table.current_scene):
        raise denied
    return Toast(explain(denied), alert=True), await send_panel(request, request.here)


@after_every_update(order=30)
async def bring_the_panel_back(request: Request) -> Replies:
    """A fight has pushed it far up the GM's chat, and the loot and the next scene are on it."""
    game = request.game
    if not (game.is_running and any(isinstance(each, FightEnded) for each in game.events)):
        return None
    return [await send_panel(request, console, fresh=True) for console in request.consoles]


async def _choose_campaign(request: Request, call: Call) -> int:
    titles = await ruled_titles(request)
    if not titles:
        raise Refusal(_("A scene is played in a group. Add me to yours and send /newgame there."))
    return pick_campaign(call, titles)


def _confirm_the_change(request: Request, call: Call, next_source: int) -> None:
    """A new scene ends the one that is on, which the GM may have forgotten."""
    table, running = request.table, request.table.current_scene
    if running is None or table.fight:
        return
    if running.source == next_source:
        prompt = _("This scene is on already. Start it anew, with fresh NPCs?")
        call.confirm(prompt, _("🔁 Start anew"))
        return
    placed = {each.id for each in running.npcs}
    npcs = [
        short_name(npc.name)
        for side, npc in stage_rules.present(table)
        if npc.id in placed and side is not Side.PARTY and not npc.place.important
    ]
    loot = [] if running.is_looted else [title(each) for each in running.scene.loot]
    if not (npcs or loot):
        return
    prompt = _(
        "“{name}” is still on. A new scene takes away what is left of it.",
        name=short_name(running.scene.name),
    )
    # The group must not learn of an ambush or of the loot.
    if request.is_private:
        prompt = lines(
            prompt,
            labelled(_("👤 NPCs"), some(npcs, 12)) if npcs else None,
            labelled(_("🎒 Loot"), some(loot, 8)) if loot else None,
        )
    call.confirm(prompt, _("▶️ Start it anyway"))


def _left_behind(request: Request, next_source: int | None = None) -> Markup | None:
    """Undo brings the scene back. Starting it anew leaves nothing."""
    running = request.table.current_scene
    if running is None or running.source == next_source:
        return None
    if running.is_looted or not running.scene.loot:
        return None
    name = short_name(running.scene.name)
    return _("⚠️ The loot of “{name}” was never given. Undo brings that scene back.", name=name)


def _opening(scene: Scene, _view: View) -> list[Screen]:
    return screens(spaced("🎬", bold(scene.name)), scene.text, scene.picture)


def _loot_news(events: list[Event], view: View) -> Screen | None:
    told, take = tell(view, events), button(_("🎒 Loot"), Run(view.campaign, "loot", fresh=True))
    return Screen(digest(told), [[take]]) if told else None
