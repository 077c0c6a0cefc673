"""Cell magics in a course's own notebooks."""

import pytest

from grader.authoring.handout import write_handout
from grader.course.course import Course
from grader.course.recipe import as_script
from grader.model.errors import UserError
from grader.model.source import Part, Source
from tests.answers import notebook


def test_a_solution_in_a_cell_that_is_turned_off_is_not_handed_out(example, tmp_path):
    folder = example("package")
    solution = (folder / "solution/nn/optim.py").read_text().replace(" SOLUTION", "")
    (folder / "solution/demo.ipynb").write_text(notebook(f"%%script false\n{solution}"))
    with pytest.raises(UserError, match="would be handed out"):
        write_handout(Course(folder), ["affine"], tmp_path / "handout", False, None)


def test_a_solution_s_script_binds_what_its_notebook_binds():
    cells = ["%time a = 1", "%%writefile old.py\na = 2", "%%script false\na = 3"]
    exec(as_script(Source("a.ipynb", tuple(Part(text, i) for i, text in enumerate(cells, 1)))), names := {})
    assert names["a"] == 1
