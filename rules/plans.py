"""Turning what was decided before a roll, and what the sheet says, into a check."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec import Struct

from rules import extra_dice, rank_shifts
from rules.checks import D20, Check, Edge, Origin, Term, Throw
from rules.dice import Expression
from rules.entries import Ability, Entry, Item, Section, Usable
from rules.exhaustion import Penalty
from rules.house import HouseRules
from rules.mechanics import ON_CHECKS, Kind, Mechanic, Scope
from rules.ranks import Stat
from rules.sheet import Sheet


class Plan(Struct, kw_only=True):
    stat: Stat | None = None
    difficulty: int | None = None
    bonus: int = 0
    edge: Edge = Edge.NONE
    # The GM's own sources, which the player's never replace.
    master_bonus: int = 0
    master_edge: Edge = Edge.NONE
    # Ids of the situational mechanics and ranked traits that are switched on.
    toggles: list[int] = []
    # Dice to add to the d20, with no numbers or names among them.
    added: Expression | None = None
    # What has fallen on real dice, until the roll is made with it.
    faces: list[int] = []

    def flip(self, toggle: int) -> bool:
        """Switches a toggle and returns its new state."""
        if toggle in self.toggles:
            self.toggles.remove(toggle)
            return False
        self.toggles.append(toggle)
        return True


@dataclass(frozen=True)
class Toggle:
    entry: Entry
    mechanic: Mechanic


def toggles_for(sheet: Sheet, stat: Stat | None, using: Usable | None = None) -> list[Toggle]:
    """What can be switched on. With no characteristic chosen yet, that is everything."""
    automatic = _proficiency_of(sheet, using)
    return [
        Toggle(entry, mechanic)
        for entry, mechanic in _candidates(sheet, using)
        if mechanic.scope is Scope.SITUATIONAL
        and mechanic.kind in ON_CHECKS
        and (stat is None or mechanic.concerns(stat))
        and mechanic.id != automatic
    ]


def acting(sheet: Sheet, plan: Plan, using: Usable | None = None) -> list[tuple[Entry, Mechanic]]:
    """Every mechanic that has a say in this roll."""
    switched_on = {*plan.toggles, _proficiency_of(sheet, using)}
    return [
        (entry, mechanic)
        for entry, mechanic in _candidates(sheet, using)
        if mechanic.concerns(plan.stat)
        and (
            mechanic.scope is Scope.AUTOMATIC
            or (mechanic.scope is Scope.SITUATIONAL and mechanic.id in switched_on)
            or (mechanic.scope is Scope.OWN_USE and _is_part(using, entry))
        )
    ]


def prepare(
    sheet: Sheet | None,
    plan: Plan,
    rules: HouseRules,
    using: Usable | None = None,
    other_edges: Iterable[Term] = (),
    *,
    named: bool = True,
) -> Check:
    """The check, ready to roll. Without a sheet it is a bare d20.

    Unless `named`, added dice do not tell where they come from.
    """
    terms: list[Term] = []
    edges = list(other_edges)
    mechanics = acting(sheet, plan, using) if sheet else []
    if sheet and plan.stat:
        rank = sheet.ranks[plan.stat]
        terms.append(Term(rank.modifier, Origin.STAT, plan.stat))
        for entry, shifted in rank_shifts.steps(rank, plan.stat, sheet.mechanics()):
            terms.append(Term.of(shifted.modifier - rank.modifier, entry))
            rank = shifted
    if isinstance(using, Ability) and using.rank:
        terms.append(Term(using.rank.modifier, Origin.ENTRY, using.name))
    for entry, mechanic in mechanics:
        if mechanic.kind is Kind.BONUS:
            terms.append(Term.of(mechanic.value, entry))
        elif mechanic.kind in _EDGES:
            edges.append(Term.of(_EDGES[mechanic.kind], entry))
    if sheet:
        fatigue = sheet.fatigue(rules)
        terms += _given(sum(stage.check_modifier for stage in fatigue.reached), Origin.EXHAUSTION)
        edges += _given(-fatigue.causes(Penalty.DISADVANTAGE), Origin.EXHAUSTION)
    terms += _given(plan.master_bonus, Origin.MASTER) + _given(plan.bonus, Origin.CARD)
    edges += _given(plan.master_edge, Origin.MASTER) + _given(plan.edge, Origin.CARD)
    edge = Edge.of(sum(source.value for source in edges))
    throw = _throw(edge, [mechanic for _, mechanic in mechanics], rules)
    return Check(
        stat=plan.stat,
        difficulty=plan.difficulty,
        terms=terms,
        edges=edges,
        throw=throw,
        added=extra_dice.added_to(plan.added, Kind.DIE, mechanics, named=named),
    )


_EDGES = {Kind.ADVANTAGE: 1, Kind.DISADVANTAGE: -1}


def _given(value: int, origin: Origin) -> list[Term]:
    return [Term(int(value), origin)] if value else []


def _throw(edge: Edge, mechanics: list[Mechanic], rules: HouseRules) -> Throw:
    def values(kind: Kind) -> list[int]:
        return [mechanic.value for mechanic in mechanics if mechanic.kind is kind]

    success_from = min(max(D20 - sum(values(Kind.CRITICAL_SUCCESS)), 2), D20 + 1)
    return Throw(
        edge=edge,
        third_die=any(value * edge > 0 for value in values(Kind.THIRD_DIE)),
        success_from=success_from,
        failure_to=min(max(1 + sum(values(Kind.CRITICAL_FAILURE)), 0), success_from - 1),
        criticals_override=rules.criticals_override,
    )


def _candidates(sheet: Sheet, using: Usable | None) -> Iterator[tuple[Entry, Mechanic]]:
    for trait in sheet.traits:
        if trait.rank:
            value = trait.rank.modifier
            yield (
                trait,
                Mechanic(id=trait.id, kind=Kind.BONUS, value=value, scope=Scope.SITUATIONAL),
            )
    # What is being used counts even if it was in the pack a moment ago.
    for entry in sheet.sources():
        if entry.in_force or _is_part(using, entry):
            yield from ((entry, mechanic) for mechanic in entry.mechanics)
        if using and entry.inner and entry.inner.id == using.id:
            yield from ((using, mechanic) for mechanic in using.mechanics)


def _is_part(using: Usable | None, entry: Entry) -> bool:
    return using is not None and any(part.id == using.id for part in entry.walk())


def _proficiency_of(sheet: Sheet, using: Usable | None) -> int | None:
    if isinstance(using, Item) and (trait := sheet.named(Section.TRAITS, using.proficiency)):
        return int(trait.id)
    return None
