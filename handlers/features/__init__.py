"""One module or package a feature. None imports another."""

import importlib
import pkgutil

from handlers import presentation


def load_features() -> None:
    """A module registers its commands, buttons and card screens when it is imported."""
    for path, name in ((presentation.__path__, presentation.__name__), (__path__, __name__)):
        for module in pkgutil.walk_packages(path, f"{name}."):
            importlib.import_module(module.name)
