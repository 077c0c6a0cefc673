"""The commands. Each is thin: parse, call, render."""

import atexit
import gc
import os
import sys


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are tiny, and threads only slow the start
    gc.set_threshold(200_000)  # most of a short run is imports, which make many objects and no garbage
    atexit.register(gc.freeze)
    if sys.argv[1:2] == ["check"] and sys.platform == "linux":
        from grader.sandbox.zygote_process import start_early

        start_early()
    from grader.cli.app import app

    app(prog_name="grader")
