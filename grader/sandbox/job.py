"""What every tier takes and gives, and the conversation with one child that they all share."""

import json
import signal
from collections.abc import Hashable, Mapping, Sequence
from typing import IO, NamedTuple, Protocol, TypedDict

MAX_FRAME = 2 * 2**20
MAX_FRAMES = 32 * 2**20  # in all
PATIENCE = 60  # seconds for which a zygote or a container may say nothing, beyond a job's own time


class SandboxLost(Exception):
    """The sandbox died or would not start, through no fault of the code in it."""


class Files(TypedDict):
    """Where the answer's file lies, and the files that it may import."""

    entry: str
    root: str
    shared: bool  # whether the entry answers other exercises too
    modules: Sequence[tuple[str, str]]  # the student's: path and text
    provided: Mapping[str, str]  # the course's, by path


class Job(NamedTuple):
    """No expected value belongs here."""

    parts: Sequence[tuple[int | None, str]]
    answer: Sequence[str]
    imports: Sequence[str]
    driver: str | None
    public: Sequence[str]
    fresh: Sequence[str]
    cpu_seconds: float
    memory_mb: int
    output_mb: int
    files: Files | None = None

    @property
    def wall_seconds(self) -> float:
        """A backstop for code that waits. Generous, so that a busy machine costs nobody marks."""
        return 4 * self.cpu_seconds + 3


class Run(NamedTuple):
    """The child's lines, unread: first for the loading, then one for each case. `stop` says why any are absent."""

    frames: list[bytes]
    stop: str | None


class Sandbox(Hashable, Protocol):
    name: str

    def files(self) -> str:
        """How files are kept from the child: "landlock", "closed" if it can open none at all, or "open"."""

    def run(self, job: Job) -> Run: ...

    def close(self) -> None: ...


def converse(job: Job, reader: IO[bytes], writer: IO[bytes]) -> Run:
    """Blocks until the child answers or dies. The caller sees to its death at the deadline."""
    if reader.readline(16) != b"ready\n":
        raise SandboxLost("the sandbox's process did not start")
    header = {name: value for name, value in job._asdict().items() if name not in ("public", "fresh")}
    frames: list[bytes] = []
    allowance = MAX_FRAMES
    # Fresh inputs are sent only when every frame that a student may see has been read.
    for lines in ([json.dumps(header), *job.public], job.fresh):
        try:
            writer.write("\n".join([*lines, "\n"]).encode() if lines else b"")
            writer.flush()
        except TimeoutError:
            raise
        except OSError:  # a broken pipe, which Windows calls an invalid argument
            return Run(frames, "ended")
        for _ in lines:
            try:
                frame = reader.readline(min(MAX_FRAME, allowance))
            except ConnectionResetError:  # it died with input unread
                return Run(frames, "ended")
            if not frame.endswith(b"\n"):
                return Run(frames, "output" if len(frame) == min(MAX_FRAME, allowance) else "ended")
            allowance -= len(frame)
            frames.append(frame)
            if frame.startswith(b'{"stop"') or (len(frames) == 1 and frame.startswith(b'{"raised"')):
                return Run(frames, "exit")
    return Run(frames, None)


def cause_of_death(exit_code: int, over_time: bool, overdue: bool) -> str:
    """Why a child that fell silent did so."""
    if over_time or exit_code == -getattr(signal, "SIGXCPU", 24):
        return "time"
    if overdue:
        return "waiting"
    if exit_code == -getattr(signal, "SIGKILL", 9):
        raise SandboxLost("something outside the grader killed the sandbox's process")
    return "exit" if 0 <= exit_code < 256 else "crash"
