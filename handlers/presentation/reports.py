"""Telling what has changed: where it was done, to the group, and to the GM."""

from collections.abc import Iterable, Sequence
from functools import partial

from markupsafe import Markup

from handlers.framework.buttons import Button, OnCampaign, Row, Run, RunFor, button
from handlers.framework.declarations import after_every_update
from handlers.framework.replies import Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import abridged, clip, italic, lines, plain, units
from handlers.framework.view import Screen, View
from handlers.presentation.events import tell
from locales import _
from rules import events as happened
from rules import turns
from rules.character import Character
from rules.editing import Field
from rules.events import Event
from rules.health import Life
from rules.journal import characters_concerned, secret_of
from rules.scenes import SceneEnded

# Events that the turn card tells.
FIGHT_FLOW = (
    happened.FightStarted,
    happened.FightArranged,
    happened.RoundBegan,
    happened.TurnNoted,
    happened.TimerSwitched,
    happened.Declared,
    happened.Walked,
    happened.Recounted,
)
_TABLE_NEWS = (
    happened.LifeChanged,
    happened.Aided,
    happened.ItemGiven,
    happened.Moved,
    happened.SecretShown,
    happened.OfLoot,
)
_MASTERS_NEWS = (
    happened.Consequence,
    happened.RestTaken,
    happened.Recovered,
    happened.PointsGranted,
    happened.RuleChanged,
    happened.FightEnded,
    happened.SessionMarked,
    SceneEnded,
)
_LONGEST_LINE = 1500
_PROSE = (Field.ARCHETYPE, Field.DESCRIPTION, Field.BACKSTORY, Field.PORTRAIT)


class UndoEntry(OnCampaign, frozen=True, tag="ue"):
    entry: int


def report(request: Request, *rows: Row, note: Markup | None = None) -> Send:
    """Shows here what this update has done so far."""
    events = list(request.game.events) if request.is_private else request.take_unshown()

    def draw(view: View) -> Screen:
        told = tell(view, events)
        quiet = _("Done, behind the GM's screen.") if events else _("Nothing has changed.")
        text = lines(campaign_line(view), digest(told) if told else quiet, note or None)
        last = [*undo_row(request), *console_row(view), *_menu_row(request)]
        return Screen(text, [*rows, *aid_rows(view, events), last])

    return Send(draw)


def digest(told: Iterable[Markup]) -> Markup:
    """As many lines as fit. A very long one is cut, or it would take the whole message."""
    return abridged(
        line if units(line) <= _LONGEST_LINE else clip(plain(line), _LONGEST_LINE) for line in told
    )


def campaign_line(view: View) -> Markup | None:
    """In private it is not obvious which table a message is about."""
    campaign = view.campaign_row
    return italic(campaign.title) if campaign and view.is_private else None


def undo_row(request: Request) -> Row:
    entry = request.game.entry
    if entry is None or not entry.undoable:
        return []
    if request.is_private and not request.player.is_master:
        return []
    return [button(_("↩️ Undo"), UndoEntry(entry.campaign_id, entry.id))]


def ending_button(view: View) -> Button | None:
    if not turns.is_decided(view.table):
        return None
    return button(_("🏁 End the fight"), Run(view.campaign, "endfight", fresh=True))


def console_row(view: View) -> Row:
    if not (view.is_console and view.campaign):
        return []
    return [button(_("🎩 Console"), Run(view.campaign, "console", "0", fresh=True))]


def _menu_row(request: Request) -> Row:
    """The report has taken the place of the GM's menu, which is otherwise up by the pinned card."""
    by_buttons = request.origin.pressed_id and not request.is_private
    if not (by_buttons and request.game.is_running and request.player.is_master):
        return []
    return [button(_("🎩 GM"), Run(request.view.campaign, "gm", fresh=True))]


def send_to_console(request: Request, actor: Character, command_name: str) -> Replies:
    """An NPC's lists cannot be shown in the group."""

    def draw(_view: View) -> Screen:
        text = _("{name}: we continue here, where the players cannot see.", name=actor.name)
        return Screen(text, [[button(_("Go on"), RunFor(actor.id, command_name), "primary")]])

    note = _("An NPC's sheet is secret, so I have written to you in private.")
    told = Toast(note, alert=True) if request.origin.pressed_id else Screen(note)
    return told, Send(draw, request.private_chat_of(request.user.id))


def aid_rows(view: View, events: Sequence[Event]) -> list[Row]:
    """For those who have just fallen, and after a rest for any whose minute has long run out."""
    fallen = {e.who.id for e in events if isinstance(e, happened.LifeChanged)}
    has_rested = any(isinstance(each, happened.RestTaken) for each in events)
    concerned = view.table.party if has_rested else [c for c in view.table.scene if c.id in fallen]
    dying = [each for each in concerned if each.sheet.health.life is Life.DYING]
    return [
        [
            button(_("🤝 Aid: {name}", name=each.name), RunFor(each.id, "aid", fresh=True)),
            None
            if view.table.fighter(each)
            else button(_("⌛ The minute is up"), RunFor(each.id, "expire", fresh=True)),
        ]
        for each in dying[:4]
    ]


def bring_in_row(view: View, character: Character) -> Row:
    table = view.table
    is_on_the_scene = any(each.id == character.id for each in table.scene)
    if not table.fight or table.fighter(character) or not is_on_the_scene:
        return []
    return [bring_in_button(character)]


def bring_in_button(character: Character) -> Button:
    label = _("⚔️ Bring into the fight: {name}", name=character.name)
    return button(label, RunFor(character.id, "bringin", fresh=True))


def is_news(event: Event, *, by_master: bool) -> bool:
    """Whether something done in private is worth one of the group's few messages."""
    if isinstance(event, _TABLE_NEWS):
        return True
    if isinstance(event, happened.EntryChanged):
        return by_master and not event.who.npc and not (event.old and event.new)
    if isinstance(event, happened.FieldChanged):
        return by_master and not event.who.npc and event.field not in _PROSE
    return by_master and isinstance(event, _MASTERS_NEWS)


@after_every_update(order=10)
async def announce(request: Request) -> Replies:
    """Tells the group of what was done in private, and notes a player's changes for the GM."""
    # What settling the turns has brought about is for the turn card to tell.
    game = request.game
    events = game.events[request.events_shown : game.events_before_settling]
    if not (request.is_private and game.is_running and events):
        return None
    by_master = request.player.is_master
    # All that a player can undo is a move.
    on_the_card = FIGHT_FLOW if by_master else (*FIGHT_FLOW, happened.Undone)
    if any(isinstance(event, on_the_card) for event in events):
        return None
    request.mark_shown(request.events_shown + len(events))
    news = [each for each in events if request.is_in_the_open or is_news(each, by_master=by_master)]
    is_no_edit = any(
        isinstance(each, happened.Aided)
        or (request.is_in_the_open and isinstance(each, happened.OfLoot))
        for each in events
    )
    if not (by_master or is_no_edit):
        request.changes_to_report = events
    return Send(partial(news_screen, news), request.group)


@after_every_update(order=15)
async def tell_of_secrets(request: Request) -> Replies:
    """A change to a secret entry is told in private, to its player and to whoever made it."""
    secret = [event for event in request.game.events if secret_of(event)]
    if not (secret and request.game.is_running):
        return None
    if not (request.is_private or request.player.is_master or request.showed_a_roll):
        # The only secret that a player can change from the group.
        request.changes_to_report = [each for each in secret if isinstance(each, happened.Counted)]
    bearers = filter(None, map(request.table.find, characters_concerned(secret)))
    readers = {request.user.id, *(each.place.owner for each in bearers)} & request.game.users.keys()
    if request.is_private:
        # The answer itself has told them.
        readers.discard(request.user.id)
    return [
        Send(partial(_secret_news, secret), request.private_chat_of(each), waits_quietly=True)
        for each in readers
        if each
    ]


def _secret_news(events: Sequence[Event], view: View) -> Screen | None:
    told = tell(view, events)
    return Screen(lines(campaign_line(view), digest(told))) if told else None


def news_screen(events: Sequence[Event], view: View) -> Screen | None:
    told = tell(view, events)
    return Screen(digest(told), aid_rows(view, events)) if told else None
