"""What an ability, an item or a weapon is for, as far as its fields tell."""

from rules.entries import Ability, Entry, Item, Timing, Trial, Usable
from rules.mechanics import Kind
from rules.on_use import Directed, Resistance, Tally, Warding, first, wards_by_roll


def trial_of(using: Usable) -> Trial:
    if isinstance(using, Ability):
        return using.trial
    return Trial.ATTACK if isinstance(using, Item) and using.weapon else Trial.NONE


def needs_target(using: Usable) -> bool:
    if not isinstance(using, Ability) or trial_of(using) is Trial.ATTACK:
        return trial_of(using) is Trial.ATTACK
    touches = using.roll or using.effect or _for_targets(using) or first(using.on_use, Resistance)
    return bool(touches) and not is_for_oneself(using)


def is_for_oneself(using: Usable) -> bool:
    """A stance, or a shell of one's own, whose effect and dice are not aimed."""
    if not isinstance(using, Ability) or using.trial is Trial.ATTACK or _for_targets(using):
        return False
    if using.roll and not wards_by_roll(using.on_use):
        return False
    is_welcome = not (using.effect and using.effect.is_unwelcome)
    return _guards(using.effect) or bool(first(using.on_use, Warding) and is_welcome)


def is_kind(using: Usable) -> bool:
    """Whether it is plainly meant for a friend."""
    if not isinstance(using, Ability) or first(using.on_use, Resistance):
        return False
    if using.roll:
        return using.heals or wards_by_roll(using.on_use)
    if using.effect:
        return not using.effect.is_unwelcome
    return any(not isinstance(each, Tally) for each in _for_targets(using))


def only_guards(using: Usable) -> bool:
    """Whether to use it is to take a blow. Whatever else it does to its user is done then."""
    return isinstance(using, Ability) and _guards(using) and not (using.roll or using.effect)


def is_a_free_reaction(using: Usable) -> bool:
    """Whether it is used out of turn with no blow to answer. Guarding is offered with the blow."""
    return isinstance(using, Ability) and using.timing is Timing.REACTION and not only_guards(using)


def is_open_ended(using: Usable) -> bool:
    """Whether it is the GM who says what comes of it."""
    if not isinstance(using, Ability):
        return trial_of(using) is Trial.NONE
    outcomes = (each for each in using.on_use if not isinstance(each, Resistance))
    # A counter of one's own that rises is a price.
    acts = any(not (isinstance(e, Tally) and e.own and e.change > 0) for e in outcomes)
    return not (using.roll or using.effect or acts)


def _guards(entry: Entry | None) -> bool:
    return entry is not None and any(each.kind is Kind.GUARD for each in entry.mechanics)


def _for_targets(ability: Ability) -> list[Directed]:
    return [each for each in ability.on_use if isinstance(each, Directed) and not each.own]
