"""Proposing the mechanics found in a description, and taking them with one tap."""

from collections.abc import Sequence

from markupsafe import Markup

from game.operations import entries
from handlers.features.entries.warnings import only_text
from handlers.framework.buttons import Row, RunFor, button
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.replies import Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import Line, clip, lines, plain
from handlers.parsing.details.scanner import Known
from handlers.parsing.entries import Typed
from handlers.parsing.entry_names import editor_row
from handlers.parsing.proposals import proposed
from handlers.presentation.entries import additions
from handlers.presentation.reports import report
from locales import _
from rules.character import Character
from rules.entries import Entry

Borne = tuple[Character, Entry]

# In a button's `ref`: it is for everyone who was given the same entry.
_EVERYONE = "all"


def proposal_for(character: Character, entry: Entry) -> Entry | None:
    return proposed(entry, Known.of(character.sheet))


def proposal_text(entry: Entry, proposal: Entry) -> Markup:
    return _(
        "💡 Found in the description: {rules}", rules=clip(plain(additions(entry, proposal)), 500)
    )


def accept_row(character: Character, entry: Entry, name: str = "accept", ref: str = "") -> Row:
    return [button(_("✅ Accept"), RunFor(character.id, name, f"{entry.id}.{ref}"), "primary")]


def offer(character: Character, entry: Entry) -> tuple[Line, Row]:
    """The proposal with its button, or else a warning that the words do not act."""
    proposal = proposal_for(character, entry)
    if proposal is None:
        return only_text(entry), []
    return proposal_text(entry, proposal), accept_row(character, entry)


def answer(request: Request, borne: Sequence[Borne], typed: Typed, *notes: Line) -> Replies:
    """The report of a typed entry. Only a description typed just now is spoken of."""
    character, entry = borne[-1]
    is_secret = not all(request.view.sees_numbers(each.who) for each, _entry in borne)
    is_described = typed.text or (typed.says.mechanics and not is_secret)
    note, row = offer(character, entry) if is_described else (None, [])
    if row and borne[1:]:
        row = accept_row(character, entry, ref=_EVERYONE)
    if is_secret:
        note = _("💡 The description has mechanics that I can add.") if row else None
    held = entry in character.sheet.section(entry.section)
    editor = editor_row(request, character, entry) if held else []
    return report(request, row, editor, note=lines(*notes, note))


@command("accept")
async def accept(request: Request, call: Call) -> Replies:
    """The proposal is worked out again from the text, so a second tap finds nothing to add."""
    character = request.editable(call.character)
    entry = character.sheet.entry(call.ref_number())
    borne: list[Borne] = [(character, entry)]
    if call.ref_part(1) == _EVERYONE:
        others = (each for each in request.nameable if each != character)
        twins = (
            (each, each.sheet.named(entry.section, entry.name))
            for each in others
            if request.controls(each)
        )
        borne[:0] = [(each, twin) for each, twin in twins if twin and twin.text == entry.text]
    proposals = [(each, proposal_for(each, held)) for each, held in borne]
    if not any(proposal for _each, proposal in proposals):
        return Toast(_("Nothing has changed."))
    for each, proposal in proposals:
        if proposal:
            entries.revise(request.game, each.id, proposal)
    return report(request, editor_row(request, character, entry))
