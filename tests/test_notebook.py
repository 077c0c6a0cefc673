import ast
import json
import random

import pytest

import grader
from grader.model.errors import UserError
from tests.answers import notebook
from tests.kernels import running_kernel

CHECK = "import grader\ngrader.check('place-the-transpose')"
RIGHT = "def linear_backward(dout, x, W, b):\n    return dout @ W.T, x.T @ dout, np.sum(dout, axis=0)"
WRONG = "def linear_backward(dout, x, W, b):\n    dW = dout.T @ x\n    return dout @ W.T, dW, dout.sum(axis=0)"


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    with running_kernel(tmp_path_factory.mktemp("kernel")) as run:
        yield run


@pytest.fixture
def run(kernel):
    kernel.reset()
    return kernel


def test_the_report_displays_itself_and_points_at_the_cell(run):
    shown = run("import numpy as np", RIGHT, WRONG, CHECK)
    assert "this notebook, cell 3, line 2" in shown["text/plain"] and "dW = dout.T @ x" in shown["text/plain"]
    assert shown["text/html"].startswith("<style>.grader-report") and 'class="gr-heat"' in shown["text/html"]
    assert "Did not run" not in shown["text/plain"]


def test_the_latest_run_of_a_cell_wins(run):
    assert "1 of 1 passed" in run("import numpy as np", WRONG, RIGHT, CHECK)["text/plain"]
    assert "0 of 1 passed" in run(WRONG, CHECK)["text/plain"]
    assert "1 of 1 passed" in run(RIGHT, CHECK)["text/plain"]


def test_magics_failed_cells_and_the_calling_cell(run):
    shown = run(
        "%config Completer.use_jedi = False\n!echo hello\nimport numpy as np",
        "def linear_backward(dout, x, W, b)\n    oops",
        "this is not Python",
        "%%time\ndef product(a, b):\n    return a @ b",
        "def transposed(a):\n    return a.T\n1 / 0",
        "%%markdown\ndef product(a, b):\n    return None",
        "def linear_backward(dout, x, W, b):\n"
        f"    return product(dout, transposed(W)), x.T @ dout, np.sum(dout, axis=0)\n{CHECK}",
    )
    assert "1 of 1 passed" in shown["text/plain"] and "note" not in shown["text/plain"]


DRESSES = [
    *(lambda text, head=head: f"{head}\n{text}" for head in ("", "%%time", "%%capture\n!true", "%%prun -q", "len?")),
    *(lambda text, head=head: f"{head}\n{text}" for head in ("%%script false --no-raise-error", "%%timeit -n1 -r1")),
    *(lambda text, head=head: f"{head}\n{text}" for head in ("%%writefile old.py", "%%markdown", "%%nonsense")),
    lambda text: f"%time {text}",
    lambda text: f"%timeit -n1 -r1 {text}",
    lambda text: f">>> {text}",
    lambda text: f"In [1]: {text}",
    lambda text: f"    {text}",
    lambda text: f"{text}\nfor i in range(3",
]
SCALED = "def linear_backward(dout, x, W, b):\n    return a * dout @ W.T, c * x.T @ dout, d * dout.sum(axis=0)"


def marks_three_ways(run, folder, cells):
    """Which checks pass by the kernel's own values, by the live check, and by the saved file."""
    (saved := folder / "saved.ipynb").write_text(notebook(*cells))
    run.reset()
    both = f"[grader.check('place-the-transpose', path).to_json() for path in (None, {str(saved)!r})]"
    shown = run(*cells, f"import grader, json\njson.dumps([[a == 1, c == 1, d == 1], {both}])")
    kernel, reports = json.loads(ast.literal_eval(shown["text/plain"]))
    checks = (json.loads(report)["exercises"][0]["checks"] for report in reports)
    return kernel, *([check["status"] == "passed" for check in each] for each in checks)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))])
def test_live_and_saved_marks_are_those_of_the_kernel_s_own_values(run, tmp_path, seed):
    """Each of three factors is set by several cells. The last of these differs from the rest, and may not run."""
    draw, cells = random.Random(seed), [SCALED]
    for i, name in enumerate("acd"):
        first, last = draw.sample([1, 2], 2)
        cells += [f"{name} = {last}", f"{name} = {first}", draw.choice(DRESSES)(f"{name} = {first}.0")]
        cells.append(DRESSES[(3 * seed + i) % len(DRESSES)](f"{name} = {last}.00"))
    kernel, live, saved = marks_three_ways(run, tmp_path, cells)
    assert kernel == live == saved


@pytest.mark.slow
def test_pylab_and_the_scripts_that_a_notebook_writes_and_runs(run, tmp_path):
    writing = ["%%writefile factors.py\nc = 2", "%%writefile factors.py\nc = 1", "%%writefile -a factors.py\nd = 2"]
    cells = ["%pylab inline", "a = int(norm(ones(1)))", *writing, "d = 1", "%run factors.py", SCALED]
    assert marks_three_ways(run, tmp_path, cells) == ([True, True, False],) * 3


def test_the_marks_under_a_line_allow_for_its_prompt(run):
    cell = ">>> " + WRONG.replace("dout.T @ x", "x.T @ $dout").replace("\n", "\n... ")
    shown = run(cell, f"{CHECK}.to_json()")["text/plain"]
    finding = json.loads(ast.literal_eval(shown))["exercises"][0]["findings"][0]
    assert (finding["cell"], finding["line"], finding["code"][slice(*finding["columns"])]) == (1, 2, "$")


def test_a_syntax_error_in_the_latest_try_is_reported(run):
    assert "SyntaxError" in run(RIGHT.replace("):", ")"), CHECK)["text/plain"]
    assert (
        "cell 5, line 1, which does not parse"
        in run("import numpy as np", RIGHT, "def linear_backward(", CHECK)["text/plain"]
    )


def test_live_objects_are_not_graded(run):
    shown = run("import numpy as np", f"get_ipython().ex({RIGHT!r})", "assert linear_backward", CHECK)
    assert "0 of 1 passed" in shown["text/plain"] and "linear_backward" in shown["text/plain"]


def test_running_everything_again_and_again_stays_within_the_limits(run):
    long = RIGHT + "\n#" + "-" * 200_000
    assert "1 of 1 passed" in run("import numpy as np", *[long] * 6, CHECK)["text/plain"]
    assert "Restart the kernel" in run(*(long + str(i) for i in range(4)), CHECK)["evalue"]


def test_the_sandbox_stays_warm(run):
    children = "import psutil\n[child.pid for child in psutil.Process().children()]"
    before = json.loads(run(RIGHT, CHECK, children)["text/plain"])
    assert len(before) == 1 and json.loads(run(CHECK, children)["text/plain"]) == before


def test_a_notebook_must_name_its_exercise(run):
    assert "Say which exercise" in run("import grader\ngrader.check()")["evalue"]


def test_outside_a_notebook_it_grades_a_path(tmp_path, monkeypatch):
    (tmp_path / "place_the_transpose.py").write_text(f"import numpy as np\n{RIGHT}")
    (tmp_path / "other.py").write_text(WRONG)
    monkeypatch.chdir(tmp_path)
    right, wrong = grader.check(), grader.check("place-the-transpose", "other.py")
    assert right and (right.status, right.score) == ("passed", right.max_score)
    assert not wrong and wrong.status == "failed" and 0 < wrong.score < wrong.max_score
    assert json.loads(wrong.to_json())["exercises"][0]["findings"][0]["mistake"] == "misplaced-transpose"
    assert grader.check(["mul-backward", "place-the-transpose"]).status == "missing"
    with pytest.raises(UserError, match="no exercise"):
        grader.check("nothing-of-the-kind")
