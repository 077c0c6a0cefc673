import json
from xml.etree import ElementTree

import pytest

ID, FILE = "place-the-transpose", "place_the_transpose.py"


@pytest.fixture
def repository(tmp_path, course):
    (tmp_path / "clone" / ".git").mkdir(parents=True)
    (tmp_path / "clone" / "week 1").mkdir()
    (tmp_path / "clone" / "week 1" / FILE).write_text(course.exercise(ID).starter)
    return tmp_path / "clone"


@pytest.mark.parametrize(("cwd", "path"), [("clone/week 1", "."), (".", "clone"), ("clone", f"week 1/{FILE}")])
def test_annotations_have_paths_from_the_repository_s_root(cli, tmp_path, repository, cwd, path):
    files = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "GITHUB_OUTPUT": str(tmp_path / "outputs")}
    done = cli("check", path, "--format", "github", cwd=tmp_path / cwd, env=files)
    assert done.returncode == 1
    assert f"\n::error file=week 1/{FILE},line=10," in done.stdout
    assert "0/6 points" in (tmp_path / "summary").read_text()
    assert (tmp_path / "outputs").read_text() == "score=0\nmax-score=6\n"


def test_missing_work_fails_in_junit(cli, repository):
    done = cli("check", "-e", ID, "-e", "mul-backward", "--format", "junit", cwd=repository)
    root = ElementTree.fromstring(done.stdout)
    assert (done.returncode, root.get("tests"), root.get("failures")) == (1, "6", "6")


@pytest.mark.parametrize("form", ["gradescope", "classroom50"])
def test_some_hosts_get_status_0_whatever_the_marks(cli, repository, form):
    assert cli("check", "--format", form, "-o", "result.json", cwd=repository).returncode == 0
    assert json.loads((repository / "result.json").read_text())["score"] == 0


@pytest.mark.parametrize(("link", "target", "output"), [("r.json", "kept", "r.json"), ("out", ".", "out/kept")])
def test_no_report_is_written_through_a_student_s_link(cli, tmp_path, repository, link, target, output):
    (tmp_path / "kept").write_text("as it was")
    (repository / link).symlink_to(tmp_path / target)
    assert cli("check", "-o", output, cwd=repository).returncode == 2
    assert (tmp_path / "kept").read_text() == "as it was"


def test_a_file_s_name_in_an_error_is_no_workflow_command(cli, tmp_path):
    (tmp_path / "##[warning]x.zip").write_text("no zip")
    done = cli("check", "--format", "github")
    assert "warning]x.zip" in done.stderr
    assert "##[" not in done.stderr
