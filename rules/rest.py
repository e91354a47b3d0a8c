"""Short and long rests."""

from collections.abc import Iterable

from rules import companions, harm, recharging
from rules.character import Character
from rules.entries import Duration, Gauge, Refill, Secret
from rules.errors import Denied, Reason
from rules.events import Recovered, Recovery, RestTaken
from rules.health import Life
from rules.table import Table

FULL_SHORT_REST = 60

_ENDED_BY_SHORT_REST = {Duration.ROUNDS, Duration.FIGHT, Duration.SHORT_REST}


def rest(table: Table, resting: Iterable[Character], minutes: int | None) -> None:
    """A short rest of so many minutes, or with None a long one."""
    if table.in_fight:
        raise Denied(Reason.NO_REST_IN_A_FIGHT)
    table.record(RestTaken(minutes))
    for character in resting:
        if companions.is_spent(character):
            companions.send_away(table, character)
        elif character.sheet.health.life is Life.ALIVE:
            table.events += _recover(table, character, minutes)
        else:
            table.record(Recovered(character.who, could_rest=False))


def _recover(table: Table, character: Character, minutes: int | None) -> list[Recovered]:
    """What happens to secret entries is told apart."""
    sheet, long, standing = character.sheet, minutes is None, character.place.standing
    told = {secret: Recovered(character.who, secret=secret) for secret in (None, *Secret)}

    # What ends goes first: it may have been holding a maximum up or down.
    for effect in sheet.effects.copy():
        lasting = effect.duration is Duration.PERMANENT
        if effect.duration in _ENDED_BY_SHORT_REST or (long and not lasting):
            sheet.effects.remove(effect)
            told[effect.secret].ended.append(effect.name)
            harm.let_go(table, character, effect)
    if character.place.standing is not standing:
        # Its summons has ended.
        return []
    if long:
        for shell in [each for each in sheet.shells if each.temporary]:
            sheet.shells.remove(shell)
            told[shell.secret].ended.append(shell.name)
        told[None].exhaustion, sheet.exhaustion = sheet.exhaustion, 0

    gauges: list[Gauge] = [shell for shell in sheet.shells if not shell.temporary]
    for gauge in [*gauges, *sheet.resources]:
        old = gauge.current
        gauge.current = _refilled(table, old, gauge.maximum, minutes, gauge.refill)
        if gauge.current != old:
            told[gauge.secret].gauges.append(
                Recovery(gauge.name, old, gauge.current, gauge.maximum)
            )
    hp = _refilled(table, sheet.hp, sheet.max_hp, minutes, Refill.USUAL)
    if hp != sheet.hp:
        told[None].gauges.insert(0, Recovery(None, sheet.hp, hp, sheet.max_hp))
    sheet.health.damage = sheet.max_hp - hp

    kinds = recharging.BY_A_LONG_REST if long else recharging.BY_A_SHORT_REST
    for ability in recharging.recharge([character], *kinds):
        told[sheet.holder_of(ability.id).secret].recharged.append(ability.name)
    return [
        each
        for each in told.values()
        if not each.secret or each.gauges or each.ended or each.recharged
    ]


def _refilled(table: Table, current: int, maximum: int, minutes: int | None, how: Refill) -> int:
    if how is Refill.NEVER or (how is Refill.LONG_REST and minutes is not None):
        return current
    if minutes is None or how is Refill.SHORT_REST:
        return maximum
    ceiling = maximum // 2 if table.rules.short_rest_stops_at_half else maximum
    gain = maximum * min(minutes, FULL_SHORT_REST) // (2 * FULL_SHORT_REST)
    return max(current, min(current + gain, ceiling))
