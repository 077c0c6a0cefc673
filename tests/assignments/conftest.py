import shutil

import pytest

from grader.course.course import Course
from grader.selfcheck import check_answers, find_answers
from tests.conftest import SEED


@pytest.fixture
def example(tmp_path, pytestconfig):
    """example(name) is a copy of that example's folder, free to edit."""
    return lambda name: shutil.copytree(pytestconfig.rootpath / "examples" / name, tmp_path / name)


@pytest.fixture
def work(tmp_path, pytestconfig):
    """work(name) is a student's folder with a copy of that example's solution."""
    return lambda name: shutil.copytree(pytestconfig.rootpath / "examples" / name / "solution", tmp_path / "work")


@pytest.fixture
def check(sandbox, pytestconfig):
    """check(example or folder, path, *ids) gives each exercise's report, with fresh cases."""

    def run(course, path, *ids, box=sandbox):
        course = Course(pytestconfig.rootpath / "examples" / course)
        answers = find_answers(course, path, ids or course.ids)
        return {each.id: each for each in check_answers(course, answers, box, SEED).exercises}

    return run
