"""What an expression is made of. Rolls are stored, so tags and field names must not change."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

SymbolText = Literal["+", "−", "×", "÷", "(", ")"]
SelectionMode = Literal["kh", "kl", "dh", "dl"]


class Symbol(Struct, frozen=True, omit_defaults=True, tag="sym"):
    text: SymbolText
    unary: bool = False

    def __str__(self) -> str:
        return self.text if self.unary or self.text in "()" else f" {self.text} "


class Constant(Struct, frozen=True, tag="num"):
    value: int


class Name(Struct, frozen=True, tag="name"):
    key: str


class Selection(Struct, frozen=True):
    """Keep or drop the highest or the lowest `count` dice."""

    mode: SelectionMode
    count: int

    def kept_among(self, rolled: int) -> int:
        return self.count if self.mode in ("kh", "kl") else rolled - self.count

    def kept_indexes(self, values: list[int]) -> set[int]:
        """Of equal dice, the earlier ones are kept."""
        highest_first = self.mode in ("kh", "dl")
        ranked = sorted(range(len(values)), key=values.__getitem__, reverse=highest_first)
        return set(ranked[: self.kept_among(len(values))])


class DiceTerm(Struct, frozen=True, omit_defaults=True, tag="dice"):
    count: int
    sides: int
    fate: bool = False
    exploding: bool = False
    selection: Selection | None = None

    def explodes_on(self, rolled: int) -> bool:
        return self.exploding and rolled == self.sides

    def doubled(self) -> "DiceTerm":
        selection = self.selection and replace(self.selection, count=self.selection.count * 2)
        return replace(self, count=self.count * 2, selection=selection)

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        sides = "F" if self.fate else self.sides
        explosion = "!" if self.exploding else ""
        selection = f"{self.selection.mode}{self.selection.count}" if self.selection else ""
        return f"{count}d{sides}{explosion}{selection}"


Token = Symbol | Constant | Name | DiceTerm
