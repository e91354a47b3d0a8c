"""Editing a scene's texts, picture, map, checks and loot."""

from typing import cast

from markupsafe import Markup, escape

from game.operations import scenes
from game.operations.scenes import Prepared
from handlers.features.scenes.finding import index_in, open_pressed, private_flow
from handlers.framework.buttons import button, grid
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import (
    abridged,
    clip,
    lines,
    plain,
)
from handlers.framework.view import Screen, View
from handlers.parsing.checks import CheckWords
from handlers.parsing.details.scanner import Known
from handlers.parsing.entries import read_listed
from handlers.parsing.item_lists import listed_things
from handlers.parsing.reader import read
from handlers.parsing.sheets.lines import read_lines
from handlers.parsing.sheets.phrases import with_whole_numbers
from handlers.presentation.entries import summary
from handlers.presentation.scenes import (
    check_text,
    heading,
    map_screen,
    part_rows,
    press,
    scene_screen,
)
from handlers.presentation.terms import DIFFICULTIES, stat_options
from locales import _
from rules.checks import Edge
from rules.entries import Item, Section
from rules.limits import Limit
from rules.ranks import Stat
from rules.scenes import SceneCheck
from rules.words import one_line

_SHOWN_IN_A_QUESTION = 3300


@private_flow("scene-text")
async def set_text(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    call.back = press(request.view, prepared, "open-scene")
    scene = prepared.scene
    if call.ref_part(2) == "notes":
        prompt = _("Send your notes on this scene. Only a GM sees them.")
        scene.notes = _ask_text(call, prompt, scene.notes)
    else:
        prompt = _("Send what the players are to read when the scene starts.")
        scene.text = _ask_text(call, prompt, scene.text)
    return scene_screen(request.view, await scenes.revise(request.game, prepared))


@private_flow("scene-picture")
async def set_picture(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    call.back = press(request.view, prepared, "open-scene")
    scene = prepared.scene
    drop = _("🗑 Delete") if scene.picture else None
    scene.picture = call.ask_photo("photo", _("Send the picture as a photo."), drop)
    if scene.picture and (caption := call.caption_of("photo") or call.text.strip()):
        options = {"text": _("📖 Text"), "notes": _("📝 Notes"), "none": _("No caption")}
        prompt = _("Where in “{name}” does the photo's caption go?", name=scene.name)
        if (part := call.choose("part", prompt, options)) != "none":
            setattr(scene, part, f"{getattr(scene, part)}\n\n{caption}".strip())
    return scene_screen(request.view, await scenes.revise(request.game, prepared))


@private_flow("scene-map")
async def show_map(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    if call.ref_part(2):
        call.spends = True
        prepared.scene.grid = None
        prepared = await scenes.revise(request.game, prepared)
    return map_screen(request.view, prepared)


@private_flow("scene-checks")
async def list_checks(request: Request, call: Call) -> Replies:
    return _checks_screen(request.view, await open_pressed(request, call))


@private_flow("scene-add-check")
async def add_check(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    call.back = press(request.view, prepared, "scene-checks")
    prompt = _(
        "Which characteristic? Or type the whole check. The players see its caption, even if it "
        "is hidden:\n<code>intuition 14 hidden to look around</code>"
    )
    options: dict[str | Stat, str] = dict(stat_options().items())
    answer = call.ask_text("check", prompt, str, options)
    check = _ask_check(call, answer) if isinstance(answer, Stat) else _read_check(call, answer)
    prepared.scene.checks.append(check)
    return _checks_screen(request.view, await scenes.revise(request.game, prepared))


@private_flow("scene-drop-check")
async def drop_check(request: Request, call: Call) -> Replies:
    call.spends = True
    prepared = await open_pressed(request, call, as_drawn=True)
    del prepared.scene.checks[index_in(prepared.scene.checks, call)]
    return _checks_screen(request.view, await scenes.revise(request.game, prepared))


@private_flow("scene-loot")
async def list_loot(request: Request, call: Call) -> Replies:
    return _loot_screen(request.view, await open_pressed(request, call))


@private_flow("scene-add-loot")
async def add_loot(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    call.back = press(request.view, prepared, "scene-loot")
    prompt = _(
        "What can be found here? A thing a line:\n<code>Healing potion x2\nSword B 2d8</code>"
    )
    usual = _("Healing potion, Coins x10, Key, Rope").unescape().split(", ")
    typed = call.ask_text("loot", prompt, str, {each: each for each in usual})
    prepared.scene.loot += _read_loot(call, typed)
    return _loot_screen(request.view, await scenes.revise(request.game, prepared))


@private_flow("scene-drop-loot")
async def drop_loot(request: Request, call: Call) -> Replies:
    call.spends = True
    prepared = await open_pressed(request, call, as_drawn=True)
    del prepared.scene.loot[index_in(prepared.scene.loot, call)]
    return _loot_screen(request.view, await scenes.revise(request.game, prepared))


def _ask_text(call: Call, prompt: Markup, old: str) -> str:
    if old:
        prompt = lines(prompt, "", _("Now it is:"), clip(old, _SHOWN_IN_A_QUESTION))
    return call.ask_text("text", prompt, str.strip, {"": _("🗑 Delete")} if old else None)


def _ask_check(call: Call, stat: Stat) -> SceneCheck:
    options: dict[int | None, str] = {value: str(value) for value in DIFFICULTIES}
    options[None] = _("No Difficulty")
    difficulty = call.ask_optional_number("difficulty", _("What Difficulty?"), options)
    manners = {False: _("In the open"), True: _("🙈 Hidden")}
    hidden = call.choose("hidden", _("How is it rolled?"), manners)
    label = call.ask_text("label", _("What is it for?"), one_line, {"": _("No caption")})
    return SceneCheck(stat=stat, difficulty=difficulty, hidden=hidden, label=label)


def _read_check(call: Call, text: str) -> SceneCheck:
    if "\n" in text.strip():
        raise BadInput(_("Send one check at a time."))
    call.start_over(text)
    said = CheckWords()
    label = one_line(read(call, said.take).text())
    if said.added:
        raise BadInput(_("A prepared check cannot add dice. Call that one with /ask."))
    stat = said.stat or said.mentioned_stat
    return SceneCheck(
        stat=stat or call.choose("stat", _("Which characteristic?"), stat_options()),
        difficulty=said.difficulty,
        label=label,
        bonus=said.bonus or 0,
        edge=said.edge or Edge.NONE,
        hidden=said.hidden,
    )


def _read_loot(call: Call, text: str) -> list[Item]:
    typed = [line.text for line in read_lines(enumerate(text.splitlines()))]
    Limit.SCENE_LOOT.check(len(typed))
    if not typed:
        raise BadInput(_("There are no words here."))
    loot: list[Item] = []
    for number, line in enumerate(map(with_whole_numbers, typed)):
        things = listed_things(call, line, Known(), key=f"several{number}")
        listed = [each.as_a_stack() for each in things]
        loot += listed or [cast(Item, read_listed(line, Section.ITEMS))]
    return loot


def _checks_screen(view: View, prepared: Prepared) -> Screen:
    listed = [check_text(each) for each in prepared.scene.checks]
    return _list_screen(view, prepared, _("🎲 Checks"), listed, "check")


def _loot_screen(view: View, prepared: Prepared) -> Screen:
    listed = [escape(clip(plain(summary(each)), 200)) for each in prepared.scene.loot]
    return _list_screen(view, prepared, _("🎒 Loot"), listed, "loot")


def _list_screen(
    view: View, prepared: Prepared, part: Markup, listed: list[Markup], kind: str
) -> Screen:
    told = abridged(f"{number}. " + line for number, line in enumerate(listed, 1))
    drop = (
        button(f"🗑 {place + 1}", press(view, prepared, f"scene-drop-{kind}", place))
        for place in range(len(listed))
    )
    add = button(_("➕ Add"), press(view, prepared, f"scene-add-{kind}"), "primary")
    return Screen(
        lines(heading(prepared, part), told or _("Nothing here yet.")),
        [*grid(drop, 4), *part_rows(view, prepared, add)],
    )
