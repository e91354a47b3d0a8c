"""A roll without what it would tell of a hidden sheet, or without its result altogether."""

from msgspec.structs import replace

from rules.checks import Check, Origin, Term
from rules.dice import DiceRoll, Expression
from rules.dice.tokens import Name
from rules.plans import Plan
from rules.plays import Roll


def is_masked(roll: Roll) -> bool:
    """Whether it has been made, but the viewer does not learn how it fell."""
    return roll.check is not None and not roll.check.faces


def masked(roll: Roll, plan: Plan) -> Roll:
    return Roll(who=roll.who, player=roll.player, name=roll.name, plan=plan, check=Check())


def unitemised(roll: Roll) -> Roll:
    """The dice and the total, and not where the modifiers come from."""
    return replace(
        roll,
        plan=replace(roll.plan, toggles=[]),
        check=unitemised_check(roll.check) if roll.check else None,
        tie_breaks=[*map(unitemised_check, roll.tie_breaks)],
        dice=_unnamed_dice(roll.dice) if roll.dice else None,
    )


def unitemised_check(check: Check) -> Check:
    return replace(check, terms=summed(check.terms), edges=[])


def summed(terms: list[Term]) -> list[Term]:
    return [Term(sum(term.value for term in terms), Origin.ENTRY)] if terms else []


def unnamed(expression: Expression) -> Expression:
    """Its characteristics are numbered instead."""
    numbers = _numbers(expression)
    tokens = (Name(numbers[t.key]) if isinstance(t, Name) else t for t in expression.tokens)
    return replace(expression, tokens=tuple(tokens))


def _unnamed_dice(rolled: DiceRoll) -> DiceRoll:
    values = {number: rolled.values[key] for key, number in _numbers(rolled.expression).items()}
    return replace(rolled, expression=unnamed(rolled.expression), values=values)


def _numbers(expression: Expression) -> dict[str, str]:
    keys = dict.fromkeys(token.key for token in expression.tokens if isinstance(token, Name))
    return {key: str(number) for number, key in enumerate(keys)}
