"""Whatever is typed or shown in private, with no command, while a scene is open."""

from telegram import Message, Update
from telegram.ext import filters

from game.operations import scenes
from handlers.features.scenes.finding import open_pressed, private_flow
from handlers.framework import forms
from handlers.framework.call import PHOTO, Call, Invocation
from handlers.framework.declarations import on_update
from handlers.framework.refusals import not_understood
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing.maps import is_drawn, read_map
from handlers.parsing.npc_questions import ask_npcs
from handlers.parsing.sheets.text_sheet import is_sheet
from handlers.presentation.scenes import map_screen, npcs_screen, scene_screen
from locales import _
from rules.words import visible


class _NoSheet(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return not is_sheet(message.text or "")


@on_update(filters.ChatType.PRIVATE & filters.TEXT & ~filters.COMMAND & _NoSheet())
async def offer_to_the_scene(request: Request, update: Update) -> Replies:
    assert update.message
    edited = await scenes.being_edited(request.game)
    text = visible(update.message.text or "")
    if edited is None:
        return await forms.run(request, Invocation(command="whisper-back", text=text))
    return await forms.run(
        request, Invocation(command="scene-typed", text=text, ref=str(edited.id))
    )


@on_update(filters.ChatType.PRIVATE & filters.PHOTO)
async def take_as_the_picture(request: Request, update: Update) -> Replies:
    message, edited = update.message, await scenes.being_edited(request.game)
    if not (message and edited):
        raise not_understood()
    invocation = Invocation(
        command="scene-picture",
        text=visible(message.caption or ""),
        ref=str(edited.id),
        answers={"photo": PHOTO + message.photo[-1].file_id},
    )
    return await forms.run(request, invocation)


@private_flow("scene-typed")
async def take(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    game, scene, typed = request.game, prepared.scene, call.text.strip()
    if "\n" in typed and is_drawn(typed):
        scene.grid = read_map(typed)
        return map_screen(request.view, await scenes.revise(game, prepared))
    options = {"text": _("📖 Text"), "notes": _("📝 Notes"), "npcs": _("👤 NPCs")}
    part = call.choose("part", _("Where in “{name}” shall I add this?", name=scene.name), options)
    if part == "npcs":
        wanted = await ask_npcs(request, call)
        return npcs_screen(request.view, await scenes.add_npcs(game, prepared, wanted.batches))
    setattr(scene, part, f"{getattr(scene, part)}\n\n{typed}".strip())
    return scene_screen(request.view, await scenes.revise(game, prepared))
