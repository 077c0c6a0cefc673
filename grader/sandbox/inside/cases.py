"""Runs one case and describes what happened, as the fields of model.observation.Result."""

import contextlib
import copy
import itertools
import sys
from collections.abc import Iterator, Mapping
from types import FrameType, ModuleType, TracebackType
from typing import Any

from . import engine, hashing, wire
from .lab.experiments import Lab
from .loader import Submission
from .parsing import part_of
from .steps import Steps
from .tensors import TORCH

MAX_CALLED = 200
MAX_MESSAGE = 400

_UNTRACED = contextlib.nullcontext()


def load_driver(source: str | None) -> ModuleType | None:
    if source is None:
        return None
    driver = ModuleType("driver")
    exec(compile(source, "driver.py", "exec", dont_inherit=True), vars(driver))
    return driver


def run_case(submission: Submission, driver: ModuleType | None, call: dict[str, Any]) -> dict[str, Any]:
    """`call` is a model.call.Call, with its inputs unpacked."""
    called: list[str] = []
    autograd: list[str] = []
    result: dict[str, Any]
    hashing.restart()
    try:
        if "program" in call:  # for an engine, only the forward pass is recorded
            outputs = engine.run(submission.module, call, _recording(called) if "trace" in call else _UNTRACED)
        else:
            with _recording(called) if "trace" in call else _UNTRACED:
                outputs = _run_steps(submission, driver, call, autograd)
        result = {"outputs": outputs}
    except engine.Absent:
        result = {"absent": True}
    except MemoryError:
        raise
    except BaseException as error:
        result = {"raised": describe(submission.cause(error))}
    return result | {"called": called, "autograd": autograd} if called or autograd else result


def open_lab(submission: Submission, driver: ModuleType | None) -> Lab:
    def outputs(call: Mapping[str, Any]) -> dict[str, Any]:
        hashing.restart()
        fresh = {**call, "inputs": wire.copied(call["inputs"]), "upstream": wire.copied(call.get("upstream"))}
        if "program" in call:
            bare = {name: each for name, each in call["program"].items() if name not in ("nodes", "again")}
            return engine.run(submission.module, fresh | {"program": bare}, _UNTRACED)
        found = _run_steps(submission, driver, fresh, [])
        if driver and "measured" in call:
            returned = {name: array for name, each in found.items() if (array := wire.numbers_of(each)) is not None}
            measured = driver.measure(returned=returned, **wire.copied(call["inputs"]))
            found |= {name: wire.output(measured.get(name)) for name in call["measured"]}
        return found

    return Lab(submission.texts(), outputs)


def _run_steps(
    submission: Submission, driver: ModuleType | None, call: dict[str, Any], autograd: list[str]
) -> dict[str, Any]:
    if call.get("tensor") != TORCH:
        return Steps(submission, driver, call).run(call["steps"])
    from .pytorch import watched

    return watched(lambda: Steps(submission, driver, copy.deepcopy(call)).run(call["steps"]), autograd)


@contextlib.contextmanager
def _recording(called: list[str]) -> Iterator[None]:
    """Notes each of the student's functions that runs, by its full name: `Value.__mul__`."""

    def note(frame: FrameType, event: str, arg: object) -> None:
        """Returns None, so Python calls it only when a function starts."""
        code = frame.f_code
        name = code.co_qualname[:120]
        if name not in called and len(called) < MAX_CALLED and part_of(code.co_filename) is not None:
            called.append(name)

    previous = sys.gettrace()
    sys.settrace(note)
    try:
        yield
    finally:
        sys.settrace(previous)


def describe(error: BaseException) -> dict[str, Any]:
    """The exception at the innermost line of the student's own, with none of our frames."""
    raised: dict[str, Any] = {"type": type(error).__name__[:60], "message": _message(error)}
    if isinstance(error, SyntaxError) and (part := part_of(error.filename)) is not None:
        start = max((error.offset or 1) - 1, 0)
        end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else 0
        return raised | {"place": (part, error.lineno or 1), "columns": (start, max(end, start + 1))}
    trace, own = error.__traceback__, None
    while trace:
        own = trace if part_of(trace.tb_frame.f_code.co_filename) is not None else own
        trace = trace.tb_next
    return raised | _position(own) if own else raised


def stack_of(frame: FrameType | None) -> dict[str, Any]:
    """The student's line that a running frame is in or was called from, and their functions that led there."""
    theirs = []
    while frame:
        if (part := part_of(frame.f_code.co_filename)) is not None:
            theirs.append(((part, frame.f_lineno or frame.f_code.co_firstlineno), frame.f_code.co_qualname[:120]))
        frame = frame.f_back
    return {"place": theirs[0][0] if theirs else None, "called": [name for _, name in theirs[:MAX_CALLED]]}


def _position(trace: TracebackType) -> dict[str, Any]:
    code = trace.tb_frame.f_code
    first, last, start, end = next(itertools.islice(code.co_positions(), trace.tb_lasti // 2, None))
    return {
        "place": (part_of(code.co_filename), trace.tb_lineno or code.co_firstlineno),
        "function": code.co_name[:60],
        "columns": (start, end) if first == last and start is not None and end is not None else None,
    }


def _message(error: BaseException) -> str:
    try:
        return (error.msg if isinstance(error, SyntaxError) else str(error))[:MAX_MESSAGE]
    except Exception:
        return ""
