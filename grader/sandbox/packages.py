"""The packages that a course adds: where they and their dependencies are installed."""

import importlib.util
import os
import re
import sys
from collections.abc import Sequence
from functools import cache

_NEVER_READABLE = {"grader"}  # it holds the bundled solutions


def added(imports: Sequence[str]) -> list[str]:
    """The imports other than numpy and the standard library."""
    return [name for name in imports if name != "numpy" and name not in sys.stdlib_module_names]


@cache
def locations(imports: tuple[str, ...]) -> dict[str, str]:
    """The folder or file of each added package that is installed, and of each that those depend on."""
    found = {}
    for name in _with_dependencies(added(imports)) - _NEVER_READABLE - {"numpy"}:
        spec = importlib.util.find_spec(name) if name not in sys.modules else sys.modules[name].__spec__
        path = spec and next(iter(spec.submodule_search_locations or ()), spec.origin)
        # What merely lies in the working folder is not installed, and may be a student's.
        if path and os.path.exists(path) and os.path.dirname(os.path.abspath(path)) != os.getcwd():
            found[name] = os.path.abspath(path)
    return found


def requirements(imports: Sequence[str]) -> list[str]:
    """The added packages as pip requirements, in the versions installed here. No name is guessed."""
    from importlib import metadata

    providers = _providers() if added(imports) else {}
    names = {provider for name in added(imports) for provider in providers.get(name, ())}
    return [f"{name}=={metadata.version(name).partition('+')[0]}" for name in sorted(names)]


def from_no_distribution(imports: Sequence[str]) -> list[str]:
    return [name for name in added(imports) if name not in _providers()]


def not_installed(name: str) -> str:
    return f"the package `{name}` is not installed. In a handout, run: pip install -r .grader/requirements.txt"


@cache
def _providers() -> dict[str, list[str]]:
    from importlib import metadata

    return dict(metadata.packages_distributions())


def _with_dependencies(names: list[str]) -> set[str]:
    if not names:
        return set()
    from importlib import metadata

    def normal(distribution: str) -> str:
        return re.sub(r"[-_.]+", "-", distribution).lower()

    modules: dict[str, set[str]] = {}
    for module, distributions in _providers().items():
        for distribution in distributions if module.isidentifier() and not module.startswith("__") else ():
            modules.setdefault(normal(distribution), set()).add(module)
    found, waiting = set(names), [normal(each) for name in names for each in _providers().get(name, ())]
    while waiting:
        if (distribution := waiting.pop()) in modules:
            found |= modules.pop(distribution)
            needs = (each for each in metadata.requires(distribution) or () if "extra" not in each.partition(";")[2])
            waiting += (normal(re.split(r"[^\w.-]", each)[0]) for each in needs)
    return found
