"""docs/assignments.md and docs/authoring.md are true."""

import os
import re
import subprocess

import msgspec
import pytest

from grader.course import schema
from grader.course.course import Course
from grader.grading import grade
from grader.keys import key_for
from grader.kinds.draws import Draw, Drawer, Expectation
from grader.model.exercise import Limits
from grader.model.source import Part, Source


@pytest.fixture
def docs(pytestconfig):
    return pytestconfig.rootpath / "docs"


def test_every_field_is_explained(docs):
    manual = (docs / "authoring.md").read_text() + (docs / "assignments.md").read_text()
    shapes = [schema.ExerciseFile, schema.KnownMistake, schema.Equivalent, schema.CourseFile, schema.Assignment]
    names = [
        field.encode_name
        for shape in [*shapes, schema.AssignmentFile, schema.Mode, Limits, Draw, Expectation]
        for field in msgspec.structs.fields(shape)
    ]
    assert [name for name in names if f"`{name}`" not in manual] == []
    assert [name for name in vars(Drawer) if name[0] != "_" and f"`draw.{name}(" not in manual] == []


@pytest.mark.slow
@pytest.mark.parametrize("page", ["assignments.md", "authoring.md"])
def test_the_walk_through_word_for_word(docs, installed, tmp_path, page):
    walk = (docs / page).read_text().partition("## Walk-through")[2].partition("\n## ")[0]
    script, expected = ["set -e"], []
    for file, language, body in re.findall(r"(?:`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", walk, re.S | re.M):
        if language == "text":
            expected += body.splitlines()
        else:
            script.append(body if language == "sh" else f"mkdir -p $(dirname {file}); cat > {file} <<'END'\n{body}END")
    environment = os.environ | {"PATH": f"{installed}:/usr/bin:/bin", "GRADER_CACHE": str(tmp_path / "cache")}
    done = subprocess.run(
        ["bash", "-c", "\n".join(script)], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(expected) == 3
    assert [line for line in done.stdout.splitlines() if line in expected] == expected
    spec = next(tmp_path.rglob("assignment.yaml" if page == "assignments.md" else "exercise.yaml")).read_text()
    assert len(spec.splitlines()) <= 15
    assert not re.search("wrong-sign|wrong-scale", spec)


@pytest.mark.slow
def test_the_example_of_stages_is_sound_and_gives_the_marks_in_its_table(docs, author, cli, sandbox):
    example = (docs / "authoring.md").read_text().partition("## Example: `stage`")[2].partition("\n## ")[0]
    files = dict(re.findall(r"`course/ridge/(\S+)`:\n\n```\w+\n(.*?)^```", example, re.S | re.M))
    folder = author("ridge", files)
    verified = cli("verify", "ridge", "--course", folder, "--mutate", "--jobs", 1)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    key = key_for(Course(folder), "ridge", "a seed")
    rows = re.findall(r"^\| `(.+?)` \| `(.+?)` \| (.+) \| (\d) \|$", example, re.M)
    assert len(rows) == 4
    for old, new, statuses, points in rows:
        report = grade(key, Source("ridge.py", (Part(files["solution.py"].replace(old, new)),)), sandbox, False)
        assert (" | ".join(check.status for check in report.checks), report.score) == (statuses, int(points))
    for old, new in [("2 * x.T", "x.T"), ("2 * reg", "reg")]:  # a factor that one term lacks is one bug
        report = grade(key, Source("ridge.py", (Part(files["solution.py"].replace(old, new)),)), sandbox)
        assert [(each.line, each.mistake) for each in report.findings] == [(6, "wrong-scale")]
