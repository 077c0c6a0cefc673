"""Reading the solution's signatures, so that an author need not say how each argument is passed."""

import inspect
from collections.abc import Iterable
from typing import Any

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class Signature:
    def __init__(self, function: Any, skip: int = 0):
        """`skip` leaves out parameters that the caller does not pass, such as a Function's `ctx`."""
        try:
            parameters = list(inspect.signature(function).parameters.values())[skip:]
        except (TypeError, ValueError):  # built in, or not callable at all
            parameters = []
        self.positional = [each.name for each in parameters if each.kind in _POSITIONAL]
        self.required = [each.name for each in parameters if each.kind in _POSITIONAL and each.default is each.empty]
        self.names = [*self.positional, *(each.name for each in parameters if each.kind is each.KEYWORD_ONLY)]
        self.takes_any_name = any(each.kind is each.VAR_KEYWORD for each in parameters)

    def passing(self, names: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those to pass by position, and those by name. Position is preferred: students may rename a parameter."""
        names = list(names)
        has_extras = self.takes_any_name and len(names) > len(self.positional)
        if not set(names) <= set(self.names) and not has_extras:
            return tuple(names), ()
        gap = next((i for i, name in enumerate(self.positional) if name not in names), len(self.positional))
        return tuple(self.positional[:gap]), tuple(name for name in names if name not in self.positional[:gap])
