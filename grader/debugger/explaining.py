"""The cause and the line of a wrong gradient: the caller's inputs become a key of two cases, and are diagnosed."""

import ast
import contextlib
import io
import json
import linecache
import warnings
from collections.abc import Iterator, Mapping, Sequence
from types import FunctionType
from typing import Any

import numpy as np
from msgspec import structs

from grader.course.course import BUNDLED, open_course
from grader.debugger.passes import Passes, precise
from grader.diagnosis.view import View
from grader.gradcheck.check import is_varied
from grader.gradcheck.probing import upstream_pair
from grader.judge import judge
from grader.kinds import oracle
from grader.locating.bench import Bench
from grader.locating.findings import located
from grader.model.call import Call, Step, Upstream
from grader.model.exercise import Exercise, Limits
from grader.model.key import KEY_FORMAT, Case, Key, Stage
from grader.model.observation import Loaded, Observation, Result
from grader.model.report import Finding
from grader.model.source import Module, Part, Source
from grader.sandbox.inside import wire
from grader.sandbox.inside.lab.code import Text
from grader.sandbox.inside.lab.experiments import Lab
from grader.values.arrays import as_output

OUT = "out"


def explained(passes: Passes) -> Finding | None:
    """None if the inputs are too many or lie on a kink, or if the functions cannot be run again."""
    state = np.random.get_state()
    quietly = contextlib.redirect_stdout(io.StringIO())
    with (
        contextlib.suppress(Exception),
        precise(),
        quietly,
        np.errstate(all="ignore"),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            return _explained(passes)
        finally:
            np.random.set_state(state)
    return None


def _explained(passes: Passes) -> Finding:
    rng, leaves = np.random.default_rng(0), passes.leaves
    upstreams = upstream_pair(rng, np.shape(passes.forward(*leaves)))
    gradients = passes.backward(upstreams[0][()], *leaves)
    varied = {passes.name(i): i for i, each in enumerate(gradients) if is_varied(passes.forward, leaves, i, each)}

    def with_values(values: Sequence[Any]) -> list[Any]:
        moved = dict(zip(varied.values(), values, strict=True))
        return [moved.get(i, each) for i, each in enumerate(leaves)]

    def outputs(call: Mapping[str, Any]) -> dict[str, Any]:
        given = with_values([call["inputs"][name] for name in varied])
        found = {OUT: passes.forward(*given)}, passes.backward(wire.copied(call["upstream"]["value"]), *given)
        return {
            name: wire.output(x) for name, x in (found[0] | {f"d{n}": found[1][i] for n, i in varied.items()}).items()
        }

    inputs = {name: np.asarray(leaves[i], np.float64)[()] for name, i in varied.items()}
    slopes = oracle.gradients(lambda *values: passes.forward(*with_values(values)), inputs, upstreams, rng)
    value = structs.replace(
        oracle.value(OUT, as_output(passes.forward(*with_values([*inputs.values()])))), marked=False
    )
    cases: list[Case] = []
    results = {}
    for dout, expected in zip((each[()] for each in upstreams), slopes, strict=True):
        expected = {f"d{name}": structs.replace(each, check=f"d{name}") for name, each in expected.items()}
        call = Call(wire.packed(inputs), Upstream("dout", wire.packed(dout)), (Step("backward", "driver"),))
        sent = outputs({"inputs": inputs, "upstream": {"value": dout}})
        results[len(cases)] = Result({name: as_output(wire.numbers_of(each)) for name, each in sent.items()})
        cases.append(Case("your inputs", call, {OUT: value} | expected, stage=Stage("general"), sizes=_sizes(inputs)))

    texts = list(_texts(passes.functions))
    lab, seen = Lab(texts, outputs), Observation(Loaded(), results)
    key = _key(cases, [f"d{name}" for name in varied])
    files = [Module(each.filename, each.filename, each.text) for each in texts[1:]]
    source = Source(texts[0].filename if texts else "", (Part(texts[0].text if texts else ""),), tuple(files))

    def send(bench: Bench, experiment: str) -> list[bytes]:
        return [json.dumps(lab.answer(wire.decode(experiment))).encode()]

    lab.give(list(enumerate(case.request for case in cases)))
    with lab.runner.guarded():
        return located(View(key, source, seen, judge(key, seen)), lambda view: Bench(view, send), None)[0].finding


def _key(cases: list[Case], checks: list[str]) -> Key:
    exercise = Exercise("", "", "", "backward", ("backward",), dict.fromkeys(checks, 1.0), "", "", (), (), Limits())
    return Key(KEY_FORMAT, "", exercise, tuple(cases), (), _advice())


def _advice() -> dict[str, Any]:
    """The bundled course's advice. A grader that came with a handout has none."""
    with contextlib.suppress(Exception):
        return open_course(BUNDLED).catalogue
    return {}


def _sizes(inputs: Mapping[str, Any]) -> dict[str, int]:
    shapes = ((name, np.shape(x)) for name, x in inputs.items())
    named = {length: f"of axis {axis} of `{name}`" for name, shape in shapes for axis, length in enumerate(shape)}
    return {name: length for length, name in named.items() if length > 1}


def _texts(functions: Sequence[Any]) -> Iterator[Text]:
    """The files or notebook cells that hold the two functions, and those of the functions defined beside them."""
    own = [getattr(each, "__func__", each) for each in reversed(functions)]
    own = [each for each in own if isinstance(each, FunctionType) and "-packages" not in each.__code__.co_filename]
    beside = (
        f for each in own for f in each.__globals__.values() if getattr(f, "__globals__", None) is each.__globals__
    )
    scopes = {each.__code__.co_filename: each.__globals__ for each in (*own, *beside) if isinstance(each, FunctionType)}
    readable = {name: text for name in scopes if (text := "".join(linecache.getlines(name)))}
    for part, (name, text) in enumerate(readable.items()):
        # Never an assignment, which would be run again.
        statements = [
            each for each in ast.parse(text).body if not isinstance(each, ast.Assign) or "lambda" in ast.unparse(each)
        ]
        yield Text(part, name, text, statements, scopes[name])
