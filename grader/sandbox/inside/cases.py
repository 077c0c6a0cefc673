"""Runs one case and describes what happened, as the fields of model.observation.Result."""

import itertools
from types import FrameType, ModuleType, TracebackType
from typing import Any

from . import engine, functions, wire
from .loader import Submission
from .parsing import part_of

MAX_MESSAGE = 400


def load_driver(source: str | None) -> ModuleType | None:
    if source is None:
        return None
    driver = ModuleType("driver")
    exec(compile(source, "driver.py", "exec", dont_inherit=True), vars(driver))
    return driver


def run_case(submission: Submission, driver: ModuleType | None, request: dict[str, Any]) -> dict[str, Any]:
    called: list[str] = []
    try:
        if "steps" in request:
            outputs = engine.run(submission.module, request, called)
        else:
            outputs = functions.call(submission.module, driver, request)
        result: dict[str, Any] = {"outputs": {name: wire.output(value) for name, value in outputs.items()}}
    except engine.Absent:
        result = {"absent": True}
    except MemoryError:
        raise
    except BaseException as error:
        result = {"raised": describe(submission.cause(error))}
    return result | {"called": called} if called else result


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


def place_of(frame: FrameType | None) -> tuple[int, int] | None:
    """The student's line that a running frame is in, or was called from."""
    while frame:
        if (part := part_of(frame.f_code.co_filename)) is not None:
            return part, frame.f_lineno or frame.f_code.co_firstlineno
        frame = frame.f_back
    return None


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
