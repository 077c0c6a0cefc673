"""What an instructor is told about a faulty assignment, and what never reaches a student."""

import json

import pytest

from grader.authoring.handout import write_handout
from grader.authoring.verify import prove
from grader.course.course import Course
from grader.course.solution_regions import notebook_without_solution, without_solution
from grader.keys import key_for
from grader.model.errors import UserError
from tests.assignments.editing import edit, lay

FAULTS = [
    ("provided:", "provides:", "line 2: provides: there is no such field. Did you mean `provided`?"),
    ("nn/blocks.py]", "nn/block.py]", "line 2: provided[1]: "),
    ("[nn/__init__.py, nn/blocks.py]", "[nn]", "provided[0]: it holds the answer to `affine`"),
    ("file: nn/optim.py", "file: optim.py", "exercises.momentum.file: "),
    ("file: nn/optim.py", "file: ../optim.py", "exercises.momentum.file: must be a path such as"),
    ("  momentum:\n", "  Momentum:\n", "exercises.Momentum: must be lower-case"),
    ("kind: step", "kind: steps", "exercises.momentum.kind: must be "),
    ("    answer: sgd_momentum\n", "", "exercises.momentum: the field `answer` is missing"),
    ("answer: sgd_momentum", "answer: sgd", "exercises.momentum.answer: "),
    ("[relu_forward, relu_backward]", "relu_forward", "exercises.relu.answer: a pair is two functions"),
    (
        "dw: 1, db: 1}",
        "dW: 1, db: 1}",
        "exercises.affine.points.dW: `dW` is the gradient of no input. Did you mean `dw`?",
    ),
    ("b: [M]}", "b: [0]}", "exercises.affine.inputs.b: a shape lists names"),
    ("w: [D, M]", "w: [M, D]", "exercises.affine: no fair draw"),
    ("var: {shape: [D], positive: true}", "var: {positive: true}", "inputs.settings.var: an array needs its `shape`"),
    ("state: [mean, var]", "state: [mean, var]\n    steps: 2", "exercises.batchnorm.steps: the kind `pair` has no use"),
    ("{params: {W1", "{param: {W1", "exercises.net.parameters.param: the solution's object has no attribute"),
    ("    dropout: {keeps: 0.7}\n", "", "exercises.drop: the solution gives different results"),
    (
        "{inputs: D, hidden: H, classes: C, reg: 0.5}",
        "{regg: 0.5, inputs: D, hidden: H, classes: C}",
        "net.init.regg: ",
    ),
    ("state: [mean, var]", "state: [mean, vra]", "exercises.batchnorm.state: `vra` is not in `points`"),
    ("provided:", "imports: [nn]\nprovided:", "the course imports `nn`, which would hide the student's own"),
    ("provided:", "solution: answers\nprovided:", "line 2: solution: there is no folder"),
]


@pytest.mark.parametrize(("old", "new", "message"), FAULTS)
def test_a_fault_gets_the_file_the_field_and_the_reason(example, old, new, message):
    edit(file := example("package") / "assignment.yaml", old, new)
    with pytest.raises(UserError) as caught:
        course = Course(file)
        for each in sorted(course.ids, key=lambda each: f"exercises.{each}" not in message):
            key_for(course, each)
    assert str(caught.value).startswith(str(file)) and message in str(caught.value)


def test_assignments_join_a_course_with_its_dates(example, tmp_path):
    example("lists"), example("framework")
    dated = "assignments: [{id: lists, title: Week 1, due: 2030-01-01}]\npolicy: {timezone: UTC}"
    course = Course(lay(tmp_path, {"course.yaml": f"title: T\n{dated}"}))
    assert course.ids == ("backprop", "adam", "multiply", "matmul", "summation")
    assert course.assignment("lists").due and course.select([], "framework") == list(course.ids[2:])


def test_a_provided_copy_of_the_solution_is_refused(example):
    folder = example("package")
    lay(folder / "solution", {"nn/blocks.py": (folder / "solution/nn/layers.py").read_text()})
    with pytest.raises(UserError, match=r"the provided file `nn/blocks\.py` holds the solution"):
        Course(folder).recipe("affine")


@pytest.mark.parametrize(
    ("package", "problem"),
    [
        ("def sgd_momentum", "holds the solution, and students could import it from `extra`"),
        (
            "import threading\ndef helper():\n    threading.Thread().start()",
            "the package `extra` cannot run in the sandbox",
        ),
    ],
)
def test_verify_names_a_package_that_leaks_or_cannot_be_confined(cli, example, tmp_path, package, problem):
    optim = (folder := example("package")) / "solution/nn/optim.py"
    edit(folder / "assignment.yaml", "provided:", "imports: [extra]\nprovided:")
    lay(tmp_path / "lib", {"extra/__init__.py": optim.read_text() if "sgd" in package else package})
    if "helper" in package:
        edit(optim, "    return w", "    import extra\n    extra.helper()\n    return w")
    done = cli("verify", "momentum", "--course", folder, env={"PYTHONPATH": str(tmp_path / "lib")})
    assert done.returncode and problem in done.stdout


def test_a_student_who_lacks_a_package_is_told_what_to_install(cli, example, work, tmp_path):
    folder, handout = example("lists"), work("lists")
    edit(folder / "assignment.yaml", "starter:", "imports: [extra, micrograd]\nstarter:")
    lay(tmp_path / "lib", {"extra.py": "ONE = 1"})
    for each in (folder / "solution", handout):
        edit(each / "network.py", "import numpy as np", "import numpy as np\nfrom extra import ONE")
        edit(each / "network.py", "m + (1 - beta1)", "m + (ONE - beta1)")
    made = cli(
        "handout", "--course", folder, "-o", handout, "--ci", "github", env={"PYTHONPATH": str(tmp_path / "lib")}
    )
    assert made.returncode == 0, made.stderr
    done = cli("check", "-e", "adam", cwd=handout)
    assert done.returncode == 2 and "`extra` is not installed" in done.stdout and "no fault of yours" in done.stdout
    assert (handout / ".grader/requirements.txt").read_text() == "micrograd==0.1.0\n"
    assert "-r .grader/requirements.txt" in (handout / ".github/workflows/grader.yml").read_text()


@pytest.mark.parametrize(
    ("file", "problem"),
    [("nn/optim.py", "students would be given its solution"), ("nn/optim.py.bak", "would be handed out")],
)
def test_a_solution_is_never_handed_out(example, tmp_path, sandbox, file, problem):
    folder = example("package")
    text = (folder / "solution/nn/optim.py").read_text()
    lay(folder / "solution", {file: text.replace("BEGIN SOLUTION", "").replace("END SOLUTION", "")})
    with pytest.raises(UserError, match=problem):
        write_handout(Course(folder), ["affine"], tmp_path / "handout", False, None)
    assert not (tmp_path / "handout").exists()
    assert prove(Course(folder), "momentum", sandbox, 1, False).problems == []  # grading needs no starter


def test_a_region_without_an_end_is_named(example):
    edit((folder := example("package")) / "solution/nn/optim.py", "# END SOLUTION", "")
    with pytest.raises(UserError, match=r"optim\.py: line 3: the region that begins here has no END"):
        Course(folder).recipe("momentum")


def test_regions_as_nbgrader_and_otter_mark_them():
    marked = "def f(x):\n    y = x == 1  # SOLUTION\n    ### BEGIN SOLUTION\n    return y\n    ### END SOLUTION\n"
    marked += (
        "# BEGIN HIDDEN TESTS\nassert f(1)\n# END HIDDEN TESTS\n# BEGIN SOLUTION NO PROMPT\nz = 2\n# END SOLUTION\n"
    )
    assert without_solution(marked) == "def f(x):\n    y = ...\n    # YOUR CODE HERE\n    raise NotImplementedError\n"
    assert without_solution("# BEGIN SOLUTION\nx = 1\n# END SOLUTION") == "# YOUR CODE HERE"
    cells = [("raw", "# BEGIN SOLUTION"), ("code", "secret = 1"), ("raw", "# END SOLUTION"), ("code", "print(1)")]
    cells = [{"cell_type": kind, "source": source, "outputs": ["secret"] * (kind == "code")} for kind, source in cells]
    stripped = json.dumps(notebook_without_solution(json.dumps({"cells": cells})))
    assert "secret" not in stripped and "print(1)" in stripped


@pytest.mark.slow
def test_start_gives_the_tree_from_a_course_and_from_its_handout(cli, example, tmp_path):
    folder = example("package")
    cli("handout", "--course", folder, "-o", "handout")
    (tmp_path / "handout/nn/layers.py").write_text("work")
    cli("start", "one", "--course", folder), cli("start", "../two", cwd=tmp_path / "handout")
    one, two = (
        {str(f.relative_to(top)): f.read_text() for f in top.rglob("*.py")}
        for top in map(tmp_path.joinpath, ("one", "two"))
    )
    assert one == two and len(one) == 5 and "raise NotImplementedError" in one["nn/layers.py"]
