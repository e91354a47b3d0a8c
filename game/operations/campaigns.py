"""A campaign itself: starting and ending it, its people, its house rules and its sessions."""

import secrets

from db import journal
from db.models import Campaign, CharacterRow, User
from db.rows import change
from db.stored_character import StoredCharacter
from game.access import member, operation, require_master
from game.operations import party, scenes
from game.refusals import Refused, Why
from game.transaction import Game
from rules import recharging, seating, turns
from rules.character import Role, Standing
from rules.documents import dump
from rules.entries import Recharge
from rules.events import RuleChanged, SessionMarked
from rules.house import HouseRules
from rules.limits import Limit, LimitExceeded
from rules.table import Player

SHORTEST_TURN = 10
_DAY = 24 * 60 * 60


def new_invite() -> str:
    return secrets.token_hex(12)


def refuse_a_second(game: Game) -> None:
    if game.campaign:
        raise Refused(Why.CAMPAIGN_IS_RUNNING, title=game.campaign.title)


@operation()
async def start(game: Game, title: str, chat_id: int, thread_id: int | None = None) -> None:
    """Creates a campaign with the actor as its GM, and switches the game to its table."""
    refuse_a_second(game)
    Limit.NAME.check(len(title))
    campaign = await Campaign.create(
        chat_id=chat_id,
        thread_id=thread_id,
        title=title,
        invite=new_invite(),
        rules=dump(HouseRules()),
    )
    await game.switch(campaign.id)
    (await game.stored.enrol(game.user)).is_master = True
    await scenes.adopt(game)
    await game.focus()


@operation(master_only=True)
async def end(game: Game) -> list[int]:
    """Archives it. Returns the ids of the characters who have gone back to their players."""
    campaign, table = game.the_campaign(), game.table
    if table.fight:
        turns.finish(table)
    played = table.cast(Role.PLAYER, Standing.ACTIVE, Standing.PENDING)
    leaving = [each for each in played if each.place.owner is not None]
    for character in leaving:
        await party.release(game, character)
    await journal.undoable(campaign.id).update(undoable=False, before=None)
    await change(campaign, chat_id=None)
    game.undoable = False
    return [each.id for each in leaving]


async def enter_archived(game: Game, campaign_id: int | None, chat_id: int) -> None:
    """For an operation: gives a group to a campaign of the actor's that has none."""
    refuse_a_second(game)
    stored = await game.load(id=campaign_id)
    if stored is None or stored.is_running or game.privately:
        raise Refused(Why.STALE)
    game.replace_table(stored)
    require_master(game)
    await change(game.the_campaign(), chat_id=chat_id)


@operation()
async def reopen(
    game: Game, campaign_id: int | None, chat_id: int, character_ids: list[int]
) -> None:
    """The characters who left with its end come back, unless they play elsewhere now.

    Nor does one who has picked up another GM's secrets meanwhile.
    """
    await enter_archived(game, campaign_id, chat_id)
    for row in await CharacterRow.filter(
        id__in=character_ids, campaign_id=None, standing=Standing.ACTIVE.value
    ):
        if not await party.has_foreign_secrets(game, StoredCharacter.of_row(row)):
            await party.readmit(game, row.id)


@operation(after_leaving=True)
async def accept_invitation(game: Game, invite: str) -> int:
    campaign = await Campaign.get_or_none(invite=invite[:32], chat_id__isnull=False)
    if campaign is None:
        raise Refused(Why.LINK_IS_DEAD)
    await game.switch(campaign.id)
    await game.stored.enrol(game.user)
    return int(campaign.id)


@operation(master_only=True)
async def enrol(game: Game, user: User) -> Player:
    return await game.stored.enrol(user)


@operation(master_only=True)
def appoint(game: Game, player_id: int, *, is_master: bool, hand_over: bool = False) -> None:
    table, player, actor = game.table, member(game, player_id), game.actor
    seating.appoint(table, player, is_master=is_master)
    if hand_over and player is not actor:
        seating.appoint(table, actor, is_master=False)
    if not table.masters:
        raise Refused(Why.NEEDS_A_MASTER)


@operation()
async def take_over(game: Game, *, is_admin: bool, gone: set[int]) -> None:
    """For an admin of the group, when every GM is among those who have `gone` from it."""
    masters = game.table.masters
    if not (is_admin and game.campaign):
        raise Refused(Why.ADMINS_ONLY)
    if any(master.id not in gone for master in masters):
        raise Refused(Why.MASTER_IS_PRESENT)
    for master in masters:
        seating.appoint(game.table, master, is_master=False)
    seating.appoint(game.table, await game.stored.enrol(game.user), is_master=True)


@operation(master_only=True)
def set_house_rules(game: Game, rules: HouseRules, changed: str) -> None:
    """`changed` names the rule, for the journal."""
    table, old, seconds = game.table, game.table.rules, rules.turn_seconds or 0
    if seconds > Limit.TURN_DAYS.maximum * _DAY:
        raise LimitExceeded(Limit.TURN_DAYS)
    # No front end offers one. A file may have brought it, and must not block the other rules.
    if seconds and seconds != old.turn_seconds and seconds < SHORTEST_TURN:
        raise Refused(Why.STALE)
    if rules != old:
        table.rules = rules
        table.record(RuleChanged(changed, rules))
        # A deadline that was only waited out is gone, and the new choice needs one.
        is_lapsed = (
            table.fight
            and table.fight.timer.deadline is None
            and rules.on_timeout != old.on_timeout
        )
        if table.fight and (rules.turn_seconds != old.turn_seconds or is_lapsed):
            turns.restart_timer(table)


@operation(master_only=True)
async def set_language(game: Game, language: str) -> None:
    await change(game.the_campaign(), language=language)


@operation(master_only=True)
async def set_topic(game: Game, thread_id: int | None) -> None:
    await change(game.the_campaign(), thread_id=thread_id)


def check_session(game: Game, *, opening: bool) -> None:
    campaign = game.the_campaign()
    if opening and campaign.session_open:
        raise Refused(Why.SESSION_IS_OPEN, number=campaign.session)
    if not (opening or campaign.session_open):
        raise Refused(Why.NO_SESSION)


@operation(master_only=True)
async def mark_session(game: Game, *, opening: bool) -> SessionMarked:
    """In an entry of its own, so that taking back a rest does not take back the evening."""
    check_session(game, opening=opening)
    campaign = game.the_campaign()
    await change(campaign, session=campaign.session + opening, session_open=opening)
    event = SessionMarked(campaign.session, opening)
    game.table.record(event)
    recharging.recharge(game.table.characters.values() if opening else [], Recharge.SESSION)
    # Taking it back would spend the uses again and leave the session open.
    game.undoable = False
    await game.commit()
    game.undoable = True
    return event
