"""docs/authoring.md is true."""

import os
import re
import subprocess

import msgspec
import pytest

from grader.course import schema
from grader.kinds.draws import Draw, Drawer, Rule
from grader.model.exercise import Limits


@pytest.fixture
def manual(pytestconfig):
    return (pytestconfig.rootpath / "docs" / "authoring.md").read_text()


def test_every_field_is_explained(manual):
    shapes = [schema.ExerciseFile, schema.KnownMistake, schema.Equivalent, schema.CourseFile, schema.Assignment]
    names = [field.encode_name for shape in [*shapes, Limits, Draw, Rule] for field in msgspec.structs.fields(shape)]
    assert [name for name in names if f"`{name}`" not in manual] == []
    assert [name for name in vars(Drawer) if name[0] != "_" and f"`draw.{name}(" not in manual] == []


@pytest.mark.slow
def test_the_walk_through_word_for_word(manual, installed, tmp_path):
    walk = manual.partition("## Walk-through")[2].partition("\n## ")[0]
    script, expected = ["set -e"], []
    for file, language, body in re.findall(r"(?:`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", walk, re.S | re.M):
        if language == "text":
            expected += body.splitlines()
        else:
            script.append(body if language == "sh" else f"cat > {file} <<'END'\n{body}END")
    environment = os.environ | {"PATH": f"{installed}:/usr/bin:/bin", "GRADER_CACHE": str(tmp_path / "cache")}
    done = subprocess.run(
        ["bash", "-c", "\n".join(script)], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(expected) == 3
    assert [line for line in done.stdout.splitlines() if line in expected] == expected
    spec = (tmp_path / "course" / "softplus" / "exercise.yaml").read_text()
    assert len(spec.splitlines()) <= 15
    assert not re.search("wrong-sign|wrong-scale", spec)
