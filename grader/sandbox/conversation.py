"""The conversation with one child, which every tier shares. inside/child.py has the other side."""

import json
import signal
from typing import IO

from grader.sandbox.job import MAX_FRAME, Job, SandboxLost

MAX_FRAMES = 32 * 2**20  # bytes for the public cases, and as many for the fresh ones

# A confined child can send no signal, so these come from an operator, or from a machine that is out of memory.
_FROM_OUTSIDE = {-getattr(signal, name, 9) for name in ("SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")}


class Conversation:
    def __init__(self, job: Job):
        self.job = job
        self.pid: int | None = None  # the child's, once it is ready
        self.frames: list[bytes] = []

    def hold(self, reader: IO[bytes], writer: IO[bytes]) -> str | None:
        """Blocks until the child answers or dies. Returns why frames are absent, or "ended" if it fell silent."""
        word, _, pid = reader.readline(32).partition(b" ")
        if word != b"ready":
            raise SandboxLost("the sandbox's process did not start")
        self.pid = int(pid)
        header = {name: value for name, value in self.job._asdict().items() if name not in ("public", "fresh")}
        # Fresh inputs are sent only when every frame that a student may see has been read.
        for lines in ([json.dumps(header), *self.job.public], self.job.fresh):
            try:
                writer.write("\n".join([*lines, "\n"]).encode() if lines else b"")
                writer.flush()
                if stop := self._read(reader, len(lines)):
                    return stop
            except OSError:  # it died with input unread
                return "ended"
        return None

    def _read(self, reader: IO[bytes], count: int) -> str | None:
        allowance = MAX_FRAMES
        for _ in range(count):
            frame = reader.readline(longest := min(MAX_FRAME, allowance))
            if not frame.endswith(b"\n"):
                return "output" if len(frame) == longest else "ended"
            allowance -= len(frame)
            self.frames.append(frame)
            if frame.startswith(b'{"stop"') or (len(self.frames) == 1 and frame.startswith(b'{"raised"')):
                return "exit"
        return None


def cause_of_death(exit_code: int, over_time: bool = False) -> str:
    """Why a child that fell silent did so."""
    if over_time or exit_code == -getattr(signal, "SIGXCPU", 24):
        return "time"
    if exit_code in _FROM_OUTSIDE:
        raise SandboxLost("something outside the grader killed the sandbox's process")
    return "exit" if 0 <= exit_code < 256 else "crash"
