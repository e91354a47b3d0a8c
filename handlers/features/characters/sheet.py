"""/sheet."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice

from db.outgoing import Attachment
from handlers.framework.buttons import (
    OnCharacter,
    Page,
    Row,
    RunFor,
    back,
    button,
    grid,
    link,
    ticked,
)
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Attach, Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import Line, bold, dotted, lines, pages
from handlers.framework.view import Screen, View
from handlers.parsing import people
from handlers.presentation import sheet_text
from handlers.presentation.pictures.sheet import sheet_drawing
from handlers.presentation.reports import campaign_line, console_row
from handlers.presentation.status import condition
from handlers.presentation.terms import SECTIONS
from locales import N_, _
from rules.character import Character, Role, Standing
from rules.entries import Section
from rules.health import Life
from rules.words import file_stem

_MAIN, _STORY = "main", "story"
# A sheet longer than this reads better in tabs, though more would fit.
_ONE_SCREEN = 1800
_MOST_LINES = 40


class ShowSheet(OnCharacter, frozen=True, tag="sh"):
    tab: str = _MAIN
    page: int = 0


@command(
    "sheet",
    topic=Topic.CHARACTER,
    summary=N_("a character sheet"),
    examples=N_("/sheet\n/sheet Mira"),
)
async def sheet(request: Request, call: Call) -> Replies:
    character = people.typed_character(request, call) or people.implied_character(request, call)
    people.refuse_unknown_name(call)
    call.finish()
    if character is None and not call.ref:
        character = request.table.current_character(request.player)
    if character is None and people.rules_the_campaign(request):
        character = people.pick(request, call, _("Whose sheet?"), request.nameable)
    character = character or people.own_character(request)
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


def sheet_screen(
    view: View, character: Character, tab: str = _MAIN, page_number: int = 0
) -> Screen:
    if not view.sees_numbers(character.who):
        secret = _("Only the GM knows the rest.")
        return Screen(lines(dotted(bold(character.name), condition(view, character)), secret))
    # Lazy, since a full sheet is sixty messages long and only one of them is wanted.
    tabs: dict[str, Callable[[], Iterator[Line]]] = {
        each: partial(sheet_text.section_blocks, character, each) for each in Section
    }
    tabs[_STORY] = partial(sheet_text.story_blocks, character)
    tabs = {key: blocks for key, blocks in tabs.items() if any(blocks())}
    beginning = list(islice(chain(*(blocks() for blocks in tabs.values())), _MOST_LINES + 1))
    everything = [sheet_text.figures(view, character), *beginning]
    if not tabs or (len(beginning) <= _MOST_LINES and len(pages(everything, _ONE_SCREEN)) == 1):
        return Screen(lines(campaign_line(view), *everything), _actions(view, character))
    names: dict[str, str] = {
        _MAIN: _("Summary"),
        **{each.value: _(name) for each, name in SECTIONS.items()},
        _STORY: _("Story"),
    }
    tab = tab if tab in tabs else _MAIN
    switches = [
        button(ticked(name, key == tab), ShowSheet(character.id, key))
        for key, name in names.items()
        if key == _MAIN or key in tabs
    ]
    if tab == _MAIN:
        head = lines(campaign_line(view), sheet_text.figures(view, character, glance=True))
        return Screen(head, [*grid(switches, 3), *_actions(view, character)])
    page = Page.of(pages(tabs[tab]()), page_number, 1)
    turner = page.turner(lambda number: ShowSheet(character.id, tab, number))
    return Screen(lines(bold(character.name), *page.items[0]), [turner, *grid(switches, 3)])


@command("state")
async def state_menu(request: Request, call: Call) -> Replies:
    """What may befall a character, by buttons."""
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
        "give": _("🎒 Give an item") if character.sheet.items else None,
        "expire": _("⌛ The minute is up") if has_a_minute else None,
        "set": _("🎩 Set a value") if request.player.is_master else None,
    }
    keys = [button(label, RunFor(character.id, name)) for name, label in items.items() if label]
    heading = dotted(bold(character.name), condition(request.view, character))
    return Screen(heading, [*grid(keys, 2), [back(ShowSheet(character.id))]])


@command("picture")
async def picture(request: Request, call: Call) -> Replies:
    character = people.implied_character(request, call)
    if character is None or not request.view.sees_numbers(character.who):
        raise Stale
    printable = call.ref == "pdf"
    drawing = sheet_drawing(character.sheet, request.table.rules, printable=printable)
    filename = f"{file_stem(character.name)}.pdf" if printable else ""
    file = Attachment(drawing=drawing, filename=filename)
    return Toast(_("Drawing…")), Attach(
        file, as_text=lambda view: sheet_screen(view, character).text
    )


def _actions(view: View, character: Character) -> list[Row]:
    own, place = character.id, character.place
    pictures = [
        button(_("🖼 Picture"), RunFor(own, "picture")),
        button(_("🖨 PDF"), RunFor(own, "picture", "pdf")),
    ]
    if view.is_private and not (view.is_console or place.owner == view.audience.user_id):
        return [pictures]
    label = _("✏️ Edit")
    edit = (
        button(label, RunFor(own, "edit"))
        if view.is_private
        else link(label, view.link(f"edit-{own}"))
    )
    playing = [
        button(_("🎲 Check"), RunFor(own, "check", fresh=True)),
        button(_("⚡ Use"), RunFor(own, "use", fresh=True)),
        button(_("❤️ Status"), RunFor(own, "state")),
    ]
    claim = button(_("🎭 Play this character"), RunFor(own, "claim", fresh=True), "success")
    return [
        [claim] if place.role is Role.PREPARED else playing,
        approval_row(character)
        if place.standing is Standing.PENDING and (view.is_console or not view.is_private)
        else [],
        [edit, *pictures],
        [
            button(_("⚙️ More…"), RunFor(own, "manage")) if view.is_private else None,
            *console_row(view),
        ],
    ]


def approval_row(character: Character) -> Row:
    return [
        button(_("✅ Approve"), RunFor(character.id, "approve"), "success"),
        button(_("Send back"), RunFor(character.id, "reject")),
    ]
