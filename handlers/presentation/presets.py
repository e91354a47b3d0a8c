"""Ready entries to start from. Once on a sheet they are the player's own, and can be changed."""

import re
from functools import cache

from handlers.framework.text import EMOJI
from locales import _, current_language
from rules.documents import clone
from rules.entries import (
    MAGICAL,
    PHYSICAL,
    PSYCHIC,
    Ability,
    AnyEntry,
    Cost,
    Counter,
    Duration,
    Effect,
    Item,
    Recharge,
    Resource,
    Section,
    Shell,
    Timing,
    Tone,
    Trait,
    Trial,
)
from rules.mechanics import Kind, Mechanic, Scope
from rules.ranks import Rank, Stat
from rules.words import fold

_EMOJI_AT_THE_END = re.compile(rf" ?[{EMOJI}]{{1,8}}$")


def presets(section: Section) -> list[AnyEntry]:
    return [entry for entry in _everything() if entry.section is section]


def preset_named(section: Section, name: str) -> AnyEntry | None:
    """An emoji after the name makes no difference."""
    found = _by_name(current_language()).get((section, _EMOJI_AT_THE_END.sub("", fold(name))))
    return clone(found) if found else None


@cache
def _by_name(_language: str) -> dict[tuple[Section, str], AnyEntry]:
    return {(entry.section, fold(entry.name)): entry for entry in _everything()}


def _everything() -> list[AnyEntry]:
    stunned = Effect(
        name=str(_("Stunned")),
        tone=Tone.BAD,
        duration=Duration.ROUNDS,
        rounds=1,
        mechanics=[
            Mechanic(kind=Kind.ACTIONS, value=-1),
            Mechanic(kind=Kind.REACTIONS, value=-1),
            Mechanic(kind=Kind.DISADVANTAGE),
        ],
    )
    potion = str(_("Healing potion"))
    return [
        Trait(name=str(_("Thick-skinned")), mechanics=[Mechanic(kind=Kind.DEFENCE, value=1)]),
        Trait(name=str(_("Fleet of foot")), mechanics=[Mechanic(kind=Kind.SPEED, value=2)]),
        Trait(
            name=str(_("Keen eye")),
            mechanics=[
                Mechanic(
                    kind=Kind.BONUS, value=2, scope=Scope.SITUATIONAL, situation=str(_("searching"))
                )
            ],
        ),
        Trait(name=str(_("Lucky")), mechanics=[Mechanic(kind=Kind.CRITICAL_SUCCESS, value=1)]),
        Ability(
            name=str(_("Second wind")),
            uses=1,
            recharge=Recharge.SHORT_REST,
            timing=Timing.BONUS_ACTION,
            roll="2d6",
            heals=True,
        ),
        Ability(
            name=str(_("Stunning blow")),
            cost=Cost.EXHAUSTION,
            trial=Trial.ATTACK,
            roll="d6",
            effect=stunned,
        ),
        Ability(
            name=str(_("Wave of fire")),
            cost=Cost.EXHAUSTION,
            price=2,
            trial=Trial.ATTACK,
            stat=Stat.MIND,
            roll="3d6",
            damage_type=MAGICAL,
            area=True,
        ),
        Item(name=str(_("Sword")), rank=Rank.C, weapon=True),
        Item(name=str(_("Dagger")), rank=Rank.D, weapon=True, quick=True, stat=Stat.AGILITY),
        Item(name=str(_("Bow")), rank=Rank.C, weapon=True, stat=Stat.AGILITY),
        Item(name=str(_("Leather armour")), mechanics=[Mechanic(kind=Kind.DEFENCE, value=1)]),
        Item(name=potion, consumable=True, ability=Ability(name=potion, roll="2d6+2", heals=True)),
        stunned,
        Effect(
            name=str(_("Aiming")),
            tone=Tone.GOOD,
            duration=Duration.NEXT_ROLL,
            mechanics=[Mechanic(kind=Kind.ADVANTAGE)],
        ),
        Effect(
            name=str(_("Poisoned")),
            tone=Tone.BAD,
            duration=Duration.ROUNDS,
            rounds=3,
            mechanics=[Mechanic(kind=Kind.DAMAGE_EACH_TURN, value=2)],
        ),
        Effect(
            name=str(_("Blessed")),
            tone=Tone.GOOD,
            duration=Duration.SHORT_REST,
            mechanics=[Mechanic(kind=Kind.BONUS, value=1)],
        ),
        Shell(name=str(_("Armour")), current=15, maximum=15, stops=[PHYSICAL]),
        Shell(name=str(_("Magic shield")), current=20, maximum=20, stops=[MAGICAL], temporary=True),
        Shell(name=str(_("Psyche")), current=20, maximum=20, stops=[PSYCHIC], vital=True),
        Resource(name=str(_("Mana"))),
        Resource(name=str(_("Stamina"))),
        *(
            Counter(name=str(each))
            for each in (_("Stress"), _("Experience"), _("Reputation"), _("Money"))
        ),
    ]
