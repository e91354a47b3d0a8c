"""What people type and scripts rely on: commands, links, the command line, settings and routes."""

import argparse
from importlib import import_module

from prometheus_client import REGISTRY

from bot import cli
from bot.settings import read_settings
from handlers.features import load_features
from handlers.framework.declarations import COMMANDS, LINKS

# The app's other routes are internal. test_opening.py asks for each of these.
ROUTES = ("/healthz", "/metrics", "/app/", "/app/api/campaigns", "/app/api/campaigns/{id}")


def describe():
    load_features()
    typed = [each for each in COMMANDS.values() if each.topic]
    groups = {
        "commands": [name for each in typed for name in (each.name, *each.aliases)],
        # Buttons and open forms name these, and never by an alias.
        "flows": COMMANDS,
        "links": LINKS,
        "command line": _words(cli._parser(), "rankroll"),
        "settings": _settings(),
        "routes": ROUTES,
        "metrics": _metrics(),
    }
    return {group: sorted(names) for group, names in groups.items()}


def _words(parser, start):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield f"{start} {name}"
                yield from _words(command, f"{start} {name}")
        else:
            yield from (f"{start} {word}" for word in action.option_strings or [action.dest])


def _metrics():
    import_module("bot.metrics")
    return [each.name for each in REGISTRY.collect() if each.name.startswith("rankroll_")]


def _settings():
    asked = set()

    class Environment(dict):
        def get(self, name, default=None):
            asked.add(name)
            return default

    read_settings(Environment())
    return asked
