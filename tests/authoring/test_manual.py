"""docs/assignments.md and docs/authoring.md are true."""

import os
import re
import subprocess

import msgspec
import pytest

from grader.course import schema
from grader.kinds.draws import Draw, Drawer, Expectation
from grader.model.exercise import Limits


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
