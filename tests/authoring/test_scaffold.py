import json

import jsonschema
import pytest
import yaml

from grader.authoring.scaffold import add_exercise
from grader.authoring.schemas import SHAPES, schema_text
from grader.authoring.verify import prove
from grader.course.course import BUNDLED, Course
from grader.model.errors import UserError


@pytest.mark.parametrize("name", ["leaky-relu", "gelu-backward", "2d", "lambda", "np", "no", "007", "slope", "dout"])
def test_a_new_exercise_verifies(tmp_path, sandbox, name):
    add_exercise(tmp_path, name)
    proof = prove(Course(tmp_path), name, sandbox, 1, mutate=name == "leaky-relu")
    assert proof.problems == []


def test_new_starts_a_course_once_and_says_how_to_use_it(cli, tmp_path):
    assert "export GRADER_COURSE=" in cli("new", "first").stdout
    (tmp_path / "course" / "course.yaml").write_text("title: Edited\n")
    assert "Started" not in cli("new", "second", cwd=tmp_path / "course").stdout
    course = Course(tmp_path / "course")
    assert (course.spec.title, course.ids) == ("Edited", ("first", "second"))
    assert "add --course course" in cli("verify", "first").stderr


@pytest.mark.parametrize("name", ["../out", "Two Words", "", "a" * 61, "taken"])
def test_a_bad_or_taken_id_changes_nothing(tmp_path, name):
    (tmp_path / "taken").mkdir()
    with pytest.raises(UserError):
        add_exercise(tmp_path, name)
    assert [each.name for each in tmp_path.rglob("*")] == ["taken"]


def test_the_bundled_course_is_never_written_to(cli):
    for done in (cli("new", "intruder", "--course", BUNDLED), cli("new", "intruder", cwd=BUNDLED)):
        assert (done.returncode, "bundled course" in done.stderr) == (2, True)
    assert not (BUNDLED / "intruder").exists()


def test_the_scaffold_points_editors_at_its_schemas(tmp_path):
    add_exercise(tmp_path, "sample")
    for file in (tmp_path / "course.yaml", tmp_path / "sample" / "exercise.yaml"):
        schema = file.parent / file.read_text().split("\n")[0].partition("$schema=")[2]
        jsonschema.validate(yaml.safe_load(file.read_text()), json.loads(schema.read_text()))


@pytest.mark.parametrize("name", SHAPES)
def test_the_published_schema_is_current(cli, pytestconfig, name):
    published = json.loads((pytestconfig.rootpath / "docs" / "schema" / f"{name}.json").read_text())
    assert json.loads(cli("schema", name).stdout) == published, f"grader schema {name} > docs/schema/{name}.json"


def test_the_schema_takes_the_bundled_course_and_refuses_a_misspelling():
    validator = jsonschema.Draft202012Validator(json.loads(schema_text("exercise")))
    for file in BUNDLED.glob("*/exercise.yaml"):
        spec = yaml.safe_load(file.read_text())
        validator.validate(spec)
        assert not validator.is_valid(spec | {"hint": []})
    jsonschema.validate(yaml.safe_load((BUNDLED / "course.yaml").read_text()), json.loads(schema_text("course")))
