"""A job, its result, and the interface that every sandbox tier has."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, TypedDict

MAX_FRAME = 2 * 2**20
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
    """All that goes into the sandbox for one run. It must never hold an expected value."""

    parts: Sequence[tuple[int | None, str]]
    answer: Sequence[str]
    imports: Sequence[str]
    driver: str | None
    public: Sequence[str]
    fresh: Sequence[str]
    cpu_seconds: float  # for the loading and the public cases
    memory_mb: int
    files: Files | None = None
    fresh_seconds: float = 0.0  # for the fresh cases
    case_seconds: float | None = None  # for any one case
    as_main: bool = False  # run the whole file, as `python file.py` would, and no case
    gives_way: bool = False  # if it runs for long, other work goes first. It keeps all of its processor time

    @property
    def all_seconds(self) -> float:
        return self.cpu_seconds + self.fresh_seconds


class Run(NamedTuple):
    """The child's lines, unread: first for the loading, then one for each case. `stop` says why any are absent."""

    frames: list[bytes]
    stop: str | None
    seconds: float = 0.0  # roughly how much of its time it used, as measured from outside


Ask = Callable[[Sequence[str]], list[bytes]]  # one frame for each line, or fewer once the child has stopped


class Sandbox(Hashable, Protocol):
    name: str

    def files(self) -> str:
        """How files are kept from the child: "landlock", "closed" if it can open none at all, or "open"."""

    def run(self, job: Job) -> Run: ...

    def keep(self, job: Job) -> AbstractContextManager[Ask]:
        """Starts the job without waiting, and keeps its child to be asked more within the job's limits.

        No other job runs meanwhile.
        """

    def close(self) -> None: ...


class GivingWay:
    """A sandbox in which every job `gives_way`, so that one student's endless loop does not slow the others."""

    def __init__(self, sandbox: Sandbox):
        self._sandbox, self.name = sandbox, sandbox.name

    def files(self) -> str:
        return self._sandbox.files()

    def run(self, job: Job) -> Run:
        return self._sandbox.run(job._replace(gives_way=True))

    def keep(self, job: Job) -> AbstractContextManager[Ask]:
        return self._sandbox.keep(job._replace(gives_way=True))

    def close(self) -> None:
        self._sandbox.close()
