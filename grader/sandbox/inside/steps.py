"""Runs the steps of a call (model.call.Step). Every kind but `engine` is a short list of them."""

import copy
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any

import numpy as np

from . import tensors, wire
from .loader import MissingName, Submission, closest

OBJECT = "$self"  # the variable that holds the layer, network or optimiser


class WrongReturn(Exception):
    """The call returned something that cannot be split into the outputs asked for."""


class Steps:
    """The variables of one call, and what a step can do with them."""

    def __init__(self, submission: Submission, driver: ModuleType | None, call: Mapping[str, Any]):
        self.submission, self.driver = submission, driver
        self.variables: dict[str, Any] = dict(call["inputs"])
        if upstream := call.get("upstream"):
            self.variables[upstream["name"]] = upstream["value"]
        self.framework = tensors.framework(submission, call["tensor"]) if call.get("tensor") else None
        if self.framework:
            tracked = {tuple(path) for path in call.get("tracked", ())}
            self.variables = self.framework.wrap_all(self.variables, tracked)

    def run(self, steps: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """Each output is read right after its step, since a later step may work in place."""
        outputs = {}
        for step in steps:
            self.give(step, self.call(step))
            for name, path in step.get("reads", {}).items():
                outputs[name] = wire.output(self.read(path))
        return outputs

    def function(self, step: Mapping[str, Any]) -> Any:
        name, owner = step["function"], step.get("of")
        if owner == "grader":
            return _OURS[name]
        if owner == "driver":
            return getattr(self.driver, name)
        found = self.variables[OBJECT] if owner == "object" else self.submission.module
        for part in name.split("."):
            if not hasattr(found, part) and found is not self.submission.module:
                raise missing_attribute(found, part)
            found = getattr(found, part)
        return found

    def call(self, step: Mapping[str, Any]) -> Any:
        variables, owner = self.variables, step.get("of")
        arguments = [variables[name] for name in step.get("takes", ())]
        if owner == "grader":
            arguments.insert(0, self.framework)
        elif owner == "driver" and step["function"] != "measure":  # which runs where there is no student
            arguments.insert(0, self.submission.module)
        return self.function(step)(*arguments, **{name: variables[name] for name in step.get("named", ())})

    def give(self, step: Mapping[str, Any], returned: Any) -> None:
        names = step.get("gives", ())
        if type(returned) is tuple and len(returned) == len(names) > 1:
            values = list(returned)
        elif (step.get("of") == "driver" or len(names) > 1) and isinstance(returned, Mapping):
            values = [returned.get(name) for name in names]
        elif len(names) < 2:
            values = [returned[0] if step.get("lone") and type(returned) is tuple and len(returned) == 1 else returned]
        elif isinstance(returned, tuple | list) and len(returned) == len(names):
            values = list(returned)
        else:
            got = f"{len(returned)} values" if isinstance(returned, tuple | list) else "one value"
            got = "None" if returned is None else got
            whose = "your function" if len(self.submission.answer) == 1 else f"`{step['function']}`"
            raise WrongReturn(f"{whose} returned {got} where ({', '.join(names).replace('$', '')}) was asked for")
        self.variables.update(zip(names, values, strict=False))

    def read(self, path: Sequence[str | int]) -> Any:
        """None if nothing is there."""
        found = self.variables[str(path[0])]
        for depth, key in enumerate(path[1:]):
            if isinstance(found, Mapping):
                found = found.get(key)
            elif found is None:
                break
            elif isinstance(key, int):
                if not isinstance(found, Sequence | np.ndarray) or not getattr(found, "ndim", 1):
                    raise WrongReturn(f"`{path[depth]}` must be a list")
                found = found[key] if -len(found) <= key < len(found) else None
            elif isinstance(found, list | np.ndarray | float) or type(found) is tuple:
                raise WrongReturn(f"`{path[depth]}` must be a dict that holds `{key}`")
            else:
                found = getattr(found, key, None)
        return self.framework.unwrap(found) if self.framework else found


def missing_attribute(holder: object, name: str) -> MissingName:
    pairs = [name.lower()[i : i + 2] for i in range(len(name) - 1)]
    alike = [each for each in dir(holder) if each[0] != "_" and 3 * sum(p in each.lower() for p in pairs) >= len(pairs)]
    owner = holder.__name__ if isinstance(holder, type) else type(holder).__name__
    return MissingName(f"`{owner}` has no `{name}`{closest(name, alike, None) or ' yet'}")


def _assign(framework: tensors.Framework | None, holder: Any, /, **values: Any) -> None:
    """Puts the drawn parameters in an object, in place of those that it made for itself."""
    is_table = isinstance(holder, dict)
    for name, value in values.items():
        old = holder.get(name) if is_table else getattr(holder, name, None)
        if isinstance(value, dict) and old is not None and all(isinstance(key, str) for key in value):
            _assign(framework, old, **value)
        elif isinstance(value, list) and isinstance(old, Sequence) and all(isinstance(each, dict) for each in value):
            for layer, theirs in zip(old, value, strict=False):
                _assign(framework, layer, **theirs)
        elif (
            old is not None and hasattr(old, "grad") and hasattr(old, "data")
        ):  # a parameter object, which others may refer to
            old.data = framework.as_data(value) if framework else value
        elif is_table:
            holder[name] = value
        else:
            setattr(holder, name, value)


_OURS: dict[str, Callable[..., Any]] = {
    "assign": _assign,
    "copy": lambda framework, value: copy.deepcopy(value),
    "backward": lambda framework, out, upstream: framework.backward(out, upstream),
    "backward_from_array": lambda framework, out, upstream: out.backward(framework.unwrap(upstream)),
    "backward_from_sum": lambda framework, out, upstream: (out * upstream).sum().backward(),
    "backward_from_number": lambda framework, out, upstream: (out * upstream).backward(),
}
