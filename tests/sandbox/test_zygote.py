"""What a child inherits from the zygote: its priority, its random numbers, and no terminal."""

import os
import subprocess
import sys

import psutil
import pytest

from grader.keys import key_for
from grader.sandbox import native
from grader.sandbox.conversation import Conversation
from grader.sandbox.job import GivingWay
from tests.sandbox.answers import WRONG, answer, graded_by

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these start the native tier")

SLOW_START = "if len(calls) == 1: time.sleep(0.5)"

# Takes its standard input as its terminal, and prints that terminal's number for itself and for its zygote.
IN_A_TERMINAL = """
import fcntl, termios
from grader.sandbox.zygote_process import Zygote
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
zygote = Zygote(["numpy"])
zygote.greeting(60)
print(*(open(f"/proc/{pid}/stat").read().rpartition(")")[2].split()[4] for pid in ("self", zygote.pid)))
zygote.close()
"""


@pytest.fixture(scope="module")
def key(course):
    return key_for(course, "place-the-transpose")


@pytest.mark.parametrize(
    ("gives_way", "head_start", "is_lowered"), [(True, 0.01, True), (True, 60, False), (False, 0.01, False)]
)
def test_only_a_long_job_that_gives_way_is_lowered_and_it_keeps_its_marks(
    own, key, monkeypatch, gives_way, head_start, is_lowered
):
    finish, priorities = Conversation.finish, []

    def finish_and_look(self):
        finish(self)
        priorities.append(psutil.Process(self.pid).nice())

    monkeypatch.setattr(Conversation, "finish", finish_and_look)
    monkeypatch.setattr(native, "HEAD_START", head_start)
    assert graded_by(GivingWay(own) if gives_way else own, key, answer(SLOW_START)).status == "passed"
    assert priorities == [max(12, os.nice(0)) if is_lowered else os.nice(0)]


@pytest.mark.parametrize("start", ["from numpy.random import rand", "%pylab inline", "from numpy.matlib import rand"])
def test_random_numbers_are_the_same_before_and_after_the_warm_up(own, key, start):
    from grader.sandbox.inside.zygote import COLD_JOBS

    text = f"{start}\n{answer('print(rand(1))', WRONG)}"
    printed = {graded_by(own, key, text).printed for _ in range(COLD_JOBS + 2)}
    assert len(printed) == 1 and "0.5488135" in printed.pop()


def test_a_zygote_has_no_terminal():
    ours, theirs = os.openpty()
    try:
        command = [sys.executable, "-c", IN_A_TERMINAL]
        said = subprocess.check_output(command, stdin=theirs, start_new_session=True, timeout=60)
    finally:
        os.close(ours)
        os.close(theirs)
    starter, zygote = map(int, said.split())
    assert starter != 0 and zygote == 0
