"""Records fingerprints of the solution's intermediate values. A student's value that matches one is right so far."""

import ast
import contextlib
from collections.abc import Sequence
from functools import cache
from types import CodeType, FrameType

import msgspec
from msgspec import structs

from grader.kinds.trusted import Trusted
from grader.model.key import Case
from grader.sandbox.inside import wire
from grader.sandbox.inside.cases import open_lab
from grader.sandbox.inside.lab.code import Spot
from grader.sandbox.inside.lab.fingerprints import Fingerprint, fingerprint
from grader.sandbox.inside.lab.tracing import Tracer

MAX_LANDMARKS = 400  # in a case

_WITH_EFFECTS = {"pop", "append", "extend", "update", "setdefault", "backward", "forward", "random", "at"}


def with_landmarks(cases: Sequence[Case], answers: Sequence[Trusted]) -> list[Case]:
    labs, done = [open_lab(each.submission, each.driver) for each in answers], []
    for case in cases:
        found: set[Fingerprint] = set()

        def note_parts(spot: Spot, frame: FrameType, found: set[Fingerprint] = found) -> None:
            """Records every subexpression too, since a student may store any of them in a variable."""
            for code in _parts_of(spot) if len(found) < MAX_LANDMARKS else ():
                with contextlib.suppress(Exception):
                    value = eval(code, frame.f_globals, frame.f_locals)
                    found.update(filter(None, [fingerprint(value), fingerprint(getattr(value, "T", None))]))

        for lab in labs if case.call.steps and case.role == "graded" and not case.measured else ():
            with (tracer := Tracer(lab.code, note_parts)).tracing():
                lab.runner.outputs(wire.decode(msgspec.json.encode(case.call)))
            found.update(each for event in tracer.events[:MAX_LANDMARKS] for each in event.prints)
        rounded = sorted({(size, float(f"{total:.9g}")) for size, total in found})
        done.append(structs.replace(case, landmarks=tuple(rounded)))
    return done


@cache
def _parts_of(spot: Spot) -> list[CodeType]:
    def is_pure(node: ast.AST) -> bool:
        calls = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
        return all(isinstance(each, ast.Attribute) and each.attr not in _WITH_EFFECTS for each in calls)

    parts = (each for each in ast.walk(spot.node) if isinstance(each, ast.BinOp | ast.Call | ast.Compare | ast.UnaryOp))
    return [compile(ast.Expression(each), "<part>", "eval") for each in parts if is_pure(each)]
