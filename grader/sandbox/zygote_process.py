"""The host's end of a zygote: see inside/zygote.py. Imports little, since a self-check's wait begins here."""

import contextlib
import json
import socket
import subprocess
from collections.abc import Sequence

from grader.sandbox.interpreter import DEFAULT_IMPORTS, launch


class Zygote:
    """Starts without waiting. Every method raises OSError if the process has died."""

    def __init__(self, imports: Sequence[str], landlock: bool = True):
        self.imports = tuple(imports)
        self._control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                **launch("zygote", {"imports": self.imports, "landlock": landlock}, self.imports),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,  # Ctrl+C is the host's to handle
            )
        self.pid = self._process.pid

    def greeting(self, patience: float) -> dict[str, str]:
        """Waits for its first message, which says how it confines files or why it cannot."""
        self._control.settimeout(patience)
        said = self._receive()
        self._control.settimeout(None)  # from here on, a job's watch bounds every wait
        return dict(json.loads(said))

    def fork(self, cpu_seconds: float, memory_mb: int, head_start: float | None) -> socket.socket:
        """Starts a child with these limits, and returns the connection to it.

        After `head_start` seconds, the child's priority is lowered.
        """
        order = json.dumps([cpu_seconds, memory_mb, head_start]).encode()
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                socket.send_fds(self._control, [order], [theirs.fileno()])
            except OSError:
                ours.close()
                raise
        return ours

    def end_child(self) -> None:
        self._control.send(b"done")

    def wait_for_child(self) -> tuple[int, float]:
        """Its exit code, and the processor seconds that it used."""
        self._control.send(b"why")
        exit_code, cpu_seconds = json.loads(self._receive())
        return exit_code, cpu_seconds

    def kill(self) -> None:
        """Kills the zygote, and with it any child."""
        self._process.kill()

    def close(self) -> None:
        self._control.close()
        self.kill()
        self._process.wait()

    def _receive(self) -> bytes:
        if not (message := self._control.recv(1024)):
            raise ConnectionError("it has died")
        return message


_early: list[Zygote] = []


def start_early() -> None:
    """Lets numpy load in a zygote while the command imports everything else."""
    with contextlib.suppress(OSError):
        _early.append(Zygote(DEFAULT_IMPORTS))


def zygote_for(imports: Sequence[str], landlock: bool) -> Zygote:
    """The one that was started early, if it suits, and otherwise a new one."""
    if _early and (early := _early.pop()):
        if early.imports == tuple(imports) and landlock:
            return early
        early.close()
    return Zygote(imports, landlock)
