"""Inspiration and anti-inspiration: the points themselves."""

from rules.character import Character, Who
from rules.errors import Denied, Reason
from rules.events import PointsGranted
from rules.limits import Limit
from rules.plays import Gift
from rules.table import Player, Table


def grant(
    table: Table,
    player: Player,
    change: int,
    *,
    anti: bool,
    reason: str = "",
    named: Character | None = None,
) -> None:
    """A negative change takes points back. `named` is which of the player's characters is told."""
    points, name = player.points, named.name if named else table.name_of(player)
    if anti and not table.rules.anti_inspiration:
        raise Denied(Reason.ANTI_INSPIRATION_IS_OFF)
    old = points.anti if anti else points.inspiration
    cap = None if anti else table.rules.inspiration_cap
    # A cap that was lowered takes nothing away.
    new = max(0, old + change if cap is None else min(old + change, max(cap, old)))
    Limit.NUMBER.check(new)
    if new == old and change > 0:
        raise Denied(Reason.INSPIRATION_AT_CAP, name)
    if new == old:
        raise Denied(Reason.NO_ANTI_INSPIRATION if anti else Reason.NO_INSPIRATION, name)
    if anti:
        points.anti = new
    else:
        points.inspiration = new
    capped, who = new < old + change, named.who if named else _played_by(table, player)
    table.record(PointsGranted(player.id, name, new - old, new, anti, reason, capped, who))


def set_points(
    table: Table, player: Player, value: int, *, anti: bool, named: Character | None = None
) -> None:
    """The GM's override, which no cap binds."""
    Limit.NUMBER.check(value)
    field, value = "anti" if anti else "inspiration", max(0, value)
    if change := value - getattr(player.points, field):
        setattr(player.points, field, value)
        who = named.who if named else _played_by(table, player)
        name = who.name if who else player.name
        table.record(PointsGranted(player.id, name, change, value, anti, who=who))


def _played_by(table: Table, player: Player) -> Who | None:
    character = table.current_character(player)
    return character.who if character else None


def has_point(table: Table, player_id: int | None) -> bool:
    player = table.players.get(player_id or 0)
    return player is not None and player.points.inspiration > 0


def has_anti_point(table: Table, player_id: int | None) -> bool:
    player = table.players.get(player_id or 0)
    return table.rules.anti_inspiration and player is not None and player.points.anti > 0


def spend(table: Table, player_id: int) -> str:
    """Takes one point and returns the name of whoever paid."""
    player = table.players.get(player_id)
    if player is None or not has_point(table, player_id):
        raise Denied(Reason.NO_INSPIRATION, table.name_of(player) if player else "")
    player.points.inspiration -= 1
    return table.name_of(player)


def spend_anti(table: Table, holder_id: int | None) -> str:
    holder = table.players.get(holder_id or 0)
    if not table.rules.anti_inspiration:
        raise Denied(Reason.ANTI_INSPIRATION_IS_OFF)
    if holder is None or not holder.points.anti:
        raise Denied(Reason.NO_ANTI_INSPIRATION, table.name_of(holder) if holder else "")
    holder.points.anti -= 1
    return table.name_of(holder)


def can_be_gifted(table: Table, receiver_id: int | None) -> bool:
    others = (player for player in table.players if player != receiver_id)
    return receiver_id is not None and any(has_point(table, other) for other in others)


def standing_gift(table: Table, gift: Gift | None) -> Gift | None:
    """An offer lapses when its giver has spent the point elsewhere."""
    return gift if gift and has_point(table, gift.giver) else None


def offer(table: Table, giver: Player, receiver_id: int | None, current: Gift | None) -> Gift:
    """Nothing is paid until the gift is taken, and it never reaches the receiver's balance."""
    if giver.id == receiver_id or receiver_id is None:
        raise Denied(Reason.GIFT_TO_SELF)
    if not has_point(table, giver.id):
        raise Denied(Reason.NO_INSPIRATION, table.name_of(giver))
    if standing := standing_gift(table, current):
        raise Denied(Reason.GIFT_ALREADY_OFFERED, standing.name)
    return Gift(giver.id, table.name_of(giver))
