"""Runs the course's own code while a key is built. It is trusted, and stays out of the students' sandbox."""

from collections.abc import Sequence
from types import ModuleType

import msgspec

from grader.kinds.measuring import measure_dropout, measuring
from grader.model.call import Call
from grader.model.exercise import Exercise
from grader.model.observation import Result
from grader.model.source import Source
from grader.sandbox.inside import wire
from grader.sandbox.inside.cases import load_driver, run_case
from grader.sandbox.inside.loader import Submission
from grader.submission.job_files import files_of


class Trusted:
    """One of the author's answers, loaded and called as a student's is."""

    def __init__(self, exercise: Exercise, source: Source, also: Sequence[str] = ()):
        """`also` names further definitions that will be used."""
        self.driver = load_driver(exercise.driver)
        parts, files = [(part.cell, part.text) for part in source.parts], files_of(exercise, source)
        self.submission = Submission(parts, [*exercise.answer, *also], exercise.imports, files)
        self.submission.load()

    def run(self, call: Call, measured: tuple[str, ...] = ()) -> Result:
        frame = run_case(self.submission, self.driver, wire.decode(msgspec.json.encode(call)))
        result = msgspec.convert(frame, Result)
        if not measured or result.raised:
            return result
        again = self.run(measuring(call, result, measured)) if self.driver else measure_dropout(call, result, measured)
        return Result({n: o for n, o in result.outputs.items() if n not in measured} | again.outputs)


def module_from(source: str, path: str) -> ModuleType:
    module = ModuleType("builtins")  # dataclasses look their module up by name
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module
