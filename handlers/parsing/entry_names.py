"""Finding the entry that a typed line names, and changing it as the line says."""

from dataclasses import replace
from typing import Any

from game.operations import entries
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
from rules.documents import clone
from rules.entries import Entry, Section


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
    held = {entry.id: entry for entry in character.sheet.section(section)}
    candidates = list(held)
    if not call.done:
        found = find_name(
            call.ahead, ((entry.name, entry.id) for entry in held.values()), shortest_beginning=2
        )
        if not found.candidates:
            raise not_found(character, call.next_word())
        start, candidates = call.position, found.candidates
        call.skip(found.length)
        if whole_line:
            call.finish()
            call.position = start
        if len(candidates) == 1:
            return held[candidates[0]]
    if not candidates:
        raise Refusal(_("Nothing here yet."))
    if section is not Section.EFFECTS and not request.view.sees_numbers(character.who):
        raise secret_sheet()
    options = {each: title(held[each]) for each in candidates}
    return held[
        call.choose(
            f"entry{character.id}", dotted(character.name, _(ENTRY_KINDS[section])), options
        )
    ]


def change_entry(request: Request, character: Character, entry: Entry, typed: Typed) -> None:
    revised = clone(entry)
    replace(typed, change=None).apply_to(revised)
    entries.revise(request.game, character.id, revised, typed.change or 0)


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
