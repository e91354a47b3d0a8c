"""Counts the operations that succeed."""

import inspect
from collections import Counter
from contextlib import contextmanager

from game import access
from game.transaction import Game


def count_operations(monkeypatch):
    """Returns the counter, by their names in `OPERATIONS`. One counts once its game is saved."""
    done = Counter()
    changing, commit = Game.changing, Game.commit

    @contextmanager
    def noted(game, function):
        with changing(game):
            yield
        name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        vars(game).setdefault("unsaved", []).append(name)

    def watched_changing(game):
        # Handlers hold the operations themselves, so there is no name by which to replace one.
        caller = inspect.currentframe().f_back
        if caller.f_globals is vars(access):
            return noted(game, caller.f_locals["function"])
        return changing(game)

    async def watched_commit(game):
        await commit(game)
        done.update(vars(game).pop("unsaved", ()))

    monkeypatch.setattr(Game, "changing", watched_changing)
    monkeypatch.setattr(Game, "commit", watched_commit)
    return done
