"""One job, in a process of its own: read it, load the submission, and answer each case with one line of JSON.

    child: ready, pid   host: the job, then the public cases and an empty line
    child: the loading's frame, then one frame a case
                        host: the fresh cases and an empty line
    child: one frame a case

A job that looks for the faulty line has no cases. Its child is kept, and sent experiments as if they were fresh ones.
Any frame may instead be {"stop": ...}, which is the last.
"""

import builtins
import gc
import io
import json
import os
import random
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from types import FrameType
from typing import Any, BinaryIO, NoReturn

import numpy as np

from . import hashing, old_numpy, wire
from .cases import describe, load_driver, open_lab, run_case, stack_of
from .loader import BUILTINS, Submission
from .meter import Meter
from .prints import KEPT_AS_MAIN, Prints

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)
_BRINGS_NUMPY_RANDOM = ("random", "pylab", "matlib")


class Channel:
    """Sends the frames, each with the prints of its case."""

    def __init__(self, writer: BinaryIO):
        self._writer = writer
        self.prints = Prints()

    def send(self, frame: dict[str, Any]) -> None:
        if printed := self.prints.take():
            frame["printed"] = printed
        self._writer.write(_ENCODER.encode(frame).encode(errors="replace") + b"\n")
        self._writer.flush()

    def stop(self, why: str, frame: FrameType | None, place: Any = None) -> NoReturn:
        """Leaves at once: an exception could be caught by the student's code."""
        self.send({"stop": why} | stack_of(frame) | ({"place": place} if place else {}))
        os._exit(0)


def prepare() -> None:
    """Sets up what every job needs. A zygote does it once, since each page that a child touches is copied."""
    old_numpy.restore()
    gc.freeze()  # a collection in a child would copy every page that it walks
    gc.enable()
    _refuse_alike()
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or an operator's interrupt would be the student's exception


def serve(reader: BinaryIO, writer: BinaryIO) -> NoReturn:
    writer.write(b"ready %d\n" % os.getpid())
    writer.flush()
    job = json.loads(reader.readline() or os._exit(0))
    channel = Channel(writer)
    sys.stdout = sys.stderr = channel.prints
    _seed(job)
    try:
        _answer(job, reader, channel)
    except MemoryError as error:
        channel.stop("memory", None, describe(error).get("place"))
    os._exit(0)


def _seed(job: dict[str, Any]) -> None:
    """Makes random numbers the same on every run. `numpy.random` is slow to import, so that waits until it is named."""
    random.seed(0)
    code = str([job["parts"], job["files"], job["driver"]])
    if "numpy.random" in sys.modules or any(word in code for word in _BRINGS_NUMPY_RANDOM):
        np.random.seed(0)


def _answer(job: dict[str, Any], reader: BinaryIO, channel: Channel) -> None:
    public, meter = _read_cases(reader), Meter(partial(channel.stop, "time"))
    meter.allow(job["cpu_seconds"])
    submission = Submission(job["parts"], job["answer"], job["imports"], job["files"], job["cpu_seconds"] / 5)
    if job["as_main"]:
        return _run_as_main(submission, channel)
    try:
        driver = load_driver(job["driver"])
        submission.load()
    except MemoryError:
        raise
    except BaseException as error:
        return channel.send({"raised": describe(error)})
    hashing.steady(submission.classes())
    channel.send({"notes": submission.notes(), "left_out": submission.left_out()})

    def run(request: dict[str, Any]) -> dict[str, Any]:
        if job["case_seconds"]:
            meter.allow_one(job["case_seconds"])
        return run_case(submission, driver, request)

    for number, request in enumerate(map(wire.decode, public), 1):
        is_last = number == len(public)
        channel.send(run(request) | ({"near": meter.near(job["cpu_seconds"], job["memory_mb"])} if is_last else {}))
    lines, channel.prints.is_wanted = _read_cases(reader), False
    meter.allow(job["fresh_seconds"] or job["cpu_seconds"])
    if lines and lines[0].startswith(b'{"experiment"'):
        with (lab := open_lab(submission, driver)).runner.guarded():
            _answer_all(lines, reader, channel, lab.answer)
    else:
        _answer_all(lines, reader, channel, run)


def _answer_all(lines: list[bytes], reader: BinaryIO, channel: Channel, answer: Callable[[Any], Any]) -> None:
    """Answers these requests, and then all that the host sends after them."""
    while lines:
        for request in map(wire.decode, lines):
            channel.send(answer(request))
        lines = _read_cases(reader)


def _run_as_main(submission: Submission, channel: Channel) -> None:
    channel.prints.kept = KEPT_AS_MAIN
    try:
        submission.run_as_main()
    except MemoryError:
        raise
    except BaseException as error:
        return channel.send({"raised": describe(submission.cause(error))})
    channel.send({})


def _refuse_alike() -> None:
    """Refuses what the sandbox would, so that a self-check without one fails where marking does. It is no defence."""

    def open_to_read(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if not isinstance(file, int) and set(mode) & set("wax+"):
            raise PermissionError("an answer cannot write files")
        return real_open(file, mode, *more, **named)

    def start(self: threading.Thread) -> None:
        raise RuntimeError("an answer cannot start threads")

    real_open = io.open
    builtins.open = io.open = BUILTINS["open"] = open_to_read  # an audit hook would slow every call of `id`
    threading.Thread.start = start  # type: ignore[method-assign]


def _read_cases(reader: BinaryIO) -> list[bytes]:
    """The lines up to the next empty one."""
    return list(takewhile(bytes.strip, reader))
