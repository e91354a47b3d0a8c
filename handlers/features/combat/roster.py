"""/fight: choosing who fights, starting, and ending."""

from msgspec import field

from db.cards import Card, CardState, Spent
from game.operations import fights
from handlers.features.combat.terrain import GROUNDS, Terrain, default_ground, typed_terrain
from handlers.framework.buttons import OnCard, Page, Row, Run, button, ticked
from handlers.framework.call import Call
from handlers.framework.cards import draws
from handlers.framework.declarations import Topic, after_every_update, command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Redraw, Replies, TakeDown, Toast
from handlers.framework.request import Request
from handlers.framework.text import lines, short_name
from handlers.framework.view import Screen, View
from handlers.presentation.reports import aid_rows, report
from handlers.presentation.rolls import posting
from handlers.presentation.terms import SIDE_MARKS
from handlers.presentation.turns import turn_card
from locales import N_, _, words
from rules import turns
from rules.character import Character, Role, Standing
from rules.errors import Denied, Reason
from rules.events import LifeChanged, Move, Moved
from rules.fight import Side
from rules.health import Life

_A_PAGE = 12


class RosterCard(CardState, tag="roster"):
    # Only what the GM has changed: anyone who arrives later is listed with the defaults.
    ticks: dict[int, bool] = field(default_factory=dict)
    sides: dict[int, Side] = field(default_factory=dict)
    terrain: Terrain = Terrain.NONE
    page: int = 0


class Enlist(OnCard, frozen=True, tag="le"):
    character: int


class SwitchSide(OnCard, frozen=True, tag="ls"):
    character: int


class SetTerrain(OnCard, frozen=True, tag="lt"):
    terrain: Terrain


class RosterPage(OnCard, frozen=True, tag="lp"):
    page: int


class EnlistAll(OnCard, frozen=True, tag="la"):
    on: bool


class Abandon(OnCard, frozen=True, tag="lx"):
    pass


class Begin(OnCard, frozen=True, tag="lb"):
    pass


@command(
    "fight",
    topic=Topic.FIGHT,
    summary=N_("start a fight (GM), or show whose turn it is"),
    examples=N_("/fight\n/fight start grid\n/fight end"),
    needs_campaign=True,
)
async def fight(request: Request, call: Call) -> Replies:
    ending = call.keyword(words("end, stop"))
    terrain = typed_terrain(call)
    at_once = call.keyword(words("start, begin"))
    terrain = terrain or typed_terrain(call)
    call.finish()
    if request.table.fight and not ending:
        return await turn_card.show_here(request)
    if not request.player.is_master:
        raise Denied(Reason.MASTER_ONLY if ending else Reason.NO_FIGHT)
    if ending:
        return await end_fight(request, call)
    card = await request.game.new_card(RosterCard(terrain=terrain or _usual_terrain(request)))
    return await _begin(request, card) if at_once else Post(card)


@command("roster", master_only=True, needs_campaign=True)
async def open_roster(request: Request, _call: Call) -> Replies:
    return Post(await request.game.new_card(RosterCard(terrain=_usual_terrain(request))))


@command("bringin", master_only=True, needs_campaign=True)
async def bring_in(request: Request, call: Call) -> Replies:
    turns.current_fight(request.table)
    ticks = {each.id: each.id == call.character for each in _candidates(request.view)}
    if not any(ticks.values()):
        raise Stale
    return await _begin(request, await request.game.new_card(RosterCard(ticks)))


@command("endfight", master_only=True, needs_campaign=True)
async def end_fight(request: Request, call: Call) -> Replies:
    turns.current_fight(request.table)
    if call.bare:
        call.confirm(_("End the fight?"), _("🏁 End the fight"))
    fights.finish(request.game)
    falls = [LifeChanged(each.who, Life.DYING, None) for each in request.table.dying]
    return report(request, *aid_rows(request.view, falls))


@draws(RosterCard)
def draw_roster(view: View, card: Card[RosterCard]) -> Screen:
    state, fighting = card.state, view.table.in_fight
    page = Page.of(_candidates(view), state.page, _A_PAGE)
    chosen = _chosen(view, state)
    rows: list[Row] = [
        [
            button(ticked(short_name(each.name), each.id in chosen), Enlist(card.id, each.id)),
            button(SIDE_MARKS[_side(state, each)], SwitchSide(card.id, each.id)),
        ]
        for each in page.items
    ]
    rows.append(page.turner(lambda number: RosterPage(card.id, number)))
    if page.count > 1:
        everyone = button(_("Tick all"), EnlistAll(card.id, True))
        rows.append([everyone, button(_("Untick all"), EnlistAll(card.id, False))])
    if not fighting:
        rows.append(
            [
                button(ticked(_(label), each is state.terrain), SetTerrain(card.id, each))
                for each, label in GROUNDS.items()
            ]
        )
    go = _("⚔️ Send them in") if fighting else _("⚔️ Start the fight")
    npc = button(_("➕ NPC"), Run(view.campaign, "newnpc", fresh=True))
    heading = _("⚔️ <b>Reinforcements</b>") if fighting else _("⚔️ <b>Who fights?</b>")
    hint = _(
        "Tap a name to tick a fighter, or a circle to change their side: 🔵 the "
        "party, 🔴 its foes, 🟡 a third side."
    )
    count = _("Chosen: {count}", count=len(chosen))
    rows += [
        [npc, button(_("✖ Cancel"), Abandon(card.id))],
        [button(go, Begin(card.id), "primary")],
    ]
    return Screen(lines(heading, hint, count), rows)


@on_button(Enlist, master_only=True)
async def enlist(request: Request, press: Enlist) -> Replies:
    card, character = await _pressed(request, press)
    on = card.state.ticks[character.id] = character.id not in _chosen(request.view, card.state)
    return Toast(ticked(character.name, on)), Redraw(card, cosmetic=True)


@on_button(EnlistAll, master_only=True)
async def enlist_all(request: Request, press: EnlistAll) -> Replies:
    card = await request.cards.get(press.card, RosterCard)
    card.state.ticks = {each.id: press.on for each in _candidates(request.view)}
    return Redraw(card, cosmetic=True)


@on_button(Abandon, master_only=True, spends=True)
async def abandon(request: Request, press: Abandon) -> Replies:
    card = await request.cards.get(press.card, RosterCard)
    return TakeDown(card.become(Spent()))


@on_button(SwitchSide, master_only=True)
async def switch_side(request: Request, press: SwitchSide) -> Replies:
    card, character = await _pressed(request, press)
    side = card.state.sides[character.id] = Side((_side(card.state, character) + 1) % len(Side))
    return Toast(f"{SIDE_MARKS[side]} {character.name}"), Redraw(card, cosmetic=True)


@on_button(SetTerrain, master_only=True)
async def set_terrain(request: Request, press: SetTerrain) -> Replies:
    card = await request.cards.get(press.card, RosterCard)
    card.state.terrain = press.terrain
    return Toast(_(GROUNDS[press.terrain])), Redraw(card, cosmetic=True)


@on_button(RosterPage, master_only=True)
async def turn_page(request: Request, press: RosterPage) -> Replies:
    card = await request.cards.get(press.card, RosterCard)
    card.state.page = press.page
    return Redraw(card)


@on_button(Begin, master_only=True)
async def begin(request: Request, press: Begin) -> Replies:
    return await _begin(request, await request.cards.get(press.card, RosterCard))


async def _begin(request: Request, card: Card[RosterCard]) -> Replies:
    sides = _chosen(request.view, card.state)
    ground = default_ground(card.state.terrain, len(sides))
    if card.state.terrain is Terrain.GRID:
        ground = request.table.next_map or ground
    initiative = await fights.send_in(request.game, sides, ground, card)
    return await posting.show_initiative(request, initiative)


@after_every_update(order=50)
async def list_the_newcomers(request: Request) -> Replies:
    arrivals = (e for e in request.game.events if isinstance(e, Moved) and e.move is Move.ENTERED)
    if not (request.game.is_running and any(arrivals)):
        return None
    return [Redraw(card) for card in await request.cards.recent(request.campaign.id, RosterCard, 1)]


async def _pressed(
    request: Request, press: Enlist | SwitchSide
) -> tuple[Card[RosterCard], Character]:
    card = await request.cards.get(press.card, RosterCard)
    character = request.table.character(press.character)
    if all(each.id != character.id for each in _candidates(request.view)):
        raise Stale
    return card, character


def _usual_terrain(request: Request) -> Terrain:
    return Terrain.GRID if request.table.next_map else Terrain.NONE


def _candidates(view: View) -> list[Character]:
    table = view.table
    offstage = table.cast(Role.NPC, Standing.OFFSTAGE) if view.is_console else []
    return [each for each in table.scene + offstage if not table.fighter(each)]


def _side(state: RosterCard, character: Character) -> Side:
    return state.sides.get(character.id, Side.FOES if character.is_npc else Side.PARTY)


def _chosen(view: View, state: RosterCard) -> dict[int, Side]:
    def by_default(character: Character) -> bool:
        on_stage = character.place.standing is Standing.ACTIVE
        return on_stage and character.sheet.health.life in (Life.ALIVE, Life.DYING)

    ticked_ones = (c for c in _candidates(view) if state.ticks.get(c.id, by_default(c)))
    return {character.id: _side(state, character) for character in ticked_ones}
