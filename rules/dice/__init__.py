"""Dice notation: `parse` reads it, and `roll` turns it into a result that keeps every die."""

from rules.dice.arithmetic import evaluate
from rules.dice.errors import BadNotation, DivisionByZero, NoExpression, Problem
from rules.dice.expression import Expression
from rules.dice.parser import Vocabulary, parse, parse_start
from rules.dice.pieces import Face, NamedValue, Piece, Pool
from rules.dice.rolling import Dice, DiceRoll, roll
from rules.dice.tokens import Constant, Symbol

__all__ = [
    "BadNotation",
    "Constant",
    "Dice",
    "DiceRoll",
    "DivisionByZero",
    "Expression",
    "Face",
    "NamedValue",
    "NoExpression",
    "Piece",
    "Pool",
    "Problem",
    "Symbol",
    "Vocabulary",
    "evaluate",
    "parse",
    "parse_start",
    "roll",
]
