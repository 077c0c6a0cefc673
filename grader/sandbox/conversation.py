"""The conversation with one child, which every tier shares. inside/child.py has the other side."""

import json
import signal
from collections.abc import Sequence
from typing import IO

from grader.sandbox.job import MAX_FRAME, Job, Run, SandboxLost

MAX_FRAMES = 32 * 2**20  # bytes for the public cases, and as many for the fresh ones

# A confined child can send no signal, so these come from an operator, or from a machine that is out of memory.
_FROM_OUTSIDE = {-getattr(signal, name, 9) for name in ("SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")}


class Conversation:
    def __init__(self, job: Job):
        self.job = job
        self.pid: int | None = None  # the child's, once it is ready
        self.frames: list[bytes] = []
        self.stop: str | None = None  # why frames are absent, or "ended" if the child fell silent
        self.seconds = 0.0

    @property
    def run(self) -> Run:
        return Run(self.frames, self.stop, self.seconds)

    def begin(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        """Sends the job and its public cases, and does not wait for the child."""
        self._reader, self._writer = reader, writer
        header = {name: value for name, value in self.job._asdict().items() if name not in ("public", "fresh")}
        self._send([json.dumps(header), *self.job.public])

    def finish(self) -> None:
        """Waits until the child has answered its job, or has died."""
        try:
            word, _, pid = self._reader.readline(32).partition(b" ")
        except OSError:  # it died with the job unread
            word = b""
        if word != b"ready":
            raise SandboxLost("the sandbox's process did not start")
        self.pid = int(pid)
        self._receive(1 + len(self.job.public), self.frames)
        self._send(self.job.fresh)  # only now, when every frame that a student may see has been read
        self._receive(len(self.job.fresh), self.frames)

    def ask(self, lines: Sequence[str]) -> list[bytes]:
        if self.pid is None:
            self.finish()
        frames: list[bytes] = []
        self._send(lines)
        self._receive(len(lines), frames)
        return frames

    def _send(self, lines: Sequence[str]) -> None:
        if lines and not self.stop:
            try:
                self._writer.write("\n".join([*lines, "\n"]).encode())
                self._writer.flush()
            except OSError:  # it died with input unread
                self.stop = "ended"

    def _receive(self, count: int, frames: list[bytes]) -> None:
        try:
            self.stop = self.stop or self._read(count, frames)
        except OSError:
            self.stop = "ended"

    def _read(self, count: int, frames: list[bytes]) -> str | None:
        allowance = MAX_FRAMES
        for _ in range(count):
            frame = self._reader.readline(longest := min(MAX_FRAME, allowance))
            if not frame.endswith(b"\n"):
                return "output" if len(frame) == longest else "ended"
            allowance -= len(frame)
            is_loading = not self.frames
            frames.append(frame)
            if frame.startswith(b'{"stop"') or (is_loading and frame.startswith(b'{"raised"')):
                return "exit"
        return None


def cause_of_death(exit_code: int, over_time: bool = False) -> str:
    """Why a child stopped answering: its time ran out, it exited, or it crashed."""
    if over_time or exit_code == -getattr(signal, "SIGXCPU", 24):
        return "time"
    if exit_code in _FROM_OUTSIDE:
        raise SandboxLost("something outside the grader killed the sandbox's process")
    return "exit" if 0 <= exit_code < 256 else "crash"
