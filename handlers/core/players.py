"""Reading which player a command is about, as against which character."""

from db.models import User
from db.users import meet
from handlers.core import people
from handlers.core.call import Call, Person
from handlers.core.names import find_name
from handlers.core.request import Request
from handlers.wording.keywords import is_keyword
from locales import _, words
from rules.table import Player
from rules.words import fold


async def as_player(request: Request, person: User | Person) -> Player:
    """Points belong to the player, so someone with no character yet can be given them."""
    known = request.game.user_with(person.telegram_id)
    user = known or await meet(person.telegram_id, person.name, person.username)
    return await request.game.enrol(user)


async def typed_player(request: Request, call: Call, shortest: int = 1) -> Player | None:
    """By mention, by a character's name, or by the player's own."""
    table = request.table
    if person := people.mentioned(request, call):
        return await as_player(request, person)
    by_character = [
        (c.name, c.place.owner) for c in request.view.characters() if table.player_of(c)
    ]
    by_own_name = [(player.name, player.id) for player in table.players.values()]
    # In a reply any word may start the reason, so a mere beginning is not enough.
    beginning = None if call.invocation.replied_to else shortest
    for named in (by_character, by_own_name):
        found = find_name(call.ahead, named, is_no_name, beginning)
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


def is_no_name(word: str) -> bool:
    return is_keyword(word) or fold(word) in words("for, because")
