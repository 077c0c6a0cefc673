"""No mark depends on the machine, on a shared budget, or on the order of the cases."""

import signal
import sys
import textwrap
import threading
from contextlib import closing

import psutil
import pytest
from msgspec import structs

from grader import observe
from grader.keys import key_for
from grader.sandbox import tiers, watch
from grader.sandbox.conversation import Conversation
from grader.sandbox.job import Run
from tests.sandbox.answers import RIGHT, answer, graded_by, limited

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these read /proc and send signals")

BURN = "until = time.process_time() + {}\nwhile time.process_time() < until: pass"


@pytest.fixture(scope="module")
def key(course):
    return key_for(course, "place-the-transpose", "guards")


@pytest.fixture(scope="module")
def public(course):
    return key_for(course, "place-the-transpose")


def lost(report):
    return {check.name for check in report.checks if check.status != "passed"}


class Counting:
    def __init__(self, sandbox, first=None):
        self.sandbox, self.first, self.jobs = sandbox, first, 0

    def run(self, job):
        self.jobs += 1
        return self.first(self.sandbox.run(job)) if self.first and self.jobs == 1 else self.sandbox.run(job)


@pytest.fixture
def disturb(monkeypatch):
    """disturb(act, times) does something to each of the next children, just before it is sent its fresh cases."""

    def disturb(act, times=1):
        left, read = list(range(times)), Conversation._read

        def read_and_act(self, count, frames):
            stop = read(self, count, frames)
            if left and not stop and len(self.frames) == len(self.job.public) + 1:
                left.pop()
                act(psutil.Process(self.pid))
            return stop

        monkeypatch.setattr(Conversation, "_read", read_and_act)

    return disturb


@pytest.fixture(params=["native", "none"])
def tier(request):
    with closing(tiers.start(request.param)) as sandbox:
        yield sandbox


@pytest.mark.slow
def test_a_pause_far_longer_than_the_limit_costs_nothing(tier, key, disturb):
    def pause(child):
        child.suspend()
        threading.Timer(5.5, child.resume).start()

    disturb(pause)
    counting = Counting(tier)
    assert (graded_by(counting, limited(key, cpu_seconds=0.15), answer()).status, counting.jobs) == ("passed", 1)


@pytest.mark.slow
@pytest.mark.parametrize(("times", "status"), [(1, "passed"), (3, "grader-fault")])
def test_a_child_that_is_never_let_run_is_tried_again(tier, key, disturb, monkeypatch, times, status):
    tier.files()
    monkeypatch.setattr(watch, "STALL", 0.8)
    disturb(psutil.Process.suspend, times)
    report = graded_by(tier, key, answer())
    assert (report.status, report.score) == (status, 6 if status == "passed" else None)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_an_operator_s_signal_is_never_the_student_s_crash(sandbox, key, disturb, name):
    disturb(lambda child: child.send_signal(getattr(signal, name)), times=3)
    assert graded_by(sandbox, key, answer()).status == "grader-fault"


@pytest.mark.parametrize("stop", ["time", "waiting", "memory", "crash"])
@pytest.mark.parametrize("frames", [0, 3, 30])
def test_a_stop_that_does_not_happen_again_costs_nothing(sandbox, key, stop, frames):
    unlucky = Counting(sandbox, lambda run: Run(run.frames[:frames], stop))
    assert graded_by(unlucky, key, answer()) == graded_by(sandbox, key, answer())


@pytest.mark.slow
@pytest.mark.parametrize("nap", ["time.sleep(60)", "while True: time.sleep(0.04); send(b' ')"])
def test_code_that_waits_is_told_so(tier, public, nap, monkeypatch):
    monkeypatch.setattr(observe, "MAX_RESUMES", 0)
    report = graded_by(tier, limited(public, cpu_seconds=0.3), answer(nap))
    assert (report.status, report.score) == ("timeout", 0)
    assert "waiting" in report.findings[0].message


def test_what_passes_a_self_check_near_its_limit_is_warned_and_passes_marking(sandbox, key, public):
    slow = answer(BURN.format(0.4 / len(public.cases)))
    checked, counting = graded_by(sandbox, limited(public, cpu_seconds=0.6), slow), Counting(sandbox)
    assert checked.status == "passed" and "more than half of its 0.6 s" in checked.notes[0]
    assert (graded_by(counting, limited(key, cpu_seconds=0.6), slow).status, counting.jobs) == ("passed", 1)
    assert "half" not in str(graded_by(sandbox, public, answer()).notes)


def test_marking_forgives_a_machine_that_is_half_as_fast(sandbox, key, public):
    slow = answer(BURN.format(0.3 / len(public.cases)))
    assert graded_by(sandbox, limited(key, cpu_seconds=0.2), slow).status == "passed"


def test_an_answer_near_the_limit_of_memory_is_warned(sandbox, public):
    report = graded_by(
        sandbox, limited(public, memory_mb=64), answer("if len(calls) == 1: calls += [b'x' * 40 * 2**20]")
    )
    assert report.status == "passed" and "more than half of its 64 MB" in report.notes[0]


def test_what_a_dropped_print_works_out_still_happens(sandbox, key):
    code = "todo = list(range(999))\nwhile todo: print(f'{todo.pop():>20} of {len(todo)=}')\nassert not todo"
    report = graded_by(sandbox, key, answer(code))
    assert (report.status, report.printed.split("\n")[0]) == ("passed", f"{998:>20} of len(todo)=998")


@pytest.mark.parametrize("printed", ["dout, x, W, b", "f'{dout} {x!r} {W}', end=' '"])
def test_long_debug_output_is_cut_and_costs_nothing(sandbox, key, printed):
    chatty = answer(f"for _ in range(2000): print({printed})\nsys.stderr.write('x' * 2**22)")
    report = graded_by(sandbox, limited(key, cpu_seconds=1), chatty)
    assert report.status == "passed" and "half" not in str(report.notes)
    assert report.printed.startswith("[[") and report.printed.rstrip().endswith("[the rest is cut]")


ENDINGS = {
    "a loop": "while True: pass",
    "a hog": "hoard = [bytearray(2**24) for _ in range(99)]",
    "a segfault": "sys.modules['ctypes'].string_at(8)",
    "a loop in C": pytest.param("max(sys.modules['itertools'].repeat(0))", marks=pytest.mark.slow),
}


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
@pytest.mark.parametrize("seed", [None, "guards"])
def test_a_runaway_in_the_first_function_costs_what_an_exception_costs(course, sandbox, seed, ending):
    key = limited(key_for(course, "elementwise-activations", seed), cpu_seconds=0.8, memory_mb=64)
    first = key.cases[0].call.steps[0].function

    def graded(body):
        text = f"{course.recipe(key.exercise.id).answer}\nimport sys\ndef {first}(*inputs):\n    {body}\n"
        return graded_by(sandbox, key, text)

    raising, running = graded("raise ValueError"), graded(ending)
    assert (running.score, lost(running)) == (raising.score, lost(raising)) and len(lost(running)) == 1
    assert [finding.where for finding in running.findings] == [*lost(running)]


@pytest.mark.slow
@pytest.mark.parametrize("method", ["__mul__", "tanh", "backward"])
@pytest.mark.parametrize("exercise", ["own-engine", "tensor-engine"])
def test_a_crash_in_an_engine_costs_what_an_exception_costs(course, sandbox, exercise, method):
    key = key_for(course, exercise, "guards")

    def graded(body):
        ends = f"\nimport sys\ndef ends(*operands):\n    {body}\n{key.exercise.answer[0]}.{method} = ends"
        return graded_by(sandbox, key, course.recipe(exercise).answer + ends)

    assert lost(graded("sys.modules['os']._exit(0)")) == lost(graded("raise ValueError"))


def test_a_runaway_on_some_shapes_costs_what_an_exception_costs(sandbox, key):
    raising, running = (
        graded_by(sandbox, key, answer(f"if len(x) == 1: {body}")) for body in ("raise ValueError", "os._exit(0)")
    )
    assert 0 < running.score == raising.score < 6 and len(running.findings) == 1


def test_an_answer_is_resumed_only_so_often(course, sandbox, key, monkeypatch):
    monkeypatch.setattr(observe, "MAX_RESUMES", 2)
    counting = Counting(sandbox)
    report = graded_by(counting, key, answer("if len(x) == 1: os._exit(0)"))
    assert (counting.jobs, report.findings[-1].message) == (3, "some checks were not run")


def test_resuming_ends_when_its_time_is_used(sandbox, key):
    class Costly(Counting):
        def run(self, job):
            return super().run(job)._replace(seconds=6.0)

    costly = Costly(sandbox)
    graded_by(costly, key, answer("if len(x) == 1: os._exit(0)"))
    assert costly.jobs == 3


@pytest.mark.parametrize(
    "breaks",
    [
        "import a_package_that_is_absent\n{}",
        "open('/etc/passwd').read()\n{}",
        "import os\nos._exit(0)\n{}",
        "{}\n_run = run\ndef run(*inputs, **named):\n    import a_package_that_is_absent",
    ],
)
def test_a_driver_that_does_not_load_is_the_grader_s_fault(course, sandbox, breaks):
    key = key_for(course, "topological-order", "guards")
    entry = key.cases[0].call.steps[0].function
    driver = breaks.replace("run", entry).format(key.exercise.driver)
    broken = structs.replace(key, exercise=structs.replace(key.exercise, driver=driver))
    report = graded_by(sandbox, broken, course.recipe(key.exercise.id).answer)
    assert (report.status, report.score) == ("grader-fault", None)
    assert "driver.py" in report.findings[0].error


def test_a_student_cannot_pass_an_error_off_as_the_driver_s(course, sandbox):
    forged = """
        import sys
        frame = b'{"raised":{"type":"ModuleNotFoundError","message":"No module named \\'numpy\\'"}}\\n'
        sys.modules["os"].write(3, frame)
        def topological_order(*inputs): pass"""
    report = graded_by(sandbox, key_for(course, "topological-order", "guards"), textwrap.dedent(forged))
    assert (report.status, report.score) == ("error", 0)


def test_an_answer_that_relies_on_the_order_of_a_set_gets_one_report(course):
    text = course.recipe("own-engine").answer + textwrap.dedent(
        """
        def backward(self, right=Value.backward):
            nodes = list({Value(n) for n in range(8)})
            right(self if nodes[0].data < nodes[1].data else self * 2)
        Value.backward = backward"""
    )
    reports = []
    for name in ("native", "native", "none"):
        with closing(tiers.start(name)) as sandbox:
            reports += [graded_by(sandbox, key_for(course, "own-engine"), text + "\n" * n) for n in (0, 999)]
    assert reports == reports[:1] * 6


@pytest.mark.parametrize(
    "code",
    [
        "class A: pass\nfirst = A()\nheld = {first}\ndef holds(): return first in held and A() not in held",
        "class A: pass\nclass B(A, tuple): pass\ndef holds(): return B([1]) in {B([1])}",
        "@use('dataclasses').dataclass(frozen=True)\nclass A:\n    n: int\ndef holds(): return A(1) in {A(1)}",
        "class A: __slots__ = ()\ndef holds(): return len({A(), A()}) == 2",
        "class A: pass\ndef holds():\n    a = A(); a.s = {a}; b = use('copy').deepcopy(a)\n    return b in b.s",
    ],
)
def test_hashing_keeps_its_meaning(sandbox, public, code):
    assert graded_by(sandbox, public, f"{answer('assert holds()')}\n{code}").status == "passed"


@pytest.mark.parametrize("number", ["float", "use('fractions').Fraction", "use('decimal').Decimal", "np.array"])
def test_right_numbers_in_an_array_of_objects_are_right(sandbox, key, number):
    boxed = f"[np.frompyfunc({number}, 1, 1)(each) for each in ({RIGHT})]"
    assert graded_by(sandbox, key, answer(returns=boxed)).status == "passed"


def test_text_in_an_array_of_objects_is_not(sandbox, key):
    assert graded_by(sandbox, key, answer(returns=f"[np.frompyfunc(str, 1, 1)(each) for each in ({RIGHT})]")).score == 0
