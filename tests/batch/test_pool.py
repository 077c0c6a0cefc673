import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from grader.keys import key_for
from grader.model.errors import GraderFault, UserError
from grader.model.source import Part, Source
from grader.workers.pool import Pool


@pytest.fixture(scope="module")
def pool(course):
    with closing(Pool("auto", course.imports, 1)) as started:
        yield started


def test_a_worker_killed_in_a_job_is_replaced_and_the_job_retried(pool, course):
    right = course.recipe("place-the-transpose").answer
    slow = "import time\ndef linear_backward(*inputs, pause=time.sleep(0.5)):\n    return right(*inputs)\n"
    answer = Source("answer.py", (Part(right.replace("def linear_backward", "def right") + slow),))
    key, first = key_for(course, "place-the-transpose"), pool.call(os.getpid).result()
    job = pool.grade(key, answer)
    time.sleep(0.1)
    os.kill(first, signal.SIGKILL)
    assert job.result().report.status == "passed"
    assert pool.call(os.getpid).result() != first


def test_a_job_that_kills_every_worker_is_our_fault_and_the_pool_goes_on(pool):
    with pytest.raises(GraderFault, match="died 3 times"):
        pool.call(os._exit, 1).result()
    assert pool.call(abs, -1).result() == 1


def test_a_sandbox_that_does_not_open_is_reported(course):
    with closing(Pool("cardboard", course.imports, 2)) as pool, pytest.raises(UserError, match="no sandbox"):
        pool.sandbox()


def test_on_windows_no_thread_reads_the_pipe_until_numpy_is_loaded_and_the_input_replaced():
    """The hang itself needs real Windows. This checks the order that avoids it."""
    script = """if True:
        import os, stat, sys, threading, types
        from grader.workers import worker
        def start(thread):
            os._exit(10 + ("numpy" not in sys.modules) + 2 * stat.S_ISFIFO(os.fstat(0).st_mode))
        threading.Thread.start, worker.sys = start, types.SimpleNamespace(platform="win32")
        worker.serve()"""
    assert subprocess.run([sys.executable, "-c", script], input=b"").returncode == 10
