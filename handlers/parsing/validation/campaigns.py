"""What a campaign, its fight and its journal have to be like."""

from collections import Counter
from itertools import accumulate

from db.transfer.files import CampaignFile, Figure, Member, Record
from handlers.parsing.flaws import Flaw
from handlers.parsing.validation.values import (
    COUNTER,
    DICE_NAMES,
    FILE_ID,
    JOURNAL_NUMBER,
    NUMBER,
    ROW_ID,
    WRONG,
    Checks,
    Ranges,
    check_count,
    check_line,
    limited,
    require,
    unique,
    within,
)
from handlers.presentation.house_rules import Rule
from locales import LANGUAGES
from rules import dice
from rules.character import Place, Role, Standing, Who
from rules.checks import D20, Check, Origin, Term
from rules.dice import DiceRoll, Expression
from rules.dice.tokens import DiceTerm
from rules.editing import Field
from rules.events import EntryChanged, FieldChanged, RuleChanged
from rules.fight import Crossing, Fight, Fighter, LostTurn, Spending, Timer
from rules.ground import MAX_SIDE, MAX_ZONES, Grid, Tile, Zone, Zones
from rules.house import HouseRules
from rules.limits import Limit
from rules.orders import UNATTENDED_ACTIONS, Order, Orders
from rules.plays import Roll
from rules.ranks import Stat
from rules.story import HandedOut, Said, Whispered

_YEAR_3000 = 32_503_680_000
_MOST_MEMBERS = 1000
# A critical hit may double the dice.
_MOST_DICE = 2 * Limit.DICE.maximum

RANGES: Ranges = {
    HouseRules: {
        "fixed_health": (1, NUMBER),
        "weight_limit": (0, NUMBER),
        "inspiration_cap": (0, NUMBER),
        "turn_seconds": (0, Limit.TURN_DAYS.maximum * 24 * 60 * 60),
    },
    CampaignFile: {"session": (0, NUMBER), "journal_omitted": (0, COUNTER)},
    Member: {
        "id": (1, ROW_ID),
        # A negative one would be a group's.
        "telegram_id": (1, ROW_ID),
        "inspiration": (0, NUMBER),
        "anti_inspiration": (0, NUMBER),
        "chosen_character": (0, ROW_ID),
    },
    Figure: {"id": (1, ROW_ID)},
    Place: {"owner": (1, ROW_ID), "leader": (1, ROW_ID)},
    Record: {"at": (0, _YEAR_3000), "session": (0, NUMBER)},
    Fight: {
        "version": (1, 1),
        "round": (1, NUMBER),
        "turn": (0, COUNTER),
        "previous": (-ROW_ID, ROW_ID),
    },
    Fighter: {
        "id": (-ROW_ID, ROW_ID),
        "zone": (0, MAX_ZONES - 1),
        "initiative": (-ROW_ID, ROW_ID),
        "counting": (0, COUNTER),
        "reactions_last_round": (0, COUNTER),
    },
    Orders: {"id": (1, ROW_ID), "seen": (0, COUNTER)},
    Order: {
        "round": (0, NUMBER + 1),
        "entry": (0, COUNTER),
        "targets": (1, ROW_ID),
        "effort": (0, NUMBER),
    },
    LostTurn: {"serial": (0, COUNTER)},
    Crossing: {"metres": (0, NUMBER)},
    Spending: dict.fromkeys(Spending.__struct_fields__, (0, COUNTER)),
    Timer: {"deadline": (0, _YEAR_3000), "missed": (0, NUMBER)},
    Grid: {"width": (1, MAX_SIDE), "height": (1, MAX_SIDE)},
    Zone: {"border": (0, NUMBER)},
    Check: {"faces": (1, D20)},
    Expression: {"repeats": (1, Limit.REPEATS.maximum)},
    DiceTerm: {"count": (1, _MOST_DICE), "sides": (1, Limit.SIDES.maximum)},
}


def _campaign(file: CampaignFile) -> None:
    check_line(file.title, "title")
    require(file.title.strip(), "title")
    limited(Limit.NOTES, file.notes, "notes")
    limited(Limit.FIGHTERS, file.orders, "orders")
    unique((each.id for each in file.orders), "orders.id")
    require(file.language in LANGUAGES, "language")
    check_count(file.members, 0, _MOST_MEMBERS, "members")
    unique((member.id for member in file.members), "members.id")
    unique((member.telegram_id for member in file.members), "members.telegram_id")
    limited(Limit.CHARACTERS, file.characters, "characters")
    unique((figure.id for figure in file.characters), "characters.id")
    owners = {None, *(member.id for member in file.members)}
    for index, figure in enumerate(file.characters):
        require(figure.place.owner in owners, f"characters[{index}].place.owner")
    places = {figure.id: figure.place for figure in file.characters}
    for index, place in enumerate(places.values()):
        require(_follows(place, places.get(place.leader or 0)), f"characters[{index}].place.leader")
    for count in Counter(place.leader for place in places.values() if place.leader).values():
        Limit.COMPANIONS.check(count)
    scene = {
        figure.id
        for figure in file.characters
        if figure.place.standing is Standing.ACTIVE and figure.place.role in (Role.PLAYER, Role.NPC)
    }
    unique((e.place.role for e in file.characters if e.place.role is Role.STASH), "characters")
    for index, fighter in enumerate(file.fight.fighters if file.fight else []):
        require(fighter.id in scene, f"fight.fighters[{index}].id")


def _follows(place: Place, leader: Place | None) -> bool:
    if place.leader is None:
        return place.standing is not Standing.AWAY
    if leader is None or leader.leader or Role.STASH in (place.role, leader.role):
        return False
    return (leader.role, leader.owner) == (place.role, place.owner)


def _place(place: Place) -> None:
    others = {
        Role.PLAYER: [Standing.PENDING, Standing.AWAY],
        Role.PREPARED: [Standing.AWAY],
        Role.NPC: [Standing.OFFSTAGE, Standing.FALLEN],
    }
    require(place.standing in (Standing.ACTIVE, *others.get(place.role, [])), "standing")


def _grid(grid: Grid) -> None:
    require(len(grid.rows) in (0, grid.height), "rows")
    for index, row in enumerate(grid.rows):
        require(len(row) == grid.width and set(row) <= set(Tile), f"rows[{index}]")


def _fight(fight: Fight) -> None:
    limited(Limit.FIGHTERS, fight.fighters, "fighters")
    unique((fighter.id for fighter in fight.fighters), "fighters.id")
    limited(Limit.CHARACTERS, fight.departed, "departed")
    ground = fight.ground
    for index, fighter in enumerate(fight.fighters):
        path, cell = f"fighters[{index}]", fighter.cell
        require(fighter.initiative, f"{path}.initiative")
        if isinstance(ground, Grid):
            require(cell and ground.holds(cell), f"{path}.cell")
        elif cell:
            require(Grid(MAX_SIDE, MAX_SIDE).holds(cell), f"{path}.cell")
        if isinstance(ground, Zones):
            within(fighter.zone, 0, len(ground.zones) - 1, f"{path}.zone")
        if crossing := fighter.crossing:
            require(_is_under_way(ground, fighter.zone, crossing), f"{path}.crossing")


def _order(order: Order) -> None:
    limited(Limit.FIGHTERS, order.targets, "targets")
    unique(order.targets, "targets")
    require(order.action in (None, *UNATTENDED_ACTIONS), "action")


def _is_under_way(ground: Grid | Zones | None, zone: int, crossing: Crossing) -> bool:
    return (
        isinstance(ground, Zones)
        and crossing.toward in {zone - 1, zone + 1} & set(range(len(ground.zones)))
        and crossing.metres < ground.distance(zone, crossing.toward)
    )


def _dice_roll(roll: DiceRoll) -> None:
    expression = roll.expression
    terms = expression.dice_terms
    limited(Limit.EXPRESSION, expression.tokens, "expression")
    require(expression.names <= DICE_NAMES & roll.values.keys(), "values")
    check_count(roll.chains, 0, _MOST_DICE, "chains")
    expected = {
        (repeat, number): term.count
        for repeat in range(expression.repeats)
        for number, term in enumerate(terms)
    }
    require(Counter((chain.repeat, chain.term) for chain in roll.chains) == expected, "chains")
    require(sum(len(chain.rolled) for chain in roll.chains) <= _MOST_DICE, "chains")
    for chain in roll.chains:
        fit = all(1 <= face <= terms[chain.term].sides for face in chain.rolled)
        require(chain.rolled and fit, "chains")
    constants = [each.value for each in expression.tokens if isinstance(each, dice.Constant)]
    require(all(abs(each) <= NUMBER for each in (*constants, *roll.values.values())), "values")
    signs = (each.text for each in expression.tokens if isinstance(each, dice.Symbol))
    depths = accumulate((sign == "(") - (sign == ")") for sign in signs)
    Limit.BRACKETS.check(max(depths, default=0))
    try:
        total = roll.total
    except IndexError:
        # Its signs and brackets do not make a sum.
        raise Flaw(WRONG, "expression") from None
    require(abs(total) <= JOURNAL_NUMBER, "expression")


CHECKS: Checks = {
    HouseRules: lambda rules: check_count(rules.rank_set, len(Stat), len(Stat), "rank_set"),
    CampaignFile: _campaign,
    Member: lambda member: check_line(member.name, "name"),
    Place: _place,
    Fight: _fight,
    Order: _order,
    Grid: _grid,
    Said: lambda said: check_line(said.name, "name"),
    Whispered: lambda whisper: check_line(whisper.name, "name"),
    HandedOut: lambda handout: require(FILE_ID.fullmatch(handout.photo), "photo"),
    Zones: lambda zones: check_count(zones.zones, 1, MAX_ZONES, "zones"),
    Zone: lambda zone: check_line(zone.name, "name"),
    Record: lambda record: require(record.events, "events"),
    Who: lambda who: check_line(who.name, "name"),
    Roll: lambda roll: check_line(roll.name, "name"),
    Check: lambda check: check_count(check.faces, 1, 3, "faces"),
    Term: lambda term: require(term.origin is not Origin.STAT or term.name in list(Stat), "name"),
    DiceRoll: _dice_roll,
    EntryChanged: lambda event: require(event.old or event.new, "new"),
    FieldChanged: lambda event: require(event.field in (*Field, *Stat), "field"),
    RuleChanged: lambda event: require(event.rule in list(Rule), "rule"),
}
