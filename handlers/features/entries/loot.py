"""/loot: the party's stash and the gear of the fallen."""

import re
from collections.abc import Awaitable, Callable, Iterable
from itertools import chain

from msgspec.structs import replace

from game.operations import loot
from handlers.features.entries import secrets
from handlers.features.entries.bearers import bring_forward
from handlers.features.entries.loot_card import fresh_card, tell_on_the_card
from handlers.features.entries.typed_loot import (
    TypedLoot,
    choose_thing,
    read_loot,
    read_several,
    stash_words,
    thing_options,
)
from handlers.framework import forms
from handlers.framework.arguments import Arguments
from handlers.framework.buttons import Run, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Post, Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import abridged, bold, lines
from handlers.framework.view import Personal, Screen
from handlers.parsing import choosing, difficulties, people
from handlers.parsing.entries import Typed
from handlers.parsing.entry_names import known_at, understand
from handlers.parsing.entry_verbs import is_verb
from handlers.parsing.held_names import entries_ahead, secret_sheet
from handlers.parsing.item_lists import listed_things
from handlers.parsing.keywords import everyone_words, is_keyword, removal_words, taking_words
from handlers.parsing.names import find_name
from handlers.presentation.entries import title
from handlers.presentation.events import tell
from handlers.presentation.reports import report
from locales import N_, _, words
from rules.character import Character, Role
from rules.entries import Counter, Entry, Item, Section
from rules.loot import Thing, is_a_body, things_at
from rules.words import fold, mentions

_PLUS = re.compile(r"\+(?=\s*[^\W\d])")


@command(
    "loot",
    topic=Topic.CHARACTER,
    summary=N_("the party's stash and the gear of the fallen"),
    examples=N_("/loot\n/loot put Sabre"),
    needs_campaign=True,
)
async def loot_command(request: Request, call: Call) -> Replies:
    if diverted := await secrets.divert(request, call):
        return diverted
    if not call.fork().one_of(_verbs()) and _names_loot_first(request, call):
        bring_forward(call, tuple(chain(*_verbs().values())))
    if moved := await typed_move(request, call):
        return moved
    is_for_all, gives = call.fork().keyword(everyone_words()), call.keyword(words("give"))
    named = _peek(request, call, things_at(request.table))
    is_handed_out = gives or (named.characters and request.player.is_master)
    if is_handed_out and not call.fork().keyword(everyone_words()) and named.things is not None:
        return await take(request, call)
    if gives or is_for_all:
        return await forms.run(request, replace(call.invocation, command="item"))
    if call.keyword(removal_words()):
        return await leave_behind(request, call)
    is_added = call.keyword((*words("add"), *words("toss in"))) or call.match(_PLUS)
    call.keyword(words("search, show"))
    if is_added or not (call.done or _names_only_piles(request, call)):
        return await (stock if request.player.is_master else put)(request, call)
    return Post(await fresh_card(request))


async def typed_move(request: Request, call: Call) -> Replies:
    """What /item shares with /loot. None if the line is about something else."""
    verb = call.one_of(_verbs())
    if verb is None and any(mentions(call.ahead, each) for each in _to_the_stash()):
        # Whatever the verb, as in «кинуть в общак лук».
        if is_verb(fold(call.next_word())):
            call.skip(len(call.next_word()))
            verb = put
        elif _without_an_ending(call.ahead, _to_the_stash()) != call.ahead:
            verb = put
    if verb is None:
        return None
    request.game.the_campaign()
    return await verb(request, call)


def _verbs() -> dict[Callable[[Request, Call], Awaitable[Replies]], tuple[str, ...]]:
    return {take: words("take, pick up"), put: words("put, stow"), split: words("split, share")}


def _names_loot_first(request: Request, call: Call) -> bool:
    """As «монеты поделить» does, and «Приказ взять мост» does not."""
    own = request.table.current_character(request.player)
    things = [
        *(item for _pile, item in things_at(request.table)),
        *(own.sheet.items if own else []),
    ]
    after = call.fork()
    difficulties.number(after)
    return bool(entries_ahead(after.ahead, things, shortest=None).candidates)


def takes_from_the_living(request: Request, call: Call) -> bool:
    """Takes the verb of the GM's «забрать у Бориса кинжал», which is not about loot."""
    after = call.fork()
    if not (choosing.rules_the_campaign(request) and after.keyword(taking_words())):
        return False
    position = after.position
    while not (after.done or after.keyword(words("from, off"))):
        after.skip(len(after.next_word()))
    named = find_name(after.ahead, ((e.name, e) for e in request.nameable), is_keyword, None)
    piles = ((each.name, each) for each in request.table.characters.values() if is_a_body(each))
    if not named.candidates or find_name(after.ahead, piles, is_keyword, None).candidates:
        return False
    call.position = position
    return True


@command("pickup", needs_campaign=True)
async def take(request: Request, call: Call) -> Replies:
    parts = read_several(request, call, [*things_at(request.table)])
    wanted = [_settle_taking(request, call, each, number) for number, each in enumerate(parts)]
    for pile, item, taker, count in chain(*wanted):
        loot.take(request.game, pile.id, item.id, taker.id, count)
    return await _report(request, call)


def _settle_taking(
    request: Request, call: Call, typed: TypedLoot, number: int
) -> list[tuple[Character, Item, Character, int]]:
    """Each thing with its pile, its taker and a count. `number` keeps the questions apart."""
    offered, part = things_at(request.table), str(number or "")
    things = typed.narrowed(offered)
    if call.ref:
        _pile, wanted = loot.find(request.game, call.ref_number(), call.ref_number(1))
        things = [(p, i) for p, i in offered if (p.id, i.id) == (call.ref_number(), wanted.id)]
    if not (typed.is_everything and things):
        things = [
            choose_thing(call, things, always=typed.things is None and not call.ref, part=part)
        ]
    taker = _taker(request, call, typed, things[0][1])
    return [
        (pile, item, taker, item.count if typed.is_everything else _count(call, typed, item, part))
        for pile, item in things
    ]


@command("store", needs_campaign=True)
async def put(request: Request, call: Call) -> Replies:
    if choosing.rules_the_campaign(request):
        giver = people.typed_character(request, call, shortest=None)
        if giver is None and not call.done:
            return await stock(request, call)
        giver = giver or choosing.pick(request, call, _("Who gives?"), request.nameable)
    else:
        own = choosing.controllable(request)
        giver = people.typed_character(request, call, own, None) or choosing.own_character(request)
    giver = request.editable(giver.id)
    held: list[Entry] = [*giver.sheet.items, *giver.sheet.counters]
    typed = read_loot(request, call, [(giver, each) for each in held])
    entries = held if typed.things is None else [entry for _holder, entry in typed.things]
    if not entries:
        raise Refusal(_("Nothing here yet."))
    entry = entries[0]
    if entries[1:] or typed.things is None:
        if not request.view.sees_numbers(giver.who):
            raise secret_sheet()
        options = {each.id: title(each) for each in entries}
        entry = giver.sheet.entry(call.choose("thing", _("What goes to the stash?"), options))
    await loot.put(request.game, giver.id, entry.id, _count(call, typed, entry))
    return await _report(request, call)


@command("share", needs_campaign=True)
async def split(request: Request, call: Call) -> Replies:
    offered, own = things_at(request.table), request.table.current_character(request.player)
    carried = [(own, item) for item in own.sheet.items] if own and not call.done else []
    start = call.position
    try:
        typed = read_loot(request, call, [*offered, *carried])
    except BadInput:
        if not request.player.is_master:
            raise
        call.position = start
        return await _split_a_reward(request, call)
    things = typed.narrowed(offered) or typed.narrowed(carried)
    things = [each for each in things if each[1].count > 1] or things
    source, item = choose_thing(call, things, always=typed.things is None)
    among = [each.id for each in typed.characters]
    loot.split(request.game, source.id, item.id, typed.count or item.count, among)
    return await _report(request, call)


@command("gather", needs_campaign=True)
async def gather(request: Request, call: Call) -> Replies:
    await loot.gather(request.game, _ids(_on_the_fallen(request)))
    return await _report(request, call)


@command("quartermaster", needs_campaign=True, master_only=True)
async def masters_menu(request: Request, call: Call) -> Replies:
    labels = {
        "stock": _("➕ A new thing"),
        "each": _("🎁 Give to each"),
        "leave": _("🗑 Leave something behind"),
    }
    keys = [
        button(label, Run(request.view.campaign, f"loot-{name}")) for name, label in labels.items()
    ]
    return Screen(_("🎒 <b>Loot</b>"), grid(keys, 1), Personal.IN_THE_GROUP)


@command("loot-stock", needs_campaign=True, master_only=True)
async def stock(request: Request, call: Call) -> Replies:
    line = _stock_line(call)
    listed = listed_things(call, line, known_at(request, [], Section.ITEMS))
    for typed in listed or [understand(request, call, line, Section.ITEMS, [])]:
        await loot.stock(request.game, _new_item(typed))
    return report(request)


@command("loot-leave", needs_campaign=True, master_only=True)
async def leave_behind(request: Request, call: Call) -> Replies:
    offered = things_at(request.table)
    typed = read_loot(request, call, [*offered])
    things = typed.narrowed(offered)
    if typed.things is not None or not things:
        things = [choose_thing(call, things)]
    elif not (typed.is_everything or typed.piles):
        options, fallen = thing_options(things), thing_options(_on_the_fallen(request))
        chosen = call.choose_many("things", _("What is left behind?"), options, fallen)
        things = [each for key, each in zip(options, things, strict=True) if key in chosen]
    loot.leave_behind(request.game, _ids(things))
    return report(request)


async def _split_a_reward(request: Request, call: Call) -> Replies:
    """The GM splits what is not in the stash yet."""
    call.start_over(_without_an_ending(call.ahead, words("evenly, among all")))
    item = _new_item(understand(request, call, _stock_line(call), Section.ITEMS, []))
    if item.count == 1:
        raise BadInput(_("There is nothing like that among the loot. See /loot."))
    stash, stack = await loot.stock(request.game, item)
    loot.split(request.game, stash.id, stack.id, item.count)
    return report(request)


def _stock_line(call: Call) -> str:
    prompt = _("Type it as you would after /item, such as: Medkit x3")
    line = call.ahead or call.ask_text("name", prompt, str)
    typed_line = Arguments(_without_an_ending(line, _to_the_stash()))
    return typed_line.ahead if typed_line.keyword(_to_the_stash()) else typed_line.text


def _new_item(typed: Typed) -> Item:
    count = typed.says.count or typed.says.change
    if count is not None and count < 1:
        raise BadInput(_("To take something out: /item take"))
    return typed.as_a_stack()


def _to_the_stash() -> list[str]:
    return [f"{lead} {stash}" for lead in words("to, into") for stash in stash_words()]


def _without_an_ending(text: str, endings: Iterable[str]) -> str:
    typed = text.rstrip(" .!").split()
    for parts in sorted(map(str.split, endings), key=len, reverse=True):
        if typed[len(parts) :] and [*map(fold, typed[-len(parts) :])] == parts:
            return " ".join(typed[: -len(parts)])
    return text


def _names_only_piles(request: Request, call: Call) -> bool:
    return _peek(request, call, []).piles is not None


def _peek(request: Request, call: Call, offered: list[Thing]) -> TypedLoot:
    """Reads the line without moving along it. Blank if it is about something else."""
    start = call.position
    try:
        return read_loot(request, call, [*offered])
    except BadInput:
        return TypedLoot()
    finally:
        call.position = start


def _taker(request: Request, call: Call, typed: TypedLoot, item: Item) -> Character:
    if typed.characters[1:]:
        raise BadInput(_("Name one character for this."))
    if typed.characters:
        return request.editable(typed.characters[0].id)
    if request.player.is_master:
        friends = [each for each in request.table.scene if not each.is_npc]
        return choosing.pick(request, call, lines(bold(item.name), _("To whom?")), friends)
    return choosing.own_character(request)


def _count(call: Call, typed: TypedLoot, entry: Entry, part: str = "") -> int:
    have = entry.current if isinstance(entry, Counter) else getattr(entry, "count", 1)
    if typed.count or typed.is_everything or have == 1:
        return typed.count or have
    quick = sorted({*range(1, min(have, 4) + 1), max(1, have)})
    return call.ask_number(f"count{part}", lines(bold(title(entry)), _("How many?")), quick)


def _on_the_fallen(request: Request) -> list[Thing]:
    """The open gear of fallen NPCs. A dead player character's is taken only by name."""
    things = things_at(request.view.table)
    return [
        (pile, item) for pile, item in things if pile.place.role is Role.NPC and not item.secret
    ]


def _ids(things: list[Thing]) -> list[tuple[int, int]]:
    return [(pile.id, item.id) for pile, item in things]


async def _report(request: Request, call: Call) -> Replies:
    """A tap on the loot card gets only a toast, since the card lists what has been done."""
    if not call.card:
        return report(request)
    events = request.game.events if request.is_private else request.take_unshown()
    await tell_on_the_card(request, events)
    return Toast(abridged(tell(request.view, events), 180) or _("Nothing has changed."))
