"""/trait, /ability, /item, /resource, /effect and /shell: lists, and the one-line forms."""

from typing import Any

from markupsafe import Markup

from handlers.core import people
from handlers.core.buttons import Row, RunFor, button, link
from handlers.core.call import Call
from handlers.core.declare import Topic, command
from handlers.core.names import find_name
from handlers.core.refusals import BadInput, Refusal
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.core.text import clip, dotted, lines, signed
from handlers.core.view import Screen
from handlers.creation.reading import read_name
from handlers.entries import editor
from handlers.entries.one_line import Typed, read_entry
from handlers.entries.presets import preset_named, presets
from handlers.entries.properties import ask_duration, ask_size, ask_stops
from handlers.harm import damage_types, typed_damage_type
from handlers.reports import report
from handlers.using.aiming import send_to_console
from handlers.wording.entries import summary, title
from handlers.wording.keywords import removal_words
from handlers.wording.terms import ENTRY_KINDS
from locales import N_, _, words
from rules import harm
from rules.character import Character
from rules.editing import editing, give
from rules.entries import ENTRY_TYPES, Effect, Entry, Gauge, Item, Resource, Section, Shell
from rules.errors import Denied, Reason


@command(
    "trait",
    topic=Topic.CHARACTER,
    summary=N_("traits: list, add, edit"),
    examples=N_("/trait Swordplay A: ten years in the guard\n/trait\n/trait remove Swordplay"),
)
async def trait(request: Request, call: Call) -> Replies:
    return await _list_or_change(request, call, Section.TRAITS)


@command(
    "ability",
    topic=Topic.CHARACTER,
    summary=N_("abilities: list, add, edit"),
    examples=N_("/ability Spark C 2d6: fire from the fingers\n/ability"),
)
async def ability(request: Request, call: Call) -> Replies:
    return await _list_or_change(request, call, Section.ABILITIES)


@command(
    "item",
    topic=Topic.CHARACTER,
    summary=N_("inventory: list, add, give"),
    examples=N_(
        "/item Torch x3\n/item Rapier B 2d8: of army make\n/item Torch -1\n/item give Torch Guard"
    ),
)
async def item(request: Request, call: Call) -> Replies:
    return await _list_or_change(request, call, Section.ITEMS)


@command(
    "resource",
    topic=Topic.CHARACTER,
    summary=N_("mana, stamina and other scales"),
    examples=N_("/resource Mana 10\n/resource Mana -3"),
)
async def resource(request: Request, call: Call) -> Replies:
    return await _list_or_change(request, call, Section.RESOURCES)


@command(
    "effect",
    topic=Topic.CHARACTER,
    summary=N_("put an effect on, or take it off"),
    examples=N_("/effect Mira Stunned 3 rounds\n/effect Mira remove Stunned"),
)
async def effect(request: Request, call: Call) -> Replies:
    bearers, removing = _bearers(request, call, _("On whom?"))
    if removing or (call.done and _wants_removal(call, bearers[0], Section.EFFECTS)):
        for bearer in bearers:
            harm.end_effect(request.table, bearer, _find(request, call, bearer, Section.EFFECTS))
        return report(request)
    asked = call.done
    typed = (
        Typed(_ask_name(call, bearers[0], Section.EFFECTS))
        if asked
        else read_entry(call.rest(), Section.EFFECTS)
    )
    ready = preset_named(Section.EFFECTS, typed.name)
    new = ready if isinstance(ready, Effect) else Effect(name=typed.name)
    typed.apply_to(new)
    if asked:
        ask_duration(call, new)
    for bearer in bearers:
        # Renewing an effect keeps the mechanics that it has been given.
        held = bearer.sheet.named(Section.EFFECTS, new.name)
        copy = bearer.adopt(held or new)
        copy.duration, copy.rounds, copy.text = new.duration, new.rounds, new.text or copy.text
        harm.afflict(request.table, bearer, copy)
    return report(request, _to_editor(request, bearers[-1], copy))


@command(
    "shell",
    topic=Topic.CHARACTER,
    summary=N_("put on a shell: armour or a shield"),
    examples=N_("/shell Mira 20 magical Shield\n/shell Mira remove Shield"),
)
async def shell(request: Request, call: Call) -> Replies:
    bearers, removing = _bearers(request, call, _("For whom?"))
    if removing or (call.done and _wants_removal(call, bearers[0], Section.SHELLS)):
        return _remove(request, bearers[0], _find(request, call, bearers[0], Section.SHELLS))
    if call.done:
        name = _ask_name(call, bearers[0], Section.SHELLS)
        ready, size = preset_named(Section.SHELLS, name), ask_size(call)
        new = (
            ready
            if isinstance(ready, Shell)
            else Shell(name=name, stops=ask_stops(call, request.view))
        )
        new.current = new.maximum = size
    else:
        new = _typed_shell(request, call)
    for bearer in bearers:
        with editing(request.table, bearer):
            added = bearer.add(new)
    return report(request, _to_editor(request, bearers[-1], added))


@command("give")
async def give_item(request: Request, call: Call) -> Replies:
    return await _give(
        request, call, request.editable(people.subject(request, call, _("Who gives?")).id)
    )


@command("spend")
async def spend(request: Request, call: Call) -> Replies:
    character = request.editable(call.invocation.character or 0)
    gauge = _find(request, call, character, Section.RESOURCES)
    quick = {value: signed(value) for value in (-1, -2, -3, -4, -5, 1, 2, 3, 4, 5)}
    prompt = lines(dotted(character.name, title(gauge)), _("By how much?"))
    change = call.ask_optional_number("change", prompt, quick, negative=True)
    return _change(request, character, gauge, Typed(change=change))


async def _list_or_change(request: Request, call: Call, section: Section) -> Replies:
    verbs = {"remove": removal_words(), "add": words("add")}
    if section is Section.ITEMS:
        verbs["give"] = words("give")
    verb = call.one_of(verbs)
    character = people.subject(request, call, _("Whose sheet?"), before_text=True)
    verb = verb or call.one_of(verbs)
    if verb is None and call.done:
        if not request.view.sees_numbers(character.who):
            return await send_to_console(request, character, "edit")
        return editor.list_screen(request.view, character, section)
    character = request.editable(character.id)
    if verb == "give":
        return await _give(request, call, character)
    if verb == "remove":
        return _remove(request, character, _find(request, call, character, section))
    typed = read_entry(call.rest(), section)
    if held := character.sheet.named(section, typed.name):
        if typed.is_only_a_name and request.view.sees_numbers(character.who):
            shown = Screen(
                lines(summary(held), clip(held.text, 2500) or None),
                [_to_editor(request, character, held)],
            )
            return editor.entry_screen(character, held) if request.is_private else shown
        return _change(request, character, held, typed)
    new = preset_named(section, typed.name) or ENTRY_TYPES[section](name=typed.name)
    if typed.change is not None:
        if typed.change < 0 or isinstance(new, Resource):
            raise _not_found(character, typed.name)
        typed.count, typed.change = typed.change, None
    if isinstance(new, Resource) and typed.maximum is None:
        typed.maximum = ask_size(call)
    typed.apply_to(new)
    if isinstance(new, Item) and new.count < 1:
        raise BadInput(_("Zero would change nothing."))
    with editing(request.table, character):
        added = character.add(new)
    return report(request, _to_editor(request, character, added))


def _change(request: Request, character: Character, entry: Entry, typed: Typed) -> Replies:
    have = (
        entry.count if isinstance(entry, Item) else entry.current if isinstance(entry, Gauge) else 0
    )
    if have + (typed.change or 0) < 0 and not request.player.is_master:
        raise Denied(Reason.NOT_ENOUGH, entry.name)
    with editing(request.table, character) as sheet:
        typed.apply_to(entry)
        if isinstance(entry, Item) and entry.count < 1:
            sheet.remove(entry)
    return report(request)


def _remove(request: Request, character: Character, entry: Entry) -> Replies:
    with editing(request.table, character) as sheet:
        sheet.remove(entry)
    return report(request)


async def _give(request: Request, call: Call, giver: Character) -> Replies:
    thing = _find(request, call, giver, Section.ITEMS, whole_line=False)
    others = [each for each in request.view.characters() if each is not giver]
    count = call.times() or call.number()
    receiver = people.typed_character(request, call, others)
    count = count or call.times() or call.number()
    people.refuse_unknown_name(call)
    call.finish()
    receiver = receiver or people.pick(request, call, _("To whom?"), others, "receiver")
    if receiver is giver:
        raise people.nobody()
    if count is None and thing.count > 1 and call.bare:
        count = call.ask_number(
            "count", _("How many?"), sorted({*range(1, min(thing.count, 9) + 1), thing.count})
        )
    give(request.table, giver, thing, receiver, 1 if count is None else count)
    return report(request)


def _bearers(request: Request, call: Call, prompt: Markup) -> tuple[list[Character], bool]:
    """Whom it is for, and whether it is to be taken off."""
    removing = call.keyword(removal_words())
    named = people.typed_characters(request, call, shortest=3 if request.player.is_master else None)
    named = named or [people.subject(request, call, prompt, before_text=True)]
    return [request.editable(each.id) for each in named], removing or call.keyword(removal_words())


_TAKE_OFF = "\n"


def _ask_name(call: Call, bearer: Character, section: Section) -> str:
    options: dict[str, str] = {entry.name: entry.name for entry in presets(section)}
    if bearer.sheet.section(section):
        options[_TAKE_OFF] = _("➖ Take one off…")
    prompt = lines(
        dotted(bearer.name, _(ENTRY_KINDS[section])), _("Type its name, or take a ready one.")
    )
    return call.ask_text("name", prompt, read_name, options)


def _wants_removal(call: Call, bearer: Character, section: Section) -> bool:
    return _ask_name(call, bearer, section) == _TAKE_OFF


def _typed_shell(request: Request, call: Call) -> Shell:
    size, stops, types = call.number(), [], damage_types(request.view)
    while kind := typed_damage_type(call, types):
        stops.append(kind)
    size = call.number() if size is None else size
    typed = Typed(str(_("Shell"))) if call.done else read_entry(call.rest(), Section.SHELLS)
    if size is not None and typed.maximum is not None:
        typed.name, typed.maximum = read_name(f"{typed.name} {typed.maximum}"), None
    size = (
        size if size is not None else typed.maximum if typed.maximum is not None else ask_size(call)
    )
    if size < 1:
        raise BadInput(_("Zero would change nothing."))
    current = size if typed.current is None else min(typed.current, size)
    return Shell(
        name=typed.name,
        text=typed.text or "",
        current=current,
        maximum=size,
        stops=list(dict.fromkeys(stops)),
    )


def _find(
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
            raise _not_found(character, call.next_word())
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
        raise Refusal(_("An NPC's sheet is secret. Do this from the console, in private."))
    options = {each: title(entries[each]) for each in candidates}
    return entries[
        call.choose(
            f"entry{character.id}", dotted(character.name, _(ENTRY_KINDS[section])), options
        )
    ]


def _not_found(character: Character, name: str) -> BadInput:
    return BadInput(
        _("{name} has nothing called “{what}”.", name=character.name, what=clip(name, 40))
    )


def _to_editor(request: Request, character: Character, entry: Entry) -> Row:
    label = _("⚙️ Mechanics")
    if request.is_private:
        return [button(label, RunFor(character.id, "entry", str(entry.id)))]
    return [link(label, request.view.link(f"edit-{character.id}"))]
