"""Reading which player a command is about, as against which character."""

from db.models import User
from db.users import meet
from game.operations import campaigns
from handlers.framework.call import Call, Person
from handlers.framework.request import Request
from handlers.parsing import people
from handlers.parsing.keywords import is_keyword
from handlers.parsing.names import find_name
from locales import _, words
from rules.character import Character
from rules.table import Player
from rules.words import fold


async def as_player(request: Request, person: User | Person) -> Player:
    """Points belong to the player, so someone with no character yet can be given them."""
    known = request.game.user_with(person.telegram_id)
    user = known or await meet(person.telegram_id, person.name, person.username)
    return await campaigns.enrol(request.game, user)


async def typed_player(request: Request, call: Call) -> Player | None:
    # In a reply any word may be free text, so a mere beginning is not enough.
    found = await typed_player_with_character(
        request, call, None if call.invocation.replied_to else 1
    )
    return found[0] if found else None


async def typed_player_with_character(
    request: Request, call: Call, shortest: int | None
) -> tuple[Player, Character | None] | None:
    """By mention, by a character's name, or by the player's own."""
    table = request.table
    if person := people.mentioned(request, call):
        return await as_player(request, person), None
    by_character: list[tuple[str, tuple[int, Character | None]]] = [
        (each.name, (player.id, each))
        for each in request.nameable
        if (player := table.player_of(each))
    ]
    by_own_name = [(player.name, (player.id, None)) for player in table.players.values()]
    for named in (by_character, by_own_name):
        found = find_name(call.ahead, named, is_no_name, shortest)
        if characters := dict(found.candidates):
            chosen = next(iter(characters))
            if len(characters) > 1:
                prompt = _("Which one is “{name}”?", name=call.ahead[: found.length])
                options = player_options(request, [table.players[each] for each in characters])
                chosen = call.choose(f"name{call.position}", prompt, options)
            call.skip(found.length)
            return table.players[chosen], characters[chosen]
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
