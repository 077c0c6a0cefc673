"""A container's main process: runs each job from its standard input through the native tier.

    relay: {"files": ...}                                host: a job, as one line of JSON
    relay: {"stop": ..., "seconds": ..., "frames": n}, then n lines

Any answer may instead be {"lost": reason}, which is the last.
"""

import json
import os
import queue
import sys
import threading
from collections.abc import Sequence
from typing import Any

from grader.sandbox.job import Job, SandboxLost
from grader.sandbox.native import NativeSandbox


def main(imports: Sequence[str]) -> None:
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    try:
        sandbox = NativeSandbox(imports)
        _say({"files": sandbox.files()})
        while True:
            run = sandbox.run(Job(*json.loads(jobs.get())))
            _say({"stop": run.stop, "seconds": run.seconds, "frames": len(run.frames)}, run.frames)
    except SandboxLost as error:
        _say({"lost": str(error)})
    finally:
        os._exit(1)


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    """The input closes when the grader ends, however it ends. The container follows, even in mid-job."""
    try:
        for line in sys.stdin.buffer:
            jobs.put(line)
    finally:
        os._exit(0)


def _say(header: dict[str, Any], frames: Sequence[bytes] = ()) -> None:
    sys.stdout.buffer.write(b"".join([json.dumps(header).encode(), b"\n", *frames]))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1:])
