"""/inspire and /anti."""

from db.models import User
from db.users import meet
from handlers.core import people
from handlers.core.call import Call, Person
from handlers.core.declare import Topic, command
from handlers.core.names import find_name
from handlers.core.refusals import BadInput
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.plays.rerolling import redraw_open_rolls
from handlers.reports import report
from handlers.wording.keywords import everyone_words, is_keyword
from locales import N_, _
from rules import inspiration
from rules.errors import Denied, Reason
from rules.table import Player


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


async def as_player(request: Request, person: User | Person) -> Player:
    """Points belong to the player, so someone with no character yet can be given them."""
    known = request.game.user_with(person.telegram_id)
    user = known or await meet(person.telegram_id, person.name, person.username)
    return await request.game.enrol(user)


async def typed_player(request: Request, call: Call) -> Player | None:
    """By mention, by a character's name, or by the player's own."""
    table = request.table
    if person := people.mentioned(request, call):
        return await as_player(request, person)
    by_character = [
        (c.name, c.place.owner) for c in request.view.characters() if table.player_of(c)
    ]
    by_own_name = [(player.name, player.id) for player in table.players.values()]
    # In a reply any word may start the reason, so a mere beginning is not enough.
    shortest = None if call.invocation.replied_to else 1
    for named in (by_character, by_own_name):
        found = find_name(call.ahead, named, is_keyword, shortest)
        if players := [table.players[each] for each in found.candidates if each]:
            chosen = players[0].id
            if len(players) > 1:
                prompt = _("Which one is “{name}”?", name=call.ahead[: found.length])
                chosen = call.choose(
                    f"name{call.position}", prompt, player_options(request, players)
                )
            call.skip(found.length)
            return table.players[chosen]
    return None


def player_options(request: Request, players: list[Player]) -> dict[int, str]:
    names = {player.id: request.table.name_of(player) for player in players}
    return {
        player.id: player.name
        if names[player.id] == player.name
        else f"{names[player.id]} ({player.name})"
        for player in players
    }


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
    while player := await typed_player(request, call):
        if player not in players:
            players.append(player)
        if not call.text[call.position :].lstrip().startswith(","):
            break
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
