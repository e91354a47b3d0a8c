"""A play: everything rolled to settle one question, kept so that a die can be rolled again."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct, field

from rules.character import Who
from rules.checks import D20, Check, Outcome, Term
from rules.dice import Dice, DiceRoll, Expression
from rules.entries import PHYSICAL, Effect, Secret, Section
from rules.events import Consequence, Event, TieBroken
from rules.health import Life
from rules.on_use import OnUse, Resistance, Summoning, first
from rules.plans import Plan
from rules.ranks import Stat
from rules.sheet import Sheet


class Secrecy(StrEnum):
    OPEN = "open"
    # Only the GM learns the result.
    HIDDEN = "hidden"
    # The roller and the GM do.
    SECRET = "secret"
    # A player trying dice out in private: it is not part of the game.
    PRACTICE = "practice"


class Payment(StrEnum):
    INSPIRATION = "own"
    GIFT = "gift"
    ANTI_INSPIRATION = "anti"


class Gift(Struct):
    giver: int
    name: str


class Reroll(Struct):
    sides: int
    old: int
    new: int
    payment: Payment
    payer: str


@dataclass(frozen=True)
class Die:
    sides: int
    value: int
    of_check: bool
    fate: bool = False
    # Dice with one key are interchangeable.
    key: tuple[int, ...] = ()


class Roll(Struct, kw_only=True):
    """One character's part in a play, or that of a person with no character."""

    who: Who | None = None
    # None when the GM rolls for the world.
    player: int | None = None
    name: str
    plan: Plan = field(default_factory=Plan)
    check: Check | None = None
    tie_breaks: list[Check] = []
    # A free roll, or the damage or healing of a deed.
    dice: DiceRoll | None = None
    # The character's count of checks as of this roll; a later check closes it.
    checks_made: int = 0
    rerolls: list[Reroll] = []
    gift: Gift | None = None
    # In a secret play, whether the secret is its player's too. The GM's roll for them is not.
    shown_to_player: bool = False
    # For one of several rolls typed in a line, which has no label as a whole.
    label: str = ""
    # Its `dice` fell on real dice.
    entered: bool = False

    @property
    def made(self) -> bool:
        return self.check is not None or self.dice is not None

    @property
    def checks(self) -> list[Check]:
        return [self.check, *self.tie_breaks] if self.check else []

    def all_dice(self) -> list[Die]:
        dice = []
        for number, check in enumerate(self.checks):
            dice += [Die(D20, face, True, key=(-1, number, face)) for face in check.faces]
            dice += [
                Die(face.sides, face.value, True, face.fate, (-2, number, face.term, face.value))
                for face in (check.added_roll.faces() if check.added_roll else [])
            ]
        return dice + [
            Die(face.sides, face.value, False, face.fate, (face.repeat, face.term, face.value))
            for face in (self.dice.faces() if self.dice else [])
        ]

    def roll_again(self, index: int, dice: Dice) -> int:
        """Rerolls `all_dice()[index]` and returns its new face."""
        for check in self.checks:
            if index < len(check.faces):
                check.faces[index] = dice.roll(D20)
                return check.faces[index]
            index -= len(check.faces)
            if added := check.added_roll:
                if index < len(added.faces()):
                    added.reroll(index, dice)
                    return added.faces()[index].value
                index -= len(added.faces())
        assert self.dice
        self.dice.reroll(index, dice)
        return self.dice.faces()[index].value


class Target(Struct):
    who: Who
    defence: int
    hit: bool = False
    # As it was when the deed was done.
    life: Life = Life.ALIVE
    # Its copy of the deed's effect, which keeps its id however often the deed is reworked.
    effect: Effect | None = None
    # In metres, where the fight has a map.
    distance: int | None = None
    # Whether the outcome as it stands has their Reaction's success in it.
    warded: bool = False
    # Whom the blow was meant for.
    instead_of: Who | None = None
    is_walled_off: bool = False
    is_out_of_reach: bool = False


class Price(Struct, kw_only=True):
    exhaustion: int = 0
    resource: int = 0
    amount: int = 0
    counted_ability: int = 0
    consumed_item: int = 0


class Trace(Struct):
    """A sheet as it was before a deed, and a way to tell that nothing has changed it since."""

    before: Sheet
    fingerprint: str
    effects_after: list[int]
    # With an order, `before` is only a part of that sheet: see `rules/sheet_parts.py`.
    order: dict[Section, list[int]] | None = None


class Deed(Struct, kw_only=True):
    """An ability, an item or a weapon in use, with all it takes to work the outcome out again."""

    # Empty for bare hands, and for damage or healing that was only rolled.
    name: str = ""
    text: str = ""
    actor: int | None = None
    is_ability: bool = False
    attack: bool = False
    area: bool = False
    targets: list[Target] = []
    defence_shift: int = 0
    expression: Expression | None = None
    values: dict[str, int] = {}
    bonuses: list[Term] = []
    # What the GM entered in place of the roll.
    entered: int | None = None
    heals: bool = False
    damage_type: str = PHYSICAL
    # For damage of several types: how many tokens of the expression each one ends after.
    type_ends: list[tuple[int, str]] = []
    pierces: list[str] = []
    effect: Effect | None = None
    resisted_with: Stat = Stat.AGILITY
    # What a Reaction has to reach when the deed itself takes no roll.
    passive_total: int = 10
    price: Price = field(default_factory=Price)
    inspired_by: str = ""
    inspired_player: int | None = None
    # The round in which it was done, in a fight.
    round: int | None = None
    landed: bool = False
    consequences: list[Consequence] = []
    traces: dict[int, Trace] = {}
    # Names it in a fight, as the targets' chances and wounds refer to it; otherwise 0.
    serial: int = 0
    # A late Reaction has changed one blow by itself, so the traces no longer hold.
    is_recounted: bool = False
    # That of what is used.
    secret: Secret | None = None
    # What fell on real dice for its damage or healing.
    faces: list[int] = []
    on_use: list[OnUse] = []
    # Each creature's id, and for how long it comes.
    summoned: list[tuple[int, Summoning]] = []
    # What a guard has used to take the blow, to be paid for along with it.
    interception: "Deed | None" = None
    # No mechanic says what comes of it.
    is_open_ended: bool = False

    @property
    def can_be_answered(self) -> bool:
        """By a Reaction. A set resistance takes its place."""
        harms = (self.area and self.expression) or (self.effect and self.effect.is_unwelcome)
        return bool(harms) and not self.heals and not first(self.on_use, Resistance)

    @property
    def harms(self) -> bool:
        is_unwelcome = self.effect and self.effect.is_unwelcome
        hurts = self.expression or is_unwelcome or first(self.on_use, Resistance)
        return bool(hurts) and not self.heals


class Contest(Struct):
    defender: int | None
    winner: int | None = None


class Initiative(Struct):
    # The round in which these fighters joined.
    round: int
    tie_breaks: list[TieBroken] = []


class Play(Struct, kw_only=True):
    label: str = ""
    secrecy: Secrecy = Secrecy.OPEN
    # With a deed, the first roll is the deed's and the rest are Reactions to it.
    rolls: list[Roll]
    deed: Deed | None = None
    contest: Contest | None = None
    initiative: Initiative | None = None
    # An effect that the roller is trying to shake off.
    resisting: Effect | None = None
    shaken_off: bool = False
    cancelled: bool = False

    @property
    def is_a_series(self) -> bool:
        """Whether it is several rolls that one person typed in a line."""
        lead, *others = self.rolls
        alike = all((each.who, each.name) == (lead.who, lead.name) for each in others)
        return bool(others) and alike and not (self.deed or self.contest or self.initiative)

    @property
    def total_to_resist(self) -> int:
        assert self.deed
        check, resistance = self.rolls[0].check, first(self.deed.on_use, Resistance)
        if resistance and resistance.difficulty is not None:
            return resistance.difficulty
        return check.total if check else self.deed.passive_total

    def index_of(self, roll: Roll) -> int:
        """Two rolls may be equal, so it goes by identity."""
        return next(index for index, each in enumerate(self.rolls) if each is roll)

    def dice_of(self, roll: Roll) -> list[Die]:
        """The dice that count: a miss leaves its damage aside."""
        deed = self.deed
        idle = deed is not None and (not deed.landed or deed.entered is not None)
        return [die for die in roll.all_dice() if die.of_check or not idle]


class Rolled(Event, tag="rolled"):
    label: str
    secrecy: Secrecy
    roll: Roll


class Rerolled(Event, tag="rerolled"):
    secrecy: Secrecy
    reroll: Reroll
    roll: Roll


class Used(Event, tag="used"):
    who: Who
    name: str
    targets: list[Who]
    secrecy: Secrecy
    inspired_by: str = ""


class Aimed(Event, tag="aimed"):
    """What an attack's check came to against one target."""

    who: Who
    secrecy: Secrecy
    defence: int
    outcome: Outcome


class Reworked(Event, tag="reworked"):
    """What this card's deed had brought about no longer stands."""


class Revealed(Event, tag="revealed"):
    """The GM has shown a hidden roll to the table."""

    label: str
    roll: Roll


class Cancelled(Event, tag="cancelled"):
    who: Who
    name: str
    secret: Secret | None = None


class Corrected(Event, tag="corrected"):
    secrecy: Secrecy
    roll: Roll
    # Not the GM's correction: the roller has given up a bonus.
    by_roller: bool = False
