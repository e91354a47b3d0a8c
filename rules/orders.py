"""What a player leaves to be done in their absence."""

from enum import StrEnum

from msgspec import Struct

from rules.fight import Action

# The others need a partner, a roll or more words.
UNATTENDED_ACTIONS = (Action.PREPARE, Action.STUDY, Action.SEARCH)


class Order(Struct, kw_only=True):
    """One turn. With no entry and no action, the turn is simply ended."""

    # The first round in which it may be carried out.
    round: int = 0
    # A weapon or an ability, and whom it is for.
    entry: int | None = None
    targets: list[int] = []
    effort: int = 1
    # Go up to the first target beforehand.
    approaches: bool = False
    action: Action | None = None


class StandingReaction(StrEnum):
    DODGE = "dodge"
    GUARD = "guard"


class Orders(Struct, kw_only=True):
    """Of one fighter. Undo leaves them alone, or a turn taken back would be replayed at once."""

    id: int
    turn: Order | None = None
    reaction: StandingReaction | None = None
    # The last serial that the Reaction has been tried against.
    seen: int = 0
