"""A character being made. A draft is an ordinary character outside any campaign."""

from db.models import Campaign, Membership
from db.rows import change
from game import quotas
from game.access import controlled, operation
from game.operations import party
from game.operations.companions import attach
from game.refusals import Refused, Why
from game.transaction import Game
from rules import companions, secrets
from rules.character import Character, Place, Role, Standing
from rules.documents import load
from rules.house import HouseRules, RankRule
from rules.ranks import Rank, Stat, highest_first
from rules.sheet import Sheet

# A draft is open while it has a step. What the later ones are is the front end's to say.
FIRST_STEP = "name"


def is_draft(character: Character) -> bool:
    return character.place.standing is Standing.DRAFT


async def load_campaign(game: Game) -> Campaign | None:
    """The campaign that the draft is for. Its house rules hold while the draft is edited."""
    campaign_id = (await game.draft()).campaign_id
    campaign = (
        await Campaign.get_or_none(id=campaign_id, chat_id__isnull=False) if campaign_id else None
    )
    if game.campaign is None:
        with game.changing():
            game.table.rules = load(campaign.rules, HouseRules) if campaign else HouseRules()
    return campaign


async def switch_to_draft(game: Game) -> Character | None:
    """Goes to the person's own table, where a draft is."""
    await game.switch(None)
    await load_campaign(game)
    draft = await game.draft()
    character = game.table.find(draft.character_id)
    return character if character and draft.step and is_draft(character) else None


@operation(after_leaving=True)
async def start(
    game: Game,
    campaign_id: int | None,
    model: Character | None = None,
    role: Role = Role.PLAYER,
) -> Character:
    """Call `shelve` first, or an earlier draft is lost."""
    await _check_member(game, campaign_id)
    await game.switch(None)
    draft = await game.draft()
    dropped = 0
    if (old := game.table.find(draft.character_id)) and is_draft(old):
        old.place.standing, old.place.role, dropped = Standing.REMOVED, Role.PLAYER, old.id
        companions.follow(game.table, old)
    await change(draft, campaign_id=campaign_id)
    await load_campaign(game)
    place = Place(owner=game.user.id, role=role, standing=Standing.DRAFT)
    sheet, last_entry_id = (model.sheet, model.last_entry_id) if model else (Sheet(name=""), 0)
    await quotas.check_person(game.user.id, sheet, instead_of=dropped)
    character = await game.stored.create(sheet, place, last_entry_id)
    _conform(character.sheet, game.table.rules)
    await change(draft, character_id=character.id, step=FIRST_STEP)
    return character


@operation(after_leaving=True)
async def shelve(game: Game) -> Character | None:
    """Keeps an unfinished draft among the person's characters, if it has a name."""
    old = await switch_to_draft(game)
    if old is None or not old.name:
        return None
    old.place.standing, old.place.role = Standing.ACTIVE, Role.PLAYER
    companions.follow(game.table, old)
    return old


@operation()
async def retarget(game: Game, character_id: int, campaign_id: int | None) -> None:
    character, draft = _own(game, character_id), await game.draft()
    await _check_member(game, campaign_id)
    await change(draft, campaign_id=campaign_id or draft.campaign_id)
    await load_campaign(game)
    _conform(character.sheet, game.table.rules)


@operation()
def rename(game: Game, character_id: int, name: str) -> None:
    _own(game, character_id).sheet.name = name


@operation()
def set_ranks(
    game: Game, character_id: int, ranks: dict[Stat, Rank], *, roll_health: bool = False
) -> None:
    """Ranks that the house rule forbids are changed to fit it, not refused."""
    sheet = _own(game, character_id).sheet
    sheet.ranks.update(ranks)
    _conform(sheet, game.table.rules)
    if roll_health:
        sheet.health.roll_missing(sheet.ranks[Stat.BODY], game.table.dice)


@operation()
def rewrite(game: Game, character_id: int, model: Character) -> None:
    """Takes an edited copy whole, as when more of a pasted sheet has come."""
    character = _own(game, character_id)
    model.sheet.check_limits()
    secrets.make_own(model.sheet)
    character.sheet, character.last_entry_id = model.sheet, model.last_entry_id


@operation()
async def set_companions(game: Game, character_id: int, sheets: list[Sheet]) -> None:
    """Replaces the draft's companions, which nobody can have edited yet."""
    draft = _own(game, character_id)
    for old in game.table.companions_of(draft):
        old.place.standing, old.place.leader = Standing.REMOVED, None
    for sheet in sheets:
        secrets.make_own(sheet)
        await attach(game, draft, sheet)


@operation()
def settle_health(game: Game, character_id: int) -> None:
    sheet = _own(game, character_id).sheet
    game.table.rules.impose_health(sheet.health)
    sheet.health.roll_missing(sheet.ranks[Stat.BODY], game.table.dice)


@operation()
async def finish(game: Game, character_id: int) -> Character:
    """Makes the draft a character. If it was for a campaign, the game switches to that table."""
    character = _own(game, character_id)
    if not character.name:
        raise Refused(Why.STALE)
    campaign = await load_campaign(game)
    await change(await game.draft(), step="", character_id=None, campaign_id=None)
    if campaign is None:
        return await party.admit(game, character)
    await game.switch(campaign.id)
    character = await game.stored.bring(character.id)
    if not game.actor.is_master:
        character.place.role = Role.PLAYER
    return await party.admit(game, character)


async def _check_member(game: Game, campaign_id: int | None) -> None:
    """Finishing the draft joins its campaign, which takes an invitation."""
    if campaign_id and not await Membership.exists(user_id=game.user.id, campaign_id=campaign_id):
        raise Refused(Why.LINK_IS_DEAD)


def _own(game: Game, character_id: int) -> Character:
    character = controlled(game, character_id)
    if not is_draft(character):
        raise Refused(Why.STALE)
    return character


def _conform(sheet: Sheet, rules: HouseRules) -> None:
    """Brings ranks within the house rule, keeping their order."""
    if rules.rank_rule is RankRule.SET:
        strongest_first = sorted(Stat, key=lambda stat: -sheet.modifier(stat))
        sheet.ranks.update(zip(strongest_first, highest_first(rules.rank_set), strict=True))
    for stat, rank in sheet.ranks.items():
        sheet.ranks[stat] = rank if rules.allows(rank) else rules.rank_cap
