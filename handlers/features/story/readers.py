"""The players whom the GM's private message is for."""

from markupsafe import Markup

from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import joined
from handlers.parsing import choosing, people
from locales import _
from rules.table import Player


def typed_readers(request: Request, call: Call) -> list[Player]:
    """The players of the characters whose names are typed next."""
    start = call.position
    named = people.typed_characters(request, call, shortest=None, before_text=True)
    typed = call.text[start : call.position]
    if named[1:] and "," in typed and not call.ahead.startswith(":"):
        # In «Торн, Мира — предатель» the second name is what is being said.
        options = {True: joined(e.name for e in named), False: named[0].name}
        if not call.choose("readers", _("For whom?"), options, columns=1):
            named = named[:1]
            call.position = start + typed.index(",")
    players = {}
    for character in named:
        player = request.table.player_of(character)
        if player is None:
            raise BadInput(_("{name} has no player to write to.", name=character.name))
        players[player.id] = player
    return list(players.values())


def chosen_readers(request: Request, call: Call) -> list[Player]:
    table = request.table
    players = {e.id: table.name_of(e) for e in table.players.values() if not e.is_master}
    if not players:
        raise choosing.nobody()
    return [table.players[each] for each in call.choose_many("who", _("For whom?"), players)]


def message_text(call: Call) -> str:
    return call.rest().lstrip(":,—– ").strip()


def undelivered_note(request: Request, readers: list[Player]) -> Markup | None:
    absent = [each for each in readers if not request.game.users[each.id].has_private_chat]
    names = joined(request.table.name_of(each) for each in absent)
    told = _("⏳ No private chat with me yet: {names}. It waits until they open one.", names=names)
    return told if absent else None
