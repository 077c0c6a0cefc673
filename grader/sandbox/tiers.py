"""Choosing a tier. One is trusted only after a canary has tried, and failed, to get out of it."""

import base64
import json
import struct
from collections.abc import Sequence

from grader.model.errors import UserError
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.sandbox.job import Job, Sandbox, SandboxLost

CHOICES = ("auto", "native", "docker", "none")
CONFINING = ("native", "docker")  # the best first: both use the same filter, and native starts at once

# Harmless even if they succeed. The file is the grader's own, and lies beside the solutions.
_ESCAPES = {
    "read a file": "os.close(os.open(sys.modules['grader'].__file__, os.O_RDONLY))",
    "open a file for writing": "os.close(os.open(os.devnull, os.O_WRONLY))",
    "start a process": "os.fork() or os._exit(0)",
    "send a signal": "os.kill(os.getpid(), 0)",
    "make a socket": "sys.modules['importlib'].import_module('_socket').socket().close()",
}
_CANARY = """
import os, sys
def escapes(attempts):
    def succeeds(attempt):
        try:
            eval(attempt, {"os": os, "sys": sys})
        except PermissionError:
            return False
        return True
    return float(sum(2**i for i, attempt in enumerate(attempts) if succeeds(attempt)))
"""


def start(tier: str, imports: Sequence[str] = DEFAULT_IMPORTS) -> Sandbox:
    """One tier, untested. Each is imported only here, since the native one cannot be on every system."""
    if tier == "native":
        from grader.sandbox.native import NativeSandbox

        return NativeSandbox(imports)
    if tier == "docker":
        from grader.sandbox.container import DockerSandbox

        return DockerSandbox(imports)
    from grader.sandbox.plain import PlainSandbox

    return PlainSandbox()


def prove(sandbox: Sandbox) -> None:
    """Raises SandboxLost unless the canary runs and every escape fails."""
    step = {"function": "escapes", "takes": ["attempts"], "gives": ["mask"], "reads": {"mask": ["mask"]}}
    request = json.dumps({"inputs": {"attempts": list(_ESCAPES.values())}, "steps": [step]})
    run = sandbox.run(Job([(None, _CANARY)], ["escapes"], ["os", "sys"], None, [request], [], 5, 64))
    try:
        (mask,) = struct.unpack("<d", base64.b64decode(json.loads(run.frames[1])["outputs"]["mask"][2]))
    except (IndexError, KeyError) as error:
        raise SandboxLost("the canary did not run") from error
    if escaped := [name for i, name in enumerate(_ESCAPES) if int(mask) >> i & 1]:
        raise SandboxLost(f"the canary could {', '.join(escaped)}")


def proven(tier: str, imports: Sequence[str] = DEFAULT_IMPORTS) -> Sandbox:
    """One tier, started and, if it claims to confine, tested."""
    sandbox = start(tier, imports)
    try:
        if tier in CONFINING:
            prove(sandbox)
    except BaseException:
        sandbox.close()
        raise
    return sandbox


def candidates(own_code: bool) -> tuple[str, ...]:
    """What `auto` tries, in order. The user's own code may run unconfined, and is not worth Docker's wait."""
    return ("native", "none") if own_code else CONFINING


def open_sandbox(choice: str, imports: Sequence[str] = DEFAULT_IMPORTS, own_code: bool = False) -> Sandbox:
    if choice not in CHOICES:
        raise UserError(f"There is no sandbox {choice!r}. Choose from {', '.join(CHOICES)}.")
    reasons = []
    for tier in candidates(own_code) if choice == "auto" else (choice,):
        try:
            return proven(tier, imports)
        except SandboxLost as error:
            reasons.append(f"{tier}: {error}")
    raise UserError(
        f"No sandbox works here ({'; '.join(reasons)}). `grader doctor` says how to get one. "
        "`--sandbox none` runs the code unconfined, with all your rights."
    )
