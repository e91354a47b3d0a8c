"""Lines in character, whispers and handouts."""

from dataclasses import dataclass

from tortoise.expressions import Q

from db import journal
from db.models import JournalEntry
from game.access import controlled, member, operation, require_master
from game.refusals import Refused, Why
from game.transaction import Game
from rules.documents import dump
from rules.limits import Limit
from rules.story import HandedOut, Said, Whispered

_MOST_FOUND = 200
# In entries of the journal.
_RECENT = 20


@dataclass(frozen=True)
class Handout:
    # That of its entry in the journal.
    id: int
    text: str
    photo: str


@operation()
def say(game: Game, character_id: int, text: str) -> tuple[Said, str]:
    """Returns the portrait too. To speak as an NPC is to show its name and face."""
    speaker = controlled(game, character_id)
    said = _said(game, speaker.name, text)
    said.who = None if speaker.who.offstage else speaker.who
    return said, speaker.sheet.portrait


@operation(master_only=True)
def say_as(game: Game, name: str, text: str) -> Said:
    Limit.NAME.check(len(name))
    return _said(game, name, text)


@operation(master_only=True)
def whisper_to(game: Game, player_id: int, text: str) -> Whispered:
    return _whisper(game, player_id, text, by_master=True)


@operation()
def whisper_to_the_masters(game: Game, text: str) -> Whispered:
    game.the_campaign()
    if game.actor.is_master:
        raise Refused(Why.NOBODY)
    return _whisper(game, game.user.id, text, by_master=False)


@operation(master_only=True)
def hand_out(game: Game, text: str, photo: str, player_ids: list[int]) -> None:
    """With nobody named it is for everyone, those who join later too."""
    game.the_campaign()
    Limit.TEXT.check(len(text))
    for player in [member(game, each) for each in dict.fromkeys(player_ids)]:
        game.table.record(HandedOut(text, photo, player.id, game.table.name_of(player)))
    if not player_ids:
        game.table.record(HandedOut(text, photo))


@operation()
async def retract(game: Game, entry_id: int) -> None:
    """Its entry goes altogether: a secret sent amiss must not stay in anyone's journal."""
    entry = await JournalEntry.get_or_none(id=entry_id, campaign_id=game.the_campaign().id)
    if entry is None:
        raise Refused(Why.UNDONE_ALREADY)
    if entry.actor_id != game.user.id:
        require_master(game)
    if not _is_told(entry):
        raise Refused(Why.STALE)
    await entry.delete()


async def has_spoken(game: Game, name: str) -> bool:
    said = f'"event":"said","name":{dump(name)},'
    return await JournalEntry.exists(campaign_id=game.campaign_id, events__contains=said)


async def just_told(game: Game) -> JournalEntry | None:
    """The journal's newest entry, if it is the actor's own line, whisper or handout."""
    entry = await JournalEntry.filter(campaign_id=game.campaign_id).order_by("-id").first()
    return entry if entry and entry.actor_id == game.user.id and _is_told(entry) else None


async def unanswered_whisper(game: Game) -> Whispered | None:
    """The latest whisper of the actor's, if it is recent and they were the one who heard it."""
    rows = JournalEntry.filter(campaign_id=game.campaign_id).order_by("-id").limit(_RECENT)
    for entry_id, stored in await rows.values_list("id", "events") if game.is_running else []:
        events = journal.read_events(entry_id, stored) if '"event":"whispered"' in stored else []
        for event in game.seen_by(game.user.id).events(events):
            if isinstance(event, Whispered):
                return event if event.by_master != game.actor.is_master else None
    return None


def _is_told(entry: JournalEntry) -> bool:
    events = journal.read_events(entry.id, entry.events)
    return bool(events) and all(isinstance(e, Said | Whispered | HandedOut) for e in events)


async def handouts(game: Game, viewer: int | None) -> list[Handout]:
    """Newest first. With no viewer, those that were for everyone."""
    rows = JournalEntry.filter(
        campaign_id=game.the_campaign().id, events__contains='"event":"handed_out"'
    )
    if not game.seen_by(viewer).is_masters:
        readers = ("null", viewer or "null")
        rows = rows.filter(
            Q(*(Q(events__contains=f'"player":{e},') for e in readers), join_type=Q.OR)
        )
    found, sight = [], game.seen_by(viewer)
    for entry_id, stored in (
        await rows.order_by("-id").limit(_MOST_FOUND).values_list("id", "events")
    ):
        seen = sight.events(journal.read_events(entry_id, stored))
        if event := next((each for each in seen if isinstance(each, HandedOut)), None):
            found.append(Handout(entry_id, event.text, event.photo))
    return found


def _said(game: Game, name: str, text: str) -> Said:
    game.the_campaign()
    Limit.TEXT.check(len(text))
    game.table.record(said := Said(name, text))
    return said


def _whisper(game: Game, player_id: int, text: str, *, by_master: bool) -> Whispered:
    Limit.TEXT.check(len(text))
    player = member(game, player_id)
    game.table.record(event := Whispered(player.id, game.table.name_of(player), text, by_master))
    return event
