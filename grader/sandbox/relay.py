"""A container's main process: runs each job from its standard input through the native tier.

    relay: {"files": ...}                                host: {"run": a job}, as one line of JSON
    relay: {"stop": ..., "seconds": ..., "frames": n}, then n lines

For a child that is kept, the host says {"keep": a job}, then {"ask": lines} any number of times, then {}.
Any answer may instead be {"lost": reason}, which is the last.
"""

import json
import os
import queue
import sys
import threading
from collections.abc import Sequence
from typing import Any

from grader.sandbox.job import Job, Run, SandboxLost
from grader.sandbox.native import NativeSandbox


def main(imports: Sequence[str]) -> None:
    orders: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(orders,), daemon=True).start()
    try:
        sandbox = NativeSandbox(imports)
        _say({"files": sandbox.files()})
        while True:
            if "run" in (order := json.loads(orders.get())):
                _answer(sandbox.run(Job(*order["run"])))
                continue
            with sandbox.keep(Job(*order["keep"])) as ask:
                _answer(Run([], None))
                while order := json.loads(orders.get()):
                    _answer(Run(ask(order["ask"]), None))
            _answer(Run([], None))
    except SandboxLost as error:
        _say({"lost": str(error)})
    finally:
        os._exit(1)


def _listen(orders: queue.SimpleQueue[bytes]) -> None:
    """The input closes when the grader ends, however it ends. The container follows, even in mid-job."""
    try:
        for line in sys.stdin.buffer:
            orders.put(line)
    finally:
        os._exit(0)


def _answer(run: Run) -> None:
    _say({"stop": run.stop, "seconds": run.seconds, "frames": len(run.frames)}, run.frames)


def _say(header: dict[str, Any], frames: Sequence[bytes] = ()) -> None:
    sys.stdout.buffer.write(b"".join([json.dumps(header).encode(), b"\n", *frames]))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1:])
