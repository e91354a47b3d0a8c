"""A parsed expression, not yet rolled."""

from collections.abc import Callable

from msgspec import Struct

from rules.dice.tokens import Constant, DiceTerm, Name, Symbol, Token

_TO_ASCII = str.maketrans("−×÷", "-*/", " ")


class Expression(Struct, frozen=True, omit_defaults=True):
    # Flat rather than a tree: it is shown in this order, and its JSON never grows deep.
    tokens: tuple[Token, ...]
    repeats: int = 1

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
        return Expression(tuple(tokens), self.repeats)

    def show(self, name_of: Callable[[str], str]) -> str:
        """The notation for people: spaced, with real signs and `name_of` each key."""
        return self._repeat_prefix() + self._spell(name_of)

    def __str__(self) -> str:
        return self._repeat_prefix() + self._spell(str).translate(_TO_ASCII)

    def _repeat_prefix(self) -> str:
        return f"{self.repeats}x " if self.repeats > 1 else ""

    def _spell(self, name_of: Callable[[str], str]) -> str:
        return "".join(_spell_token(token, name_of) for token in self.tokens)


def _spell_token(token: Token, name_of: Callable[[str], str]) -> str:
    match token:
        case Constant(value):
            return str(value)
        case Name(key):
            return name_of(key)
        case DiceTerm() | Symbol():
            return str(token)
