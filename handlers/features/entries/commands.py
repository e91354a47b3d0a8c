"""/trait, /ability, /item and /resource: lists, and the one-line forms."""

from game.operations import entries
from handlers.features.entries import editor
from handlers.features.entries.giving import give_item, hand_over
from handlers.features.entries.questions import ask_size
from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted, lines, signed
from handlers.framework.view import Screen
from handlers.parsing import people
from handlers.parsing.entries import Typed, read_entry
from handlers.parsing.entry_names import (
    change_entry,
    editor_row,
    entry_called,
    find_entry,
    not_found,
)
from handlers.parsing.keywords import removal_words
from handlers.presentation.entries import summary, title
from handlers.presentation.reports import report, send_to_console
from locales import N_, _, words
from rules.character import Character
from rules.entries import Entry, Resource, Section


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


@command("spend")
async def spend(request: Request, call: Call) -> Replies:
    character = request.editable(call.character)
    gauge = find_entry(request, call, character, Section.RESOURCES)
    quick = {value: signed(value) for value in (-1, -2, -3, -4, -5, 1, 2, 3, 4, 5)}
    prompt = lines(dotted(character.name, title(gauge)), _("By how much?"))
    change = call.ask_optional_number("change", prompt, quick, negative=True)
    change_entry(request, character, gauge, Typed(change=change))
    return report(request)


async def _list_or_change(request: Request, call: Call, section: Section) -> Replies:
    verbs = {"remove": removal_words(), "add": words("add")}
    if section is Section.ITEMS:
        verbs["give"] = words("give")
    verb = call.one_of(verbs)
    if verb == "give":
        return await give_item(request, call)
    character = people.subject(request, call, _("Whose sheet?"), before_text=True)
    if call.position:
        people.refuse_a_second_subject(request, call, listed=True)
    verb = verb or call.one_of(verbs)
    if verb is None and call.done:
        if not request.view.sees_numbers(character.who):
            return send_to_console(request, character, "edit")
        return editor.list_screen(request.view, character, section)
    character = request.editable(character.id)
    if verb == "give":
        return hand_over(request, call, character)
    if verb == "remove":
        entry = find_entry(request, call, character, section)
        entries.remove(request.game, character.id, entry.id)
        return report(request)
    # The name and the text have a limit each, which the sheet checks.
    line = call.ahead.strip()
    typed = _counted(character, line) if section is Section.ITEMS else None
    typed = typed or read_entry(line, section)
    held = character.sheet.named(section, typed.name)
    if held is None and typed.is_only_a_change:
        held = entry_called(character, section, typed.name)
    if held is None:
        return _add(request, call, character, section, typed)
    if typed.is_only_a_name:
        return await _show(request, character, held)
    if isinstance(held, Resource):
        _ask_which_figure(call, held, typed)
    change_entry(request, character, held, typed)
    return report(request)


async def _show(request: Request, character: Character, entry: Entry) -> Replies:
    if not request.view.sees_numbers(character.who):
        return send_to_console(request, character, "edit")
    if request.is_private:
        return editor.entry_screen(character, entry)
    text = lines(summary(entry), clip(entry.text, 2500) or None)
    return Screen(text, [editor_row(request, character, entry)])


def _ask_which_figure(call: Call, resource: Resource, typed: Typed) -> None:
    """One number for a resource that is there already may be either of its two."""
    if typed.maximum is None or typed.current is not None or typed.maximum > resource.maximum:
        return
    options = {"current": _("Now"), "maximum": _("Maximum")}
    prompt = _(
        "{name}: is {number} what is left now, or the maximum?",
        name=resource.name,
        number=typed.maximum,
    )
    if call.choose("figure", prompt, options) == "current":
        typed.current, typed.maximum = typed.maximum, None
    else:
        typed.current = min(resource.current, typed.maximum)


def _add(
    request: Request, call: Call, character: Character, section: Section, typed: Typed
) -> Replies:
    new = typed.blank_or_preset(section)
    if typed.change is not None:
        if typed.change < 0 or isinstance(new, Resource):
            raise not_found(character, typed.name)
        typed.count, typed.change = typed.change, None
    if isinstance(new, Resource) and typed.maximum is None:
        typed.maximum = ask_size(call)
    typed.apply_to(new)
    if 0 in (typed.count, typed.maximum):
        raise BadInput(_("Zero would change nothing."))
    added = entries.add(request.game, character.id, new)
    return report(request, editor_row(request, character, added))


def _counted(character: Character, line: str) -> Typed | None:
    """A bare number after an item that is held is its count; after a new name it is part of it."""
    name, _space, digits = " ".join(line.split()).rpartition(" ")
    count = Arguments(digits).number()
    if count is None or character.sheet.named(Section.ITEMS, f"{name} {digits}"):
        return None
    return Typed(name, count=count) if character.sheet.named(Section.ITEMS, name) else None
