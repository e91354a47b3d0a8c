"""The card on which a use is set up, and carrying the use out."""

from db.cards import Card, Spent
from game.records import AimRecord, RollRecord
from handlers.features.combat import aim_callbacks
from handlers.features.combat.aim_card import targets_for
from handlers.features.rolls.own_rolls import own_aim
from handlers.framework.buttons import OnCard, ticked
from handlers.framework.call import Call
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Post, Redraw, Replies, TakeDown, Toast
from handlers.framework.request import Request
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import Show
from handlers.presentation.turns import turn_card
from locales import _
from rules import budget, deeds, inspiration
from rules.character import Character, Standing
from rules.deeds import Aim
from rules.entries import Ability, Timing
from rules.errors import Denied, Reason
from rules.fight import Status
from rules.plays import Secrecy

_SHORTAGES = (Reason.NO_USES_LEFT, Reason.NOT_ENOUGH, Reason.NO_SUCH_RESOURCE)


def new_aim(request: Request, actor: Character, entry: int) -> Aim:
    timing = budget.next_timing(request.table, actor)
    return Aim(actor=actor.id, entry=entry, as_bonus_action=timing is Timing.BONUS_ACTION)


def inspiration_would_help(request: Request, aim: Aim) -> bool:
    """Whether only its price stands in the way, and somebody has a point to spend."""
    try:
        deeds.check_ready(request.table, aim, request.player)
    except Denied as denied:
        anyone = any(inspiration.has_point(request.table, each) for each in request.table.players)
        if denied.reason in _SHORTAGES and anyone:
            return True
        raise
    return False


async def open_card(request: Request, aim: Aim, *, awaits_master: bool = False) -> Replies:
    inspiration_would_help(request, aim)
    card = await request.game.new_card(
        AimRecord(aim, _own_turn(request, aim), awaits_master=awaits_master)
    )
    await turn_card.give_way(request)
    return Post(card), await _plead(request, card) if awaits_master else None


async def go(request: Request, aim: Aim, card: Card[AimRecord] | None = None) -> Replies:
    table, player = request.table, request.player
    actor = table.character(aim.actor)
    using = deeds.usable(actor, aim.entry)
    if len(aim.targets) > 1 and not (
        player.is_master or (isinstance(using, Ability) and using.area)
    ):
        raise Refusal(_("That takes one target. Only an area ability or the GM can hit several."))
    if deeds.needs_masters_leave(table, aim) and not player.is_master:
        deeds.check_ready(table, aim, player)
        if card is None:
            return await open_card(request, aim, awaits_master=True)
        card.state.awaits_master = True
        return Redraw(card), await _plead(request, card)
    involved = [actor, *map(table.character, aim.targets)]
    unseen = request.is_private and any(c.place.standing is Standing.OFFSTAGE for c in involved)
    turn = _own_turn(request, aim)
    play = deeds.perform(table, aim, player, Secrecy.SECRET if unseen else Secrecy.OPEN)
    if card is None:
        result = await posting.open_card(request, play, turn=turn)
        await turn_card.give_way(request)
        return await posting.show(request, result)
    result = card.become(RollRecord(play, turn=turn))
    return await posting.refresh(request, result)


@on_button(aim_callbacks.Strike, spends=True)
async def strike(request: Request, press: aim_callbacks.Strike) -> Replies:
    card = await _own(request, press)
    if press.target:
        target = request.table.character(press.target)
        if not request.view.knows(target):
            raise Stale
        card.state.aim.targets = [target.id]
    return await go(request, card.state.aim, card)


@on_button(aim_callbacks.Mark)
async def mark(request: Request, press: aim_callbacks.Mark) -> Replies:
    card = await _own(request, press)
    aim, target = card.state.aim, request.table.character(press.target)
    if press.on and all(each.id != target.id for each in targets_for(request.view, aim)):
        raise Stale
    others = [each for each in aim.targets if each != target.id]
    aim.targets, card.state.awaits_master = [*others, target.id] if press.on else others, False
    return Toast(ticked(target.name, press.on)), Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Widen, master_only=True)
async def widen(request: Request, press: aim_callbacks.Widen) -> Replies:
    card = await _own(request, press)
    card.state.several, card.state.aim.targets = press.on, []
    return Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Allow, master_only=True, spends=True)
async def allow(request: Request, press: aim_callbacks.Allow) -> Replies:
    card = await _own(request, press)
    if not card.state.awaits_master:
        raise Stale
    # The leave is for the Bonus Action alone; the player's other limits still hold.
    table, aim = request.table, card.state.aim
    deeds.check_ready(table, aim, table.player_of(table.character(aim.actor)) or request.player)
    return await go(request, card.state.aim, card)


@on_button(aim_callbacks.Wield)
async def wield(request: Request, press: aim_callbacks.Wield) -> Replies:
    card = await _own(request, press)
    aim = card.state.aim
    using = deeds.usable(request.table.character(aim.actor), press.entry)
    aim.entry, aim.inspired_by, card.state.awaits_master = using.id, None, False
    return Toast(using.name or _("bare hands")), Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Hurry)
async def hurry(request: Request, press: aim_callbacks.Hurry) -> Replies:
    card = await _own(request, press)
    card.state.aim.as_bonus_action = press.on
    return Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Inspire)
async def pay_with_inspiration(request: Request, press: aim_callbacks.Inspire) -> Replies:
    card, table = await _own(request, press), request.table
    aim = card.state.aim
    actor = table.character(aim.actor)
    gift = inspiration.standing_gift(table, aim.gift) if press.gift else None
    payer = gift.giver if gift else actor.place.owner
    if press.gift and gift is None:
        raise Denied(Reason.NO_GIFT)
    if not isinstance(deeds.usable(actor, aim.entry), Ability):
        raise Stale
    if press.on and not inspiration.has_point(table, payer):
        raise Denied(Reason.NO_INSPIRATION, actor.name)
    aim.inspired_by = payer if press.on else None
    return Redraw(card)


@on_button(aim_callbacks.OfferForUse)
async def offer_gift(request: Request, press: aim_callbacks.OfferForUse) -> Replies:
    card = await request.cards.get(press.card, AimRecord)
    aim, table = card.state.aim, request.table
    aim.gift = inspiration.offer(
        table, request.player, table.character(aim.actor).place.owner, aim.gift
    )
    return Redraw(card)


@on_button(aim_callbacks.TargetPage)
async def turn_target_page(request: Request, press: aim_callbacks.TargetPage) -> Replies:
    card = await _own(request, press)
    card.state.target_page = press.page
    return Redraw(card)


@on_button(aim_callbacks.Withdraw)
async def withdraw(request: Request, press: aim_callbacks.Withdraw) -> Replies:
    card = await request.cards.get(press.card, AimRecord)
    request.controlled(card.state.aim.actor)
    fight, turn = request.table.fight, card.state.turn
    card.become(Spent())
    if fight is None or fight.turn != turn:
        return TakeDown(card)
    await card.leave(request.origin.chat_id)
    return TakeDown(card), await turn_card.show_here(request)


@command("parry", master_only=True)
async def shift_defence(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, AimRecord)
    own_aim(request, card)
    call.back = Show(card.id)
    prompt = _("Active defence: by how much does Defence change for this attack?")
    card.state.aim.defence_shift = call.ask_number(
        "shift", prompt, (-6, -4, -2, -1, 0, 1, 2, 4, 6, 8), negative=True
    )
    return Post(card)


async def _plead(request: Request, card: Card[AimRecord]) -> Replies:
    """Shows a request for leave wherever else the GM may be looking."""
    places = [request.group, *await turn_card.following_consoles(request)]
    return [Post(card, to) for to in places if to.chat_id != request.origin.chat_id]


async def _own(request: Request, press: OnCard) -> Card[AimRecord]:
    card = await request.cards.get(press.card, AimRecord)
    own_aim(request, card)
    return card


def _own_turn(request: Request, aim: Aim) -> int | None:
    fight = request.table.fight
    fighter = fight.find(aim.actor) if fight else None
    return fight.turn if fight and fighter and fighter.status is Status.ACTING else None
