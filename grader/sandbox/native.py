"""The native tier: a zygote on this machine forks a child for each job, confined by the kernel."""

import contextlib
import io
import json
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from typing import IO, Any

from grader.sandbox.conversation import Conversation, cause_of_death
from grader.sandbox.interpreter import DEFAULT_IMPORTS, launch
from grader.sandbox.job import PATIENCE, Ask, Job, Run, SandboxLost
from grader.sandbox.watch import Watch

PAUSE = 0.0005  # seconds
WORTH_A_PAUSE = 8  # frames that are still to come


class _Unhurried(io.RawIOBase):
    """Lets a few frames gather between reads. To be woken for each one costs nearly as much as to run its case."""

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
        self._zygote: subprocess.Popen[bytes] | None = None
        try:
            self._start()
        except OSError as error:
            raise SandboxLost(f"Python did not start: {error}") from error

    def files(self) -> str:
        if self._zygote is None:
            self._start()
        if self._files is None:
            self._control.settimeout(PATIENCE)
            greeting = self._receive()
            self._control.settimeout(None)  # from here on, a job's watch bounds every wait
            if "error" in greeting:
                raise SandboxLost(greeting["error"])
            self._files = str(greeting["files"])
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
        zygote, self._zygote = self._zygote, None
        if zygote is not None:
            self._control.close()
            zygote.kill()
            zygote.wait()

    def _start(self) -> None:
        self._files = None
        self._control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        settings = {"imports": self.imports, "landlock": self._landlock}
        with theirs:
            self._zygote = subprocess.Popen(
                **launch("zygote", settings, self.imports),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    @contextlib.contextmanager
    def _child(self, job: Job) -> Iterator[Conversation]:
        """The conversation has its stop and its time once the child has ended."""
        conversation = Conversation(job)
        with self._turn, self._replaced_on_failure():
            self.files()
            assert self._zygote
            with Watch(conversation, self._zygote.kill) as watch:  # the child dies with it
                with self._forked(job) as (reader, writer):
                    conversation.begin(reader, writer)
                    yield conversation
                try:
                    self._reap(conversation)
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

    @contextlib.contextmanager
    def _forked(self, job: Job) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """The streams from and to a new child."""
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                order = json.dumps([job.all_seconds, job.memory_mb]).encode()
                socket.send_fds(self._control, [order], [theirs.fileno()])
            reader, writer = io.BufferedReader(_Unhurried(ours, job), 2**17), ours.makefile("wb")
            try:
                yield reader, writer
            finally:
                reader.close()
                with contextlib.suppress(OSError):
                    writer.close()

    def _reap(self, conversation: Conversation) -> None:
        """Has the zygote end the child, and say why it died if it fell silent."""
        self._control.send(b"why" if conversation.stop == "ended" else b"done")
        if conversation.stop == "ended":
            exit_code, cpu_seconds = self._receive()
            conversation.stop = cause_of_death(exit_code, cpu_seconds >= conversation.job.all_seconds)

    def _receive(self) -> Any:
        try:
            return json.loads(self._control.recv(1024))
        except (OSError, ValueError) as error:
            raise SandboxLost("the zygote died") from error


_early: list[NativeSandbox] = []


def start_early() -> None:
    """Lets numpy load in the zygote while the command imports everything else."""
    with contextlib.suppress(SandboxLost):
        _early.append(NativeSandbox())


def native_sandbox(imports: Sequence[str]) -> NativeSandbox:
    if _early and (sandbox := _early.pop()):
        if sandbox.imports == tuple(imports):
            return sandbox
        sandbox.close()
    return NativeSandbox(imports)
