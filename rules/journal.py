"""Every kind of event, as the journal stores them."""

from typing import TypeAlias

from rules import events, plays

AnyEvent: TypeAlias = (
    events.Consequence
    | events.Aided
    | events.EntryChanged
    | events.FieldChanged
    | events.Overloaded
    | events.ItemGiven
    | events.Moved
    | events.Recovered
    | events.RestTaken
    | events.PointsGranted
    | events.RuleChanged
    | events.FightStarted
    | events.FightEnded
    | events.FightArranged
    | events.RoundBegan
    | events.TieBroken
    | events.TurnNoted
    | events.TimerSwitched
    | events.Declared
    | events.Walked
    | events.SessionMarked
    | events.Undone
    | plays.Rolled
    | plays.Rerolled
    | plays.Used
    | plays.Cancelled
    | plays.Corrected
)
