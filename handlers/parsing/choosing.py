"""Whom a command is about when no name is typed: one's own, one implied, or one of the buttons."""

from collections.abc import Sequence

from markupsafe import Markup

from db.models import User
from game.refusals import Refused, Why
from handlers.framework.call import Call, Person
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.request import Request
from handlers.framework.text import short_name
from locales import _
from rules.character import Character
from rules.words import fold


def options(request: Request, characters: Sequence[Character]) -> dict[int, str]:
    """Names for buttons. Namesakes are told apart by their players, or failing that by number."""
    labels, names = {}, {each.id: fold(each.name) for each in characters}
    for character in characters:
        namesakes = [each for each in characters if names[each.id] == names[character.id]]
        player = request.table.player_of(character)
        if len(namesakes) == 1:
            labels[character.id] = short_name(character.name, 36)
        elif player and [request.table.player_of(each) for each in namesakes].count(player) == 1:
            labels[character.id] = f"{short_name(character.name)} ({player.name})"
        else:
            labels[character.id] = (
                f"{short_name(character.name)} ({namesakes.index(character) + 1})"
            )
    offstage = {each.id for each in characters if each.who.offstage}
    return {key: f"🙈 {label}" if key in offstage else label for key, label in labels.items()}


def character_of(request: Request, person: User | Person) -> Character:
    user = request.game.user_with(person.telegram_id)
    if user and (character := request.table.current_character(request.table.players[user.id])):
        return character
    raise Refusal(_("{name} has no character here yet.", name=person.name))


def implied_character(request: Request, call: Call) -> Character | None:
    """The one whose button was pressed, or whose player was replied to."""
    if call.invocation.character:
        character = request.table.character(call.invocation.character)
        if not (request.controls(character) or request.view.knows(character)):
            raise Stale
        return character
    replied_to = call.invocation.replied_to
    return character_of(request, replied_to) if replied_to and request.player.is_master else None


def own_character(request: Request) -> Character:
    if character := request.table.current_character(request.player):
        return character
    raise Refused(Why.NO_CHARACTER)


def rules_the_campaign(request: Request) -> bool:
    return request.game.campaign is not None and request.player.is_master


def pick(
    request: Request, call: Call, prompt: Markup, pool: Sequence[Character], key: str = "who"
) -> Character:
    if not pool:
        raise nobody()
    return request.table.character(call.choose(key, prompt, options(request, pool)))


def pick_if_several(
    request: Request, call: Call, prompt: Markup, pool: Sequence[Character]
) -> Character:
    return pool[0] if len(pool) == 1 else pick(request, call, prompt, pool)


def controllable(request: Request) -> list[Character]:
    """Those whom the sender controls, and may name in this chat."""
    return [each for each in request.nameable if request.controls(each)]


def nobody() -> Refusal:
    return Refusal(_("There is nobody to choose from yet."))
