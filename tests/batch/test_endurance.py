"""Whole classes through the real command, with things going wrong."""

import contextlib
import json
import random
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import psutil
import pytest
import sqlalchemy as sa

from grader.batch.sample import write_sample_class
from grader.gradebook.database import Gradebook

pytestmark = pytest.mark.slow

GRADER = [sys.executable, "-P", "-m", "grader"]


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*command):
        started.append(subprocess.Popen(list(map(str, command)), cwd=tmp_path, stdout=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in reversed(started):
        process.kill()
        process.wait()


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def saved(file):
    with (
        contextlib.suppress(sqlite3.OperationalError),
        closing(sqlite3.connect(f"file:{file}?mode=rw", uri=True)) as db,
    ):
        return db.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def counts(location):
    with closing(Gradebook(location)) as book, book.reading() as db:
        return [db.scalar(sa.text(f"SELECT count(*) FROM {each}")) for each in ("students", "submissions", "results")]


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def resume(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        process.resume()


def kill(process):
    """Returns once all that it started has died with it."""
    family = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    wait_until(lambda: not any(map(is_alive, family)))


def test_everyone_in_a_mixed_class_of_300_has_a_result(tmp_path, cli, course, write, sheet):
    exercises = ["mul-backward", "place-the-transpose"]
    write_sample_class(tmp_path / "class", course, exercises, 297)
    hostile = {
        "loop": "while True: pass",
        "hog": "x = [bytearray(2**24) for _ in range(100)]",
        "flood": "while True: print('x' * 999)",
    }
    for name, body in hostile.items():
        write({f"class/{name}/place_the_transpose.py": f"def linear_backward(*inputs):\n    {body}\n"})
        write({f"class/{name}/mul_backward.py": course.recipe("mul-backward").answer})
    done = cli("batch", "class", "-o", "out", "--no-lines")
    assert done.returncode == 0, done.stderr

    reports = {path.stem: json.loads(path.read_text()) for path in (tmp_path / "out/reports").glob("*.json")}
    assert len(reports) == len(list((tmp_path / "out/reports").glob("*.html"))) == 300
    assert {name: float(total) for name, total in sheet("out/grades.csv", "total").items()} == {
        name: report["score"] for name, report in reports.items()
    }
    right = {each: [course.recipe(each).answer, *course.recipe(each).also_right()] for each in exercises}
    for name, report in reports.items():
        for part in report["exercises"]:
            source = (tmp_path / "class" / name / part["file"]).read_text() if part["file"] else ""
            assert (part["status"] == "passed") == (source.partition("\n# Handed in")[0] in right[part["id"]])
    for name, word in {"loop": "time", "hog": "memory", "flood": "the rest is cut"}.items():
        part = next(each for each in reports[name]["exercises"] if each["id"] == "place-the-transpose")
        assert part["score"] == 0 and word in json.dumps(part["findings"]).lower()


def test_a_batch_killed_20_times_ends_like_an_undisturbed_one(tmp_path, start, small, write):
    write({f"class/s{n:04}/double.py": 2 if n % 25 else 3 for n in range(1000)})
    command = [*GRADER, "batch", "class", "--course", small.folder, "--jobs", 2, "--no-lines"]
    assert start(*command, "-o", "calm", "--gradebook", "calm.sqlite").wait() == 0

    def progress():
        return saved(tmp_path / "gradebook.sqlite") + len(list(tmp_path.glob("out/reports/*.json")))

    dice = random.Random(0)
    for goal in sorted(dice.randrange(-200, 1400) for _ in range(20)):
        batch = start(*command, "-o", "out")
        if progress() >= goal:
            time.sleep(dice.uniform(0, 1))  # while it starts
        else:
            wait_until(lambda goal=goal: progress() >= goal)
            time.sleep(dice.uniform(0, 0.1))
        kill(batch)
    assert start(*command, "-o", "out").wait() == 0
    assert (tmp_path / "out/grades.csv").read_text() == (tmp_path / "calm/grades.csv").read_text()
    assert counts(tmp_path / "gradebook.sqlite") == [1000] * 3
    assert len([json.loads(path.read_text()) for path in tmp_path.glob("out/reports/*.json")]) == 1000


def test_children_stopped_starved_and_killed_at_random_give_the_marks_of_a_quiet_run(tmp_path, start, small, write):
    exercise = small.folder / "double/exercise.yaml"
    exercise.write_text(exercise.read_text().replace("cpu_seconds: 1", "cpu_seconds: 0.2"))
    busy = "def backward(dout, x):\n    sum(range(50_000))\n    return ({} * dout,)\n"
    write({f"class/s{n:03}/double.py": busy.format(2 if n % 4 else 3) for n in range(80)})
    write({f"class/loop{n}/double.py": "def backward(dout, x):\n    while True: pass\n" for n in range(2)})
    command = [*GRADER, "batch", "class", "--course", small.folder, "--jobs", 4]
    assert start(*command, "-o", "calm", "--gradebook", "calm.sqlite").wait() == 0

    core = [min(psutil.Process().cpu_affinity())]

    def stop(child):
        """For longer than a child that slept would be given."""
        child.suspend()
        timers.append(threading.Timer(6, resume, [child]))
        timers[-1].start()

    def starve(child):
        child.nice(19)
        child.cpu_affinity(core)
        rival = start(sys.executable, "-S", "-c", "while True: pass")
        psutil.Process(rival.pid).cpu_affinity(core)
        timers.append(threading.Timer(3, rival.kill))
        timers[-1].start()

    dice, timers = random.Random(0), []
    acts = [stop, stop, starve, starve, *[psutil.Process.kill, psutil.Process.terminate] * 5]
    dice.shuffle(acts)
    for book in (f"{number}.sqlite" for number in range(10)):  # a batch may end before every act has had its turn
        batch = start(*(disturbed := [*command, "-o", f"{book}-out", "--gradebook", book]))
        while acts and batch.poll() is None:
            time.sleep(dice.uniform(0, 0.1))
            with contextlib.suppress(psutil.NoSuchProcess):
                zygotes = [each for worker in psutil.Process(batch.pid).children() for each in worker.children()]
                children = [child for zygote in zygotes for child in zygote.children() if is_alive(child)]
                if children and saved(tmp_path / book):
                    acts[-1](dice.choice(children))
                    acts.pop()
        # Three kills of one job make it the grader's fault, which a second run mends.
        assert batch.wait() == 0 or start(*disturbed).wait() == 0
        assert (tmp_path / f"{book}-out/grades.csv").read_text() == (tmp_path / "calm/grades.csv").read_text()
        if not acts:
            break
    assert not acts
    for timer in timers:
        timer.join()


def test_ctrl_c_ends_a_batch_with_status_130_and_keeps_its_results(tmp_path, start, small, write):
    write({f"class/s{n:03}/double.py": 2 for n in range(400)})
    batch = start(*GRADER, "batch", "class", "-o", "out", "--course", small.folder, "--jobs", 1)
    wait_until(lambda: saved(tmp_path / "gradebook.sqlite"))
    batch.send_signal(signal.SIGINT)
    assert batch.wait() == 130 and 0 < saved(tmp_path / "gradebook.sqlite") < 400


def test_code_in_an_endless_wait_dies_with_a_killed_batch(start, small, write):
    exercise = small.folder / "double/exercise.yaml"
    exercise.write_text(exercise.read_text().replace("cpu_seconds: 1", "cpu_seconds: 100"))
    write({"class/a/double.py": "import time\ndef backward(d, x):\n    time.sleep(400)\n"})
    batch = start(*GRADER, "batch", "class", "-o", "out", "--course", small.folder, "--jobs", 1)

    def student_code_waits():
        family = psutil.Process(batch.pid).children(recursive=True)
        time.sleep(0.5)
        return sum(map(is_alive, family)) == 3  # the worker, its zygote and the child

    wait_until(student_code_waits)
    kill(batch)


def test_two_batches_on_one_gradebook_double_nothing(tmp_path, start, small, write, sheet, location):
    write({f"class/s{n}/double.py": n % 2 + 1 for n in range(100)})
    command = [*GRADER, "batch", "class", "--course", small.folder, "--gradebook", location, "--jobs", 1]
    assert [batch.wait() for batch in [start(*command, "-o", out) for out in ("one", "two")]] == [0, 0]
    expected = {f"s{n}": str(n % 2 * 2) for n in range(100)}
    assert sheet("one/grades.csv", "total") == sheet("two/grades.csv", "total") == expected
    assert counts(location) == [100] * 3


def test_a_cluster_that_loses_a_worker_gives_the_same_grades(tmp_path, start, small, write, sheet):
    write({f"class/s{n}/double.py": 2 if n % 10 else 1 for n in range(400)})
    dask = [sys.executable, "-m", "dask"]
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    found = tmp_path / "scheduler.json"
    start(*dask, "scheduler", *local, "--port", 0, "--scheduler-file", found)
    wait_until(lambda: found.exists() and found.read_text().rstrip().endswith("}"))
    address = json.loads(found.read_text())["address"]
    workers = [start(*dask, "worker", address, *local, "--no-nanny", "--nthreads", 1) for _ in range(2)]
    batch = start(*GRADER, "batch", "class", "-o", "out", "--course", small.folder, "--scheduler", address)
    wait_until(lambda: saved(tmp_path / "gradebook.sqlite") and psutil.Process(workers[0].pid).children())
    assert saved(tmp_path / "gradebook.sqlite") < 400
    kill(workers[0])
    assert batch.wait() == 0
    assert sheet("out/grades.csv", "total") == {f"s{n}": "2" if n % 10 else "0" for n in range(400)}
    assert json.loads((tmp_path / "out/reports/s1.json").read_text())["sandbox"] == "native"
    assert counts(tmp_path / "gradebook.sqlite") == [400] * 3
