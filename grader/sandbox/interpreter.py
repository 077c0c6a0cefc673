"""How to start a Python that knows nothing of this process: not its environment, folder or memory."""

import json
import os
import sys
from collections.abc import Sequence
from importlib.machinery import PathFinder

from grader.sandbox.packages import added, locations

TYPE_CHECKING = False  # importing `typing` would delay the start of a self-check's sandbox
if TYPE_CHECKING:
    from typing import Any

DEFAULT_IMPORTS = (
    *("numpy", "math", "cmath", "random", "numbers", "fractions", "decimal", "statistics"),
    *("itertools", "functools", "operator", "collections", "heapq", "bisect", "graphlib", "queue", "array"),
    *("typing", "types", "dataclasses", "enum", "abc", "copy", "weakref", "contextlib", "contextvars"),
    *("string", "re", "textwrap", "pprint", "json", "struct", "time", "datetime", "uuid", "inspect"),
    *("warnings", "logging", "traceback", "threading", "gc", "sys", "builtins", "__future__"),
)

# What the dynamic linker, OpenBLAS and Windows need in order to start at all.
_INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "SYSTEMROOT")
_START = """
import gc, importlib, json, sys
gc.disable()  # until the imports are done
module, paths, settings = json.loads(sys.argv[1])
sys.path += paths
importlib.import_module("grader.sandbox.inside." + module).main(settings)
"""


def launch(module: str, settings: dict[str, object], imports: Sequence[str]) -> "dict[str, Any]":
    """The arguments of subprocess.Popen that run `main(settings)` in a module of inside/."""
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    # A child may start no threads, and a hash seed makes sets of strings the same on every run.
    environment |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
    environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
    if os.name == "nt":
        environment["PATH"] = os.environ.get("PATH", "")  # conda finds its libraries there
    arguments = json.dumps([module, _search_path(imports), settings | {"packages": locations(tuple(imports))}])
    return {
        "args": [sys.executable, "-S", "-P", "-c", _START, arguments],
        "env": environment,
        "cwd": os.path.abspath(os.sep),
    }


def _search_path(imports: Sequence[str]) -> list[str]:
    """The folders that hold this package and what the child imports. Never the working folder as such.

    A package of the course's may import any other while it loads, so then they are all on the path at first.
    """
    installed = [path for path in sys.path if path and os.path.abspath(path) != os.getcwd()]
    names = ["numpy", "pyseccomp", "landlock"]
    folders = []
    for spec in (PathFinder.find_spec(name, installed) for name in names):
        if spec and spec.origin:
            folder = os.path.dirname(spec.origin)
            folders.append(os.path.dirname(folder) if spec.submodule_search_locations else folder)
    ours = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    return list(dict.fromkeys([*folders, *(installed if added(imports) else ()), ours]))
