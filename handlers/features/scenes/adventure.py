"""Taking the ready adventure: its scenes go to the GM, and its heroes to whoever claims them."""

from db.cards import Card, CardState, Spent
from game.operations import scenes, staging
from handlers.features.scenes import adventure_text
from handlers.framework import forms
from handlers.framework.buttons import OnCard, button, grid
from handlers.framework.call import Call, Invocation
from handlers.framework.cards import draws
from handlers.framework.declarations import after_every_update, command, on_button
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Post, Redraw, Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.text import Line, bold, clip, dotted, italic, lines, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.scenes import scene_screen
from locales import _, speaking
from rules.character import Character, Role
from rules.events import Undone

_MOST_CARDS = 4


class AdventureCard(CardState, tag="adventure"):
    heroes: list[int]
    # 0 once it has been started from this card.
    first_scene: int


class TakeHero(OnCard, frozen=True, tag="vh"):
    character: int


class BeginAdventure(OnCard, frozen=True, tag="vb"):
    pass


@command("adventure", needs_campaign=True, master_only=True)
async def take(request: Request, call: Call) -> Replies:
    call.spends = True
    game = request.game
    with speaking(request.campaign.language):
        ready, sheets = adventure_text.scenes(), adventure_text.heroes()
    own = {e.name: e.id for e in await scenes.own(game) if e.campaign_id == game.campaign_id}
    if ready[0].name in own and request.table.characters:
        raise Refusal(
            _("You have this adventure already. Its scenes are in our private chat: /scene")
        )
    options = {True: _("🎭 Offer the ready ones"), False: _("We have our own")}
    if request.table.party and not call.choose("heroes", _("Do you need characters?"), options, 1):
        sheets = []
    # Undo takes the heroes away and leaves the scenes.
    first, *_rest = [
        await (scenes.find(game, own[e.name]) if e.name in own else scenes.create(game, e))
        for e in ready
    ]
    heroes = await staging.offer_characters(game, sheets)
    request.take_unshown()
    card = await game.new_card(AdventureCard([each.id for each in heroes], first.id))
    in_private = scene_screen(request.view, first) if request.is_private else None
    return in_private, Post(card, request.group)


@draws(AdventureCard)
def draw_adventure(view: View, card: Card[AdventureCard]) -> Screen:
    heroes = [*filter(None, map(view.table.find, card.state.heroes))]
    free = [each for each in heroes if each.place.role is Role.PREPARED]
    hint = _("Players, tap a hero to play them. Then the GM starts the scene.")
    begin = button(_("▶️ Start the scene"), BeginAdventure(card.id), "primary")
    return Screen(
        lines(
            spaced("🎁", bold(adventure_text.title())),
            adventure_text.pitch(),
            *(line for each in heroes for line in _hero_lines(view, each)),
            *(["", hint] if free and card.state.first_scene else []),
        ),
        [
            *grid((button(f"🎭 {each.name}", TakeHero(card.id, each.id)) for each in free), 2),
            [begin if card.state.first_scene else None],
        ],
    )


@on_button(TakeHero, spends=True)
async def take_hero(request: Request, press: TakeHero) -> Replies:
    card = await request.cards.get(press.card, AdventureCard)
    request.edit_target = None
    if press.character not in card.state.heroes:
        raise Stale
    claim = Invocation(command="claim", character=press.character)
    return await forms.run(request, claim), Redraw(card)


@on_button(BeginAdventure, master_only=True, spends=True)
async def begin(request: Request, press: BeginAdventure) -> Replies:
    card = await request.cards.get(press.card, AdventureCard)
    request.edit_target = None
    start = Invocation(command="start-scene", ref=str(card.state.first_scene))
    replies = await forms.run(request, start)
    # It may have only asked.
    running = request.table.current_scene
    if running and running.source == card.state.first_scene:
        card.state.first_scene = 0
    return Redraw(card), replies


@after_every_update(order=35)
async def follow_an_undo(request: Request) -> Replies:
    """The card goes with its heroes, and offers again one whose taking is undone."""
    if not any(isinstance(each, Undone) for each in request.game.events):
        return None
    replies: list[Replies] = []
    for card in await request.cards.recent(request.campaign.id, AdventureCard, _MOST_CARDS):
        heroes = card.state.heroes
        is_gone = heroes and not any(map(request.table.find, heroes))
        replies.append(TakeDown(card.become(Spent())) if is_gone else Redraw(card))
    return replies


def _hero_lines(view: View, hero: Character) -> list[Line]:
    player, sheet = view.table.player_of(hero), hero.sheet
    taken = f"✓ {player.name}" if player else None
    return [
        "",
        dotted(bold(hero.name), sheet.archetype, taken),
        italic(clip(sheet.description, 150)),
    ]
