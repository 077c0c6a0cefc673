"""Runs the course's own code while a key is built. It is trusted, and stays out of the students' sandbox."""

import base64
from types import ModuleType
from typing import Any

import msgspec

from grader.kinds.arrays import as_array
from grader.kinds.outputs import NUMERIC
from grader.model.exercise import Exercise
from grader.model.observation import Output, Result
from grader.sandbox.inside import wire
from grader.sandbox.inside.cases import load_driver, run_case
from grader.sandbox.inside.loader import Submission


class Trusted:
    """One of the author's answers, called through the same driver as a student's."""

    def __init__(self, exercise: Exercise, source: str):
        self.driver = load_driver(exercise.driver)
        self.submission = Submission([(None, source)], exercise.answer, exercise.imports)
        self.submission.load()

    def run(self, request: str, measured: tuple[str, ...] = ()) -> Result:
        result = msgspec.convert(run_case(self.submission, self.driver, wire.decode(request)), Result)
        if measured and not result.raised:
            again = self.run(measuring(request, result, measured))
            return Result({n: o for n, o in result.outputs.items() if n not in measured} | again.outputs)
        return result


def module_from(source: str, path: str) -> ModuleType:
    module = ModuleType("builtins")  # dataclasses look their module up by name
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module


def measuring(request: str, result: Result, measured: tuple[str, ...]) -> str:
    """The request that has the driver work out `measured` from the arrays that were returned."""
    returned = {name: as_array(o) for name, o in result.outputs.items() if o.form in NUMERIC}
    inputs = {"returned": returned, **wire.decode(request)["inputs"]}
    return wire.encode({"call": "measure", "inputs": inputs, "outputs": list(measured)})


def as_output(value: Any) -> Output:
    form, shape, data, *text = wire.output(value)
    return Output(form, tuple(shape), base64.b64decode(data), *text)
