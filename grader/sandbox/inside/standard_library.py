"""The standard library, kept in memory for a child that can open no file.

Its functions import modules in mid-call, as `random.seed("a")` and `"a".encode("utf-16")` do. Which ones changes with
each Python, so all of them are kept, and none is run until it is imported.
"""

import contextlib
import ctypes
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from typing import Any

# Large, and of no use without a screen, a terminal or files.
_LEFT_OUT = {"idlelib", "tkinter", "_tkinter", "turtle", "turtledemo", "curses", "_curses", "_curses_panel", "readline"}
_LEFT_OUT |= {"distutils", "ensurepip", "lib2to3", "pydoc_data", "venv"}
_WANTED = sys.stdlib_module_names - _LEFT_OUT


class _KeptSource(SourceFileLoader):
    def __init__(self, name: str, path: str):
        super().__init__(name, path)
        self._source = super().get_data(path)

    def get_data(self, path: str) -> bytes:
        return self._source

    def path_stats(self, path: str) -> Any:
        raise OSError  # tells importlib that there is no bytecode to read or write


class StandardLibrary:
    """A finder for `sys.meta_path`. It holds the modules that are not imported yet."""

    def __init__(self) -> None:
        self._specs: dict[str, ModuleSpec | None] = {}
        for folder in filter(os.path.isdir, sys.path):
            self._keep_folder(folder, "")

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return self._specs.get(name)

    def _keep_folder(self, folder: str, prefix: str) -> None:
        for entry in os.scandir(folder):
            stem = entry.name.partition(".")[0]
            if stem.startswith(("__", "test")) if prefix else stem not in _WANTED:
                continue
            with contextlib.suppress(OSError):  # a module that cannot be read could not be imported anyway
                if entry.is_dir():
                    self._keep_file(prefix + stem, os.path.join(entry.path, "__init__.py"))
                    self._keep_folder(entry.path, f"{prefix}{stem}.")
                else:
                    self._keep_file(prefix + stem, entry.path)

    def _keep_file(self, name: str, path: str) -> None:
        if name in sys.modules:
            return
        if path.endswith(".py"):
            self._specs[name] = spec_from_file_location(name, path, loader=_KeptSource(name, path))
        elif path.endswith(tuple(EXTENSION_SUFFIXES)):
            ctypes.CDLL(path)  # once it is linked, importing it opens no file
            self._specs[name] = spec_from_file_location(name, path)
