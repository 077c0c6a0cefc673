"""One job, in a process of its own: read it, load the submission, and answer each case with one line of JSON.

    child: ready        host: the job, then the public cases and an empty line
    child: the loading's frame, then one frame a case
                        host: the fresh cases and an empty line
    child: one frame a case

A job that looks for the faulty line has experiments in place of cases.
Any frame may instead be {"stop": ...}, which is the last.
"""

import _thread
import gc
import io
import json
import os
import random
import signal
import sys
import threading
import time
import warnings
from types import FrameType
from typing import Any, BinaryIO, NoReturn

import numpy as np

from . import old_numpy, wire
from .cases import describe, load_driver, open_lab, run_case, stack_of
from .loader import Submission

READY = b"ready\n"
KEPT_PRINTS = 2000  # characters, for each case

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


class Channel(io.TextIOBase):
    """Sends the frames, and stands in for stdout so that each frame carries the prints of its case."""

    encoding = "utf-8"

    def __init__(self, writer: BinaryIO, output_mb: int):
        self._writer = writer
        self._allowance = output_mb * 2**20
        self._printed = ""

    def write(self, text: str) -> int:
        self._allowance -= len(text) + 16  # so that a flood of short prints ends as soon as one of long ones
        if len(self._printed) < KEPT_PRINTS:
            self._printed += text[: KEPT_PRINTS - len(self._printed)]
        if self._allowance < 0:
            self.stop("output", sys._getframe())
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Students on Windows call this on sys.stdout to choose UTF-8."""

    def send(self, frame: dict[str, Any]) -> None:
        if self._printed:
            frame["printed"], self._printed = self._printed, ""
        self._writer.write(_ENCODER.encode(frame).encode(errors="replace") + b"\n")
        self._writer.flush()

    def stop(self, why: str, frame: FrameType | None, place: Any = None) -> NoReturn:
        """Leaves at once: an exception could be caught by the student's code."""
        self.send({"stop": why} | stack_of(frame) | ({"place": place} if place else {}))
        os._exit(0)


class _Silence(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def prepare() -> None:
    """What is the same for every job. A zygote does it once, since each page that a child touches is copied."""
    old_numpy.restore()
    gc.freeze()  # a collection in a child would copy every page that it walks
    gc.enable()
    _refuse_alike()
    np.random.seed(0)
    warnings.simplefilter("ignore")


def serve(reader: BinaryIO, writer: BinaryIO) -> NoReturn:
    writer.write(READY)
    writer.flush()
    job = json.loads(reader.readline() or os._exit(0))
    requests = _read_cases(reader)
    channel = sys.stdout = sys.stderr = Channel(writer, job["output_mb"])
    _watch_the_clock(channel, job["cpu_seconds"])
    random.seed(0)  # a fork reseeds it

    try:
        driver = load_driver(job["driver"])
        submission = Submission(job["parts"], job["answer"], job["imports"], job["files"], job["cpu_seconds"] / 5)
        if _load(submission, channel):
            lab = None
            for request in map(wire.decode, requests):
                if experiment := request.pop("experiment", None):
                    lab, sys.stdout = lab or open_lab(submission, driver), _Silence()
                    channel.send(getattr(lab, experiment)(**request))
                else:
                    channel.send(run_case(submission, driver, request))
            for request in _read_cases(reader):
                channel.send(run_case(submission, driver, wire.decode(request)))
    except MemoryError as error:
        channel.stop("memory", None, describe(error).get("place"))
    os._exit(0)


def _watch_the_clock(channel: Channel, cpu_seconds: float) -> None:
    """Ahead of the kernel's limit, which could not say on which line."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, lambda number, frame: channel.stop("time", frame))
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        return
    watched, limit = threading.get_ident(), time.process_time() + cpu_seconds

    def watch() -> None:
        while (left := limit - time.process_time()) > 0:
            time.sleep(left + 0.01)
        channel.stop("time", sys._current_frames()[watched])

    _thread.start_new_thread(watch, ())


def _refuse_alike() -> None:
    """A courtesy, like the list of imports: a self-check without a sandbox must not pass where marking fails."""

    def audit(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(details[0], int) and set(details[1] or "") & set("wax+"):
            raise PermissionError("an answer cannot write files")

    def start(self: threading.Thread) -> None:
        raise RuntimeError("an answer cannot start threads")

    sys.addaudithook(audit)
    threading.Thread.start = start  # type: ignore[method-assign]


def _load(submission: Submission, channel: Channel) -> bool:
    try:
        submission.load()
    except MemoryError:
        raise
    except BaseException as error:
        channel.send({"raised": describe(error)})
        return False
    channel.send({"notes": submission.notes(), "left_out": submission.left_out()})
    return True


def _read_cases(reader: BinaryIO) -> list[bytes]:
    return list(iter(lambda: reader.readline().strip(), b""))
