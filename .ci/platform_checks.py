"""What must come out on each platform. .ci/platforms runs this there, in an empty folder, with the wheel installed."""

import csv
import http.server
import importlib
import json
import os
import pkgutil
import runpy
import shutil
import socketserver
import subprocess
import sys
import textwrap
import threading
import time
import zipfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

GRADER = [sys.executable, "-m", "grader"]
ID, FILE = "place-the-transpose", "place_the_transpose.py"
RIGHT = """def linear_backward(dout, x, W, b):
    dx = dout @ W.T  # ∂L/∂x
    dW = x.T @ dout
    db = dout.sum(axis=0)
    return dx, dW, db
"""
WRONG = RIGHT.replace("x.T @ dout", "dout.T @ x")  # on line 3, for 3 points of 6
WORK = Path("my wörk")


def grader(*arguments, status=0, cwd=None):
    done = subprocess.run([*GRADER, *arguments], cwd=cwd, capture_output=True)
    output = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == status, f"grader {arguments} exited with {done.returncode}:\n{output}"
    return output


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def read_json(path):
    return json.loads(Path(path).read_bytes())


def assert_right(report, sandbox):
    assert (report["score"], report["max_score"], report["sandbox"]) == (6, 6, sandbox), report


def assert_wrong_on_line_3(report, sandbox):
    finding = report["exercises"][0]["findings"][0]
    found = (report["score"], report["sandbox"], finding["mistake"], finding["file"], finding["line"])
    assert found == (3, sandbox, "misplaced-transpose", FILE, 3), report


def a_wrong_answer_gets_its_line():
    write(WORK / FILE, WRONG)
    grader("check", "--format", "json", "-o", "../report.json", status=1, cwd=WORK)
    assert_wrong_on_line_3(read_json("report.json"), "none" if sys.platform == "win32" else "native")
    assert not Path("cache").exists(), "the wheel's own key was not used"


def a_student_starts_and_gets_a_hint():
    grader("start", WORK, "-e", ID)
    assert "def linear_backward" in (WORK / FILE).read_text(encoding="utf-8")
    assert "Which shape must dW have?" in grader("hint", ID, cwd=WORK)


def watching_sees_a_fix():
    def read_until(wanted):
        seen = b""
        while wanted not in seen:
            seen += (line := watcher.stdout.readline())
            assert line, f"it ended before {wanted}:\n{seen}"

    write(WORK / FILE, WRONG)
    command = [*GRADER, "check", "--watch", "-e", ID]
    with subprocess.Popen(command, cwd=WORK, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watcher:
        (limit := threading.Timer(120, watcher.kill)).start()
        try:
            read_until(f"{FILE}, line 3".encode())
            write(WORK / FILE, RIGHT)
            read_until(b"6/6 points")
        finally:
            limit.cancel()
            watcher.kill()


def a_batch_marks_each_student():
    write(f"class/sample-1/{FILE}", RIGHT)
    write(f"class/sample-2/{FILE}", WRONG)
    grader("batch", "class", "-o", "results", "--sandbox", "none", "--jobs", "1")
    with open("results/grades.csv", encoding="utf-8-sig") as file:
        assert {row["student"]: row["total"] for row in csv.DictReader(file)} == {"sample-1": "6", "sample-2": "3"}
    assert_right(read_json("results/reports/sample-1.json"), "none")
    assert_wrong_on_line_3(read_json("results/reports/sample-2.json"), "none")


def the_demo_passes_the_right_answers_and_no_others():
    from grader.batch.sample import sample_class, sample_exercises
    from grader.course.course import BUNDLED, Course

    assert "Sandbox: native" in grader("demo")
    course = Course(BUNDLED)
    recipes = {each: course.recipe(each) for each in sample_exercises(course)}
    right = {each: [recipe.answer, *recipe.also_right()] for each, recipe in recipes.items()}
    lines = []
    for student, answers in sample_class(course, list(recipes)):
        parts = {part["id"]: part for part in read_json(f"demo-results/reports/{student}.json")["exercises"]}
        for each, answer in answers.items():
            assert (parts[each]["status"] == "passed") == (answer in right[each]), (student, parts[each])
            if answer not in (*right[each], recipes[each].exercise.starter):
                lines.append(parts[each]["findings"][0]["line"])
    assert lines.count(None) < len(lines) / 2, f"most mistakes got no line: {lines}"


def run_before_right_answer(sandbox, code, **limits):
    """The report on a right answer that first runs `code`, once."""
    from msgspec.structs import replace

    from grader.course.course import BUNDLED, Course
    from grader.grading import grade
    from grader.keys import key_for
    from grader.model.source import Part, Source

    key = key_for(Course(BUNDLED), ID)
    exercise = replace(key.exercise, limits=replace(key.exercise.limits, **limits))
    key = replace(key, exercise=exercise, cases=key.cases[:1])  # after a stop, each further case would start a process
    first = textwrap.indent(textwrap.dedent(code).strip(), " " * 8)
    head = f"import sys, time, numpy as np\ncalls = []\n{RIGHT.splitlines()[0]}\n"
    text = f"{head}    if not calls:\n{first}\n    calls.append(1)\n{RIGHT.split(':', 1)[1]}"
    return grade(key, Source(FILE, (Part(text),)), sandbox, False)


def the_search_outlives_an_edit_that_recurses():
    """It tries `np.tanh(self)` in the method `tanh`, and numpy's frames fill a small stack."""
    from grader.course.course import BUNDLED, Course

    bug = "return Dual(z, 1 - z * z)"
    (answer,) = (each for each in Course(BUNDLED).recipe("forward-mode").mistakes() if bug in each)
    line = answer.partition(bug)[0].count("\n") + 1
    write("dual.py", answer)
    assert f"dual.py, line {line}" in grader("check", "dual.py", "-e", "forward-mode", status=1)


def an_endless_loop_is_stopped_on_its_line():
    from grader.sandbox.tiers import open_sandbox

    with closing(open_sandbox("auto", own_code=True)) as sandbox:
        report = run_before_right_answer(sandbox, "while len(calls) < 1: abs(1)", cpu_seconds=0.3)
    assert (report.status, report.findings[0].line) == ("timeout", 5), report


def ordinary_code_works_in_the_sandbox():
    from grader.sandbox.tiers import open_sandbox

    table = runpy.run_path(Path(__file__).parents[1] / "tests/sandbox/guards.py")["ORDINARY_CODE"]
    with closing(open_sandbox("native")) as sandbox:
        for name, code in table.items():
            report = run_before_right_answer(sandbox, code)
            assert report.status == "passed", (name, report.findings)


def the_sandbox_confines_without_landlock():
    from grader.sandbox.tiers import open_sandbox

    with closing(open_sandbox("native")) as sandbox:  # which runs the canary
        assert sandbox.files() == "closed"
        report = run_before_right_answer(sandbox, "np.ones(2**27)")
    assert report.status == "error" and "MB of memory" in report.findings[0].message, report


def gradescope_marks_a_submission():
    """Does the work of setup.sh with the packages that are here. The Docker tests run setup.sh itself."""
    grader("gradescope", "-e", ID)
    zipfile.ZipFile("autograder.zip").extractall("/autograder/source")
    Path("/opt").mkdir(exist_ok=True)
    Path("/opt/grader").symlink_to(sys.prefix)
    subprocess.run([sys.executable, "-I", "-m", "grader.authoring.autograder", "prepare"], check=True)
    for answer, score, words in ((RIGHT, 6, "6/6 points"), (WRONG, 3, f"{FILE}, line 3")):
        shutil.rmtree("/autograder/results", ignore_errors=True)
        write(f"/autograder/submission/{FILE}", answer)
        subprocess.run(["bash", "/autograder/source/run_autograder"], check=True)
        results = read_json("/autograder/results/results.json")
        assert results.get("score") == score and words in results["tests"][0]["output"], results
        assert "Sandbox: native" in results["output"], results


def a_prompt_is_typeset():
    from grader.reports.prompt import to_html, to_text

    prompt = "| Slope |\n|---|\n| $\\partial L$ |\n"
    assert "∂L" in to_text(prompt) and "<math" in to_html(prompt), (to_text(prompt), to_html(prompt))


def every_module_imports():
    for module in pkgutil.walk_packages(importlib.import_module("grader").__path__, "grader."):
        if not any(part in module.name for part in ("__main__", "bundled", "migrations", "pytest", "torch")):
            importlib.import_module(module.name)


def the_docker_sdk_reaches_a_socket():
    """A stand-in answers, since the SDK and requests can disagree before any engine is asked."""
    import docker

    class Engine(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b'HTTP/1.0 200 OK\r\n\r\n{"ApiVersion": "1.41"}')

    with socketserver.UnixStreamServer("engine.sock", Engine) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        assert docker.APIClient(f"unix://{Path.cwd()}/engine.sock").api_version == "1.41"


PLATFORMS = {
    "lowest": [
        a_wrong_answer_gets_its_line,
        the_demo_passes_the_right_answers_and_no_others,
        ordinary_code_works_in_the_sandbox,
        the_search_outlives_an_edit_that_recurses,
        a_prompt_is_typeset,
        every_module_imports,
        the_docker_sdk_reaches_a_socket,
    ],
    "newest": [
        a_wrong_answer_gets_its_line,
        the_demo_passes_the_right_answers_and_no_others,
        ordinary_code_works_in_the_sandbox,
    ],
    "gvisor": [
        the_sandbox_confines_without_landlock,  # first: on any other kernel it fails before /autograder is written
        ordinary_code_works_in_the_sandbox,
        an_endless_loop_is_stopped_on_its_line,
        gradescope_marks_a_submission,
    ],
    "windows": [
        a_student_starts_and_gets_a_hint,
        a_wrong_answer_gets_its_line,
        the_search_outlives_an_edit_that_recurses,
        watching_sees_a_fix,
        an_endless_loop_is_stopped_on_its_line,
        a_batch_marks_each_student,
    ],
}

if __name__ == "__main__":
    os.environ["GRADER_CACHE"] = os.path.abspath("cache")
    print(f"Python {sys.version.split()[0]} on {sys.platform}, numpy {version('numpy')}", flush=True)
    for check in PLATFORMS[sys.argv[1]]:
        began = time.monotonic()
        check()
        print(f"ok  {check.__name__.replace('_', ' ')} ({time.monotonic() - began:.0f} s)", flush=True)
