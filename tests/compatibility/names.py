"""What people type and scripts rely on: commands, links, the command line and settings."""

import argparse

from bot import cli
from bot.settings import read_settings
from handlers.features import load_features
from handlers.framework.declarations import COMMANDS, LINKS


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


def _settings():
    asked = set()

    class Environment(dict):
        def get(self, name, default=None):
            asked.add(name)
            return default

    read_settings(Environment())
    return asked
