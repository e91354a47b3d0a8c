"""Rolling an expression, and the stored result."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.arithmetic import evaluate
from rules.dice.expression import Expression
from rules.dice.pieces import Face, NamedValue, Piece, Pool
from rules.dice.tokens import DiceTerm, Name
from rules.limits import Limit


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""


class Chain(Struct, frozen=True):
    """One die of a term and the dice its explosions added, as `Dice.roll` gave them."""

    repeat: int
    term: int
    rolled: tuple[int, ...]


class DiceRoll(Struct):
    """Only what fell is stored: a total may outgrow 64 bits, and a reroll changes it anyway."""

    expression: Expression
    values: dict[str, int]
    chains: list[Chain]

    @property
    def totals(self) -> list[int]:
        return list(map(evaluate, self.sums()))

    @property
    def total(self) -> int:
        return sum(self.totals)

    @property
    def capped(self) -> bool:
        """Whether the dice limit kept a die from exploding."""
        terms = self.expression.dice_terms
        return any(terms[chain.term].explodes_on(chain.rolled[-1]) for chain in self.chains)

    def notation(self, name_of: Callable[[str], str]) -> str:
        return self.expression.show(name_of)

    def faces(self) -> list[Face]:
        return [face for pools in self._pools() for pool in pools for face in pool.faces]

    def sums(self) -> list[list[Piece]]:
        """One for each repeat. They differ only in their dice, so the rest is laid out once."""
        places, shared = list[int](), list[Piece]()
        for place, token in enumerate(self.expression.tokens):
            if isinstance(token, DiceTerm):
                places.append(place)
            elif isinstance(token, Name):
                shared.append(NamedValue(token.key, self.values[token.key]))
            else:
                shared.append(token)
        sums = []
        for pools in self._pools():
            sums.append(pieces := shared.copy())
            for place, pool in zip(places, pools, strict=True):
                pieces.insert(place, pool)
        return sums

    def reroll(self, index: int, dice: Dice) -> None:
        """Roll `faces()[index]` again. A die that exploded and does so again keeps its chain."""
        places = [
            (number, link)
            for number, chain in enumerate(self.chains)
            for link in range(len(chain.rolled))
        ]
        number, link = places[index]
        chain = self.chains[number]
        term = self.expression.dice_terms[chain.term]

        fresh = dice.roll(term.sides)
        rolled = (*chain.rolled[:link], fresh)
        if term.explodes_on(fresh):
            room = Limit.DICE.maximum - len(places)
            rolled += chain.rolled[link + 1 :] or _explosions(term, fresh, dice, room)

        chains = self.chains.copy()
        chains[number] = replace(chain, rolled=rolled)
        self.chains = _computable(replace(self, chains=chains)).chains

    def _pools(self) -> list[list[Pool]]:
        """By repeat, and then by term."""
        terms = self.expression.dice_terms
        grouped = defaultdict[tuple[int, int], list[Chain]](list)
        for chain in self.chains:
            grouped[chain.repeat, chain.term].append(chain)
        return [
            [_pool(term, grouped[repeat, number]) for number, term in enumerate(terms)]
            for repeat in range(self.expression.repeats)
        ]


def roll(expression: Expression, dice: Dice, values: Mapping[str, int]) -> DiceRoll:
    """Roll left to right; a die's explosions come before the next die."""
    used_values = {key: values[key] for key in sorted(expression.names)}
    # The dice that were asked for are counted first, so explosions cannot crowd them out.
    room = Limit.DICE.maximum - expression.dice_count
    chains, terms = [], expression.dice_terms
    for repeat in range(expression.repeats):
        for number, term in enumerate(terms):
            for _ in range(term.count):
                first = dice.roll(term.sides)
                added = _explosions(term, first, dice, room)
                room -= len(added)
                chains.append(Chain(repeat, number, (first, *added)))
    return _computable(DiceRoll(expression, used_values, chains))


def _explosions(term: DiceTerm, last: int, dice: Dice, room: int) -> tuple[int, ...]:
    added: list[int] = []
    while term.explodes_on(last) and len(added) < room:
        last = dice.roll(term.sides)
        added.append(last)
    return tuple(added)


def _computable(result: DiceRoll) -> DiceRoll:
    """Raise DivisionByZero now, rather than each time a stored result is read."""
    if result.expression.divides:
        for pieces in result.sums():
            evaluate(pieces)
    return result


def _pool(term: DiceTerm, chains: list[Chain]) -> Pool:
    """Keep and drop treat a die added by an explosion like any other."""
    links = [(chain, link) for chain in chains for link in range(len(chain.rolled))]
    values = [chain.rolled[link] - (2 if term.fate else 0) for chain, link in links]
    kept = term.selection.kept_indexes(values) if term.selection else range(len(values))
    faces = [
        Face(
            sides=term.sides,
            value=values[index],
            fate=term.fate,
            kept=index in kept,
            repeat=chain.repeat,
            term=chain.term,
            exploded=link < len(chain.rolled) - 1,
        )
        for index, (chain, link) in enumerate(links)
    ]
    return Pool(faces, sum(face.value for face in faces if face.kept), str(term))
