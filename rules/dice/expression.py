"""A parsed expression, not yet rolled."""

from collections.abc import Callable

from msgspec import Struct

from rules.dice.tokens import Constant, DiceTerm, Name, Symbol, Token

_TO_ASCII = str.maketrans("−×÷", "-*/", " ")


class Expression(Struct, frozen=True, omit_defaults=True):
    # Flat rather than a tree: it is shown in this order, and its JSON never grows deep.
    tokens: tuple[Token, ...]
    repeats: int = 1
    # What was typed beside its terms, as in «2d6 огонь»: how many tokens come first, and the words.
    notes: tuple[tuple[int, str], ...] = ()

    @property
    def names(self) -> set[str]:
        return {token.key for token in self.tokens if isinstance(token, Name)}

    @property
    def dice_terms(self) -> list[DiceTerm]:
        return [token for token in self.tokens if isinstance(token, DiceTerm)]

    @property
    def has_dice(self) -> bool:
        return bool(self.dice_terms)

    @property
    def divides(self) -> bool:
        return any(isinstance(token, Symbol) and token.text == "÷" for token in self.tokens)

    @property
    def dice_count(self) -> int:
        """The dice of all repeats, before any explodes."""
        return self.repeats * sum(term.count for term in self.dice_terms)

    def doubled(self) -> "Expression":
        """Twice the dice and the same modifiers, for critical damage. No limit applies."""
        tokens = (each.doubled() if isinstance(each, DiceTerm) else each for each in self.tokens)
        return Expression(tuple(tokens), self.repeats, self.notes)

    def show(self, name_of: Callable[[str], str]) -> str:
        """The notation for people: spaced, with real signs and `name_of` each key."""
        spelt = [_spell_token(token, name_of) for token in self.tokens]
        return self._repeat_prefix() + self.with_notes(spelt)

    def with_notes(self, spelt: list[str]) -> str:
        """Joins one text for each token, and puts the notes among them."""
        notes = dict(self.notes)
        return "".join(
            f"{text} ({notes[count]})" if count in notes else text
            for count, text in enumerate(spelt, 1)
        )

    def __str__(self) -> str:
        spelt = "".join(_spell_token(token, str) for token in self.tokens)
        return self._repeat_prefix() + spelt.translate(_TO_ASCII)

    def _repeat_prefix(self) -> str:
        return f"{self.repeats}x " if self.repeats > 1 else ""


def _spell_token(token: Token, name_of: Callable[[str], str]) -> str:
    match token:
        case Constant(value):
            return str(value)
        case Name(key):
            return name_of(key)
        case DiceTerm() | Symbol():
            return str(token)
