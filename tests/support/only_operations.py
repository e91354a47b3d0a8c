"""Notices a game that has changed outside an operation, however the change was made."""

from contextlib import contextmanager
from dataclasses import replace

from game.records import AimRecord, RollRecord
from game.transaction import Game
from rules.documents import dump, load
from rules.snapshots import snapshot

_RECORDS = {RollRecord: "play", AimRecord: "aim"}


def _state(game):
    table = game.table
    people = {f"player:{p.id}": (p.is_master, p.chosen_character) for p in table.players.values()}
    cards = {
        f"card:{card.id}": dump(getattr(card.state, part))
        for kind, part in _RECORDS.items()
        for card in game.cards.loaded(kind)
    }
    # A sheet that nobody has read cannot have changed, and reading it here would hide a miss.
    read = {c.id: c for c in table.characters.values() if getattr(c, "is_decoded", True)}
    places = {f"place:{c.id}": dump(c.place) for c in table.characters.values()}
    return (
        snapshot(replace(table, characters=read))
        | places
        | people
        | cards
        | {"events": len(table.events)}
    )


def _as_loaded(game, key):
    if key.startswith("sheet:"):
        return dump(game.table.characters[int(key.partition(":")[2])].saved_sheet())
    for kind, part in _RECORDS.items():
        for card in game.cards.loaded(kind):
            if key == f"card:{card.id}" and not card.is_new:
                return dump(getattr(load(card.row.state, kind), part))
    return None


def watch(monkeypatch):
    """Returns the list in which the parts so changed are noted."""
    strays = []
    init, changing, commit = Game.__init__, Game.changing, Game.commit

    def check(game):
        if not game.depth:
            strays.extend(
                key
                for key, value in _state(game).items()
                if value != (game.known[key] if key in game.known else _as_loaded(game, key))
            )

    def watched_init(game, *args, **kwargs):
        init(game, *args, **kwargs)
        game.depth, game.known = 0, _state(game)

    @contextmanager
    def watched_changing(game):
        check(game)
        game.depth += 1
        try:
            with changing(game):
                yield
        finally:
            game.depth -= 1
            if not game.depth:
                game.known = _state(game)

    async def watched_commit(game):
        check(game)
        await commit(game)
        game.known["events"] = 0

    monkeypatch.setattr(Game, "__init__", watched_init)
    monkeypatch.setattr(Game, "changing", watched_changing)
    monkeypatch.setattr(Game, "commit", watched_commit)
    return strays
