"""/scene: the list of one's scenes, and making, copying, saving and deleting one."""

import re
from difflib import get_close_matches

import msgspec

from db.models import SceneRow
from db.outgoing import Attachment
from db.rows import change
from game.access import require_master
from game.operations import scenes
from game.operations.scenes import Prepared
from handlers.features.scenes.finding import open_pressed, private_flow
from handlers.framework.arguments import Arguments
from handlers.framework.buttons import Page, Run, back, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command, on_link
from handlers.framework.replies import Attach, Replies
from handlers.framework.request import Request
from handlers.framework.scope import go_to_own
from handlers.framework.text import (
    Line,
    bold,
    lines,
    short_name,
    spaced,
)
from handlers.framework.view import Screen
from handlers.parsing.keywords import removal_words
from handlers.parsing.new_character import read_name
from handlers.presentation.reports import campaign_line, console_row
from handlers.presentation.scenes import (
    press,
    scene_screen,
)
from locales import N_, _, words
from rules.documents import dump
from rules.limits import Limit
from rules.scenes import Scene
from rules.words import file_stem, fold

_A_PAGE = 10
_ELSEWHERE = "others"
_FIGURES = re.compile(r"\d+|\b[ivx]+\b")
_NEARNESS = 0.8


@command(
    "scene",
    topic=Topic.MASTER,
    summary=N_("prepare a scene, and start it"),
    examples=N_("/scene The Crypt\n/scene"),
    where=Where.PRIVATE,
    is_secret=True,
    master_only=True,
    serves_scenes=True,
)
async def scene(request: Request, call: Call) -> Replies:
    game = request.game
    if not request.player.is_master:
        if not await scenes.own(game):
            prompt = _("Scenes are the GM's. Prepare some for a game of your own?")
            call.choose("own", prompt, {True: _("🎬 For a game of my own")})
        await game.switch(None)
    if request.origin.typed_id:
        # A text that was being waited for would go into the scene that was open before.
        await change(await request.draft(), form_card_id=None)
    if call.bare:
        return await _list(request, call.ref_number(), elsewhere=call.ref_part(1) == _ELSEWHERE)
    return await _show(request, await _find_or_create(request, call))


def _without_a_request(title: str) -> str:
    """«новая Засада» asks for a scene, but «Новая надежда» names one."""
    after = Arguments(title)
    is_asked = after.next_word().islower() and after.keyword(words("new, create (a scene)"))
    return after.ahead if is_asked and not after.ahead[:1].islower() and not after.done else title


async def _find_or_create(request: Request, call: Call) -> Prepared:
    """The first typed line is the scene's name, and the rest is its text."""
    game = request.game
    title, _newline, text = call.text.strip().partition("\n")
    name = read_name(_without_a_request(title).strip().strip('«»"'))
    own = await scenes.own(game)
    listed = [each for each in own if fold(each.name) == fold(name)]
    if not (listed or text.strip()) and (meant := _meant(request, call, name, own)):
        return await scenes.find(game, meant)
    same = [each for each in listed if _is_here(request, each)] or listed
    if same and not text.strip():
        return await scenes.find(game, same[-1].id)
    options = {True: _("Replace its text"), False: _("➕ New scene")}
    prompt = _("You have a scene “{name}” already.", name=name)
    is_replaced = call.choose("same", prompt, options) if same else False
    if is_replaced:
        prepared = await scenes.find(game, same[-1].id)
        prepared.scene.text = text.strip()
        return await scenes.revise(game, prepared)
    return await scenes.create(game, Scene(name=name, text=text.strip()))


def _meant(request: Request, call: Call, name: str, own: list[scenes.Listed]) -> int:
    """A slip of the finger, or a verb before the name, must not make another scene unasked."""
    after, named = call.fork(), {fold(e.name): e for e in own if _is_here(request, e)}
    has_a_verb = after.keyword((*words("open, start, begin"), *removal_words()))
    typed = fold(after.ahead if has_a_verb else name).strip('«»" ')
    # Scenes are often numbered.
    alike = [each for each in named if _FIGURES.findall(each) == _FIGURES.findall(typed)]
    near = [named[each] for each in get_close_matches(typed, alike, 3, _NEARNESS)]
    options = {each.id: each.name for each in near} | {0: _("➕ New scene")}
    prompt = _("You have no scene “{name}”. Open one of these, or make it?", name=name)
    return call.choose("meant", prompt, options, columns=1) if near else 0


@private_flow("new-scene")
async def new(request: Request, call: Call) -> Replies:
    call.back = Run(request.view.campaign, "scene")
    usual = _("Scene {number}", number=len(await scenes.own(request.game)) + 1).unescape()
    name = call.ask_text("name", _("What is the scene called?"), read_name, {usual: usual})
    return await _show(request, await scenes.create(request.game, Scene(name=name)))


@private_flow("open-scene")
async def open_scene(request: Request, call: Call) -> Replies:
    return scene_screen(request.view, await open_pressed(request, call))


@private_flow("revert-scene")
async def revert(request: Request, call: Call) -> Replies:
    call.spends = True
    prepared = await scenes.revert(request.game, call.ref_number(), call.ref_number(1))
    return await _show(request, prepared, _("↩️ The last edit is taken back."))


@private_flow("scene-more")
async def more(request: Request, call: Call) -> Replies:
    prepared, view = await open_pressed(request, call), request.view
    items = {
        "rename-scene": _("✏️ Rename"),
        "copy-scene": _("👥 Make a copy"),
        "save-scene": _("💾 Save as a file"),
        "delete-scene": _("🗑 Delete"),
    }
    keys = (button(label, press(view, prepared, name)) for name, label in items.items())
    rows = [*grid(keys, 2), [back(press(view, prepared, "open-scene"))]]
    return Screen(spaced("🎬", bold(prepared.scene.name)), rows)


@private_flow("rename-scene")
async def rename(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    call.back = press(request.view, prepared, "open-scene")
    prepared.scene.name = call.ask_text("name", _("What is the scene called?"), read_name)
    return scene_screen(request.view, await scenes.revise(request.game, prepared))


@private_flow("copy-scene")
async def copy(request: Request, call: Call) -> Replies:
    call.spends = True
    scene = (await open_pressed(request, call)).scene
    scene.name = _("{name} (copy)", name=scene.name[: Limit.NAME.maximum - 16]).unescape()
    return await _show(request, await scenes.create(request.game, scene))


@private_flow("save-scene")
async def save(request: Request, call: Call) -> Replies:
    file = await scenes.as_a_file(request.game, call.ref_number())
    caption = _(
        "🎬 {name}, with your notes: not for players' eyes. Another GM sends this file to the bot "
        "in private.",
        name=file.scene.name,
    )
    content = msgspec.json.format(dump(file), indent=1) + "\n"
    name = f"{file_stem(file.scene.name)}.json"
    return Attach(Attachment(caption=str(caption), filename=name, content=content))


@private_flow("delete-scene")
async def delete(request: Request, call: Call) -> Replies:
    call.spends = True
    prepared = await open_pressed(request, call)
    await scenes.remove(request.game, prepared.id)
    listed = await _list(request, 0, _("Deleted: {name}", name=prepared.scene.name))
    undo = button(_("↩️ Undo"), press(request.view, prepared, "restore-scene"))
    return Screen(listed.text, [[undo], *listed.keyboard])


@private_flow("restore-scene")
async def restore(request: Request, call: Call) -> Replies:
    call.spends = True
    return await _show(request, await scenes.restore(request.game, call.ref_number()))


@on_link("scenes")
async def open_by_link(request: Request, campaign: str) -> Replies:
    await go_to_own(request, campaign)
    require_master(request.game)
    return await _list(request, 0)


async def _show(request: Request, prepared: Prepared, remark: Line = None) -> Screen:
    await scenes.edit(request.game, prepared.id)
    return scene_screen(request.view, prepared, remark)


def _is_here(request: Request, listed: scenes.Listed) -> bool:
    """Outside any campaign, every scene is."""
    campaign_id = request.game.campaign_id
    return campaign_id is None or SceneRow.is_for(campaign_id, made_for=listed.campaign_id)


async def _list(
    request: Request, page_number: int, remark: Line = None, *, elsewhere: bool = False
) -> Screen:
    await scenes.edit(request.game, None)
    view, own = request.view, await scenes.own(request.game)
    shown = [each for each in own if _is_here(request, each) is not elsewhere]
    page, campaign = Page.of(shown, page_number, _A_PAGE), view.campaign
    which, other = (_ELSEWHERE, "") if elsewhere else ("", _ELSEWHERE)
    running = view.table.current_scene
    now = _("▶️ Now on: {name}", name=short_name(running.scene.name)) if running else None
    hint = _(
        "A scene holds what to read aloud, a picture, NPCs, a map, checks and loot. The players "
        "see none of it until you start it."
    )
    others = _("This campaign's") if elsewhere else _("From other campaigns")
    to_others = button(others, Run(campaign, "scene", f"0.{other}"))
    adventure = button(_("🎁 A ready adventure"), Run(campaign, "adventure"))
    return Screen(
        lines(campaign_line(view), _("🎬 <b>Scenes</b>"), remark, None if shown else hint),
        [
            [button(now, Run(campaign, "stage-panel")) if now else None],
            *grid((button(e.name, Run(campaign, "open-scene", str(e.id))) for e in page.items), 1),
            page.turner(lambda number: Run(campaign, "scene", f"{number}.{which}")),
            [to_others if len(own) > len(shown) else None],
            [adventure if campaign and not elsewhere else None],
            [button(_("➕ New scene"), Run(campaign, "new-scene"), "primary"), *console_row(view)],
        ],
    )
