"""Passing an item, or some of a counter, to another character."""

from itertools import islice

from game.operations import counters, entries
from handlers.features.entries.bearers import is_given_to
from handlers.framework.arguments import WORD, Arguments
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import choosing, people
from handlers.parsing.entry_names import find_entry
from handlers.parsing.held_names import entries_ahead
from handlers.parsing.names import find_name
from handlers.presentation.reports import report
from locales import _
from rules.character import Character
from rules.entries import Section

_MOST_WORDS = 8


@command("give")
async def give_item(request: Request, call: Call, section: Section = Section.ITEMS) -> Replies:
    section = Section.COUNTERS if call.ref == Section.COUNTERS else section
    named = people.typed_character(request, call, shortest=3 if request.player.is_master else None)
    is_given = named and is_given_to(call.text[: call.position], [named])
    if named and not is_given and _is_the_giver(request, call, named):
        return hand_over(request, call, request.editable(named.id), section=section)
    giver = choosing.implied_character(request, call) or _unnamed_giver(request, call)
    return hand_over(request, call, request.editable(giver.id), named, section=section)


def hand_over(
    request: Request,
    call: Call,
    giver: Character,
    receiver: Character | None = None,
    *,
    section: Section = Section.ITEMS,
) -> Replies:
    """The item, its count and the receiver may come in any order."""
    others = [each for each in request.nameable if each.id != giver.id]
    receiver = receiver or people.typed_character(request, call, others, shortest=None)
    count = _typed_count(call, giver)
    if not (receiver or _item_ahead(call, giver) or _item_ahead(call, giver, Section.COUNTERS)):
        receiver = people.typed_character(request, call, others, shortest=None)
    if not _item_ahead(call, giver) and _item_ahead(call, giver, Section.COUNTERS):
        # Money is handed over by the same words, whichever list it is kept in.
        section = Section.COUNTERS
    thing = find_entry(request, call, giver, section, whole_line=False)
    count = _typed_count(call) if count is None else count
    receiver = receiver or people.typed_character(request, call, others)
    count = _typed_count(call) if count is None else count
    people.refuse_unknown_name(call)
    call.finish()
    receiver = receiver or choosing.pick(request, call, _("To whom?"), others, "receiver")
    entries.check_reach(request.game, giver.id, receiver.id)
    if count is None and section is Section.COUNTERS:
        count = call.ask_number("count", _("How many?"), (1, 5, 10, 50, 100))
    elif count is None and thing.count > 1 and call.bare:
        quick = sorted({*range(1, min(thing.count, 9) + 1), thing.count})
        count = call.ask_number("count", _("How many?"), quick)
    if count == 0:
        raise BadInput(_("Zero would change nothing."))
    give = counters.pay if section is Section.COUNTERS else entries.give_item
    give(request.game, giver.id, thing.id, receiver.id, count or 1)
    return report(request)


def is_nobodys(request: Request, call: Call) -> bool:
    """Whether the line names only a receiver, and no thing that anyone could hand over."""
    start = call.position
    named = people.typed_character(request, call, shortest=None)
    is_given = named and is_given_to(call.text[start : call.position], [named])
    has_a_second = is_given and people.typed_character(request, call, shortest=None)
    call.position = start
    if not is_given or has_a_second:
        return False
    held = [e for each in request.nameable for e in (*each.sheet.items, *each.sheet.counters)]
    starts = [word.start() for word in islice(WORD.finditer(call.ahead), _MOST_WORDS)]
    is_held = any(entries_ahead(call.ahead[at:], held, shortest=3).candidates for at in starts)
    return bool(starts[1:]) and not is_held


def _is_the_giver(request: Request, call: Call, named: Character) -> bool:
    """A name that comes first is the giver's if the user runs them and the item is theirs."""
    ahead = Arguments(call.ahead)
    _typed_count(ahead, named)
    return request.controls(named) and (ahead.done or _item_ahead(ahead, named))


def _unnamed_giver(request: Request, call: Call) -> Character:
    if choosing.rules_the_campaign(request):
        return choosing.pick(request, call, _("Who gives?"), request.nameable)
    return choosing.own_character(request)


def _typed_count(arguments: Arguments, holder: Character | None = None) -> int | None:
    """A number that starts the name of one of the holder's items is not a count."""
    if holder and _item_ahead(arguments, holder):
        return None
    count = arguments.times()
    return arguments.number() if count is None else count


def _item_ahead(arguments: Arguments, holder: Character, section: Section = Section.ITEMS) -> bool:
    names = ((each.name, each.id) for each in holder.sheet.section(section))
    return bool(find_name(arguments.ahead, names, shortest_beginning=2).candidates)
