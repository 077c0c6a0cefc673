"""Imports the course's packages once, before any child is forked."""

import contextlib
import importlib
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec
from typing import Any

import numpy as np

from .tensors import TORCH

# What numpy imports only when a function first needs it.
_LAZY = """
    numpy.char numpy.fft numpy.lib.recfunctions numpy.lib.scimath numpy.linalg numpy.ma numpy.polynomial
    numpy.rec numpy.strings numpy.testing numpy.typing numpy.matlib
"""


class _Packages:
    """Finds the course's packages and their dependencies, without reading the folders that they lie in."""

    def __init__(self, paths: Mapping[str, str]):
        self.paths = paths

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if (found := self.paths.get(name)) is None:
            return None
        file = os.path.join(found, "__init__.py") if os.path.isdir(found) else found
        if os.path.exists(file):
            return importlib.util.spec_from_file_location(name, file)
        namespace = ModuleSpec(name, None, is_package=True)
        namespace.submodule_search_locations = [found]
        return namespace


def load_packages(imports: Sequence[str], paths: Mapping[str, str]) -> None:
    """Imports each package. Errors are ignored here, since they come again where the package is used."""
    sys.meta_path.append(_Packages(paths))
    for name in _added(imports):
        with contextlib.suppress(Exception):
            importlib.import_module(name)
            if name == TORCH:
                importlib.import_module(".pytorch", __package__).warm_up()


def readable(paths: Mapping[str, str]) -> list[str]:
    return [os.path.dirname(np.__file__), *paths.values()]


def hide_other_packages() -> None:
    """Makes all other packages look absent. numpy copes with an absent optional import, but not an unreadable one."""
    library = sysconfig.get_path("stdlib")
    sys.path[:] = [path for path in sys.path if f"{path}/".startswith(f"{library}/") and "-packages" not in path]


def import_all(imports: Sequence[str]) -> None:
    """Imports every module in advance, for a child that will be able to open no file at all."""
    for name in [*imports, *_LAZY.split()]:
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    exec("from numpy import *", {})
    for name in ["numpy.core", "numpy.lib", *_added(imports)]:
        if name != TORCH:  # all of it would take minutes, and it loads its usual parts itself
            _import_tree(name)
    from .standard_library import StandardLibrary

    sys.meta_path.append(StandardLibrary())


def _added(imports: Sequence[str]) -> list[str]:
    return [name for name in imports if name != "numpy" and name not in sys.stdlib_module_names]


def _import_tree(name: str) -> None:
    """A package with its public modules. One of them may need what is not installed."""
    import pkgutil

    with contextlib.suppress(Exception, SystemExit):
        for found in pkgutil.iter_modules(getattr(importlib.import_module(name), "__path__", [])):
            if not found.name.startswith(("_", "test", "conftest", "setup")):
                _import_tree(f"{name}.{found.name}")
