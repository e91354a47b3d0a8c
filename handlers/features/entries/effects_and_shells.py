"""/effect and /shell: putting one on several characters at once, and taking it off."""

from typing import Any

from markupsafe import Markup

from game.operations import entries
from handlers.features.entries.questions import ask_duration, ask_size, ask_stops
from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import dotted, lines
from handlers.parsing import people
from handlers.parsing.damage_types import known_type, read_type
from handlers.parsing.entries import Typed, read_entry
from handlers.parsing.entry_names import (
    change_entry,
    editor_row,
    entry_called,
    find_entry,
    not_found,
)
from handlers.parsing.keywords import removal_words
from handlers.parsing.names import find_name
from handlers.parsing.new_character import read_name
from handlers.parsing.presets import preset_named, presets
from handlers.presentation.entries import title
from handlers.presentation.reports import report
from handlers.presentation.terms import ENTRY_KINDS
from locales import N_, _
from rules.character import Character
from rules.entries import Effect, Section, Shell

# No name can be this, so it can stand among them as an option.
_TAKE_OFF = "\n"


@command(
    "effect",
    topic=Topic.CHARACTER,
    summary=N_("put an effect on, or take it off"),
    examples=N_("/effect Mira Stunned 3 rounds\n/effect Mira remove Stunned"),
)
async def effect(request: Request, call: Call) -> Replies:
    bearers, removing = _bearers(request, call, _("On whom?"))
    if removing or (call.done and _wants_removal(call, bearers[0], Section.EFFECTS)):
        for bearer, borne in _borne(request, call, bearers, Section.EFFECTS):
            entries.end_effect(request.game, bearer.id, borne.id)
        return report(request)
    asked = call.done
    typed = (
        Typed(_ask_name(call, bearers[0], Section.EFFECTS))
        if asked
        else read_entry(call.ahead.strip(), Section.EFFECTS)
    )
    ready = preset_named(Section.EFFECTS, typed.name)
    new = ready if isinstance(ready, Effect) else Effect(name=typed.name)
    typed.apply_to(new)
    if asked:
        ask_duration(call, new)
    for bearer in bearers:
        copy = entries.afflict(request.game, bearer.id, new)
    return report(request, editor_row(request, bearers[-1], copy))


@command(
    "shell",
    topic=Topic.CHARACTER,
    summary=N_("put on a shell: armour or a shield"),
    examples=N_("/shell Mira 20 magical Shield\n/shell Mira remove Shield"),
)
async def shell(request: Request, call: Call) -> Replies:
    bearers, removing = _bearers(request, call, _("For whom?"))
    if removing or (call.done and _wants_removal(call, bearers[0], Section.SHELLS)):
        for bearer, borne in _borne(request, call, bearers, Section.SHELLS):
            entries.remove(request.game, bearer.id, borne.id)
        return report(request)
    stops: list[str] = []
    if call.done:
        new = _asked_shell(request, call, bearers[0])
    else:
        typed, stops = _read_shell(request, call)
        if typed.change is not None:
            return _wear_or_mend(request, bearers, typed)
        size = ask_size(call) if typed.maximum is None else typed.maximum
        if size < 1:
            raise BadInput(_("Zero would change nothing."))
        ready = None if stops else preset_named(Section.SHELLS, typed.name)
        new = ready if isinstance(ready, Shell) else Shell(name=typed.name, stops=stops)
        new.current = new.maximum = size
        typed.apply_to(new)
    for bearer in bearers:
        worn = entries.put_on_shell(request.game, bearer.id, new, stops)
    whole = _("“{shell}” is on already, and whole.", shell=title(worn))
    note = None if request.game.events else whole
    return report(request, editor_row(request, bearers[-1], worn), note=note)


def _bearers(request: Request, call: Call, prompt: Markup) -> tuple[list[Character], bool]:
    """Whom it is for, and whether it is to be taken off."""
    call.takes_amount = True
    removing = call.keyword(removal_words())
    shortest = 3 if request.player.is_master else None
    named = people.typed_characters(
        request, call, shortest=shortest, before_text=True, whole_names=True
    )
    named = named or [people.subject(request, call, prompt, before_text=True)]
    return [request.editable(each.id) for each in named], removing or call.keyword(removal_words())


def _ask_name(call: Call, bearer: Character, section: Section) -> str:
    options: dict[str, str] = {entry.name: entry.name for entry in presets(section)}
    if bearer.sheet.section(section):
        options[_TAKE_OFF] = _("➖ Take one off…")
    prompt = lines(
        dotted(bearer.name, _(ENTRY_KINDS[section])), _("Type its name, or pick a preset.")
    )
    return call.ask_text("name", prompt, read_name, options)


def _wants_removal(call: Call, bearer: Character, section: Section) -> bool:
    return _ask_name(call, bearer, section) == _TAKE_OFF


def _borne(
    request: Request, call: Call, bearers: list[Character], section: Section
) -> list[tuple[Character, Any]]:
    """The named entry on each who has it; the others in a list are passed over."""

    def has_it(bearer: Character) -> bool:
        names = [(entry.name, entry.id) for entry in bearer.sheet.section(section)]
        found = find_name(call.ahead, names, shortest_beginning=2)
        return bool(names if call.done else found.candidates)

    having = [*filter(has_it, bearers)] or bearers[:1]
    return [(each, find_entry(request, call, each, section)) for each in having]


def _asked_shell(request: Request, call: Call, bearer: Character) -> Shell:
    name = _ask_name(call, bearer, Section.SHELLS)
    new, size = preset_named(Section.SHELLS, name), ask_size(call)
    if not isinstance(new, Shell):
        is_renewed = bearer.sheet.named(Section.SHELLS, name)
        new = Shell(name=name, stops=[] if is_renewed else ask_stops(call, request.view))
    new.current = new.maximum = size
    return new


def _read_shell(request: Request, call: Call) -> tuple[Typed, list[str]]:
    """The size and the types may stand before the name or after it."""
    sight, size = request.view.sight, call.number()
    head, colon, text = call.ahead.strip().partition(":")
    parts, stops = head.replace(",", ", ").split(), list[str]()

    def take_type(position: int) -> bool:
        word = parts[position].rstrip(",;")
        # “Psyche” is a name, though it looks like a form of “psychic”.
        kind = None if preset_named(Section.SHELLS, word) else known_type(word, sight)
        if kind:
            stops.append(kind)
        return kind is not None

    # In "Magic shield" the type is also a part of the name.
    if not (parts[1:] and parts[0].istitle() and parts[1].islower() and take_type(0)):
        while parts and take_type(0):
            parts.pop(0)
        if size is not None and parts[1:] and parts[0].islower() and parts[1].istitle():
            stops.append(read_type(parts.pop(0).rstrip(",;"), sight))
    if size is None and parts and (size := Arguments(parts[0]).number()) is not None:
        parts.pop(0)
    if size is None and (at := next((i for i, p in enumerate(parts) if p.isdecimal()), 0)):
        # After a name, types may follow the size.
        while parts[at + 1 :] and take_type(at + 1):
            parts.pop(at + 1)
    name = " ".join(parts) or str(_("Shell"))
    typed = read_entry(name + colon + text, Section.SHELLS)
    if size is not None and typed.maximum is not None:
        typed.name = read_name(f"{typed.name} {typed.maximum}")
    typed.maximum = typed.maximum if size is None else size
    return typed, list(dict.fromkeys(stops))


def _wear_or_mend(request: Request, bearers: list[Character], typed: Typed) -> Replies:
    for bearer in bearers:
        held = entry_called(bearer, Section.SHELLS, typed.name)
        if held is None:
            raise not_found(bearer, typed.name)
        change_entry(request, bearer, held, typed)
    return report(request)
