"""The native tier: a zygote on this machine forks a child for each job, confined by the kernel."""

import contextlib
import io
import socket
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from typing import IO, Any

from grader.sandbox.conversation import Conversation, cause_of_death
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.sandbox.job import PATIENCE, Ask, Job, Run, SandboxLost
from grader.sandbox.watch import Watch
from grader.sandbox.zygote_process import Zygote, zygote_for

HEAD_START = 0.5  # seconds. An ordinary job takes a twentieth of that
PAUSE = 0.0005  # seconds
WORTH_A_PAUSE = 8  # frames that are still to come


class _Unhurried(io.RawIOBase):
    """Pauses between reads, so that each gets several frames. Waking up for one costs about as much as its case."""

    def __init__(self, channel: socket.socket, job: Job):
        self._channel = channel
        self._frames = -2  # "ready" and the loading's frame come first
        self._ends = len(job.public), len(job.public) + len(job.fresh)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        to_come = next((end - self._frames for end in self._ends if end > self._frames), 0)
        if self._frames >= 0 and to_come >= WORTH_A_PAUSE:
            time.sleep(PAUSE)
        size = self._channel.recv_into(buffer)
        self._frames += bytes(buffer[:size]).count(b"\n")
        return size


class NativeSandbox:
    """Starts at once and without waiting, so that numpy loads while the caller does other things."""

    name = "native"

    def __init__(self, imports: Sequence[str] = DEFAULT_IMPORTS, landlock: bool = True):
        if sys.platform != "linux":
            raise SandboxLost("it needs Linux")
        self.imports = tuple(imports)
        self._landlock = landlock
        self._files: str | None = None
        self._turn = threading.Lock()
        try:
            self._zygote: Zygote | None = zygote_for(imports, landlock)
        except OSError as error:
            raise SandboxLost(f"Python did not start: {error}") from error

    def files(self) -> str:
        with self._replaced_on_failure():
            self._zygote = self._zygote or Zygote(self.imports, self._landlock)
            if self._files is None:
                if "error" in (greeting := self._zygote.greeting(PATIENCE)):
                    raise SandboxLost(greeting["error"])
                self._files = greeting["files"]
        return self._files

    def run(self, job: Job) -> Run:
        with self._child(job) as conversation:
            conversation.finish()
        return conversation.run

    @contextlib.contextmanager
    def keep(self, job: Job) -> Iterator[Ask]:
        with self._child(job) as conversation:
            yield conversation.ask

    def close(self) -> None:
        zygote, self._zygote, self._files = self._zygote, None, None
        if zygote is not None:
            zygote.close()

    @contextlib.contextmanager
    def _child(self, job: Job) -> Iterator[Conversation]:
        """Forks a child and sends it the job. The conversation gets its stop and time when the child has ended."""
        conversation = Conversation(job)
        with self._turn, self._replaced_on_failure():
            self.files()
            zygote = self._zygote
            assert zygote
            with Watch(conversation, zygote.kill) as watch:
                with _streams(zygote.fork(job.all_seconds, job.memory_mb, _head_start(job)), job) as (reader, writer):
                    conversation.begin(reader, writer)
                    yield conversation
                try:
                    _end(conversation, zygote)
                except (SandboxLost, OSError):
                    if not (stop := watch.verdict()):
                        raise
                    conversation.stop = stop
                    self.close()
            conversation.seconds = watch.spent

    @contextlib.contextmanager
    def _replaced_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.close()  # the next job gets a new zygote
            if isinstance(error, OSError):
                raise SandboxLost(f"the zygote stopped answering: {error}") from error
            raise


def _head_start(job: Job) -> float | None:
    """For how long the job runs at the usual priority. A job that resumes after a stop starts at the low one."""
    if not job.gives_way:
        return None
    return 0.0 if job.case_seconds else HEAD_START


@contextlib.contextmanager
def _streams(channel: socket.socket, job: Job) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """A reader and a writer for the connection to a child."""
    with channel, io.BufferedReader(_Unhurried(channel, job), 2**17) as reader:
        writer = channel.makefile("wb")
        try:
            yield reader, writer
        finally:
            with contextlib.suppress(OSError):
                writer.close()


def _end(conversation: Conversation, zygote: Zygote) -> None:
    """Has the zygote end the child or, if the child fell silent, say why."""
    if conversation.stop == "ended":
        exit_code, cpu_seconds = zygote.wait_for_child()
        conversation.stop = cause_of_death(exit_code, cpu_seconds >= conversation.job.all_seconds)
    else:
        zygote.end_child()
