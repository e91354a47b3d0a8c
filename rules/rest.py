"""Short and long rests."""

from collections.abc import Iterable

from rules.character import Character
from rules.entries import Duration, Gauge, Recharge, Refill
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
        if character.sheet.health.life is Life.ALIVE:
            table.record(_recover(table, character, minutes))
        else:
            table.record(Recovered(character.who, could_rest=False))


def _recover(table: Table, character: Character, minutes: int | None) -> Recovered:
    sheet, long = character.sheet, minutes is None
    result = Recovered(character.who)

    def refill(name: str | None, current: int, maximum: int, *, in_full: bool = False) -> int:
        new = maximum
        if minutes is not None and not in_full:
            ceiling = maximum // 2 if table.rules.short_rest_stops_at_half else maximum
            gain = maximum * min(minutes, FULL_SHORT_REST) // (2 * FULL_SHORT_REST)
            new = max(current, min(current + gain, ceiling))
        if new != current:
            result.gauges.append(Recovery(name, current, new, maximum))
        return new

    # What ends goes first: it may have been holding a maximum up or down.
    for effect in sheet.effects.copy():
        lasting = effect.duration is Duration.PERMANENT
        if effect.duration in _ENDED_BY_SHORT_REST or (long and not lasting):
            sheet.effects.remove(effect)
            result.ended.append(effect.name)
    if long:
        result.ended += [shell.name for shell in sheet.shells if shell.temporary]
        sheet.shells = [shell for shell in sheet.shells if not shell.temporary]
        result.exhaustion, sheet.exhaustion = sheet.exhaustion, 0
    gauges: list[Gauge] = [shell for shell in sheet.shells if not shell.temporary]
    for gauge in [*gauges, *sheet.resources]:
        if gauge.refill is Refill.NEVER or (gauge.refill is Refill.LONG_REST and not long):
            continue
        in_full = gauge.refill is Refill.SHORT_REST
        gauge.current = refill(gauge.name, gauge.current, gauge.maximum, in_full=in_full)
    sheet.health.damage = sheet.max_hp - refill(None, sheet.hp, sheet.max_hp)
    result.gauges.sort(key=lambda recovery: recovery.name is not None)
    for ability in sheet.every_ability():
        if ability.uses_spent and (long or ability.recharge is Recharge.SHORT_REST):
            ability.uses_spent = 0
            result.recharged.append(ability.name)
    return result
