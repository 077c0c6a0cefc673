import re

import pytest
import yaml

from grader.authoring.mutations import meaning, mutations
from grader.course.course import BUNDLED


def bodies(line):
    source = f"def f(a, b):\n    {line}\n"
    return {each.mutant.split("\n")[1].strip() for each in mutations(source, [], {1})}


@pytest.mark.parametrize(
    ("line", "mutant"),
    [
        ("c = -a", "c = a"),
        ("c = a * b", "c = a / b"),
        ("c = a * b", "c = b"),
        ("c = a.T @ b", "c = a @ b"),
        ("c = np.swapaxes(a, 1, 2)", "c = a"),
        ("a += b", "a = b"),
        ("np.add.at(a, b, 2)", "a[b] += 2"),
        ("c = a.sum(axis=0)", "c = a.sum(axis=1)"),
        ("c = a.sum(axis=0)", "c = a.mean(axis=0)"),
        ("c = 0.5", "c = 1.0"),
        ("c = a / b ** 2", "c = a / (b * 2)"),
        ("c = '∂'; d = -a", "c = '∂'; d = a"),
    ],
)
def test_each_sort_of_change_is_made(line, mutant):
    assert mutant in bodies(line)


def test_assertions_and_annotations_are_left_alone():
    assert bodies("assert a > 1; c: X[1 + 2] = zip(a, b, strict=True)") == set()


def test_every_mutation_can_be_written_as_an_edit():
    source = (
        BUNDLED.parent / "reference" / "scalar.py"
    ).read_text() + "\ndef f(a):\n    a += 1\n    a += 1\n    a += 1"
    found = mutations(source, ["f"], range(1000))
    assert len(found) > 100
    for mutation in found:
        before, after = mutation.as_edit()
        assert source.count(before) == 1
        assert meaning(source.replace(before, after)) == meaning(mutation.mutant) != meaning(source)


IDLE = """def unused(x):
    return x + 1


def cube(x):
    return x**3


def never_called(x):
    return x + 1


def cube_backward(dout, x):
    x = +x * 1
    return 3 * dout * x**2 if len(x) else never_called(x)
"""


def test_survivors_are_listed_and_their_lines_can_be_pasted(proved):
    proof = proved({"solution.py": IDLE}, mutate=True)
    assert [re.search(r"solution.py, line (\d+)", each)[1] for each in proof.problems] == ["14", "14"]
    entries = [yaml.safe_load(each.split("\n")[1])[0] | {"because": "1 changes nothing."} for each in proof.problems]
    assert {each["with"] for each in entries} == {"x = +x / 1", "x = +x"}

    proof = proved({"solution.py": IDLE}, mutate=True, equivalent=entries)
    assert (proof.problems, proof.survivors) == ([], 2)


def test_stale_entries_are_reported(proved):
    caught = {"replace": "dout * slope", "with": "slope", "because": "No reason."}
    first, second = proved(mutate=True, equivalent=[caught, caught | {"replace": "gone"}]).problems
    assert "equivalent[0]: stale: no mutation that passes" in first
    assert "equivalent[1]: stale: 'gone' must match" in second


def test_mutants_are_not_called_caught_while_the_solution_fails(proved, author):
    """It passes while the cases are built, where it may open files, and fails in the sandbox."""
    solution = (
        (author() / "cube" / "solution.py").read_text().replace("    slope", "    open('/dev/null', 'w')\n    slope")
    )
    proof = proved({"solution.py": solution}, mutate=True)
    assert proof.mutants is None
    assert "the solution itself does not pass" in proof.problems[-1]
