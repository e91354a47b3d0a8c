"""Granting Inspiration and Anti-Inspiration."""

from typing import NamedTuple

from game.access import member, operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules import inspiration
from rules.errors import Denied, Reason


class Grant(NamedTuple):
    player: int
    change: int = 1
    # The character by whom the player was named.
    character: int | None = None


def check_in_play(game: Game, *, anti: bool) -> None:
    if anti and not game.table.rules.anti_inspiration:
        raise Denied(Reason.ANTI_INSPIRATION_IS_OFF)


@operation(master_only=True)
def grant(game: Game, grants: list[Grant], reason: str = "", *, anti: bool = False) -> list[Denied]:
    """One player at the cap does not stop the rest. Returns why any were passed over."""
    table, passed_over = game.table, []
    check_in_play(game, anti=anti)
    for each in grants:
        player, named = member(game, each.player), table.find(each.character)
        try:
            inspiration.grant(table, player, each.change, anti=anti, reason=reason, named=named)
        except Denied as denied:
            passed_over.append(denied)
    return passed_over


def points_of(game: Game, character_id: int, *, anti: bool) -> int:
    character = game.table.character(character_id)
    player = game.table.player_of(character)
    if player is None or game.campaign is None:
        raise Refused(Why.NO_PLAYER, name=character.name)
    return player.points.anti if anti else player.points.inspiration


@operation(master_only=True)
def set_points(game: Game, character_id: int, value: int, *, anti: bool = False) -> None:
    points_of(game, character_id, anti=anti)
    character = game.table.character(character_id)
    player = game.table.players[character.place.owner or 0]
    inspiration.set_points(game.table, player, value, anti=anti, named=character)


def points_crossing_zero(game: Game) -> tuple[set[int], set[int]]:
    """The players who have just gained their first point of a kind, and who have lost the last."""
    gained, lost = set[int](), set[int]()
    for player in game.table.players.values() if game.is_running else []:
        old, new = game.stored.saved_points(player.id), player.points
        for before, now in ((old.inspiration, new.inspiration), (old.anti, new.anti)):
            if bool(before) != bool(now):
                (gained if now else lost).add(player.id)
    return gained, lost
