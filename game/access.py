"""Who may do what. Every operation is declared here, and asks here whose a character is."""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar, cast

from game.refusals import Refused, Why
from game.transaction import Game
from game.visibility.sight import Sight
from rules.character import Character, Role
from rules.entries import Entry, Secret
from rules.errors import Denied, Reason
from rules.table import Player

P = ParamSpec("P")
T = TypeVar("T")
E = TypeVar("E", bound=Entry)
Operation: TypeAlias = Callable[Concatenate[Game, P], T]

# As "module.function".
OPERATIONS: set[str] = set()


def operation(
    *, master_only: bool = False, after_leaving: bool = False
) -> Callable[[Operation[P, T]], Operation[P, T]]:
    """Marks a function that changes the game or exports it. It checks any further right itself.

    Someone who has left the campaign's group is refused, unless it is open `after_leaving`.
    """

    def permit(game: Game) -> None:
        if game.has_left and not after_leaving:
            raise Refused(Why.LEFT_THE_GROUP)
        if master_only:
            require_master(game)

    def declare(function: Operation[P, T]) -> Operation[P, T]:
        def at_once(game: Game, /, *args: P.args, **kwargs: P.kwargs) -> T:
            permit(game)
            with game.changing():
                return function(game, *args, **kwargs)

        async def awaited(game: Game, /, *args: P.args, **kwargs: P.kwargs) -> object:
            permit(game)
            with game.changing():
                return await cast(Awaitable[object], function(game, *args, **kwargs))

        checked = awaited if iscoroutinefunction(function) else at_once
        OPERATIONS.add(f"{function.__module__.rpartition('.')[2]}.{function.__name__}")
        return cast(Operation[P, T], wraps(function)(checked))

    return declare


def require_master(game: Game) -> None:
    if not game.actor.is_master:
        raise Denied(Reason.MASTER_ONLY)


def controls(game: Game, character: Character) -> bool:
    owned = character.place.owner == game.user.id and character.place.role is Role.PLAYER
    return owned or game.actor.is_master


def known(game: Game, character_id: int) -> Character:
    """Someone whom the actor can know of. The refusal is the same as if there were nobody."""
    character = game.table.character(character_id)
    if not (controls(game, character) or Sight(game.table, game.user.id).knows(character_id)):
        raise Denied(Reason.GONE)
    return character


def controlled(game: Game, character_id: int) -> Character:
    character = known(game, character_id)
    if not controls(game, character):
        raise Refused(Why.NOT_YOUR_CHARACTER, name=character.name)
    return character


def editable(game: Game, character_id: int) -> Character:
    """One whose numbers the actor may change now, which the dying and the unconscious cannot."""
    character = controlled(game, character_id)
    if not (game.actor.is_master or character.sheet.can_act(game.table.rules)):
        raise Denied(Reason.INCAPABLE, character.name)
    return character


def held_entry(game: Game, character: Character, entry_id: int, kind: type[E]) -> E:
    entry = character.sheet.entry(entry_id)
    if not isinstance(entry, kind):
        raise Refused(Why.STALE)
    if not knows_secret(game, character, character.sheet.holder_of(entry_id).secret):
        # As for an id that nothing has.
        raise Denied(Reason.GONE)
    return entry


def knows_secret(game: Game, character: Character, secret: Secret | None) -> bool:
    return secret is None or game.seen_by(game.user.id).knows_secret(secret, character.id)


def member(game: Game, player_id: int) -> Player:
    if player_id not in game.table.players:
        raise Refused(Why.STALE)
    return game.table.players[player_id]


def own_character(game: Game) -> Character:
    if character := game.table.current_character(game.actor):
        return character
    raise Refused(Why.NO_CHARACTER)
