"""Faces that fell on real dice, entered in place of a roll."""

from collections.abc import Mapping, Sequence

from rules import dice
from rules.checks import D20, Check
from rules.errors import Denied, Reason


class _Entered:
    def __init__(self, faces: Sequence[int], notation: str, need: int) -> None:
        self._left = list(faces)
        self._miscount = Denied(Reason.WRONG_FACE_COUNT, notation, have=len(faces), need=need)

    def roll(self, sides: int) -> int:
        if not self._left:
            raise self._miscount
        face = self._left.pop(0)
        if not 1 <= face <= sides:
            raise Denied(Reason.IMPOSSIBLE_FACE, face=face, sides=sides)
        return face

    def finish(self) -> None:
        if self._left:
            raise self._miscount


def enter_check(check: Check, faces: Sequence[int], fresh: dice.Dice) -> None:
    """The d20s come first. Any dice added to them may follow, or else are rolled."""
    count = check.throw.count
    entered = _Entered(faces[:count] if check.added else faces, f"{count}d{D20}", count)
    check.faces, check.entered = [entered.roll(D20) for _ in range(count)], True
    entered.finish()
    if check.added and faces[count:]:
        check.added_roll = enter_roll(check.added, faces[count:], {})
    elif check.added:
        check.added_roll = dice.roll(check.added, fresh, {})


def enter_roll(
    expression: dice.Expression, faces: Sequence[int], values: Mapping[str, int]
) -> dice.DiceRoll:
    terms = expression.dice_terms
    if any(term.fate for term in terms):
        raise Denied(Reason.FATE_DICE_ARE_ROLLED)
    need = expression.dice_count
    notation = " + ".join(map(str, terms))
    if len(faces) < need:
        # Before any face is looked at: a lone number is more likely their sum.
        raise Denied(Reason.WRONG_FACE_COUNT, notation, have=len(faces), need=need)
    entered = _Entered(faces, notation, need if len(faces) > need else need + 1)
    rolled = dice.roll(expression, entered, dict(values))
    entered.finish()
    return rolled
