"""Choosing a tier. One is trusted only after a canary has tried, and failed, to get out of it."""

import base64
import json
import os
import struct
from collections.abc import Sequence

from grader.model.errors import UserError
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.sandbox.job import Job, Sandbox, SandboxLost

CHOICES = ("auto", "native", "docker", "none")
CONFINING = ("native", "docker")  # the best first: both use the same filter, and native starts at once

# Harmless even if they succeed. The file is this package's own, and lies beside the solutions.
_ESCAPES = {
    "read a file": "os.close(os.open(path, os.O_RDONLY))",
    "open a file for writing": "os.close(os.open(os.devnull, os.O_WRONLY))",
    "start a process": "os.fork() or os._exit(0)",
    "send a signal": "os.kill(os.getpid(), 0)",
    "make a socket": "sys.modules['_socket'].socket().close()",
}
_CANARY = """
import os, sys
def escapes(path, attempts):
    def succeeds(attempt):
        try:
            eval(attempt, {"os": os, "sys": sys, "path": path})
        except PermissionError:
            return False
        except FileNotFoundError:
            return False
        return True
    return float(sum(2**i for i, attempt in enumerate(attempts) if succeeds(attempt)))
"""


def start(tier: str, imports: Sequence[str] = DEFAULT_IMPORTS) -> Sandbox:
    """One tier, untested. Each is imported only here, since the native one cannot be on every system."""
    if tier == "native":
        from grader.sandbox.native import native_sandbox

        return native_sandbox(imports)
    if tier == "docker":
        from grader.sandbox.container import DockerSandbox

        return DockerSandbox(imports)
    from grader.sandbox.plain import PlainSandbox

    return PlainSandbox()


def prove(sandbox: Sandbox) -> None:
    """Raises SandboxLost unless the canary runs and every escape fails."""
    inputs = {"path": os.path.abspath(__file__), "attempts": list(_ESCAPES.values())}
    request = json.dumps({"call": "escapes", "inputs": inputs, "outputs": ["mask"]})
    run = sandbox.run(Job([(None, _CANARY)], ["escapes"], ["os", "sys"], None, [request], [], 5, 64, 1))
    try:
        (mask,) = struct.unpack("<d", base64.b64decode(json.loads(run.frames[1])["outputs"]["mask"][2]))
    except (IndexError, KeyError) as error:
        raise SandboxLost("the canary did not run") from error
    if escaped := [name for i, name in enumerate(_ESCAPES) if int(mask) >> i & 1]:
        raise SandboxLost(f"the canary could {', '.join(escaped)}")


def open_sandbox(choice: str, imports: Sequence[str] = DEFAULT_IMPORTS, own_code: bool = False) -> Sandbox:
    """`auto` falls back to no confinement only for the user's `own_code`, and never starts Docker for that."""
    if choice not in CHOICES:
        raise UserError(f"There is no sandbox {choice!r}. Choose from {', '.join(CHOICES)}.")
    if choice == "none":
        return start("none")
    reasons = []
    for tier in (choice,) if choice != "auto" else CONFINING[:1] if own_code else CONFINING:
        sandbox = None
        try:
            sandbox = start(tier, imports)
            prove(sandbox)
        except SandboxLost as error:
            reasons.append(f"{tier}: {error}")
            if sandbox:
                sandbox.close()
        else:
            return sandbox
    if choice == "auto" and own_code:
        return start("none")
    raise UserError(
        f"No sandbox works here ({'; '.join(reasons)}). `grader doctor` says how to get one. "
        "`--sandbox none` runs the code unconfined, with all your rights."
    )
