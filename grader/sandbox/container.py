"""The Docker tier: one long-lived container runs the native tier, and is spoken to over its standard streams."""

import contextlib
import io
import json
import struct
import threading
from collections.abc import Iterator, Sequence
from typing import Any

from grader.sandbox.image import ensure_image
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.sandbox.job import MAX_FRAME, PATIENCE, Ask, Job, Run, SandboxLost
from grader.sandbox.watch import longest_wait

LABEL = "backprop-grader.sandbox"

_CONFINEMENT = {
    "network_mode": "none",
    "ipc_mode": "none",
    "read_only": True,
    "cap_drop": ["ALL"],
    "security_opt": ["no-new-privileges"],
    "pids_limit": 16,
    "mem_limit": "3g",  # above the most that an exercise may allow, so that the child hits its own limit first
    "memswap_limit": "3g",
    "log_config": {"type": "none"},  # a log would keep every output on the engine's disk
    "auto_remove": True,
}


class DockerSandbox:
    name = "docker"

    def __init__(self, imports: Sequence[str] = DEFAULT_IMPORTS):
        self.imports = tuple(imports)
        self.container: str | None = None
        self._turn = threading.Lock()
        self._api = _connect()
        with self._replaced_on_failure():
            self._start()

    def files(self) -> str:
        return self._files

    def run(self, job: Job) -> Run:
        with self._ready_for(job):
            return self._order({"run": job})

    @contextlib.contextmanager
    def keep(self, job: Job) -> Iterator[Ask]:
        def ask(lines: Sequence[str]) -> list[bytes]:
            with self._replaced_on_failure():
                return self._order({"ask": lines}).frames

        with self._ready_for(job):
            self._order({"keep": job})
            yield ask
            self._order({})

    def close(self) -> None:
        container, self.container = self.container, None
        if container is not None:
            with contextlib.suppress(OSError):  # it may be gone already
                self._api.remove_container(container, force=True)
            self._streams.close()
        self._api.close()

    def _start(self) -> None:
        self._streams = contextlib.ExitStack()
        image = ensure_image(self._api, self.imports)
        host = self._api.create_host_config(**_CONFINEMENT)
        # Not detached, so the engine closes the container's input when our connection ends.
        self.container = self._api.create_container(
            image, list(self.imports), stdin_open=True, labels=[LABEL], host_config=host, use_config_proxy=False
        )["Id"]
        attached = self._api.attach_socket(self.container, {"stdin": 1, "stdout": 1, "stream": 1})
        self._socket = getattr(attached, "_sock", attached)  # the SDK wraps some sockets in a read-only file
        self._streams.callback(self._socket.close)
        self._streams.callback(getattr(attached, "_response", attached).close)
        self._socket.settimeout(PATIENCE)
        self._output = io.BufferedReader(_Output(self._socket), 2**16)
        self._api.start(self.container)
        self._files = str(self._header()["files"])

    @contextlib.contextmanager
    def _ready_for(self, job: Job) -> Iterator[None]:
        with self._turn, self._replaced_on_failure():
            if self.container is None:
                self._start()
            self._socket.settimeout(longest_wait(job) + PATIENCE)
            yield

    def _order(self, order: dict[str, Any]) -> Run:
        """One exchange with relay.py."""
        self._socket.sendall(json.dumps(order).encode() + b"\n")
        header = self._header()
        return Run([self._line() for _ in range(header["frames"])], header["stop"], header["seconds"])

    def _header(self) -> Any:
        header = json.loads(self._line())
        if "lost" in header:
            raise SandboxLost(f"in the container, {header['lost']}")
        return header

    def _line(self) -> bytes:
        if not (line := self._output.readline(MAX_FRAME)).endswith(b"\n"):
            raise SandboxLost("the container stopped")
        return line

    @contextlib.contextmanager
    def _replaced_on_failure(self) -> Iterator[None]:
        from docker.errors import DockerException

        try:
            yield
        except BaseException as error:
            self.close()  # the next job gets a new container
            if isinstance(error, OSError | DockerException):
                raise SandboxLost(f"the engine failed: {getattr(error, 'explanation', None) or error}") from error
            raise


class _Output(io.RawIOBase):
    """A container's output, without the header that the engine puts before each piece."""

    def __init__(self, socket: Any):
        self._socket = socket
        self._left = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._left:
            header = b""
            while len(header) < 8:
                if not (more := self._socket.recv(8 - len(header))):
                    return 0
                header += more
            (self._left,) = struct.unpack(">4xL", header)
        data = self._socket.recv(min(self._left, len(buffer)))
        buffer[: len(data)] = data
        self._left -= len(data)
        return len(data)


def _connect() -> Any:
    try:
        from docker.client import from_env
        from docker.errors import DockerException
    except ImportError as error:
        raise SandboxLost("the Docker SDK is not installed (pip install docker)") from error
    try:
        return from_env().api
    except DockerException as error:
        if "PermissionError" in str(error):
            raise SandboxLost("this user may not use the Docker engine") from error
        raise SandboxLost("no Docker engine answers (start one, or set DOCKER_HOST)") from error
