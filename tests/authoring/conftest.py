import pytest
import yaml

from grader.authoring.verify import prove
from grader.course.course import Course

CUBE = """import numpy as np


def cube(x):
    return x**3


def cube_backward(dout, x):
    slope = 3 * x**2
    return dout * slope
"""
SPEC = {"title": "Cube", "kind": "backward", "forward": "cube", "answer": "cube_backward"}
SPEC |= {"inputs": {"x": ["N"]}, "points": {"dx": 2}}


@pytest.fixture
def author(tmp_path):
    """author(name, files, **fields) writes an exercise, by default a sound one, and returns the course's folder."""

    def write(name="cube", files=(), **fields):
        folder = tmp_path / "course" / name
        folder.mkdir(parents=True, exist_ok=True)
        (folder.parent / "course.yaml").write_text("title: Sample course\n")
        spec = yaml.safe_dump({k: v for k, v in (SPEC | fields).items() if v is not None}, sort_keys=False)
        defaults = {"exercise.yaml": spec, "solution.py": CUBE, "starter.py": "", "prompt.md": "# A sample\n"}
        for file, text in (defaults | dict(files)).items():
            (folder / file).write_text(text)
        return folder.parent

    return write


@pytest.fixture
def proved(author, sandbox):
    def run(files=(), mutate=False, **fields):
        return prove(Course(author(files=files, **fields)), "cube", sandbox, 1, mutate)

    return run
