"""What the buttons of an entry's editor and of the lists do."""

from dataclasses import replace

from game.operations import entries
from handlers.features.entries.accepting import proposal_for
from handlers.features.entries.mechanics import ask_mechanic
from handlers.features.entries.properties import PROPERTIES
from handlers.features.entries.questions import Editor, new_entry
from handlers.features.entries.screens import entry_screen, list_screen
from handlers.features.entries.secrets import ask_secret
from handlers.framework import forms
from handlers.framework.buttons import (
    RunFor,
)
from handlers.framework.call import Call, Invocation, row_id
from handlers.framework.declarations import Where, command, on_link
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, lines
from handlers.parsing.entries import split_line
from handlers.parsing.entry_doubts import settle
from handlers.parsing.entry_names import known_at, usual_secret
from handlers.presentation import wizard
from handlers.presentation.entries import mechanic_text
from handlers.presentation.events import tell
from handlers.presentation.presets import presets
from handlers.presentation.terms import ENTRY_KINDS
from locales import _
from rules.character import Character
from rules.documents import clone
from rules.entries import AnyEntry, Entry, Item, Section
from rules.events import Overloaded


def _ask_new_entry(
    request: Request, call: Call, character: Character, section: Section
) -> AnyEntry:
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
    new = _ask_new_entry(request, call, character, section)
    if call.ref_number(1):
        new.secret = new.secret or usual_secret(request, [character])
    return entry_screen(character, entries.add(request.game, character.id, new))


@on_link("add")
async def add_by_link(request: Request, what: str) -> Replies:
    character_id, _dash, section = what.partition("-")
    character = await wizard.open_by_link(request, row_id(character_id))
    return await forms.run(request, Invocation(command="add", character=character.id, ref=section))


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
    character, entry = await _copy_to_edit(request, call)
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
    character, entry = await _copy_to_edit(request, call)
    proposal = proposal_for(character, entry)
    return entry_screen(character, entries.revise(request.game, character.id, proposal or entry))


@command("inner", where=Where.PRIVATE)
async def open_inner(request: Request, call: Call) -> Replies:
    """The ability that an item grants, or the effect that an ability puts on its target."""
    character, entry = await _copy_to_edit(request, call)
    if entry.inner is None:
        section = Section.ABILITIES if isinstance(entry, Item) else Section.EFFECTS
        new = _ask_new_entry(request, call, character, section)
        return entry_screen(character, entries.set_inner(request.game, character.id, entry.id, new))
    return entry_screen(character, entry.inner)


@command("mechanic", where=Where.PRIVATE)
async def add_mechanic(request: Request, call: Call) -> Replies:
    character, entry = await _copy_to_edit(request, call)
    entry.mechanics.append(ask_mechanic(call, entry))
    return entry_screen(character, entries.revise(request.game, character.id, entry))


@command("unmechanic", where=Where.PRIVATE)
async def remove_mechanic(request: Request, call: Call) -> Replies:
    character, entry = await _copy_to_edit(request, call)
    options = {each.id: mechanic_text(each) for each in entry.mechanics}
    chosen = call.choose("mechanic", _("Remove which?"), options, columns=1)
    entry.mechanics = [each for each in entry.mechanics if each.id != chosen]
    return entry_screen(character, entries.revise(request.game, character.id, entry))


@command("drop", where=Where.PRIVATE)
async def drop(request: Request, call: Call) -> Replies:
    character, entry = await _copy_to_edit(request, call)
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


async def _copy_to_edit(request: Request, call: Call) -> tuple[Character, Entry]:
    """The button's character, and a copy of its entry to hand to an operation."""
    character = await wizard.changeable(request, call.character)
    entry = character.sheet.entry(call.ref_number())
    call.back = RunFor(character.id, "entry", str(entry.id))
    return character, clone(entry)
