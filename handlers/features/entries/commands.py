"""/trait, /ability, /item, /resource and /counter: lists, and the one-line forms."""

from game.operations import entries
from handlers.features.entries import counters, loot, secrets
from handlers.features.entries.accepting import Borne, answer, offer
from handlers.features.entries.bearers import (
    bring_everyone_forward,
    bring_forward,
    is_given_to,
    read_bearers,
    takes_off,
)
from handlers.features.entries.giving import give_item, hand_over, is_nobodys
from handlers.features.entries.questions import ask_change, new_entry
from handlers.features.entries.screens import entry_screen, list_screen
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted, lines, plain
from handlers.framework.view import Screen
from handlers.parsing import choosing
from handlers.parsing.details.model import Details
from handlers.parsing.entries import Typed
from handlers.parsing.entry_names import (
    borne_entries,
    change_entry,
    editor_row,
    entry_meant,
    find_entry,
    known_at,
    understand,
)
from handlers.parsing.entry_verbs import Verb, read_verb
from handlers.parsing.item_lists import listed_things
from handlers.parsing.keywords import everyone_words, removal_words, take_spelt_number
from handlers.presentation.entries import summary, title
from handlers.presentation.reports import report, send_to_console
from locales import N_, _, words
from locales.forms import can_be
from rules.character import Character
from rules.entries import Entry, Resource, Section
from rules.words import fold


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
    "counter",
    topic=Topic.CHARACTER,
    summary=N_("stress, experience, money"),
    examples=N_("/counter Stress 0/10\n/counter Stress +3\n/counter Experience 50"),
)
async def counter(request: Request, call: Call) -> Replies:
    if call.bare and choosing.rules_the_campaign(request):
        return await counters.by_buttons(request, call)
    if call.next_word().islower() and call.keyword(words("create (a counter)")):
        # «Счётчик убийств» is the whole name.
        after = call.fork()
        is_named = after.keyword(words("counters, tracks")) and not can_be(
            fold(after.next_word()), "gent"
        )
        call.start_over(after.ahead if is_named else call.ahead)
    return await _list_or_change(request, call, Section.COUNTERS)


@command("loot-each", needs_campaign=True, master_only=True)
async def give_to_each(request: Request, call: Call) -> Replies:
    usual = _("Coins, Credits, Ration").unescape().split(", ")
    prompt = _("What does each of the party get? You may type it as after /item.")
    line = call.ask_text("name", prompt, str, {each: each for each in usual})
    count = call.ask_number("count", _("How many?"), (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000))
    head, colon, text = line.partition(":")
    call.start_over(f"{head} ×{count}{colon}{text}")
    party = [request.editable(each.id) for each in request.table.party]
    if not party:
        raise choosing.nobody()
    return await _add_or_change(request, call, party, Section.ITEMS, is_added=True)


@command("spend")
async def spend(request: Request, call: Call) -> Replies:
    character = request.editable(call.character)
    gauge = find_entry(request, call, character, Section.RESOURCES)
    prompt = lines(dotted(character.name, title(gauge)), _("By how much?"))
    change = ask_change(call, "change", prompt, (-1, -2, -3, -4, -5, 1, 2, 3, 4, 5))
    await change_entry(request, character, gauge, Typed(gauge.name, Details(change=change)))
    return report(request)


async def _list_or_change(request: Request, call: Call, section: Section) -> Replies:
    if diverted := await secrets.divert(request, call):
        return diverted
    is_taken = loot.takes_from_the_living(request, call)
    if (
        section is Section.ITEMS
        and not is_taken
        and (moved := await loot.typed_move(request, call))
    ):
        return moved
    can_be_given = section in (Section.ITEMS, Section.COUNTERS)
    bring_forward(call, words("reveal, disclose"), if_last=True)
    if can_be_given and not call.fork().keyword(words("give")):
        bring_everyone_forward(call)
        bring_forward(call, words("give"))
    is_shown = secrets.wants_it_shown(call)
    verbs = {Verb.REMOVE: removal_words(), Verb.ADD: words("add")}
    if can_be_given:
        verbs[Verb.GIVE] = words("give")
    verb, line = Verb.REMOVE if is_taken else call.one_of(verbs), call.ahead
    is_a_grant = section is Section.COUNTERS or call.fork().keyword(everyone_words())
    if (
        verb is Verb.GIVE
        and choosing.rules_the_campaign(request)
        and (is_a_grant or is_nobodys(request, call))
    ):
        # The GM has no purse of their own.
        verb = Verb.ADD
    if verb is Verb.GIVE:
        return await give_item(request, call, section)
    bearers = read_bearers(request, call, section, _("Whose sheet?"))
    if is_shown or secrets.wants_it_shown(call):
        return await secrets.show(request, call, bearers, section)
    verb = verb or call.one_of(verbs) or (Verb.REMOVE if takes_off(call) else None)
    if bearers[1:] and (verb is Verb.GIVE or (verb is None and call.done)):
        raise BadInput(_("Name one character for this."))
    if verb is None and call.done:
        if not request.view.sees_numbers(bearers[0].who):
            return send_to_console(request, bearers[0], "edit")
        return list_screen(request.view, bearers[0], section)
    bearers = [request.editable(each.id) for each in bearers]
    if verb is Verb.GIVE:
        return hand_over(request, call, bearers[0], section=section)
    if verb is None:
        verb = read_verb(call, bearers, section)
    elif is_taken or (verb is Verb.REMOVE and any(map(str.isdigit, call.ahead))):
        verb = read_verb(call, bearers, section, is_taken=True) or verb
    if verb is Verb.REMOVE:
        for bearer, entry in borne_entries(request, call, bearers, section):
            entries.remove(request.game, bearer.id, entry.id)
        return report(request)
    if _take_a_share(call, is_for_several=bool(bearers[1:]) and section is Section.ITEMS):
        verb = Verb.ADD
    if section is Section.ITEMS and is_given_to(line, bearers):
        verb = Verb.ADD
    return await _add_or_change(request, call, bearers, section, is_added=verb is Verb.ADD)


def _take_a_share(call: Call, *, is_for_several: bool) -> bool:
    """As in «всем по 2 пайка» and «всем по зелью»."""
    after = call.fork()
    if not after.keyword(words("each, apiece")):
        return False
    if after.next_word().lstrip("+")[:1].isdecimal():
        call.position = after.position
        return True
    if not (is_for_several and call.next_word().islower() and not after.done):
        return False
    count = take_spelt_number(after) or 1
    call.start_over(f"+{count} {after.ahead}")
    return True


async def _add_or_change(
    request: Request, call: Call, bearers: list[Character], section: Section, *, is_added: bool
) -> Replies:
    is_an_item = section is Section.ITEMS
    if is_an_item and (
        things := listed_things(call, call.ahead, known_at(request, bearers, section))
    ):
        for thing in things:
            await _add_thing(request, call, bearers, thing)
        return report(request)
    typed = understand(request, call, call.ahead, section, bearers, is_added=is_added)
    if section is Section.COUNTERS and (
        changed := counters.typed_change(request, call, bearers, typed, is_added=is_added)
    ):
        return changed
    purses = counters.purses(bearers, typed, is_added=is_added) if section is Section.ITEMS else {}
    bearers = [each for each in bearers if each.id not in purses]
    held = [entry_meant(each, section, typed) for each in bearers]
    if len(held) == 1 and held[0] and typed.is_only_a_name:
        if not _wants_one_more(request, call, bearers[0], held[0]):
            return await _show(request, bearers[0], held[0])
        typed.says.change = 1
    lacking = next((each for each, entry in zip(bearers, held, strict=True) if not entry), None)
    new = new_entry(call, lacking, section, typed) if lacking else None
    if isinstance(first := next(filter(None, held), None), Resource):
        _ask_which_figure(call, first, typed.says)
    counters.pay_in(request, call, purses, typed)
    borne: list[Borne] = []
    for bearer, entry in zip(bearers, held, strict=True):
        if entry:
            borne.append((bearer, await change_entry(request, bearer, entry, typed)))
        elif new:
            borne.append((bearer, entries.add(request.game, bearer.id, new)))
    if not borne or (new is None and typed.text is None and not typed.says.mechanics):
        return report(request)
    return answer(request, borne, typed)


async def _add_thing(request: Request, call: Call, bearers: list[Character], typed: Typed) -> None:
    purses = counters.purses(bearers, typed, is_added=True)
    counters.pay_in(request, call, purses, typed)
    for bearer in (each for each in bearers if each.id not in purses):
        if held := entry_meant(bearer, Section.ITEMS, typed):
            await change_entry(request, bearer, held, typed)
        else:
            entries.add(request.game, bearer.id, new_entry(call, bearer, Section.ITEMS, typed))


def _wants_one_more(request: Request, call: Call, bearer: Character, entry: Entry) -> bool:
    """The GM's «Борис зелье» would have given him one, if he had had none."""
    is_a_players = not bearer.is_npc and bearer.place.owner != request.user.id
    if not (entry.section is Section.ITEMS and is_a_players and not request.is_private):
        return False
    prompt = _("{name} already has this: {item}", name=bearer.name, item=title(entry))
    return call.choose("again", prompt, {True: _("➕ One more"), False: _("Only show it")})


async def _show(request: Request, character: Character, entry: Entry) -> Replies:
    if not request.view.sees_numbers(character.who):
        return send_to_console(request, character, "edit")
    if request.is_private:
        return entry_screen(character, entry)
    note, row = offer(character, entry)
    text = lines(
        clip(plain(summary(entry, whole=True)), 1000), clip(entry.text, 2400) or None, note
    )
    return Screen(text, [row, editor_row(request, character, entry)])


def _ask_which_figure(call: Call, resource: Resource, says: Details) -> None:
    """One number for a resource that is there already may be either of its two."""
    if says.maximum is None or says.current is not None or says.maximum > resource.maximum:
        return
    options = {"current": _("Now"), "maximum": _("Maximum")}
    prompt = _(
        "{name}: is {number} what is left now, or the maximum?",
        name=resource.name,
        number=says.maximum,
    )
    if call.choose("figure", prompt, options) == "current":
        says.current, says.maximum = says.maximum, None
    else:
        says.current = min(resource.current, says.maximum)
