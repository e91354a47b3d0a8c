"""The names of the game's terms."""

from collections.abc import Callable
from fractions import Fraction
from typing import Protocol

from markupsafe import Markup, escape

from handlers.framework.text import bold, bracketed, joined, number, signed, spaced
from locales import N_, _, ngettext
from rules.checks import Edge, Origin, Outcome, Term
from rules.editing import Field
from rules.entries import (
    MAGICAL,
    PHYSICAL,
    PSYCHIC,
    Cost,
    Duration,
    Recharge,
    Refill,
    Secret,
    Section,
    Timing,
    Tone,
    Trial,
)
from rules.exhaustion import Penalty, Stage
from rules.fight import Action, Side
from rules.health import Life
from rules.mechanics import Kind, Scope
from rules.ranks import Rank, Stat

# Those offered on buttons.
DIFFICULTIES = (5, 8, 10, 12, 14, 15, 16, 18, 20, 25)
STATS = {
    Stat.BODY: N_("Body"),
    Stat.AGILITY: N_("Agility"),
    Stat.MIND: N_("Mind"),
    Stat.INTUITION: N_("Intuition"),
    Stat.WILL: N_("Will"),
    Stat.INFLUENCE: N_("Influence"),
}
EDGES = {
    Edge.DISADVANTAGE: N_("Disadvantage"),
    Edge.NONE: N_("Plain"),
    Edge.ADVANTAGE: N_("Advantage"),
}
OUTCOMES = {
    Outcome.CRITICAL_SUCCESS: N_("🌟 <b>Critical success</b>"),
    Outcome.SUCCESS: N_("✅ <b>Success</b>"),
    Outcome.FAILURE: N_("❌ <b>Failure</b>"),
    Outcome.CRITICAL_FAILURE: N_("💀 <b>Critical failure</b>"),
}
SECTIONS = {
    Section.TRAITS: N_("Traits"),
    Section.ABILITIES: N_("Abilities"),
    Section.ITEMS: N_("Inventory"),
    Section.EFFECTS: N_("Effects"),
    Section.SHELLS: N_("Shells"),
    Section.RESOURCES: N_("Resources"),
    Section.COUNTERS: N_("Counters"),
}
ENTRY_KINDS = {
    Section.TRAITS: N_("Trait"),
    Section.ABILITIES: N_("Ability"),
    Section.ITEMS: N_("Item"),
    Section.EFFECTS: N_("Effect"),
    Section.SHELLS: N_("Shell"),
    Section.RESOURCES: N_("Resource"),
    Section.COUNTERS: N_("Counter"),
}
FIELDS = {
    Field.NAME: N_("Name"),
    Field.ARCHETYPE: N_("Archetype"),
    Field.DESCRIPTION: N_("Description"),
    Field.BACKSTORY: N_("Backstory"),
    Field.PORTRAIT: N_("Portrait"),
    Field.HEALTH_DIE: N_("Health die"),
    Field.HP: N_("HP"),
    Field.MAX_HP: N_("Max HP"),
    Field.DEFENCE: N_("Defence"),
    Field.SPEED: N_("Speed"),
    Field.RANK: N_("Rank"),
    Field.EXHAUSTION: N_("Exhaustion"),
    Field.EXHAUSTION_STEP: N_("Exhaustion step"),
    Field.STAGES: N_("Exhaustion stages"),
    Field.TURNS_LEFT: N_("Turns to live"),
}
COSTS = {
    Cost.NOTHING: N_("Nothing"),
    Cost.EXHAUSTION: N_("Exhaustion"),
    Cost.EFFORT: N_("Exhaustion by effort"),
    Cost.RESOURCE: N_("Resource"),
}
RECHARGES = {
    Recharge.SHORT_REST: N_("Short rest"),
    Recharge.LONG_REST: N_("Long rest"),
    Recharge.FIGHT: N_("A new fight"),
    Recharge.SESSION: N_("A new session"),
}
TRIALS = {
    Trial.NONE: N_("No roll"),
    Trial.ATTACK: N_("A hit against Defence"),
    Trial.CHECK: N_("A check against a Difficulty"),
}
TIMINGS = {
    Timing.ACTION: N_("Action"),
    Timing.BONUS_ACTION: N_("Bonus Action"),
    Timing.REACTION: N_("Reaction"),
    Timing.FREE: N_("No action"),
}
ACTIONS = {
    Action.ATTACK: N_("Attack"),
    Action.STUDY: N_("Study"),
    Action.INFLUENCE: N_("Influence"),
    Action.SEARCH: N_("Search"),
    Action.RESIST: N_("Resist"),
    Action.PREPARE: N_("Prepare"),
    Action.TEAM: N_("Team Action"),
    Action.INTERACT: N_("Interact"),
}
PENALTIES = {
    Penalty.DISADVANTAGE: N_("disadvantage on every check"),
    Penalty.IMMOBILE: N_("cannot move unaided"),
    Penalty.NO_BONUS_ACTION: N_("no Bonus Action"),
    Penalty.UNCONSCIOUS: N_("unconscious"),
}
DURATIONS = {
    Duration.NEXT_ROLL: N_("for the next roll"),
    Duration.FIGHT: N_("until the end of the fight"),
    Duration.SHORT_REST: N_("until a short rest"),
    Duration.LONG_REST: N_("until a long rest"),
    Duration.PERMANENT: N_("permanent"),
}
SECRETS = {Secret.PLAYER: N_("the player's secret"), Secret.MASTER: N_("the GM's secret")}
REFILLS = {
    Refill.SHORT_REST: N_("refills on a short rest"),
    Refill.LONG_REST: N_("refills only on a long rest"),
    Refill.NEVER: N_("does not refill"),
}
SCOPES = {
    Scope.AUTOMATIC: N_("Always"),
    Scope.SITUATIONAL: N_("When it applies: a toggle"),
    Scope.OWN_USE: N_("Only when this is used"),
}
MECHANIC_KINDS = {
    Kind.BONUS: N_("± to checks"),
    Kind.ADVANTAGE: N_("Advantage"),
    Kind.DISADVANTAGE: N_("Disadvantage"),
    Kind.THIRD_DIE: N_("A third die"),
    Kind.CRITICAL_SUCCESS: N_("Critical success"),
    Kind.CRITICAL_FAILURE: N_("Critical failure"),
    Kind.DAMAGE: N_("± to damage"),
    Kind.DEFENCE: N_("± to Defence"),
    Kind.SPEED: N_("± to speed"),
    Kind.MAX_HEALTH: N_("± to max HP"),
    Kind.ACTIONS: N_("± Actions"),
    Kind.BONUS_ACTIONS: N_("± Bonus Actions"),
    Kind.REACTIONS: N_("± Reactions"),
    Kind.DAMAGE_EACH_TURN: N_("Damage each turn"),
    Kind.HEALING_EACH_TURN: N_("Healing each turn"),
    Kind.DIE: N_("± a die to checks"),
    Kind.DAMAGE_DIE: N_("± a die to damage"),
    Kind.RANK: N_("± to a rank"),
    Kind.SET_RANK: N_("Another rank"),
    Kind.GUARD: N_("Takes a blow for an ally"),
}
SIDE_MARKS = {Side.PARTY: "🔵", Side.FOES: "🔴", Side.THIRD: "🟡"}
TONES = {Tone.GOOD: N_("good"), Tone.BAD: N_("bad"), Tone.NEUTRAL: N_("neutral")}
DAMAGE_TYPES = {
    PHYSICAL: N_("physical"),
    MAGICAL: N_("magical"),
    PSYCHIC: N_("psychic"),
}


def stat_name(stat: Stat) -> Markup:
    return _(STATS[stat])


def key_name(key: str) -> str:
    """A named term of a dice expression: a characteristic or a rank."""
    return str(stat_name(Stat(key))) if key in STATS else key


def field_name(key: str) -> Markup:
    return stat_name(Stat(key)) if key in STATS else _(FIELDS[Field(key)])


def damage_type_name(damage_type: str) -> Markup:
    return _(DAMAGE_TYPES[damage_type]) if damage_type in DAMAGE_TYPES else escape(damage_type)


def source_name(term: Term) -> Markup:
    match term.origin:
        case Origin.STAT:
            return stat_name(Stat(term.name))
        case Origin.ENTRY:
            return escape(term.name) if term.name or not term.secret else _("a secret")
        case Origin.CARD:
            return _("situation")
        case Origin.MASTER:
            return _("GM")
        case Origin.EXHAUSTION:
            return _("Exhaustion")
        case Origin.PREPARATION:
            return _("Prepare")


def percent(chance: Fraction) -> str:
    """Exact to two decimals, which is all that two d20 need."""
    return number(round(float(chance * 100), 2)) + "%"


def counter_figure(current: int, maximum: int | None) -> str:
    return number(current) if maximum is None else f"{current}/{maximum}"


def count_mark(count: int) -> str | None:
    return f"×{count}" if count > 1 else None


def defence_text(defence: int) -> Markup:
    return spaced(_("Defence"), number(defence))


def difficulty_text(difficulty: int | None) -> Markup | None:
    if difficulty is None:
        return None
    return _("Difficulty {difficulty}", difficulty=number(difficulty))


def stat_with_rank(stat: Stat, rank: Rank) -> Markup:
    return spaced(stat_name(stat), bold(rank), bracketed(signed(rank.modifier)))


def rounds(count: int) -> Markup:
    return ngettext("{n} round", "{n} rounds", count)


def metres(count: int) -> Markup:
    return _("{n} m", n=count)


class Timed(Protocol):
    @property
    def duration(self) -> Duration: ...

    @property
    def rounds(self) -> int: ...


def duration_of(effect: Timed) -> Markup:
    timed = effect.duration is Duration.ROUNDS
    return rounds(effect.rounds) if timed else _(DURATIONS[effect.duration])


def _stage_effects(stage: Stage) -> Markup:
    modifier = _("{value} to checks", value=signed(stage.check_modifier))
    parts = [
        *(_(PENALTIES[each]) for each in stage.penalties),
        modifier if stage.check_modifier else None,
    ]
    return joined(parts) or _("no effect")


def stage_text(stage: Stage) -> Markup:
    return joined([stage.name, _stage_effects(stage)], ": ")


def life_words(life: Life, turns_left: int | None = None) -> Markup | None:
    """`turns_left` is None outside a fight."""
    match life:
        case Life.ALIVE:
            return None
        case Life.DYING if turns_left is None:
            return _("dying, one minute to help")
        case Life.DYING:
            return ngettext("dying, {n} turn left", "dying, {n} turns left", turns_left or 0)
        case Life.DEAD:
            return _("dead")
        case Life.OUT:
            return _("out of the fight")


def life_in_a_word(life: Life) -> Markup | None:
    """For a drawing, which does not say how much time is left."""
    return _("dying") if life is Life.DYING else life_words(life)


def health_words(hp: int, maximum: int) -> Markup:
    """An NPC's health as players see it."""
    if hp >= maximum:
        return _("unhurt")
    if 2 * hp > maximum:
        return _("lightly wounded")
    if 4 * hp > maximum:
        return _("badly wounded")
    return _("barely standing") if hp else _("down")


def shell_words(current: int, maximum: int) -> Markup:
    if 2 * current > maximum:
        return _("holding")
    return _("cracking") if current else _("broken")


def stat_options() -> dict[Stat, str]:
    return {stat: _(name) for stat, name in STATS.items()}


def rank_options(allowed: Callable[[Rank], bool] = lambda _rank: True) -> dict[Rank, str]:
    return {rank: f"{rank} ({signed(rank.modifier)})" for rank in Rank if allowed(rank)}
