"""/inspire and /anti."""

import re

from handlers.core import people
from handlers.core.call import Call
from handlers.core.declare import Topic, command
from handlers.core.players import as_player, is_no_name, player_options, typed_player
from handlers.core.refusals import BadInput
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.plays.rerolling import redraw_open_rolls
from handlers.reports import report
from handlers.wording.keywords import and_words, everyone_words
from locales import N_, _
from rules import inspiration
from rules.errors import Denied, Reason
from rules.table import Player

_FRACTION = re.compile(r"[-+−]?[0-9]+[.,][0-9]")


@command(
    "inspire",
    topic=Topic.MASTER,
    summary=N_("grant Inspiration"),
    examples=N_("/inspire Mira\n/inspire Mira 2 for the joke\n/inspire all\n/inspire Mira -1"),
    needs_campaign=True,
    master_only=True,
)
async def inspire(request: Request, call: Call) -> Replies:
    return await _grant(request, call, anti=False)


@command(
    "anti",
    topic=Topic.MASTER,
    summary=N_("grant Anti-Inspiration, if it is on"),
    examples=N_("/anti Mira"),
    needs_campaign=True,
    master_only=True,
)
async def anti(request: Request, call: Call) -> Replies:
    if not request.table.rules.anti_inspiration:
        raise Denied(Reason.ANTI_INSPIRATION_IS_OFF)
    return await _grant(request, call, anti=True)


async def _grant(request: Request, call: Call, *, anti: bool) -> Replies:
    table, players = request.table, await _typed_players(request, call)
    change = call.integer()
    if not players and change is not None:
        players = await _typed_players(request, call)
    if not players and call.invocation.replied_to:
        players = [await as_player(request, call.invocation.replied_to)]
    if not players:
        if change is None:
            _refuse_a_name(request, call)
        players = _choose_players(request, call)
        if change is None:
            change = call.ask_number("change", _("How many?"), (1, 2, 3, -1), negative=True)
    if _FRACTION.match(call.ahead):
        raise BadInput(_("I need a whole number here, such as 7."))
    if change == 0:
        raise BadInput(_("Zero would change nothing."))
    reason, refusal = call.rest(), None
    for player in players:
        try:
            inspiration.grant(table, player, change or 1, anti=anti, reason=reason)
        except Denied as denied:
            # One player at the cap does not stop a grant to all.
            refusal = denied
    if refusal and not table.events:
        raise refusal
    return report(request), await redraw_open_rolls(request, {player.id for player in players})


def _refuse_a_name(request: Request, call: Call) -> None:
    if is_no_name(call.next_word()):
        return
    if npc := people.typed_character(request, call):
        raise BadInput(_("{name} has no player, and Inspiration goes to players.", name=npc.name))
    people.refuse_unknown_name(call)


def _at_the_table(request: Request) -> list[Player]:
    table = request.table
    return [player for player in table.players.values() if table.characters_of(player)]


async def _typed_players(request: Request, call: Call) -> list[Player]:
    if call.keyword(everyone_words()):
        return _at_the_table(request)
    players: list[Player] = []
    end = call.position
    # After a comma the reason may begin, and its first word may well be a short one.
    while player := await typed_player(request, call, 3 if players else 1):
        if player not in players:
            players.append(player)
        end = call.position
        if not (call.keyword(and_words()) or call.text[end:].lstrip().startswith(",")):
            break
    call.position = end
    return players


def _choose_players(request: Request, call: Call) -> list[Player]:
    players = _at_the_table(request)
    if not players:
        raise people.nobody()
    options = player_options(request, players) | (
        {0: _("👥 The whole party")} if players[1:] else {}
    )
    chosen = call.choose("who", _("To whom?"), options)
    return [request.table.players[chosen]] if chosen else players
