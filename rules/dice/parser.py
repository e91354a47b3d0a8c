"""Splits typed text into an expression and its label.

    roll    = [number "x"] sum
    sum     = ["+"] operand {operator operand}
    operand = {"-"} (dice | number | word | "(" sum ")")

Precedence is left to the arithmetic.
"""

import re
from collections.abc import Callable
from itertools import takewhile

from rules.dice.errors import BadNotation, NoExpression, Problem
from rules.dice.expression import Expression
from rules.dice.terms import DICE_TERM, DIE_LETTER, LETTER, SIDES, read_dice_term, read_number
from rules.dice.tokens import Constant, Name, Symbol, SymbolText, Token
from rules.limits import Limit

Vocabulary = Callable[[str], str | None]
"""Gives the key of the term that a typed word names, or None."""

_DASH = "[-−–—]"
_OPERATORS: dict[str, SymbolText] = {
    "+": "+",
    **dict.fromkeys("-−–—", "−"),
    **dict.fromkeys("*×", "×"),
    **dict.fromkeys("/÷", "÷"),
}
_OPERATOR = re.compile(f"[{re.escape(''.join(_OPERATORS))}]")
_PLUS = re.compile(r"\+")
_MINUS = re.compile(_DASH)
_OPENING = re.compile(r"\(")
_CLOSING = re.compile(r"\)")
_NUMBER = re.compile("[0-9]+")
_SPACES = re.compile(r"\s*")
_UP_TO_SPACE = re.compile(r"\S+")
# The x must not begin a word: «5 хитов» is a number with a label.
_REPEATS = re.compile(
    rf"([0-9]+)\s*[xх](?={DIE_LETTER}(?:{SIDES})|(?!{LETTER}))",
    re.IGNORECASE,
)
_SIDELESS_DICE = re.compile(rf"[0-9]+{DIE_LETTER}(?!{LETTER})", re.IGNORECASE)
_SIGNS_AND_BRACKETS = re.compile(rf"(?:[\s(+]|{_DASH})*")
# In «d20+5 d8» the 5 is written closer to the d20 than to the d8.
_NUMBER_OF_THE_SUM = re.compile(
    rf"(?<={_OPERATOR.pattern})[0-9]+(?=\s+{DIE_LETTER}(?:{SIDES}))", re.IGNORECASE
)
# These look like ranks, but in «d20 - в голову» they begin a label.
_PREPOSITION = re.compile(rf"(?<=\s)[всаa]\s+{LETTER}")
_LONG_DASH = re.compile(r"\s+[–—]\s+")
_DASH_BEFORE_TEXT = re.compile(rf"\s+{_DASH}\s+(?!{_OPERATOR.pattern})(?=\S)")
# Not before a digit, or `2d6*1,5` would quietly be rolled as `2d6*1`.
_LABEL_SEPARATOR = re.compile(r"[,:](?![0-9])|\s+[,:](?!\S)")


def _any_ascii_word(word: str) -> str | None:
    return word if word.isascii() else None


def parse(text: str, vocabulary: Vocabulary = _any_ascii_word) -> tuple[Expression, str]:
    """The expression that `text` starts with, and the rest as its label."""
    parser = _Parser(text, vocabulary)
    return parser.expression(), parser.label()


def parse_start(text: str, vocabulary: Vocabulary = _any_ascii_word) -> tuple[Expression, int]:
    """The expression that `text` starts with, and where it ends. What follows is not judged."""
    parser = _Parser(text, vocabulary)
    return parser.expression(), parser.position


class _Parser:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.vocabulary = vocabulary
        self.start = self._skip(_SPACES, 0)
        # Always right after the last token, which is how glued text is told from a label.
        self.position = self.start
        self.tokens: list[Token] = []

    def expression(self) -> Expression:
        if not self._operand_starts_at(self.start):
            raise NoExpression
        repeats = 1
        if prefix := self._peek(_REPEATS):
            repeats = read_number(prefix[1], Limit.REPEATS)
            if repeats == 0:
                raise _bad(Problem.NO_DICE, prefix)
            self._advance(prefix.end())
        self._sum(after=prefix, depth=0)
        expression = Expression(tuple(self.tokens), repeats)
        Limit.DICE.check(expression.dice_count)
        return expression

    def label(self) -> str:
        if separator := _LABEL_SEPARATOR.match(self.text, self.position):
            return self.text[separator.end() :].strip()
        self._refuse_glued_text()
        return self.text[self.position :].strip()

    def _sum(self, after: re.Match[str] | None, depth: int) -> None:
        self._operand(self._take(_PLUS) or after, depth)
        while not self._dash_opens_label() and (operator := self._take(_OPERATOR)):
            self.tokens.append(Symbol(_OPERATORS[operator[0]]))
            self._operand(operator, depth)

    def _operand(self, after: re.Match[str] | None, depth: int) -> None:
        """`after` is the token that calls for an operand, and is blamed if there is none."""
        negative = False
        while minus := self._take(_MINUS):
            negative, after = not negative, minus
        if negative:
            self.tokens.append(Symbol("−", unary=True))

        if opening := self._take(_OPENING):
            self._bracketed(opening, depth + 1)
        elif term := self._term():
            self.tokens.append(term)
        elif after is None:
            raise NoExpression
        else:
            if not self._peek(_OPERATOR) and not self._peek(_CLOSING):
                self._refuse_glued_text()
            in_bracket = after[0] == "("
            raise _bad(Problem.UNCLOSED_BRACKET if in_bracket else Problem.DANGLING_OPERATOR, after)

    def _bracketed(self, opening: re.Match[str], depth: int) -> None:
        Limit.BRACKETS.check(depth)
        if misplaced := self._peek(_CLOSING):
            raise _bad(Problem.JUNK, misplaced)
        if (operator := self._peek(_OPERATOR)) and _OPERATORS[operator[0]] in "×÷":
            raise _bad(Problem.DANGLING_OPERATOR, operator)
        self.tokens.append(Symbol("("))
        self._sum(opening, depth)
        if not self._take(_CLOSING):
            self._refuse_glued_text()
            raise _bad(Problem.UNCLOSED_BRACKET, opening)
        self.tokens.append(Symbol(")"))

    def _term(self) -> Token | None:
        term: Token
        if self.tokens[1:] and (typed := _NUMBER_OF_THE_SUM.match(self.text, self.position)):
            term, end = Constant(read_number(typed[0], Limit.NUMBER)), typed.end()
        elif typed := self._peek(DICE_TERM):
            term, end = read_dice_term(typed), typed.end()
        elif typed := self._peek(_SIDELESS_DICE):
            raise _bad(Problem.NO_SIDES, typed)
        elif typed := self._peek(_NUMBER):
            term, end = Constant(read_number(typed[0], Limit.NUMBER)), typed.end()
        elif named := self._name_at(self._skip(_SPACES, self.position)):
            term, end = named
        else:
            return None
        self._advance(end)
        return term

    def _name_at(self, position: int) -> tuple[Name, int] | None:
        if _PREPOSITION.match(self.text, position):
            return None
        word = "".join(takewhile(str.isalpha, self.text[position:]))
        key = self.vocabulary(word) if word else None
        return None if key is None else (Name(key), position + len(word))

    def _operand_starts_at(self, position: int) -> bool:
        position = self._skip(_SIGNS_AND_BRACKETS, position)
        return bool(
            _NUMBER.match(self.text, position)
            or DICE_TERM.match(self.text, position)
            or self._name_at(position)
        )

    def _dash_opens_label(self) -> bool:
        dash = _DASH_BEFORE_TEXT.match(self.text, self.position)
        if dash and _LONG_DASH.fullmatch(dash[0]) and self._name_at(dash.end()):
            return True
        return dash is not None and not self._operand_starts_at(dash.end())

    def _refuse_glued_text(self) -> None:
        if junk := _UP_TO_SPACE.match(self.text, self.position):
            raise _bad(Problem.JUNK, junk)

    def _skip(self, pattern: re.Pattern[str], position: int) -> int:
        skipped = pattern.match(self.text, position)
        return skipped.end() if skipped else position

    def _peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self._skip(_SPACES, self.position))

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if typed := self._peek(pattern):
            self._advance(typed.end())
        return typed

    def _advance(self, position: int) -> None:
        Limit.EXPRESSION.check(position - self.start)
        self.position = position


def _bad(problem: Problem, typed: re.Match[str]) -> BadNotation:
    return BadNotation(problem, typed[0], typed.start())
