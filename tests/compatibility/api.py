"""The public functions and classes of a package, and which calls to them would no longer work."""

import importlib
import inspect
import pkgutil
from enum import Enum
from inspect import Parameter

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def modules_of(package):
    root = importlib.import_module(package)
    names = [each.name for each in pkgutil.walk_packages(root.__path__, f"{package}.")]
    return [root, *(importlib.import_module(n) for n in names if not n.endswith(".__main__"))]


def describe(modules):
    """By "module:name": the arguments, or None for what is only read."""
    found = {}
    for module in modules:
        for name, value in vars(module).items():
            is_own = getattr(value, "__module__", None) == module.__name__
            is_public = (is_own and name[0] != "_") or name in getattr(module, "__all__", ())
            if is_public and callable(value):
                for path in (name, *(f"{name}.{member}" for member in _members(value))):
                    key = f"{module.__name__}:{path}"
                    found[key] = _arguments(pkgutil.resolve_name(key))
    return dict(sorted(found.items()))


def _members(kind):
    if not inspect.isclass(kind):
        return []
    package = kind.__module__.partition(".")[0]
    own = [base for base in kind.__mro__ if base.__module__.partition(".")[0] == package]
    names = {name for base in own for name in vars(base)} | set(getattr(kind, "__members__", ()))
    return [name for name in names if name[0] != "_"]


def _arguments(value):
    """Each as `name`, with `?` if optional; `/` and `*` divide them as they do in a signature."""
    if not callable(value) or (inspect.isclass(value) and issubclass(value, Enum)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        # An exception with no constructor of its own.
        return "*args"
    bare = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in parameters
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=Ellipsis", "?")


def losses(released):
    """Names are looked up as a caller would, so they may be inherited or re-exported."""
    found = []
    for key, was in released.items():
        try:
            now = _arguments(pkgutil.resolve_name(key))
        except (ImportError, AttributeError):
            found.append(f"{key}: gone")
            continue
        if (was is None) != (now is None):
            found.append(f"{key}: {'has to be called' if was is None else 'cannot be called'}")
        elif was is not None:
            found += (f"{key}: {loss}" for loss in _lost_arguments(_read(was), _read(now)))
    return found


def _read(arguments):
    """Each argument's kind and whether it is optional, by name."""
    words = arguments.replace(",", "").split()
    kind = Parameter.POSITIONAL_ONLY if "/" in words else Parameter.POSITIONAL_OR_KEYWORD
    found = {}
    for word in words:
        if word == "/":
            kind = Parameter.POSITIONAL_OR_KEYWORD
        elif word.startswith("**"):
            found["**"] = (Parameter.VAR_KEYWORD, True)
        elif word.startswith("*"):
            kind = Parameter.KEYWORD_ONLY
            if word != "*":
                found["*"] = (Parameter.VAR_POSITIONAL, True)
        else:
            found[word.removesuffix("?")] = (kind, word.endswith("?"))
    return found


def _lost_arguments(old, new):
    old_order, new_order = (
        [name for name, (kind, _) in each.items() if kind in _POSITIONAL] for each in (old, new)
    )
    # A new one would take the first of what used to go into *args.
    if (new_order if "*" in old else new_order[: len(old_order)]) != old_order:
        yield f"its positional arguments were ({', '.join(old_order)})"
    for name, (kind, optional) in old.items():
        if name not in new:
            yield f"{name} is gone"
        elif optional and not new[name][1]:
            yield f"{name} is now required"
        elif kind != new[name][0] == Parameter.POSITIONAL_ONLY:
            yield f"{name} can no longer be named"
    for name, (_, optional) in new.items():
        if name not in old and not optional:
            yield f"{name} is new and required"
