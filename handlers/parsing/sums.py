"""A sum of dice and numbers, which may have words between its terms: «2d6 огонь + 1d4 яд»."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from handlers.framework.arguments import Arguments
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing import rule_words
from handlers.parsing.keywords import dice_vocabulary, is_keyword, sign_words, take_spelt_number
from handlers.parsing.reader import Line
from locales import _, words
from rules import dice
from rules.dice import BadNotation, Constant, Expression, NoExpression, Problem, Symbol
from rules.dice.tokens import DiceTerm, Name, Token
from rules.limits import Limit
from rules.ranks import Stat
from rules.sheet import RANK_VALUES

_FLAGS = re.IGNORECASE
_OPERAND = r"(?:[(0-9]|[dкд][0-9%fф])"
_GOES_ON = re.compile(rf"(?:[+*×/÷]\s*|[-−–]|[-−]\s+){_OPERAND}|\+\s*(?P<name>[^\W\d_]+)", _FLAGS)
_DASH_AND_WORDS = re.compile(r"[-−]\s+[0-9]+\s+[^\W\d_]{2}")
# What may stand right after a sum with no space.
_MAY_FOLLOW = re.compile(
    r"$|[\s;&\[(#«\"]|[,:](?![0-9])|[,:][0-9]+[dкд]|[.!?]+(?!\S)|\)+\s*$|[>≥]=?\s*[0-9]", _FLAGS
)
_MINUS = re.compile(r"[-−]\S")
_LETTERS = re.compile(r"[^\W\d_]+")
_JUNK = re.compile(r"\S+")
# «д 20», and «в20» or «2k6» from the wrong layout.
_LOOSE_DIE = re.compile(
    r"([0-9]{0,3} ?)(?:[dдк] |[вk])(4|6|8|10|12|20|100)(?![0-9]|[^\W\d_])", _FLAGS
)
_UNCOUNTED_DIE = re.compile(r" +(?=[dкд][0-9])", _FLAGS)
# «d20 + 5 d8»: five dice, or the end of one roll and the start of another.
_DOUBTFUL_COUNT = re.compile(r"1?[dкд]20\s*[-+−]\s+([0-9]{1,2})(?=\s+([dкд][0-9]+))", _FLAGS)


class Addends(NamedTuple):
    """A plain sum, sorted into what a check can take."""

    bonus: int
    stat: Stat | None
    dice: Expression | None


class Stretch(NamedTuple):
    """Where in the line some terms of a sum stand, with no words between them."""

    start: int
    end: int
    # How many tokens the sum has up to here.
    tokens: int


@dataclass
class Sum:
    expression: Expression
    stretches: list[Stretch]

    @classmethod
    def at(cls, start: int, end: int, expression: Expression) -> "Sum":
        return cls(expression, [Stretch(start, end, len(expression.tokens))])

    @classmethod
    def take(cls, line: Line, *, is_first: bool = False, end: int | None = None) -> "Sum":
        """Raises as `dice.parse` does. A die may be written loosely if it `is_first`."""
        call = line.call
        start, text = call.start, call.text[call.start : end]
        if counted := spelt_count(call):
            count, length = counted
            text = str(count).zfill(length) + text[length:]
        elif is_first and (loose := _LOOSE_DIE.match(text)):
            # Zeros keep the length, and so every position after it.
            sides = loose[2].zfill(loose.end() - len(loose[1]) - 1)
            text = f"{loose[1]}d{sides}{text[loose.end() :]}"
        if found := _DOUBTFUL_COUNT.match(text):
            readings = {
                True: _("Two rolls: {first} and {second}", first=found[0], second=found[2]),
                False: _("One roll with {dice}", dice=found[1] + found[2]),
            }
            prompt = _("What does “{words}” mean here?", words=f"{found[1]} {found[2]}")
            text = found[0] if call.choose(f"at{start}", prompt, readings, columns=1) else text
        expression, length = dice.parse_start(text, dice_vocabulary)
        call.skip(length)
        return cls.at(start, call.position, expression)

    def take_more(self, line: Line, sign: str | None = None) -> bool:
        """Terms that follow some words. What cannot be a term is left to be text."""
        call, after = line.call, line.call.fork()
        sign = sign or after.one_of({"+": sign_words()[1], "-": sign_words()[-1]})
        rest = after.ahead
        if sign and _MINUS.match(rest):
            # As in «с модификатором −2».
            sign = "-"
        text = sign + rest.lstrip("+-−") if sign else rest
        found = _GOES_ON.match(text)
        if (
            not found
            or (found["name"] and not _is_a_term(found["name"]))
            or _DASH_AND_WORDS.match(text)
        ):
            return False
        start, known = call.start, str(self.expression)
        self.expression, length = dice.parse_start(known + text, dice_vocabulary)
        call.position = len(call.text) - (len(known + text) - length)
        self.stretches.append(Stretch(start, call.position, len(self.expression.tokens)))
        check_the_end(line)
        return True

    def words_after_terms(self, line: Line, end: int) -> list[tuple[int, str]]:
        """For each stretch, its count of tokens and the free text that follows it."""
        ends = [each.start for each in self.stretches[1:]] + [end]
        return [
            (each.tokens, line.text(each.end, until))
            for each, until in zip(self.stretches, ends, strict=True)
        ]


def check_the_end(line: Line) -> None:
    """Refuses what is glued to a sum, and asks about notation that follows it."""
    call = line.call
    text, end = call.text, call.position
    word = _LETTERS.match(text, end)
    is_closed = text[end : end + 1] == ")" and "(" in line.text()
    is_glued = not (_MAY_FOLLOW.match(text, end) or is_closed or (word and _is_a_keyword(word[0])))
    is_exploded_further = text[end - 1] == "!" and text[end : end + 1] in ("!", ">", "<")
    if is_glued or is_exploded_further:
        glued = Arguments(text[end - (text[end - 1] == "!") :])
        if doubt := rule_words.foreign_notation(glued, is_glued=True):
            assert doubt.why
            raise BadInput(doubt.why)
        junk = _JUNK.match(text, end)
        raise BadNotation(Problem.JUNK, junk[0] if junk else "", end)


def spelt_count(arguments: Arguments) -> tuple[int, int] | None:
    """The count in «два к6» or «2 кубика д6», and how far ahead the die is."""
    after = arguments.fork()
    spelt = take_spelt_number(after)
    count = spelt or after.number()
    if not (after.keyword(words("dice (after a count)")) or spelt):
        return None
    found = _UNCOUNTED_DIE.match(after.text, after.position)
    return (count, found.end() - arguments.start) if count and found else None


def is_loose_die(arguments: Arguments) -> bool:
    return arguments.sees(_LOOSE_DIE) is not None


def take_addends(arguments: Arguments) -> Addends:
    """As in "+1d4" or "-d6+2", after a check."""
    text = arguments.ahead
    try:
        expression, length = dice.parse_start("0" + text, dice_vocabulary)
    except NoExpression:
        raise only_addends(text) from None
    addends = addends_of(expression.tokens)
    if addends is None or text[length - 1 : length].isalnum():
        raise only_addends(text)
    arguments.skip(length - 1)
    return addends


def only_addends(typed: str) -> BadInput:
    return BadInput(
        _("Only numbers and dice can be added to a check, not “{rest}”.", rest=clip(typed, 40))
    )


def addends_of(tokens: tuple[Token, ...]) -> Addends | None:
    """The parts of a plain sum. None if it multiplies, or has more than one characteristic."""
    bonus, stats, rolled, sign = 0, list[Stat](), list[Token](), 1
    for token in tokens:
        match token:
            case Symbol("+" | "−" as text):
                sign = -sign if text == "−" else sign
                continue
            case Constant(value):
                bonus += sign * value
            case Name(key) if key in RANK_VALUES:
                bonus += sign * RANK_VALUES[key]
            case Name(key) if sign > 0 and not stats:
                stats.append(Stat(key))
            case DiceTerm():
                rolled += [Symbol("+" if sign > 0 else "−"), token]
            case _:
                return None
        sign = 1
    Limit.NUMBER.check(bonus)
    return Addends(bonus, next(iter(stats), None), _from_signed(rolled))


def added_up(first: Expression | None, second: Expression | None) -> Expression | None:
    if not (first and second):
        return first or second
    return dice.parse(f"{first}+{second}")[0]


def _from_signed(tokens: list[Token]) -> Expression | None:
    if not tokens:
        return None
    lead = [] if tokens[0] == Symbol("+") else [Symbol("−", unary=True)]
    return Expression((*lead, *tokens[1:]))


def _is_a_term(word: str) -> bool:
    """A rank counts only in Latin capitals: «+ в голову» is no rank B."""
    return word in RANK_VALUES or (len(word) > 2 and dice_vocabulary(word) in list(Stat))


def _is_a_keyword(word: str) -> bool:
    return len(word) > 1 and (is_keyword(word) or word.lower() in words("against, vs"))
