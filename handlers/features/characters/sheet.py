"""/sheet."""

from db.outgoing import Attachment
from handlers.framework.buttons import (
    RunFor,
    back,
    button,
    grid,
)
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Attach, Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import bold, dotted
from handlers.framework.view import Screen
from handlers.parsing import choosing, people
from handlers.presentation.pictures.sheet import sheet_drawing
from handlers.presentation.sheet_screen import ShowSheet, sheet_screen
from handlers.presentation.status import condition
from locales import N_, _
from rules.entries import Section
from rules.health import Life
from rules.words import file_stem


@command(
    "sheet",
    topic=Topic.CHARACTER,
    summary=N_("a character sheet"),
    examples=N_("/sheet\n/sheet Mira"),
)
async def sheet(request: Request, call: Call) -> Replies:
    character = people.typed_character(request, call) or choosing.implied_character(request, call)
    people.refuse_unknown_name(call)
    call.finish()
    if character is None and not call.ref:
        character = request.table.current_character(request.player)
    if character is None and choosing.rules_the_campaign(request):
        character = choosing.pick(request, call, _("Whose sheet?"), request.nameable)
    character = character or choosing.own_character(request)
    if request.view.sees_numbers(character.who) or not request.player.is_master:
        return sheet_screen(request.view, character)
    full = Send(
        lambda view: sheet_screen(view, character), request.private_chat_of(request.user.id)
    )
    return sheet_screen(request.view, character), full


@on_button(ShowSheet)
async def show_tab(request: Request, press: ShowSheet) -> Replies:
    character = request.table.character(press.character)
    if not request.view.knows(character):
        raise Stale
    return sheet_screen(request.view, character, press.tab, press.page)


@command("state")
async def state_menu(request: Request, call: Call) -> Replies:
    """The menu of damage, healing, effects and the like for one character."""
    character = people.subject(request, call, _("Whose status?"))
    has_a_minute = character.sheet.health.life is Life.DYING and not request.table.fighter(
        character
    )
    items = {
        "damage": _("💥 Damage"),
        "heal": _("💚 Healing"),
        "exhaust": _("😮‍💨 Exhaustion"),
        "effect": _("🔹 Effect"),
        "shell": _("🛡 Shell"),
        "spend": _("🔋 Resource") if character.sheet.resources else None,
        "count": _("🔢 Counter"),
        "give": _("🎒 Give an item") if character.sheet.items else None,
        "companion": None if character.place.leader else _("🐾 Companions"),
        "expire": _("⌛ The minute is up") if has_a_minute else None,
        "set": _("🎩 Set a value") if request.player.is_master else None,
    }
    keys = [button(label, RunFor(character.id, name)) for name, label in items.items() if label]
    if character.sheet.counters and request.view.sees_numbers(character.who):
        keys.append(button(_("💰 Pay"), RunFor(character.id, "give", Section.COUNTERS)))
    heading = dotted(bold(character.name), condition(request.view, character))
    return Screen(heading, [*grid(keys, 2), [back(ShowSheet(character.id))]])


@command("picture")
async def picture(request: Request, call: Call) -> Replies:
    character = choosing.implied_character(request, call)
    if character is None or not request.view.sees_numbers(character.who):
        raise Stale
    printable = call.ref == "pdf"
    view = request.view
    drawing = sheet_drawing(
        view.sight.character(character).sheet,
        request.table.rules,
        printable=printable,
        companions=[
            e.sheet for e in view.table.companions_of(character) if view.sees_numbers(e.who)
        ],
    )
    filename = f"{file_stem(character.name)}.pdf" if printable else ""
    file = Attachment(drawing=drawing, filename=filename)
    return Toast(_("Drawing…")), Attach(
        file, as_text=lambda view: sheet_screen(view, character).text
    )
