"""The packages that a course adds: where they and their dependencies lie, and whether they work when confined."""

import importlib.util
import json
import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from grader.sandbox.job import Job, Sandbox

# These start threads at their first use and not when they are imported, so the import alone would prove nothing.
_FIRST_USE = {
    "jax": "import jax.numpy; jax.numpy.ones(2).sum().item()",
    "tensorflow": "tensorflow.reduce_sum(tensorflow.ones(2)).numpy()",
}
_NEVER_READABLE = {"grader"}  # it holds the bundled solutions


def added(imports: Sequence[str]) -> list[str]:
    """Beyond numpy and the standard library."""
    return [name for name in imports if name != "numpy" and name not in sys.stdlib_module_names]


@cache
def locations(imports: tuple[str, ...]) -> dict[str, Path]:
    """The folder or file of each added package that is installed, and of each that those depend on."""
    found = {}
    for name in _with_dependencies(added(imports)) - _NEVER_READABLE - {"numpy"}:
        spec = importlib.util.find_spec(name) if name not in sys.modules else sys.modules[name].__spec__
        path = spec and next(iter(spec.submodule_search_locations or ()), spec.origin)
        # What merely lies in the working folder is not installed, and may be a student's.
        if path and os.path.exists(path) and Path(path).absolute().parent != Path.cwd():
            found[name] = Path(path).absolute()
    return found


def requirements(imports: Sequence[str]) -> list[str]:
    """As pip takes them, in the versions installed here. A distribution's name is never guessed."""
    from importlib import metadata

    providers = _providers() if added(imports) else {}
    names = {provider for name in added(imports) for provider in providers.get(name, ())}
    return [f"{name}=={metadata.version(name).partition('+')[0]}" for name in sorted(names)]


def from_no_distribution(imports: Sequence[str]) -> list[str]:
    return [name for name in added(imports) if name not in _providers()]


def not_installed(name: str) -> str:
    return f"the package `{name}` is not installed. In a handout, run: pip install -r .grader/requirements.txt"


@cache
def trouble(name: str, sandbox: Sandbox, imports: tuple[str, ...]) -> str | None:
    """Why an answer cannot use this package, if it cannot. No student's code has a say in this."""
    if name not in locations(imports):
        return not_installed(name)
    code = f"def works():\n    import {name}\n    {_FIRST_USE.get(name, 'pass')}\n"
    call = json.dumps({"inputs": {}, "steps": [{"function": "works"}]})
    run = sandbox.run(Job([(None, code)], ["works"], imports, None, [call], [], 30, 2048))
    raised = json.loads(run.frames[-1]).get("raised") if run.frames else None
    if not raised and not run.stop:
        return None
    reason = f"{raised['type']}: {raised['message']}" if raised else "it ends the process, as when it needs threads"
    return f"the package `{name}` cannot run in the sandbox ({reason[:120]})."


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
