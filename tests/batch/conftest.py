import csv
from contextlib import closing

import pytest

from grader.batch.run import Batch, run
from grader.course.course import open_course
from grader.gradebook.database import Gradebook
from grader.lms.recognise import open_download
from grader.workers.pool import Pool
from tests.postgres import book, location, postgres_url  # noqa: F401

COURSE = """
title: A term
policy: {timezone: Europe/Berlin, percent_per_day: 10}
assignments:
  - {id: one, title: One, exercises: [double, triple], due: 2030-01-15 23:59}
"""
EXERCISE = """
title: Times {factor}
kind: backward
forward: forward
answer: backward
inputs: {{x: [N]}}
points: {{dx: {factor}}}
limits: {{cpu_seconds: 1}}
mistakes: [{{id: wrong-sign, replace: "({factor} * dout", with: "(-{factor} * dout"}}]
"""


@pytest.fixture
def small(tmp_path):
    """A course in tmp_path/course with two quick exercises: `double` is worth 2 points and `triple` 3."""
    for name, factor in (("double", 2), ("triple", 3)):
        (folder := tmp_path / "course" / name).mkdir(parents=True)
        (folder / "exercise.yaml").write_text(EXERCISE.format(factor=factor))
        (folder / "prompt.md").write_text("Write `backward`.")
        (folder / "starter.py").write_text("def backward(dout, x):\n    raise NotImplementedError\n")
        (folder / "solution.py").write_text(
            f"def forward(x):\n    return {factor} * x\n\ndef backward(dout, x):\n    return ({factor} * dout,)\n"
        )
    (tmp_path / "course" / "course.yaml").write_text(COURSE)
    return open_course(tmp_path / "course")


@pytest.fixture(scope="session")
def pool(course):
    with closing(Pool("auto", course.imports, 2)) as started:
        yield started


@pytest.fixture
def write(tmp_path):
    """write({"class/a/double.py": 2}): a number stands for a backward pass that multiplies by it."""

    def write(files):
        for name, content in files.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_text(content if is_text else f"def backward(dout, x):\n    return ({content} * dout,)\n")

    return write


@pytest.fixture
def sheet(tmp_path):
    """sheet("out/grades.csv", "total"): that column, or a tuple of several, by student."""

    def read(name, *columns):
        with (tmp_path / name).open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        found = {row["student"]: tuple(map(row.get, columns)) if columns[1:] else row[columns[0]] for row in rows}
        assert len(found) == len(rows)
        return found

    return read


@pytest.fixture
def batch(tmp_path, small, pool):
    def grade_class(folder="class", pool=pool, location=tmp_path / "term.sqlite", **more):  # noqa: F811
        with open_download(tmp_path / folder) as download, closing(Gradebook(location)) as opened:
            grade_class.last = Batch(open_course(small.folder), download, tmp_path / "out", **more)
            return run(grade_class.last, opened, pool)

    return grade_class


@pytest.fixture
def fates(tmp_path):
    return lambda: list(csv.reader((tmp_path / "out/files.csv").read_text().splitlines()))[1:]
