"""Opening a check, calling for one, and rolling it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from db.cards import Card, Spent
from game import roll_records
from game.access import controlled, operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.roll_records import own_rolls
from game.transaction import Game
from rules import conflict, rerolls, rolling
from rules.character import Character
from rules.dice import Expression
from rules.limits import Limit
from rules.plans import Plan
from rules.plays import Play, Roll, Secrecy
from rules.ranks import Stat
from rules.words import fold

# After that, a typed check is taken to be about something else.
_CALL_SECONDS = 30 * 60


@dataclass(frozen=True)
class RollOutcome:
    card: Card[RollRecord]
    # The index of the last roll made; None if it had been made before.
    last: int | None
    # Personal cards that have done their work.
    closed: list[Card[Spent]] = field(default_factory=list)


@dataclass(frozen=True)
class Wanted:
    """A check, or with an expression a free roll."""

    plan: Plan
    expression: Expression | None = None
    label: str = ""


def usual_secrecy(game: Game) -> Secrecy:
    """In private only the GM's rolls are part of the game."""
    if game.rolls_openly or not (game.privately and game.campaign):
        return Secrecy.OPEN
    return Secrecy.SECRET if game.actor.is_master else Secrecy.PRACTICE


@operation()
async def open_check(
    game: Game, character_id: int, plan: Plan, label: str = "", *, hidden: bool = False
) -> Card[RollRecord]:
    character = controlled(game, character_id)
    game.table.check_able(character, game.actor)
    secrecy = _secrecy(game, Secrecy.HIDDEN if hidden else None)
    play = Play(label=label, secrecy=secrecy, rolls=[_seat(game, character, plan)])
    return await roll_records.create(game, play)


@operation()
async def roll_at_once(
    game: Game, character_id: int | None, wanted: list[Wanted], secrecy: Secrecy | None = None
) -> Card[RollRecord]:
    """With no character the rolls are the person's own."""
    table, character = game.table, controlled(game, character_id) if character_id else None
    Limit.REPEATS.check(len(wanted))
    if character and character.who.offstage and game.rolls_openly:
        secrecy = Secrecy.SECRET
    play = Play(
        secrecy=_secrecy(game, secrecy),
        rolls=[_seat(game, character, each.plan) for each in wanted],
    )
    play.label = "" if wanted[1:] else wanted[0].label
    for each, roll in zip(wanted, play.rolls, strict=True):
        roll.shown_to_player = roll.player == game.user.id
        roll.label = each.label if wanted[1:] else ""
        if each.expression:
            rolling.make_free_roll(table, play, each.expression, roll)
        else:
            if character:
                table.check_able(character, game.actor)
            rolling.make_check(table, play, roll)
    for roll in play.rolls:
        # They are one throw, so a later one does not close an earlier.
        roll.checks_made = play.rolls[-1].checks_made
    return await roll_records.create(game, play, by_words=bool(wanted[0].plan.toggles))


@operation(master_only=True)
async def call_for(
    game: Game,
    character_ids: list[int],
    plan: Plan,
    label: str = "",
    *,
    hidden: bool = False,
    toggles: Mapping[int, list[int]] | None = None,
) -> Card[RollRecord]:
    """`toggles` are those that start switched on, by character."""
    table = game.table
    rollers = [table.character(each) for each in character_ids]
    if len(rollers) > 1:
        # Nobody waits for the unconscious, unless the GM has named only them.
        rollers = [each for each in rollers if each.sheet.can_act(table.rules)] or rollers
    play = Play(
        label=label,
        secrecy=Secrecy.HIDDEN if hidden else Secrecy.OPEN,
        rolls=[
            rolling.seat(table, each, replace(plan, toggles=(toggles or {}).get(each.id, [])))
            for each in rollers
        ],
    )
    return await roll_records.create(game, play, shared=len(rollers) > 1, called_for=True)


@operation()
async def roll_pending(
    game: Game, card_id: int, stat: Stat | None = None, faces: list[int] | None = None
) -> RollOutcome:
    """Makes the actor's rolls on a card, or with `faces` the first of them.

    `stat` counts if none has been named.
    """
    card = await roll_records.find(game, card_id)
    own = own_rolls(game, card)
    if faces:
        roll_records.check_faces(game, faces)
        own = own[:1]
        own[0].plan.faces = faces
    own[0].plan.stat = own[0].plan.stat or stat
    if card.state.parent is None:
        # One character who cannot act does not hold up the same player's others.
        return await _make(game, card, [roll for roll in own if _is_able(game, roll)] or own)
    parent_id, index = card.state.parent
    await roll_records.sync_toggles(game, card, own)
    parent, closed = await roll_records.find(game, parent_id), card.become(Spent())
    roll = parent.state.play.rolls[index]
    roll.plan.faces = [] if roll.made else faces or []
    outcome = RollOutcome(parent, None) if roll.made else await _make(game, parent, [roll])
    outcome.closed.append(closed)
    return outcome


@operation(master_only=True)
async def roll_for(game: Game, card_id: int, indexes: list[int]) -> RollOutcome:
    card = await roll_records.find(game, card_id)
    pending = {index: roll for index, roll in enumerate(card.state.play.rolls) if not roll.made}
    if not (card.state.shared and indexes and pending.keys() >= set(indexes)):
        raise Refused(Why.STALE)
    return await _make(game, card, [pending[index] for index in indexes])


@operation()
async def discard(game: Game, card_id: int) -> Card[Spent]:
    card = await roll_records.find(game, card_id)
    [roll, *_others] = own_rolls(game, card)
    if card.state.shared or card.state.called_for or card.state.play.resisting:
        raise Refused(Why.STALE)
    if card.state.opened_with:
        roll.plan = card.state.opened_with
        await roll_records.sync_toggles(game, card, [roll])
    return card.become(Spent())


@operation()
async def find_call(
    game: Game, character_id: int, typed: Plan, label: str = "", *, hidden: bool = False
) -> tuple[Card[RollRecord], int] | None:
    """The newest card that waits for such a check, and the roll on it.

    A hidden call takes any Difficulty, or one could be guessed. With `hidden` no other counts.
    """
    fitting = []
    for card, roll in await _calls_on(game, controlled(game, character_id)):
        play = card.state.play
        is_hidden = play.secrecy is Secrecy.HIDDEN
        is_exact = not is_hidden and typed.difficulty in (None, roll.plan.difficulty)
        if roll.plan.stat not in (None, typed.stat):
            continue
        if is_hidden or (is_exact and not hidden and _is_alike(label, play.label)):
            fitting.append((is_hidden and typed.difficulty is not None, card, play.index_of(roll)))
    return min(fitting, key=lambda each: each[0])[1:] if fitting else None


@operation()
async def called_stat(game: Game, character_id: int) -> Stat | None:
    """That of the GM's newest call which waits for the character."""
    calls = await _calls_on(game, controlled(game, character_id))
    return next((roll.plan.stat for card, roll in calls if card.state.called_for), None)


@operation()
async def answer_call(
    game: Game,
    character_id: int,
    typed: Plan,
    label: str = "",
    *,
    hidden: bool = False,
    card_id: int | None = None,
) -> RollOutcome | None:
    """Makes a typed check on that card, or on whichever is waiting for it, if there is one."""
    if card_id is None:
        found = await find_call(game, character_id, typed, label, hidden=hidden)
    else:
        found = await _call_on_card(game, character_id, typed, card_id)
    if found is None:
        return None
    roll_records.check_plan(game, game.table.character(character_id), typed)
    card, index = found
    roll = card.state.play.rolls[index]
    roll.plan = with_tuning(roll.plan, typed)
    return await _make(game, card, [roll])


def with_tuning(called: Plan, typed: Plan) -> Plan:
    """What the player says goes on top of what the card has."""
    return replace(
        called,
        stat=typed.stat,
        edge=typed.edge or called.edge,
        bonus=typed.bonus or called.bonus,
        added=typed.added or called.added,
        faces=typed.faces,
        toggles=[*dict.fromkeys([*called.toggles, *typed.toggles])],
    )


async def _call_on_card(
    game: Game, character_id: int, typed: Plan, card_id: int
) -> tuple[Card[RollRecord], int]:
    for card, roll in await _calls_on(game, controlled(game, character_id)):
        if card.id == card_id and roll.plan.stat in (None, typed.stat):
            return card, card.state.play.index_of(roll)
    raise Refused(Why.ROLL_IS_MADE)


def _is_alike(typed: str, called: str) -> bool:
    """«Страх» answers «против страха»: each typed word begins as one of the call's does."""
    first, second = (
        {word[:4] for word in fold(label).split() if word[3:]} for label in (typed, called)
    )
    return fold(typed) in ("", fold(called)) or bool(
        first and second and (first <= second or second <= first)
    )


def is_an_open_call(game: Game, card: Card[RollRecord]) -> bool:
    """Whether a check of the same characteristic, made elsewhere, answers it."""
    is_a_call = (card.state.called_for or card.state.shared) and not card.state.undone
    return is_a_call and game.table.now - card.row.created_at < _CALL_SECONDS


async def _calls_on(game: Game, character: Character) -> list[tuple[Card[RollRecord], Roll]]:
    if not (character.is_awaited and game.campaign):
        return []
    calls = [
        (card, roll)
        for card in await roll_records.recent(game)
        if is_an_open_call(game, card)
        for roll in card.state.play.rolls
        if roll.who and roll.who.id == character.id and not roll.made
    ]
    character.is_awaited = bool(calls)
    return calls


def _secrecy(game: Game, wanted: Secrecy | None) -> Secrecy:
    if wanted is Secrecy.HIDDEN:
        game.the_campaign()
    return wanted if wanted in (Secrecy.HIDDEN, Secrecy.SECRET) else usual_secrecy(game)


def _seat(game: Game, character: Character | None, plan: Plan) -> Roll:
    roll_records.check_plan(game, character, plan)
    if character:
        return rolling.seat(game.table, character, plan)
    return rolling.seat_person(game.actor, plan)


def _is_able(game: Game, roll: Roll) -> bool:
    character = game.table.find(roll.who.id if roll.who else None)
    able = character is not None and character.sheet.can_act(game.table.rules)
    return able or game.actor.is_master


async def _make(game: Game, card: Card[RollRecord], rolls: list[Roll]) -> RollOutcome:
    table, play = game.table, card.state.play
    for roll in rolls:
        # Someone who has left since is rolled for all the same, or the card would wait for ever.
        if roll.who and card.state.shared and game.actor.is_master and not table.find(roll.who.id):
            roll.who = None
        if character := rolling.roller(table, roll):
            table.check_able(character, game.actor)
        if play.contest:
            conflict.check_modifier(roll.plan.bonus + roll.plan.master_bonus)
        rolling.make_check(table, play, roll)
    rerolls.settle(table, play)
    personal = [await roll_records.personal_card(game, card, roll) for roll in rolls]
    closed = [each.become(Spent()) for each in personal if each]
    return RollOutcome(card, play.index_of(rolls[-1]), closed)
