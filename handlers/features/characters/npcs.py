"""/npc, and the GM's switches on an NPC."""

from db.characters import templates_of
from game.operations import npcs
from handlers.framework.buttons import Button, RunFor, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command
from handlers.framework.refusals import BadInput, Stale
from handlers.framework.replies import Replies, Toast
from handlers.framework.request import Request
from handlers.parsing.new_character import read_name
from handlers.parsing.npcs import read_npc
from handlers.presentation.reports import report
from handlers.presentation.sheet_screen import ShowSheet, sheet_screen
from locales import N_, _
from rules.character import Character, Place, Standing
from rules.events import Move
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.words import fold

_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10)
_RANKS = list(Rank)[2:-2]


@command(
    "npc",
    topic=Topic.MASTER,
    summary=N_("add NPCs from a name and a rank"),
    examples=N_("/npc Bandit x3 D\n/npc Boss A B C C B D important"),
    needs_campaign=True,
    master_only=True,
)
@command("newnpc", needs_campaign=True, master_only=True)
async def npc(request: Request, call: Call) -> Replies:
    templates = await templates_of(request.user.id)
    typed = read_npc(call)
    name, ranks, count, important, offstage = (
        typed.name,
        typed.ranks,
        typed.count,
        typed.important,
        typed.offstage,
    )
    if not name and not call.bare:
        raise BadInput(_("An NPC needs a name."))
    if not name:
        saved = [each.name for each in templates] if request.is_private else []
        usual = _("Bandit, Guard, Wolf, Cultist").unescape().split(", ")
        options = {each: f"💾 {each}" if each in saved else each for each in [*saved, *usual]}
        name = call.ask_text("name", _("What is the NPC called?"), read_name, options)
    model = (
        None if ranks else next((each for each in templates if fold(each.name) == fold(name)), None)
    )
    if model is None:
        ranks = ranks or [
            call.choose(
                "rank", _("{name}: what rank?", name=name), {r: r for r in _RANKS}, columns=7
            )
        ]
        sheet = Sheet(name=name, ranks=dict(zip(Stat, ranks * len(Stat), strict=False)))
        model = Character(0, sheet, Place())
    if call.bare:
        count = call.ask_number("count", _("How many?"), _COUNTS)
    if count == 0:
        raise BadInput(_("Zero would change nothing."))
    offstage = offstage or (call.bare and request.is_private and _is_kept_off_the_scene(call))
    made = await npcs.add(request.game, model, count or 1, important=important, offstage=offstage)
    sheets = (
        [button(each.name, ShowSheet(each.id)) for each in made[:3]] if request.is_private else []
    )
    return report(request, sheets)


@command("copy", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def copy(request: Request, call: Call) -> Replies:
    original = npcs.npc(request.game, call.character)
    call.back = ShowSheet(original.id)
    count = call.ask_number("count", _("How many copies?"), _COUNTS)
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
    place = character.place
    moves = {Move.LEFT: _("🗑 Delete")}
    if character.is_npc:
        offstage = place.standing is Standing.OFFSTAGE
        moves = {
            **(
                {Move.ENTERED: _("👤 Bring onto the scene")}
                if offstage
                else {Move.WENT_OFFSTAGE: _("👤 Take off the scene")}
            ),
            **(
                {Move.CONCEALED: _("🙈 Hide the sheet")}
                if place.revealed
                else {Move.REVEALED: _("👁 Show players the sheet")}
            ),
            **(
                {Move.MADE_ORDINARY: _("⭐ Important: yes")}
                if place.important
                else {Move.MADE_IMPORTANT: _("⭐ Important: no")}
            ),
            **moves,
        }
    reuse = [
        button(_("👥 Make copies"), RunFor(character.id, "copy")),
        button(_("💾 Save for reuse"), RunFor(character.id, "template")),
    ]
    return (reuse if character.is_npc else []) + [
        button(label, RunFor(character.id, "stage", move)) for move, label in moves.items()
    ]


def _is_kept_off_the_scene(call: Call) -> bool:
    options = {False: _("👤 Bring onto the scene"), True: _("🙈 Keep off the scene")}
    return call.choose("offstage", _("Do the players see them at once?"), options, columns=1)
