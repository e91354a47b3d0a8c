"""Events as a player may know them. A kind that is not named here is not shown."""

from collections.abc import Callable

from msgspec.structs import replace

from game.visibility import rolls
from game.visibility.characters import FULL_LEVEL, health_level, public_effect
from rules import events, plays, scenes, story
from rules.character import Who
from rules.events import Befell, Event, Move
from rules.plays import Roll, Secrecy

SeesNumbers = Callable[[Who | None], bool]

_PUBLIC = (
    events.RestTaken,
    events.PointsGranted,
    events.RuleChanged,
    events.MasterChanged,
    events.SessionMarked,
    events.FightStarted,
    events.FightArranged,
    events.RoundBegan,
    events.TimerSwitched,
    events.LootStocked,
    events.LootLeft,
    plays.Reworked,
    story.Said,
    scenes.SceneBegan,
    scenes.SceneEnded,
)
# Of anyone on the scene, whether or not their sheet is hidden.
_IN_PLAIN_SIGHT = (
    events.LifeChanged,
    events.Aided,
    events.EffectEnded,
    events.SecretShown,
    events.Summoned,
    events.Intercepted,
    events.TurnNoted,
    events.Declared,
    events.OrderFollowed,
)
# Of anyone on the scene whose sheet is open. `_of_a_hidden_sheet` has what shows of the others.
_ON_THE_SHEET = (
    events.Damaged,
    events.Healed,
    events.Recounted,
    events.Exhausted,
    events.Spent,
    events.UseCounted,
    events.Counted,
    events.ShellGained,
    events.EffectGained,
    events.EntryChanged,
    events.FieldChanged,
    events.Overloaded,
    events.Recovered,
    events.TieBroken,
    events.Walked,
)


def for_a_player(
    event: Event, sees_numbers: SeesNumbers, viewer: int | None, author: int | None
) -> Event | None:
    def shown(roll: Roll) -> Roll:
        return roll if sees_numbers(roll.who) else rolls.unitemised(roll)

    match event:
        case plays.Rolled() | plays.Rerolled() | plays.Corrected():
            is_theirs = viewer is not None and viewer == event.roll.player
            own = is_theirs and (event.roll.shown_to_player or viewer == author)
            seen = may_see_result(event.secrecy, is_own=own)
            return replace(event, roll=shown(event.roll)) if seen else None
        case plays.Revealed():
            return replace(event, roll=shown(event.roll))
        case plays.Used(secrecy=Secrecy.OPEN):
            return replace(event, targets=[who for who in event.targets if not who.offstage])
        case plays.Used(secrecy=Secrecy.SECRET) if viewer is not None and viewer == author:
            return event
        case plays.Aimed(secrecy=Secrecy.OPEN) | events.Undone(secret=False):
            return event
        case story.Whispered() | story.HandedOut():
            return event if event.player in (None, viewer) else None
        case events.ItemMoved():
            return (
                None if any(who and who.offstage for who in (event.source, event.target)) else event
            )
        case plays.Cancelled():
            return None if event.who.offstage else event
        case events.FightEnded():
            fighters = [
                (who, life, hp, most)
                if sees_numbers(who)
                else (who, life, health_level(hp, most), FULL_LEVEL)
                for who, life, hp, most in event.fighters
            ]
            return replace(event, fighters=fighters)
        case Befell():
            return _of_a_character(event, numbers=sees_numbers(event.who))
    return event if isinstance(event, _PUBLIC) else None


def may_see_result(secrecy: Secrecy, *, is_own: bool) -> bool:
    """A hidden result is kept even from whoever rolled it."""
    return secrecy is Secrecy.OPEN or (is_own and secrecy is not Secrecy.HIDDEN)


def _of_a_character(event: Befell, *, numbers: bool) -> Event | None:
    match event:
        case events.Moved(move=Move.MADE_IMPORTANT | Move.MADE_ORDINARY):
            return None
        case events.Moved():
            seen = event.move is Move.WENT_OFFSTAGE or not event.who.offstage
            return replace(event, digest="") if seen else None
        case _ if event.who.offstage:
            return None
        case events.ItemGiven():
            return None if event.receiver.offstage else event
    if isinstance(event, _IN_PLAIN_SIGHT) or (numbers and isinstance(event, _ON_THE_SHEET)):
        return event
    return _of_a_hidden_sheet(event)


def _of_a_hidden_sheet(event: Befell) -> Event | None:
    who = event.who
    match event:
        case events.Damaged():
            layers = [
                events.Layer(
                    each.name, 0, health_level(each.left, each.maximum), FULL_LEVEL, each.vital
                )
                for each in event.layers
                if not each.secret
            ]
            hp, source = health_level(event.hp, event.max_hp), "" if event.innate else event.source
            return replace(event, layers=layers, lost=0, hp=hp, max_hp=FULL_LEVEL, source=source)
        case events.Healed():
            # How much of a healing was wasted would give the maximum away.
            source = "" if event.innate else event.source
            return events.Healed(who, 0, health_level(event.hp, event.max_hp), FULL_LEVEL, source)
        case events.Recounted():
            return replace(event, hp=health_level(event.hp, event.max_hp), max_hp=FULL_LEVEL)
        case events.Exhausted() if event.stage > event.old_stage:
            return events.Exhausted(who, 0, 0, 0, old_stage=0, stage=1, reached=())
        case events.EffectGained():
            return events.EffectGained(who, public_effect(event.effect))
        case events.Recovered():
            return events.Recovered(who, could_rest=event.could_rest)
        case events.TieBroken():
            return events.TieBroken(who, rolls.unitemised_check(event.check))
        case events.Walked():
            return events.Walked(who, event.to, metres=0)
    return None
