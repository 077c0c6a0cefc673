"""The tier `none`: a plain subprocess and a timeout, on any system. For one's own code only."""

import contextlib
import subprocess
import threading
import time

from grader.sandbox.interpreter import launch
from grader.sandbox.job import PATIENCE, Job, Run, SandboxLost, cause_of_death, converse
from grader.sandbox.packages import added


class PlainSandbox:
    name = "none"

    def files(self) -> str:
        return "open"

    def run(self, job: Job) -> Run:
        settings = {"cpu_seconds": job.cpu_seconds, "memory_mb": job.memory_mb, "imports": job.imports}
        how = launch("unconfined", settings, job.imports)
        try:
            child = subprocess.Popen(**how, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        except OSError as error:
            raise SandboxLost(f"Python did not start: {error}") from error
        assert child.stdin and child.stdout
        overdue = threading.Event()

        def expire() -> None:
            overdue.set()
            child.kill()

        deadline = threading.Timer(
            job.wall_seconds + (PATIENCE if added(job.imports) else 0), expire
        )  # they load first
        deadline.start()
        started = time.monotonic()
        try:
            run = converse(job, child.stdout, child.stdin)
            if run.stop == "ended":
                code = child.wait()
                # Code that ignores the warnings of the processor limit is killed by it.
                over_time = code == -9 and not overdue.is_set() and time.monotonic() - started > job.cpu_seconds
                run = Run(run.frames, cause_of_death(code, over_time, overdue.is_set()))
            return run
        finally:
            deadline.cancel()
            child.kill()
            child.wait()
            child.stdout.close()
            with contextlib.suppress(OSError):
                child.stdin.close()

    def close(self) -> None:
        """Nothing outlives a job."""
