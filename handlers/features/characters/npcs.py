"""/npc, and the GM's switches on an NPC."""

from enum import StrEnum

from game.access import require_master
from game.operations import npcs, scenes
from handlers.framework.buttons import Button, RunFor, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command
from handlers.framework.refusals import BadInput, Stale
from handlers.framework.replies import Replies, Toast
from handlers.framework.request import Request
from handlers.framework.secret_lines import take_to_private
from handlers.framework.text import short_name, some
from handlers.framework.view import Screen
from handlers.parsing import choosing, people
from handlers.parsing.keywords import removal_words
from handlers.parsing.npc_questions import COUNTS, WantedNpcs, ask_npcs
from handlers.parsing.sheets.stat_blocks import is_a_stat_block
from handlers.presentation.reports import report
from handlers.presentation.scenes import npcs_screen
from handlers.presentation.sheet_screen import ShowSheet, sheet_screen
from locales import N_, _
from rules.character import Character, Standing
from rules.events import Move
from rules.words import fold


class Destination(StrEnum):
    SCENE = "scene"
    TABLE = "table"
    OFFSTAGE = "offstage"
    COLLECTION = "collection"


@command(
    "npc",
    topic=Topic.MASTER,
    summary=N_("add NPCs from a name and a rank"),
    examples=N_("/npc Bandit x3 D\n/npc Boss A B C C B D important"),
    master_only=True,
    serves_scenes=True,
)
@command("newnpc", needs_campaign=True, master_only=True)
async def npc(request: Request, call: Call) -> Replies:
    game = request.game
    edited = await scenes.being_edited(game) if call.invocation.command == "npc" else None
    if not request.is_private:
        game.the_campaign()
    if edited is None:
        require_master(game)
    head, _space, last = call.text.rpartition(" ")
    if fold(last) in removal_words() and not is_a_stat_block(call.text):
        call.start_over(f"{last} {head}")
    if call.keyword(removal_words()):
        return _remove(request, call, edited)
    if not request.is_private and is_a_stat_block(call.text):
        return await take_to_private(request, call.invocation)
    wanted = await ask_npcs(request, call)
    where = _destination(request, call, wanted, edited)
    if edited and where is Destination.SCENE:
        return npcs_screen(request.view, await scenes.add_npcs(game, edited, wanted.batches))
    if where is Destination.COLLECTION:
        for each, _count in wanted.batches:
            await npcs.collect(game, npcs.model_of(each))
        names = some([each.sheet.name for each, _count in wanted.batches], 20)
        text = _("💾 In your collection: {names}. /npc offers them in any campaign.", names=names)
        return Screen(text)
    made: list[Character] = []
    for each, count in wanted.batches:
        offstage = each.in_ambush or where is Destination.OFFSTAGE
        made += await npcs.add(game, npcs.model_of(each), count, offstage=offstage)
    sheets = [button(e.name, ShowSheet(e.id)) for e in made[:3]] if request.is_private else []
    return report(request, sheets)


def _remove(request: Request, call: Call, edited: scenes.Prepared | None) -> Replies:
    if edited:
        raise BadInput(_("A scene is open. Its NPCs are deleted with the buttons of /scene."))
    request.game.the_campaign()
    pool = [each for each in request.nameable if each.is_npc]
    named = people.typed_characters(request, call, pool)
    people.refuse_unknown_name(call)
    call.finish()
    if not (named and all(each.is_npc for each in named)):
        if not pool:
            raise choosing.nobody()
        chosen = call.choose_many("who", _("Delete whom?"), choosing.options(request, pool))
        named = [request.table.character(each) for each in chosen]
    for each in named:
        npcs.rearrange(request.game, each.id, Move.LEFT)
    return report(request)


def _destination(
    request: Request, call: Call, wanted: WantedNpcs, edited: scenes.Prepared | None
) -> Destination:
    has_a_table = request.game.campaign and request.player.is_master
    options: dict[Destination, str] = {}
    if edited:
        options[Destination.SCENE] = _("🎬 Into “{name}”", name=short_name(edited.scene.name))
    if has_a_table:
        if not (edited or wanted.are_pasted or (call.bare and request.is_private)):
            return Destination.TABLE
        options[Destination.TABLE] = (
            _("👤 Straight into play") if edited else _("👤 Bring onto the scene")
        )
        options[Destination.OFFSTAGE] = _("🙈 Keep off the scene")
    if wanted.are_pasted or not has_a_table:
        options[Destination.COLLECTION] = _("💾 Into my collection")
    if len(options) == 1:
        return Destination.COLLECTION
    if len(options) == 2 and Destination.TABLE in options:
        # An open question of the first release has these keys.
        both = {False: options[Destination.TABLE], True: options[Destination.OFFSTAGE]}
        is_hidden = call.choose("offstage", _("Do the players see them at once?"), both, columns=1)
        return Destination.OFFSTAGE if is_hidden else Destination.TABLE
    return call.choose("where", _("Where do they go?"), options, columns=1)


@command("copy", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def copy(request: Request, call: Call) -> Replies:
    original = npcs.npc(request.game, call.character)
    call.back = ShowSheet(original.id)
    count = call.ask_number("count", _("How many copies?"), COUNTS)
    await npcs.copy(request.game, original.id, count)
    return report(request)


@command("template", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def save_for_reuse(request: Request, call: Call) -> Replies:
    name = await npcs.save_for_reuse(request.game, call.character)
    return Toast(_("Saved. In any campaign of yours: /npc {name}", name=name), alert=True)


@command("stage", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def rearrange(request: Request, call: Call) -> Replies:
    character = request.table.character(call.character)
    if call.ref not in list(Move):
        raise Stale
    npcs.rearrange(request.game, character.id, Move(call.ref))
    return report(request) if call.ref == Move.LEFT else sheet_screen(request.view, character)


def npc_buttons(character: Character) -> list[Button]:
    def move(label: str, how: Move) -> Button:
        return button(label, RunFor(character.id, "stage", how))

    place, delete = character.place, move(_("🗑 Delete"), Move.LEFT)
    if not character.is_npc:
        return [delete]
    return [
        button(_("👥 Make copies"), RunFor(character.id, "copy")),
        button(_("💾 Save for reuse"), RunFor(character.id, "template")),
        move(_("👤 Bring onto the scene"), Move.ENTERED)
        if place.standing is Standing.OFFSTAGE
        else move(_("👤 Take off the scene"), Move.WENT_OFFSTAGE),
        move(_("🙈 Hide the sheet"), Move.CONCEALED)
        if place.revealed
        else move(_("👁 Show players the sheet"), Move.REVEALED),
        move(_("⭐ Important: yes"), Move.MADE_ORDINARY)
        if place.important
        else move(_("⭐ Important: no"), Move.MADE_IMPORTANT),
        delete,
    ]
