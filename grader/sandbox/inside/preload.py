"""What the zygote does once so that no child has to."""

import contextlib
import importlib
import importlib.util
import io
import pkgutil
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from . import wire
from .cases import describe, run_case
from .child import Channel
from .loader import Submission
from .outline import outline

# What numpy and the standard library import only when a function first needs it.
_LAZY = """
    numpy.char numpy.fft numpy.lib.recfunctions numpy.lib.scimath numpy.linalg numpy.ma numpy.polynomial
    numpy.rec numpy.strings numpy.testing numpy.typing numpy.matlib
    collections.abc encodings.ascii encodings.latin_1 encodings.unicode_escape unicodedata _strptime
"""

_WARM_UP = """
import numpy as np
class Node:
    def __init__(self, data):
        self.data, self.grad = data, 0.0
    def __add__(self, other):
        return Node(self.data + other.data)
    def backward(self):
        pass
def f(x):
    y = np.maximum(x @ x.T, 0).sum(axis=0) + np.exp(x).mean()
    return y, np.einsum("ij->j", x), float(y[0])
print(np.random.default_rng(0).normal(size=2))
"""
_WARM_UP_CASES = [
    {"call": "f", "inputs": {"x": np.eye(2)}, "outputs": ["a", "b", "c"]},
    {"call": "Node", "inputs": {"a": 1.0}, "steps": [["__add__", 0, 0]], "nodes": True},
]


def packages(imports: Sequence[str]) -> list[Path]:
    """Where the allowed modules lie."""
    specs = [importlib.util.find_spec(name) for name in imports]
    origins = [Path(spec.origin) for spec in specs if spec and spec.origin and spec.has_location]
    return [origin.parent if origin.stem == "__init__" else origin for origin in origins]


def hide_other_packages(imports: Sequence[str]) -> None:
    """numpy copes with an optional import that is absent, but not with one that it may not read."""
    for name in _added(imports):
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    library = sysconfig.get_path("stdlib")
    sys.path[:] = [path for path in sys.path if Path(path).is_relative_to(library) and "-packages" not in path]


def import_all(imports: Sequence[str]) -> None:
    """For a child that will be able to open no file at all."""
    for name in [*imports, *_LAZY.split()]:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    exec("from numpy import *", {})
    for name in ["numpy.core", "numpy.lib", *_added(imports)]:
        _import_tree(name)


def _added(imports: Sequence[str]) -> list[str]:
    return [name for name in imports if name != "numpy" and name not in sys.stdlib_module_names]


def _import_tree(name: str) -> None:
    """A package with its public modules. One of them may need what is not installed."""
    with contextlib.suppress(Exception, SystemExit):
        for found in pkgutil.iter_modules(getattr(importlib.import_module(name), "__path__", [])):
            if not found.name.startswith(("_", "test", "conftest", "setup")):
                _import_tree(f"{name}.{found.name}")


def warm_up() -> None:
    """First calls fill caches, import helpers and specialise bytecode. The code is ours, so it leaves no secret."""
    submission = Submission([(None, _WARM_UP)], ["f", "Node"], ["numpy"])
    submission.load()
    channel = Channel(io.BytesIO(), 1)
    channel.send({"outline": outline(submission.statements), "raised": describe(ValueError(str(np.eye(2))))})
    for request in [*map(wire.encode, _WARM_UP_CASES)] * 10:
        channel.send(run_case(submission, None, wire.decode(request)))
