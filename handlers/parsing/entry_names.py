"""What the typed forms share: finding the entry that was named, and changing it."""

from typing import Any

from handlers.framework.buttons import Row, RunFor, button, link
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted
from handlers.parsing.entries import Typed
from handlers.parsing.names import find_name
from handlers.presentation.entries import title
from handlers.presentation.terms import ENTRY_KINDS
from locales import _
from rules.character import Character
from rules.editing import editing
from rules.entries import Entry, Gauge, Item, Section
from rules.errors import Denied, Reason


def entry_called(character: Character, section: Section, name: str) -> Any:
    """The one entry that has this name, perhaps in another case of the word."""
    if exact := character.sheet.named(section, name):
        return exact
    named = ((entry.name, entry) for entry in character.sheet.section(section))
    found = find_name(name, named, shortest_beginning=3)
    whole = len(found.candidates) == 1 and found.length == len(name)
    return found.candidates[0] if whole else None


def find_entry(
    request: Request, call: Call, character: Character, section: Section, *, whole_line: bool = True
) -> Any:
    """An entry by its typed name, or by buttons."""
    entries = {entry.id: entry for entry in character.sheet.section(section)}
    candidates = list(entries)
    if not call.done:
        found = find_name(
            call.ahead, ((entry.name, entry.id) for entry in entries.values()), shortest_beginning=2
        )
        if not found.candidates:
            raise not_found(character, call.next_word())
        start, candidates = call.position, found.candidates
        call.skip(found.length)
        if whole_line:
            call.finish()
            call.position = start
        if len(candidates) == 1:
            return entries[candidates[0]]
    if not candidates:
        raise Refusal(_("Nothing here yet."))
    if section is not Section.EFFECTS and not request.view.sees_numbers(character.who):
        raise secret_sheet()
    options = {each: title(entries[each]) for each in candidates}
    return entries[
        call.choose(
            f"entry{character.id}", dotted(character.name, _(ENTRY_KINDS[section])), options
        )
    ]


def change_entry(request: Request, character: Character, entry: Entry, typed: Typed) -> None:
    have = (
        entry.count if isinstance(entry, Item) else entry.current if isinstance(entry, Gauge) else 0
    )
    if have + (typed.change or 0) < 0 and not request.player.is_master:
        raise Denied(Reason.NOT_ENOUGH, entry.name, have=have, need=-(typed.change or 0))
    with editing(request.table, character) as sheet:
        if typed.bonus:
            typed.bonus.id = character.new_id()
        typed.apply_to(entry)
        if isinstance(entry, Item) and entry.count < 1:
            sheet.remove(entry)


def secret_sheet() -> Refusal:
    return Refusal(_("An NPC's sheet is secret. Do this from the console, in private."))


def not_found(character: Character, name: str) -> BadInput:
    return BadInput(
        _("{name} has nothing called “{what}”.", name=character.name, what=clip(name, 40))
    )


def editor_row(request: Request, character: Character, entry: Entry) -> Row:
    label = _("⚙️ Mechanics")
    if request.is_private:
        return [button(label, RunFor(character.id, "entry", str(entry.id)))]
    return [link(label, request.view.link(f"entry-{character.id}-{entry.id}"))]
