"""Every kind of event, as the journal stores them."""

from collections.abc import Iterable
from typing import TypeAlias

from rules import events, plays, scenes, story
from rules.entries import Secret

AnyEvent: TypeAlias = (
    events.Consequence
    | events.Recounted
    | events.Aided
    | events.EntryChanged
    | events.SecretShown
    | events.FieldChanged
    | events.Overloaded
    | events.ItemGiven
    | events.OfLoot
    | events.Moved
    | events.Recovered
    | events.RestTaken
    | events.PointsGranted
    | events.RuleChanged
    | events.MasterChanged
    | events.FightStarted
    | events.FightEnded
    | events.FightArranged
    | events.MapPrepared
    | events.RoundBegan
    | events.TieBroken
    | events.TurnNoted
    | events.TimerSwitched
    | events.Declared
    | events.Walked
    | events.SessionMarked
    | events.Undone
    | events.OrderFollowed
    | scenes.SceneBegan
    | scenes.SceneEnded
    | story.Said
    | story.Whispered
    | story.HandedOut
    | plays.Reworked
    | plays.Revealed
    | plays.Rolled
    | plays.Rerolled
    | plays.Used
    | plays.Aimed
    | plays.Cancelled
    | plays.Corrected
)


def secret_of(event: events.Event) -> Secret | None:
    """Of an event that is about a secret entry and nothing else."""
    secret = getattr(event, "secret", None)
    return secret if isinstance(secret, Secret) else None


def characters_concerned(happened: Iterable[events.Event]) -> set[int]:
    concerned = set()
    for event in happened:
        match event:
            case events.ItemGiven():
                concerned |= {event.who.id, event.receiver.id}
            case events.ItemMoved():
                concerned |= {who.id for who in (event.source, event.target) if who}
            case plays.Used() if event.secrecy is plays.Secrecy.OPEN:
                concerned |= {event.who.id, *(target.id for target in event.targets)}
            case events.Befell() | plays.Used() | plays.Aimed() | plays.Cancelled():
                concerned.add(event.who.id)
            case events.PointsGranted() | story.Said() if event.who:
                concerned.add(event.who.id)
            case plays.Rolled() | plays.Rerolled() | plays.Corrected() | plays.Revealed() if (
                event.roll.who
            ):
                concerned.add(event.roll.who.id)
    return concerned
