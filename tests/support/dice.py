"""Dice that fall as a test says."""


class ScriptedDice:
    def __init__(self, *faces: int) -> None:
        self.left = list(faces)

    def will_roll(self, *faces: int) -> None:
        self.left.extend(faces)

    def roll(self, sides: int) -> int:
        if not self.left:
            raise AssertionError(f"a d{sides} was rolled, but the script has no faces left")
        if not 1 <= self.left[0] <= sides:
            raise AssertionError(f"the scripted face {self.left[0]} does not fit a d{sides}")
        return self.left.pop(0)
