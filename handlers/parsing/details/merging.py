"""Adding what a line says that an ability does to what it does already."""

from msgspec.structs import replace

from handlers.parsing.details.model import Details
from rules.entries import Ability, Trial
from rules.on_use import Cleansing, OnUse, Resistance, Summoning, Taken, Tally, first
from rules.words import fold


def subject_of(part: OnUse) -> tuple[object, ...]:
    """What a part is about. An ability has at most one part for each subject."""
    name = part.name if isinstance(part, Tally | Summoning) else ""
    name = part.effect if isinstance(part, Cleansing) else name
    return type(part), fold(name), isinstance(part, Tally) and part.own


def merge_parts(says: Details, ability: Ability) -> None:
    """Adds the typed parts to an ability. Call once its dice and its effect are set."""
    parts = {subject_of(each): each for each in [*ability.on_use, *says.on_use]}
    is_new = first(says.on_use, Resistance) is not None
    taken = says.taken or (usual_outcome(ability) if is_new else None)
    ability.on_use = [
        replace(each, taken=taken) if isinstance(each, Resistance) and taken else each
        for each in parts.values()
    ]


def usual_outcome(ability: Ability) -> Taken:
    """What a target who resists still takes, if the line does not say.

    As with a Reaction, a success halves an area's damage and cancels an effect, or else the blow.
    """
    if not ability.roll:
        return Taken.ALL
    if ability.area:
        return Taken.HALF
    return Taken.ALL if ability.effect or ability.trial is Trial.ATTACK else Taken.NONE
