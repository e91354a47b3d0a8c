"""Dice that an entry adds to a check or to damage."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.dice import Expression
from rules.dice.tokens import DiceTerm, Symbol
from rules.entries import Entry
from rules.mechanics import Kind, Mechanic


def added_to(
    expression: Expression | None,
    kind: Kind,
    mechanics: Iterable[tuple[Entry, Mechanic]],
    *,
    named: bool,
) -> Expression | None:
    """Everyone who sees the roll sees the names, so a secret entry's dice come without one."""
    for entry, mechanic in mechanics:
        if mechanic.kind is not kind or not mechanic.value:
            continue
        expression = expression or Expression(())
        sign = Symbol("−" if mechanic.value < 0 else "+", unary=not expression.tokens)
        signs = () if sign.unary and mechanic.value > 0 else (sign,)
        tokens = (*expression.tokens, *signs, DiceTerm(abs(mechanic.value), mechanic.sides))
        note = [(len(tokens), entry.name)] if named and not entry.secret else []
        expression = replace(expression, tokens=tokens, notes=(*expression.notes, *note))
    return expression
