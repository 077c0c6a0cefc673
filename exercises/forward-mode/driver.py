"""A function cannot be sent into the sandbox, so each is built here."""

from typing import Any


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def add(student: Any, x: tuple[float, float], y: tuple[float, float]) -> dict[str, Any]:
    return _parts(student.Dual(*x) + student.Dual(*y))


def mul(student: Any, x: tuple[float, float], y: tuple[float, float]) -> dict[str, Any]:
    return _parts(student.Dual(*x) * student.Dual(*y))


def div(student: Any, x: tuple[float, float], y: tuple[float, float]) -> dict[str, Any]:
    return _parts(student.Dual(*x) / student.Dual(*y))


def tanh(student: Any, x: tuple[float, float]) -> dict[str, Any]:
    return _parts(student.Dual(*x).tanh())


def jacobian(student: Any, xs: list[float], f: list[str], constant: float = 0.0) -> dict[str, Any]:
    """`f` holds a formula for each output, in which the inputs are a, b, c and so on."""
    calls = 0

    def function(duals: Any) -> list[Any]:
        nonlocal calls
        calls += 1
        duals = list(duals)
        if len(duals) != len(xs) or not all(hasattr(each, "tangent") for each in duals):
            raise WrongReturn("`f` must be called with a list that holds one Dual for each input")
        outputs = [eval(formula, {}, dict(zip("abcdef", duals, strict=False))) for formula in f]
        return [output + student.Dual(constant, 0.0) for output in outputs] if constant else outputs

    return {"slopes": student.jacobian(function, list(xs)), "calls": calls}


def sweeps(student: Any, n_inputs: int, n_outputs: int) -> dict[str, Any]:
    return {"counts": student.sweeps(n_inputs, n_outputs)}


def _parts(result: Any) -> dict[str, Any]:
    if not hasattr(result, "value") or not hasattr(result, "tangent"):
        got = "None" if result is None else f"a `{type(result).__name__}`"
        raise WrongReturn(f"the operation returned {got}, where a Dual was asked for")
    return {"value": result.value, "tangent": result.tangent}
