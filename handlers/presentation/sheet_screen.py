"""A character's sheet with its tabs and buttons."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice

from handlers.framework.buttons import (
    Button,
    OnCharacter,
    Page,
    Row,
    RunFor,
    button,
    grid,
    link,
    ticked,
)
from handlers.framework.text import Line, bold, dotted, lines, pages, spaced
from handlers.framework.view import Screen, View
from handlers.presentation import sheet_text
from handlers.presentation.reports import campaign_line, console_row
from handlers.presentation.sheet_text import CAMPAIGN, MAIN, STORY
from handlers.presentation.status import condition
from locales import _
from rules.character import Character, Role, Standing
from rules.entries import Section

# A sheet longer than this reads better in tabs, though more would fit.
_ONE_SCREEN = 1800
_MOST_LINES = 40


class ShowSheet(OnCharacter, frozen=True, tag="sh"):
    tab: str = MAIN
    page: int = 0


def sheet_screen(view: View, character: Character, tab: str = MAIN, page_number: int = 0) -> Screen:
    character = view.sight.character(character)
    if not view.sees_numbers(character.who):
        secret = _("Only the GM knows the rest.")
        return Screen(lines(dotted(bold(character.name), condition(view, character)), secret))
    # Lazy, since a full sheet is sixty messages long and only one of them is wanted.
    tabs: dict[str, Callable[[], Iterator[Line]]] = {
        each: partial(sheet_text.section_blocks, character, each) for each in Section
    }
    tabs[STORY] = partial(sheet_text.story_blocks, character)
    tabs = {key: blocks for key, blocks in tabs.items() if any(blocks())}
    beginning = list(islice(chain(*(blocks() for blocks in tabs.values())), _MOST_LINES + 1))
    campaign = campaign_line(view)
    place = spaced(CAMPAIGN, campaign) if campaign else None
    head = lines(sheet_text.figures(view, character), sheet_text.health_line(character))
    everything = [head, *beginning]
    if not tabs or (len(beginning) <= _MOST_LINES and len(pages(everything, _ONE_SCREEN)) == 1):
        return Screen(lines(place, *everything), _actions(view, character))
    names = sheet_text.tab_names()
    tab = tab if tab in tabs else MAIN
    switches = [
        button(ticked(name, key == tab), ShowSheet(character.id, key))
        for key, name in names.items()
        if key == MAIN or key in tabs
    ]
    if tab == MAIN:
        text = lines(place, head, sheet_text.contents(character, list(tabs)))
        return Screen(text, [*grid(switches, 3), *_actions(view, character)])
    blocks = (
        tabs[tab]()
        if tab == STORY
        else sheet_text.section_blocks(character, Section(tab), headed=False)
    )
    page = Page.of(pages(blocks), page_number, 1)
    turner = page.turner(lambda number: ShowSheet(character.id, tab, number))
    title = dotted(
        bold(character.name),
        bold(names[tab]),
        f"{page.number + 1}/{page.count}" if page.count > 1 else None,
    )
    return Screen(lines(title, *page.items[0]), [turner, *grid(switches, 3)])


def _actions(view: View, character: Character) -> list[Row]:
    own, place = character.id, character.place
    pictures = [
        button(_("🖼 Picture"), RunFor(own, "picture")),
        button(_("🖨 PDF"), RunFor(own, "picture", "pdf")),
    ]
    beside = [*view.table.companions_of(character), *filter(None, [view.table.find(place.leader)])]
    others = grid(
        (
            button(spaced("🐾" if each.place.leader else "‹", each.name), ShowSheet(each.id))
            for each in beside
        ),
        2,
    )
    if view.is_private and not (view.is_console or place.owner == view.audience.user_id):
        return [pictures, *others]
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
        playing if place.role is not Role.PREPARED else [] if place.leader else [claim],
        [presence_button(character)] if view.table.find(place.leader) else [],
        *others,
        approval_row(character)
        if place.standing is Standing.PENDING and (view.is_console or not view.is_private)
        else [],
        [edit, *pictures],
        [
            button(_("⚙️ More…"), RunFor(own, "manage")) if view.is_private else None,
            *console_row(view),
        ],
    ]


def presence_button(companion: Character) -> Button:
    if companion.place.standing is Standing.ACTIVE:
        label, flow = _("Send away: {name}", name=companion.name), "send-away"
    else:
        label, flow = _("Call: {name}", name=companion.name), "call"
    return button(label, RunFor(companion.id, flow, fresh=True))


def approval_row(character: Character) -> Row:
    return [
        button(_("✅ Approve"), RunFor(character.id, "approve"), "success"),
        button(_("Send back"), RunFor(character.id, "reject")),
    ]
