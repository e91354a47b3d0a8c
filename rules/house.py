"""House rules: a campaign's choices where the book leaves one. Defaults follow the book."""

from collections.abc import Collection
from enum import StrEnum

from msgspec import Struct, field

from rules.errors import Denied, Reason
from rules.exhaustion import Scale
from rules.health import Health, Method
from rules.ranks import Rank, highest_first

_BY_POST_SECONDS = 3600


class RankRule(StrEnum):
    FREE = "free"
    SET = "set"
    CAP = "cap"


class Timeout(StrEnum):
    """What happens when a turn's time has run out."""

    SKIP = "skip"
    PREPARE = "prepare"
    # To the end of the round; a second time it is skipped.
    DELAY = "delay"
    WAIT = "wait"


class HouseRules(Struct, kw_only=True):
    rank_rule: RankRule = RankRule.FREE
    rank_set: tuple[Rank, ...] = (Rank.A, Rank.B, Rank.B, Rank.C, Rank.C, Rank.E)
    rank_cap: Rank = Rank.A
    approval: bool = False
    # None lets each player choose between a roll and the average.
    health_method: Method | None = None
    fixed_health: int = 10
    exhaustion: Scale = field(default_factory=Scale)
    weight_limit: int | None = None
    inspiration_cap: int | None = None
    anti_inspiration: bool = False
    criticals_override: bool = True
    criticals_double_damage: bool = False
    turn_seconds: int | None = None
    short_rest_stops_at_half: bool = False
    # Whether players may enter what fell on real dice. The GM always may.
    real_dice: bool = False
    on_timeout: Timeout = Timeout.SKIP

    @property
    def is_by_post(self) -> bool:
        """With turns this long, nobody is watching the chat."""
        return (self.turn_seconds or 0) >= _BY_POST_SECONDS

    def allows(self, rank: Rank) -> bool:
        match self.rank_rule:
            case RankRule.FREE:
                return True
            case RankRule.SET:
                return rank in self.rank_set
            case RankRule.CAP:
                return rank.modifier <= self.rank_cap.modifier

    def check_ranks(self, ranks: Collection[Rank]) -> None:
        if self.rank_rule is RankRule.SET:
            allowed = highest_first(self.rank_set)
            if highest_first(ranks) != allowed:
                raise Denied(Reason.RANKS_OUTSIDE_SET, " ".join(allowed))
        elif not all(map(self.allows, ranks)):
            raise Denied(Reason.RANK_ABOVE_CAP, self.rank_cap)

    def impose_health(self, health: Health) -> None:
        if self.health_method:
            health.method = self.health_method
        if self.health_method is Method.FIXED:
            health.fixed = self.fixed_health
