"""Reading a correction of a roll: `/set бросок +2 сл 12`, `/set урон 7`."""

from dataclasses import dataclass, field

from game.operations.corrections import Part
from handlers.framework.call import Call
from handlers.framework.text import signed
from handlers.parsing import difficulties
from handlers.parsing.checks import modifier
from handlers.parsing.dashes import settle_a_dash
from handlers.parsing.keywords import difficulty_words
from handlers.parsing.reader import Line
from locales import _, words
from rules.checks import Check, Origin


def is_a_correction(call: Call) -> bool:
    openers = (*difficulty_words(), *words("roll, check, modifier"), *words("damage, dmg"))
    return call.fork().keyword(openers)


@dataclass
class TypedCorrection:
    """A part for the reader."""

    check: Check | None
    values: dict[Part, int] = field(default_factory=dict)

    def take(self, line: Line) -> bool:
        call = line.call
        settle_a_dash(call)
        if (bonus := modifier(call)) is not None:
            self.values[Part.MODIFIER] = self.values.get(Part.MODIFIER, 0) + bonus
        elif (difficulty := difficulties.named(call)) is not None:
            self.values[Part.DIFFICULTY] = difficulty
        elif call.keyword(words("damage, dmg")):
            settle_a_dash(call)
            amount = call.number()
            self.values |= {} if amount is None else {Part.AMOUNT: amount}
        elif (number := call.number()) is not None:
            self._ask_about(call, number)
        else:
            return call.keyword((*words("roll, check, modifier"), *difficulty_words()))
        return True

    def _ask_about(self, call: Call, number: int) -> None:
        """In «бросок 17» it may be what the roll comes to, or what it has to reach."""
        readings = {"difficulty": (Part.DIFFICULTY, number), "modifier": (Part.MODIFIER, number)}
        options = {
            "difficulty": difficulties.caption(number),
            "modifier": _("A modifier of {bonus}", bonus=signed(number)),
        }
        if check := self.check:
            given = sum(term.value for term in check.terms if term.origin is Origin.MASTER)
            readings["total"] = Part.MODIFIER, number - check.total + given
            options = {"total": _("A total of {total}", total=number), **options}
        prompt = _("What does “{words}” mean here?", words=number)
        part, value = readings[call.choose(f"at{call.position}", prompt, options, columns=1)]
        self.values[part] = value
