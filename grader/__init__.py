"""An autograder for backpropagation. Public: `check`, `check_gradient` and `grader.pytest.checks`."""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would slow the start of every command
if TYPE_CHECKING:
    from grader.debugger import check_gradient
    from grader.notebook import check

__all__ = ["check", "check_gradient"]
_HOMES = {"check": "grader.notebook", "check_gradient": "grader.debugger"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
