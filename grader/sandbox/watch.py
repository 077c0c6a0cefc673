"""Times a child from outside, and tells code that waits from code that is not given the processor.

The watch looks at the child about ten times a second. It counts looks and never reads a clock, so a pause of the
whole machine, however long, is one look.
"""

import random
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.sandbox.conversation import Conversation
from grader.sandbox.job import Job, SandboxLost

BETWEEN_LOOKS = (0.05, 0.15)  # seconds, at random, so that a child cannot be awake for every look
WAITING_RATE = 0.25  # what a second asleep costs, in seconds of processor time
GRACE = 0.75  # seconds. The child's own timer goes first, since it can name the line
STALL = 15.0  # seconds for which a child may be kept from running before the job is given up and tried again
_TICKS = 100  # to the second, in /proc


class Look(NamedTuple):
    is_asleep: bool  # it is waiting by choice, and is not stopped, swapped out or queued for a processor
    cpu_seconds: float


def look_at(pid: int) -> Look:
    """Reads the child's state. Without /proc, all time counts as waiting, which is charged less."""
    try:
        state, *fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return Look(state == b"S", (int(fields[10]) + int(fields[11])) / _TICKS)
    except (OSError, ValueError):
        return Look(True, 0.0)


def longest_wait(job: Job) -> float:
    """The seconds on the clock after which a job that only sleeps is ended."""
    return (job.all_seconds + GRACE) / WAITING_RATE


class Watch:
    """Calls `end`, which must kill the child, when the job's time is up or the machine has stalled."""

    def __init__(self, conversation: Conversation, end: Callable[[], None], start_seconds: float = 0.0):
        self.spent = self._waited = 0.0
        self._conversation, self._end, self._start_seconds = conversation, end, start_seconds
        self._verdict: str | None = None
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "Watch":
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._over.set()
        self._thread.join()

    def verdict(self) -> str | None:
        """Why the watch ended the child, if it did: "time" or "waiting"."""
        if self._verdict == "stalled":
            raise SandboxLost("the machine did not let the sandbox's process run")
        return self._verdict

    def _watch(self) -> None:
        stalled, last, answered, case_began = -self._start_seconds, None, 0, 0.0
        while not self._over.wait(interval := random.SystemRandom().uniform(*BETWEEN_LOOKS)):
            stalled += interval
            if (pid := self._conversation.pid) is not None:
                now = look_at(pid)
                ran = max(now.cpu_seconds - (last or now).cpu_seconds, 0.0)
                if ran or now.is_asleep or not last:
                    stalled = 0.0
                waited = interval * WAITING_RATE if now.is_asleep else 0.0
                last, self.spent, self._waited = now, self.spent + ran + waited, self._waited + waited
                if answered < (answered := len(self._conversation.frames)):
                    case_began = self.spent
                if self.spent > self._deadline(answered, case_began) + GRACE:
                    return self._give("waiting" if self._waited > self.spent / 2 else "time")
            if stalled > STALL:
                return self._give("stalled")

    def _deadline(self, answered: int, case_began: float) -> float:
        job = self._conversation.job
        whole = job.all_seconds if answered > len(job.public) else job.cpu_seconds
        return min(whole, case_began + job.case_seconds) if answered and job.case_seconds else whole

    def _give(self, verdict: str) -> None:
        self._verdict = verdict
        self._end()
