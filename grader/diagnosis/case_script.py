"""A failing case as a few lines of Python, with every digit, so that it fails when pasted as it did here."""

from typing import Any

import numpy as np

from grader.diagnosis.samples import Sample
from grader.model.call import Path, Step
from grader.sandbox.inside.steps import OBJECT
from grader.values import trees

MAX_LENGTH = 4000


def script_for(sample: Sample, answer: str) -> str:
    """Python that reproduces the case. Empty if that needs a driver or a framework, or is too long.

    `answer` is the name of the student's class, for an engine.
    """
    call, inputs = sample.case.call, trees.arguments_of(sample.case.call)
    if call.tensor or any(step.of == "driver" for step in call.steps) or sample.expected.rule != "close":
        return ""
    if call.program:
        lines = [f"{name} = {answer}({_literal(x)})" for name, x in inputs.items()]
        lines += [*sample.case.program.split("; "), "L.backward()"]
        shown = f"{sample.expected.wrt}.grad" if sample.expected.wrt else "L.data"
    else:
        last = next((i for i, step in enumerate(call.steps) if sample.name in step.reads), None)
        if last is None:
            return ""
        lines = [f"{_name(name)} = {_literal(x)}" for name, x in inputs.items()]
        lines += (line for step in call.steps[: last + 1] for line in _lines(step, inputs))
        shown = _path(call.steps[last].reads[sample.name])
    expected = np.vectorize(lambda x: float(f"{x:.4g}"), otypes=[float])(sample.right).tolist()
    text = "\n".join(["import numpy as np", *lines, f"print({shown})  # expected: {expected}"])
    return text if len(text) <= MAX_LENGTH else ""


def _lines(step: Step, inputs: dict[str, Any]) -> list[str]:
    if step.function == "assign" and step.of == "grader":
        return [line for name in step.named for line in _assigned("model", name, inputs[name], name)]
    arguments = ", ".join([*map(_name, step.takes), *(f"{name}={name}" for name in step.named)])
    function = {"grader": "__import__('copy').deepcopy", "object": f"model.{step.function}"}.get(step.of, step.function)
    return [f"{', '.join(map(_name, step.gives))} = {function}({arguments})".removeprefix(" = ")]


def _assigned(holder: str, name: str, value: Any, variable: str) -> list[str]:
    """A dict of parameters fills a dict or, if the object has a layer of that name, the layer's attributes."""
    if isinstance(value, dict):
        return [f"getattr({holder}.{name}, '__dict__', {holder}.{name}).update({variable})"]
    return [f"{holder}.{name} = {variable}"]


def _name(variable: str) -> str:
    return {OBJECT: "model", "$cache": "cache"}.get(variable) or variable.replace("$", "kept_").replace(" ", "_")


def _path(path: Path) -> str:
    first, *rest = path
    if first == OBJECT:
        first, rest = f"model.{rest[0]}", rest[1:]
    return _name(str(first)) + "".join(f"[{key!r}]" for key in rest)


def _literal(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"np.array({value.tolist()})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        items = ", ".join(map(_literal, value))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' if len(value) == 1 else ''})"
    return repr(value)
