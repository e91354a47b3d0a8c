"""The GM sets a derived figure by hand. What traits and effects add stays on top of it."""

from rules import harm
from rules.character import Character
from rules.editing import Field
from rules.errors import Denied, Reason
from rules.health import Life, Method
from rules.limits import Limit
from rules.mechanics import Kind
from rules.ranks import Stat
from rules.sheet import BOOK_SPEED
from rules.table import Table


def set_figure(table: Table, character: Character, field: Field, value: int | None) -> None:
    """None gives the figure back to the rules."""
    sheet, health = character.sheet, character.sheet.health
    Limit.NUMBER.check(value or 0)
    match field:
        case Field.MAX_HP if value is None:
            health.method = Method.ROLLED if health.rolled else Method.AVERAGE
            health.roll_missing(sheet.ranks[Stat.BODY], table.dice)
        case Field.MAX_HP:
            health.method, health.fixed = (
                Method.FIXED,
                max(1, value or 0) - sheet.bonus(Kind.MAX_HEALTH),
            )
        case Field.HP:
            if (value or 0) > sheet.max_hp:
                set_figure(table, character, Field.MAX_HP, value)
            harm.set_hp(table, character, value or 0)
        case Field.DEFENCE:
            sheet.defence_shift = (
                0 if value is None else sheet.defence_shift + value - sheet.defence
            )
        case Field.SPEED:
            sheet.base_speed = (
                BOOK_SPEED if value is None else max(0, value) - sheet.bonus(Kind.SPEED)
            )
        case Field.EXHAUSTION_STEP:
            sheet.scale.step = None if value is None else max(1, value)
        case Field.TURNS_LEFT if health.life is Life.DYING:
            health.turns_left = max(1, value or 0)
        case _:
            raise Denied(Reason.NOT_DYING, character.name)
