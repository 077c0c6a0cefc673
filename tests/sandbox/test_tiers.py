"""Choosing a tier, losing one, and the systems that have only the plain one."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, closing

import pytest
from msgspec import structs

from grader.keys import key_for
from grader.model.errors import UserError
from grader.sandbox import interpreter, native, tiers
from grader.sandbox.job import SandboxLost
from grader.sandbox.plain import PlainSandbox
from tests.sandbox.answers import RIGHT, answer, graded_by, limited

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these start the native tier")

# Linux-only modules cannot be imported, there is no timer signal, and the grader is told that it is elsewhere.
ELSEWHERE = """
import signal, sys
del signal.setitimer
sys.modules.update(dict.fromkeys(["resource", "pyseccomp", "landlock"]))
sys.modules.update({f"grader.sandbox.inside.{name}": None for name in ("confine", "limits", "zygote")})
import numpy, sysconfig
sysconfig.get_config_vars()
sys.platform = "darwin"
"""


@pytest.fixture(scope="module")
def key(course):
    return key_for(course, "place-the-transpose", "guards")


@pytest.fixture
def no_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent")


def test_the_canary_gets_out_of_the_plain_tier():
    with pytest.raises(SandboxLost, match=r"could read a file, open a file .*, start a .*, send a .*, make a socket"):
        tiers.prove(PlainSandbox())


def test_a_tier_that_fails_its_canary_is_used_for_nobody_else(monkeypatch, no_engine):
    monkeypatch.setattr(native, "NativeSandbox", lambda imports: PlainSandbox())
    with pytest.raises(UserError, match=r"native: the canary could.*docker: no Docker engine answers.*--sandbox none"):
        tiers.open_sandbox("auto")
    with pytest.raises(UserError, match="the canary could"):
        tiers.open_sandbox("native", own_code=True)
    assert tiers.open_sandbox("auto", own_code=True).name == "none"


def test_docker_without_the_sdk_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "docker.client", None)
    with pytest.raises(UserError, match="SDK is not installed"):
        tiers.open_sandbox("docker")


@pytest.mark.parametrize("landlock", [True, False])
def test_the_courses_own_imports_work(key, landlock):
    imports = (*interpreter.DEFAULT_IMPORTS, "micrograd")
    key = structs.replace(key, exercise=structs.replace(key.exercise, imports=imports))
    with closing(native.NativeSandbox(imports, landlock)) as sandbox:
        assert graded_by(sandbox, key, answer("from micrograd.engine import Value")).status == "passed"


def test_a_zygote_killed_between_jobs_is_replaced(own, key):
    own.files()
    own._zygote.kill()
    assert graded_by(own, key, answer()).status == "passed"


class Sabotaged:
    """Kills the zygote, or its child, during each of the first jobs."""

    def __init__(self, sandbox, victim, times):
        self.sandbox, self.victim, self.times = sandbox, victim, times

    def run(self, job):
        self.times -= 1
        if self.times < 0:
            return self.sandbox.run(job)
        self.sandbox.files()
        killer = threading.Thread(target=self.kill, args=(self.sandbox._zygote.pid,))
        killer.start()
        try:
            return self.sandbox.run(job._replace(parts=[(None, answer("time.sleep(60)"))]))
        finally:
            killer.join()

    def kill(self, zygote):
        found = ""
        while not found:
            found = subprocess.run(["pgrep", "-P", str(zygote)], capture_output=True, text=True).stdout
        os.kill(zygote if self.victim == "zygote" else int(found), signal.SIGKILL)


@pytest.mark.parametrize("victim", ["zygote", "child"])
@pytest.mark.parametrize(("times", "status", "score"), [(1, "passed", 6), (3, "grader-fault", None)])
def test_a_job_killed_from_outside_is_retried_and_never_a_zero(own, key, victim, times, status, score):
    report = graded_by(Sabotaged(own, victim, times), key, answer())
    assert (report.status, report.score) == (status, score)


def test_a_sandbox_outlives_the_thread_that_started_it_and_may_be_shared(key):
    made, reports = [], []
    starter = threading.Thread(target=lambda: made.append(tiers.open_sandbox("native")))
    starter.start(), starter.join()
    with closing(made[0]) as sandbox:
        zygote = sandbox._zygote
        users = [threading.Thread(target=lambda: reports.append(graded_by(sandbox, key, answer()))) for _ in range(4)]
        [user.start() for user in users], [user.join() for user in users]
        assert [report.status for report in reports] == ["passed"] * 4 and sandbox._zygote is zygote


@pytest.mark.slow
@pytest.mark.parametrize("tier", ["native", "none"])
def test_ignoring_the_timers_is_still_a_timeout(key, tier, monkeypatch):
    monkeypatch.setattr("grader.observe.MAX_RESUMES", 1)
    code = "for number in (signal.SIGPROF, signal.SIGXCPU): signal.signal(number, signal.SIG_IGN)\nwhile True: pass"
    with closing(tiers.start(tier)) as sandbox:
        report = graded_by(sandbox, limited(key, cpu_seconds=0.9), answer(code))
    assert (report.status, report.score) == ("timeout", 0)


@pytest.mark.slow
def test_a_slow_right_answer_passes_on_a_machine_four_times_oversubscribed(own, key):
    core = {min(os.sched_getaffinity(0))}
    own.files()
    os.sched_setaffinity(own._zygote.pid, core)
    with ExitStack() as stack:
        for _ in range(3):
            rival = stack.enter_context(subprocess.Popen([sys.executable, "-S", "-c", "while True: pass"]))
            stack.callback(rival.kill)
            os.sched_setaffinity(rival.pid, core)
        report = graded_by(own, limited(key, cpu_seconds=0.5), answer("while time.process_time() < 0.35: pass"))
    assert report.status == "passed"


def test_without_a_timer_signal_a_loop_is_still_named(monkeypatch, key):
    monkeypatch.setattr("grader.observe.MAX_RESUMES", 1)
    monkeypatch.setattr(interpreter, "_START", interpreter._START.replace("paths\n", f"paths{ELSEWHERE}", 1))
    assert "darwin" in interpreter._START
    assert graded_by(PlainSandbox(), key, answer("assert sys.platform == 'darwin'")).status == "passed"
    finding = graded_by(PlainSandbox(), limited(key, cpu_seconds=0.2), answer("while True: pass")).findings[0]
    assert "processor time" in finding.message and finding.code == "while True: pass"


def elsewhere(*arguments, cwd):
    program = f"{ELSEWHERE}\nfrom grader.cli import main\nmain()"
    return subprocess.run([sys.executable, "-P", "-c", program, *arguments], cwd=cwd, capture_output=True, text=True)


def test_off_linux_a_self_check_runs_and_is_marked_unconfined(tmp_path):
    (tmp_path / "place_the_transpose.py").write_text(f"def linear_backward(dout, x, W, b): return {RIGHT}")
    done = elsewhere("check", "--format", "json", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["sandbox"]) == (0, "none"), done.stderr


def test_doctor_here(cli, no_engine):
    done = cli("doctor")
    words = " ".join(done.stdout.split())
    assert done.returncode == 0 and "native works" in words and "docker no no Docker engine answers" in words
    assert "(check) native" in words and "(batch, serve) native" in words


def test_doctor_off_linux(tmp_path, no_engine):
    words = " ".join(elsewhere("doctor", cwd=tmp_path).stdout.split())
    assert "it needs Linux" in words and "(check) none" in words and "(batch, serve) nothing" in words
    assert "never starts Docker" in words and "start a Docker engine" in words
