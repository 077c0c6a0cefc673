"""Reading a key of any released format, from a handout or a gradebook."""

import json
from typing import Any

import msgspec

from grader.model.call import Call, Program, Step, Upstream
from grader.model.key import KEY_FORMAT, Hypothesis, Key, Stage


class _Versioned(msgspec.Struct):
    format: int


def format_of(data: bytes) -> int:
    return msgspec.json.decode(data, type=_Versioned).format


def decode_key(data: bytes) -> Key:
    """Raises ValueError if it is damaged."""
    if format_of(data) != 1:
        return msgspec.json.decode(data, type=Key)
    try:
        key = json.loads(data)
        cases = [_case_from_format_1(case, key["exercise"]) for case in key["cases"]]
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"a case is malformed: {error!r}") from error
    return msgspec.convert(msgspec.to_builtins(key | {"format": KEY_FORMAT, "cases": cases}), Key)


def _case_from_format_1(case: dict[str, Any], exercise: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept the call, the stages and the hypotheses in strings."""
    results = case.get("lookalikes", {})
    return case | {
        "call": _call(json.loads(case["request"]), has_driver=exercise.get("driver") is not None),
        "stage": Stage.parse(case["stage"]) if case.get("stage") else None,
        "needs": [Stage.parse(each) for each in case.get("needs", ())],
        "nodes": results.pop("solution", {}).get("nodes"),
        "batch_axis": "N",
        "alternatives": [(_hypothesis(label), outputs) for label, outputs in results.items()],
    }


def _call(request: dict[str, Any], has_driver: bool) -> Call:
    name, inputs = request["call"], request["inputs"]
    if "steps" in request:
        extras = {extra: request[extra] for extra in ("optional", "nodes", "again") if extra in request}
        return Call(inputs, program=Program(name, request["steps"], **extras), trace=request.get("trace", False))
    arguments, outputs, gradients = tuple(inputs), tuple(request["outputs"]), request.get("gradients", False)
    step = Step(name, "driver", named=arguments) if has_driver else Step(name, takes=arguments)
    step = msgspec.structs.replace(step, gives=outputs, reads={each: (each,) for each in outputs}, lone=gradients)
    upstream = Upstream("dout", inputs.pop("dout")) if gradients and "dout" in inputs else None
    return Call(inputs, upstream, (step,))


def _hypothesis(label: str) -> Hypothesis:
    kind: Any
    kind, _, detail = label.partition(":")
    if kind == "mistake":
        return Hypothesis(kind, mistake=int(detail))
    return Hypothesis(kind, tuple(detail.split(",")) if detail else ())
