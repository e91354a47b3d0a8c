"""Lists of entries, and editing one by buttons in private."""

from collections.abc import Iterable
from dataclasses import replace

from game.operations import entries
from handlers.features.entries.accepting import accept_row, proposal_for, proposal_text
from handlers.features.entries.mechanics import ask_mechanic
from handlers.features.entries.properties import PROPERTIES
from handlers.features.entries.questions import Editor, new_entry
from handlers.features.entries.secrets import ask_secret
from handlers.features.entries.warnings import only_text
from handlers.framework.buttons import (
    Button,
    CallbackData,
    Page,
    Row,
    RunFor,
    back,
    button,
    grid,
    link,
    ticked,
)
from handlers.framework.call import Call, row_id
from handlers.framework.declarations import Where, command, on_link
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import Line, bold, clip, dotted, italic, lines, plain, spaced
from handlers.framework.view import Screen, View
from handlers.parsing.entries import split_line
from handlers.parsing.entry_doubts import settle
from handlers.parsing.entry_names import known_at, usual_secret
from handlers.presentation import wizard
from handlers.presentation.entries import mechanic_text, particulars, summary, title
from handlers.presentation.events import tell
from handlers.presentation.presets import presets
from handlers.presentation.terms import ENTRY_KINDS, SECTIONS
from handlers.presentation.wizard_screens import GoTo, Step
from locales import N_, _
from rules.character import Character, Standing
from rules.documents import clone
from rules.entries import Ability, AnyEntry, Entry, Item, Section
from rules.events import Overloaded

_A_PAGE = 10
_ABOUT = {
    Section.TRAITS: N_("Traits are strengths and flaws: a skill, a habit, a fear."),
    Section.ABILITIES: N_("Abilities are special moves and spells, often with a cost."),
    Section.ITEMS: N_("Weapons, armour and everything carried go here."),
    Section.EFFECTS: N_("Effects are passing states, such as a stun or a blessing."),
    Section.SHELLS: N_("Shells take damage before HP does, as a magic shield would."),
    Section.RESOURCES: N_("Resources are scales of your own, such as mana."),
    Section.COUNTERS: N_("Counters are figures that no rest touches: stress, experience, money."),
}


def list_screen(view: View, character: Character, section: Section, page_number: int = 0) -> Screen:
    page, own = Page.of(character.sheet.section(section), page_number, _A_PAGE), character.id
    listed = [spaced("•", clip(plain(summary(entry)), 300)) for entry in page.items]
    text = lines(
        dotted(bold(character.name), _(SECTIONS[section])),
        *listed or [_("Nothing here yet."), _(_ABOUT[section])],
    )
    turner = page.turner(lambda number: RunFor(own, "list", f"{section}.{number}"))
    count = button(_("± Change"), RunFor(own, "count")) if section is Section.COUNTERS else None
    if view.is_private:
        names = [button(entry.name, RunFor(own, "entry", str(entry.id))) for entry in page.items]
        add = button(_("➕ Add"), RunFor(own, "add", section), "primary")
        last = [back(GoTo(own, Step.DETAILS)), add]
        is_in_play = character.place.standing is not Standing.DRAFT
        in_secret = button(_("🔒 Add in secret"), RunFor(own, "add", f"{section}.1"))
        return Screen(
            text, [*grid(names, 2), turner, [count, in_secret] if is_in_play else [], last]
        )
    shortcuts = {
        Section.ABILITIES: {"use": _("⚡ Use")},
        Section.ITEMS: {"use": _("⚡ Use"), "give": _("🎒 Give an item")},
        Section.RESOURCES: {"spend": _("Spend or restore")},
    }.get(section, {})
    keys: Row = [
        button(label, RunFor(own, name)) for name, label in shortcuts.items() if page.items
    ]
    return Screen(text, [turner, [*keys, count], [link(_("✏️ Edit"), view.link(f"edit-{own}"))]])


def entry_screen(character: Character, entry: Entry, notes: Iterable[Line] = ()) -> Screen:
    own = character.id

    def flow(label: str, name: str, ref: str = "") -> Button:
        return button(label, RunFor(own, name, f"{entry.id}.{ref}"))

    keys = []
    for key, each in PROPERTIES.items():
        if each.applies(entry) and each.ask:
            keys.append(flow(_(each.label), "property", key))
        elif each.applies(entry):
            on = getattr(entry, key)
            keys.append(flow(ticked(_(each.label), on), "property", f"{key}.{int(not on)}"))
    if character.sheet.holder_of(entry.id).id == entry.id:
        keys.append(flow(ticked(_("🔒 Secret"), bool(entry.secret)), "conceal"))
    inner = {Item: _("Ability"), Ability: _("Effect on the target")}.get(type(entry))
    proposal = proposal_for(character, entry)
    text = lines(
        dotted(character.name, _(ENTRY_KINDS[entry.section])),
        bold(title(entry)),
        clip(plain(particulars(entry, whole=True)), 1000) or None,
        italic(clip(entry.text, 2200)) if entry.text else None,
        proposal_text(entry, proposal) if proposal else only_text(entry),
        *notes,
    )
    return Screen(
        text,
        [
            accept_row(character, entry, "take") if proposal else [],
            *grid([*keys, flow(ticked(inner, bool(entry.inner)), "inner") if inner else None], 2),
            [
                flow(_("➕ Mechanic"), "mechanic"),
                flow(_("➖ Mechanic"), "unmechanic") if entry.mechanics else None,
            ],
            [back(_parent_of(character, entry)), flow(_("🗑 Delete"), "drop")],
        ],
    )


def ask_new_entry(request: Request, call: Call, character: Character, section: Section) -> AnyEntry:
    """A ready one, or one typed as it would be after the command."""
    ready = {entry.name: entry.name for entry in presets(section)}
    prompt = lines(bold(_(ENTRY_KINDS[section])), _("Type its name, or pick a preset."))
    line = call.ask_text("name", prompt, str, ready)
    found = split_line(line, section, replace(known_at(request, [character], section), names=()))
    if found.says.rounds_roll:
        found.says.vague_time = found.says.rounds_roll
    return new_entry(call, character, section, settle(call, found, section, None))


@command("list")
async def show_list(request: Request, call: Call) -> Replies:
    character = request.controlled(call.character)
    if not request.view.sees_numbers(character.who):
        raise Stale
    return list_screen(request.view, character, _section(call), call.ref_number(1))


@command("add", where=Where.PRIVATE)
async def add(request: Request, call: Call) -> Replies:
    character, section = await wizard.changeable(request, call.character), _section(call)
    call.back = RunFor(character.id, "list", section)
    new = ask_new_entry(request, call, character, section)
    if call.ref_number(1):
        new.secret = new.secret or usual_secret(request, [character])
    return entry_screen(character, entries.add(request.game, character.id, new))


@command("conceal", where=Where.PRIVATE)
async def set_secret(request: Request, call: Call) -> Replies:
    character = await wizard.editable(request, call.character)
    entry = character.sheet.entry(call.ref_number())
    call.back = RunFor(character.id, "entry", str(entry.id))
    secret = ask_secret(request, call, character, entry)
    return entry_screen(
        character, await entries.set_secret(request.game, character.id, entry.id, secret)
    )


@command("entry", where=Where.PRIVATE)
async def show_entry(request: Request, call: Call) -> Replies:
    character = await wizard.editable(request, call.invocation.character)
    return entry_screen(character, character.sheet.entry(call.ref_number()))


@on_link("entry")
async def show_entry_by_link(request: Request, ids: str) -> Replies:
    character_id, _dash, entry_id = ids.partition("-")
    character = await wizard.open_by_link(request, row_id(character_id))
    return entry_screen(character, character.sheet.entry(row_id(entry_id)))


@command("property", where=Where.PRIVATE)
async def set_property(request: Request, call: Call) -> Replies:
    character, entry = await _entry(request, call)
    key = call.ref_part(1)
    if key not in PROPERTIES or not PROPERTIES[key].applies(entry):
        raise Stale
    if ask := PROPERTIES[key].ask:
        ask(Editor(call, request.view, character.sheet), entry)
    else:
        setattr(entry, key, bool(call.ref_number(2)))
    entry = entries.revise(request.game, character.id, entry)
    warnings = (event for event in request.game.events if isinstance(event, Overloaded))
    return entry_screen(character, entry, tell(request.view, warnings))


@command("take", where=Where.PRIVATE)
async def take_proposal(request: Request, call: Call) -> Replies:
    character, entry = await _entry(request, call)
    proposal = proposal_for(character, entry)
    return entry_screen(character, entries.revise(request.game, character.id, proposal or entry))


@command("inner", where=Where.PRIVATE)
async def open_inner(request: Request, call: Call) -> Replies:
    """The ability that an item grants, or the effect that an ability puts on its target."""
    character, entry = await _entry(request, call)
    if entry.inner is None:
        blank = ask_new_entry(
            request,
            call,
            character,
            Section.ABILITIES if isinstance(entry, Item) else Section.EFFECTS,
        )
        return entry_screen(
            character, entries.set_inner(request.game, character.id, entry.id, blank)
        )
    return entry_screen(character, entry.inner)


@command("mechanic", where=Where.PRIVATE)
async def add_mechanic(request: Request, call: Call) -> Replies:
    character, entry = await _entry(request, call)
    entry.mechanics.append(ask_mechanic(call, entry))
    return entry_screen(character, entries.revise(request.game, character.id, entry))


@command("unmechanic", where=Where.PRIVATE)
async def remove_mechanic(request: Request, call: Call) -> Replies:
    character, entry = await _entry(request, call)
    options = {each.id: mechanic_text(each) for each in entry.mechanics}
    chosen = call.choose("mechanic", _("Remove which?"), options, columns=1)
    entry.mechanics = [each for each in entry.mechanics if each.id != chosen]
    return entry_screen(character, entries.revise(request.game, character.id, entry))


@command("drop", where=Where.PRIVATE)
async def drop(request: Request, call: Call) -> Replies:
    character, entry = await _entry(request, call)
    call.confirm(_("Delete “{name}”?", name=entry.name), _("🗑 Delete"))
    holder = character.sheet.holder_of(entry.id)
    entries.remove(request.game, character.id, entry.id)
    if holder.id == entry.id:
        return list_screen(request.view, character, entry.section)
    return entry_screen(character, holder)


def _section(call: Call) -> Section:
    if call.ref_part() not in list(Section):
        raise Stale
    return Section(call.ref_part())


async def _entry(request: Request, call: Call) -> tuple[Character, Entry]:
    """The entry is a copy, to edit and hand to an operation."""
    character = await wizard.changeable(request, call.character)
    entry = character.sheet.entry(call.ref_number())
    call.back = RunFor(character.id, "entry", str(entry.id))
    return character, clone(entry)


def _parent_of(character: Character, entry: Entry) -> CallbackData:
    parts = character.sheet.holder_of(entry.id).walk()
    outer = next((part for part in parts if part.inner and part.inner.id == entry.id), None)
    return (
        RunFor(character.id, "entry", str(outer.id))
        if outer
        else RunFor(character.id, "list", entry.section)
    )
