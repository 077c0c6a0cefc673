import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.answers import LINEAR

pytestmark = pytest.mark.slow


def test_the_wheel_holds_one_package_with_the_course_inside(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.partition("/")[0] for name in names if ".dist-info/" not in name} == {"grader"}
    assert {"grader/bundled/exercises/course.yaml", "grader/bundled/reference/scalar.py"} <= set(names)
    assert not [name for name in names if "__pycache__" in name]


def test_the_installed_wheel_grades_a_file(installed, tmp_path):
    (tmp_path / "place_the_transpose.py").write_text(LINEAR.replace("dout.sum", "dout.mean"))
    environment = {"PATH": os.defpath, "HOME": str(tmp_path / "home")}
    command = [installed / "grader", "check", "--format", "json"]
    report = json.loads(subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True).stdout)
    assert (report["score"], report["sandbox"]) == (5, "native")
    assert report["exercises"][0]["findings"][0]["mistake"] == "wrong-scale"
    assert subprocess.run([installed / "grader", "--help"], cwd=tmp_path, capture_output=True).returncode == 0


def test_an_install_from_a_git_url_grades_a_file(installed, tmp_path, pytestconfig):
    """The dependencies are the clean environment's, and the package is the one from git."""
    url, target = f"git+{pytestconfig.rootpath.as_uri()}", tmp_path / "packages"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", target, url]
    subprocess.run(install, check=True, capture_output=True)
    (work := tmp_path / "work").mkdir()
    (work / "place_the_transpose.py").write_text(LINEAR)
    script = "import grader.cli; print(grader.__file__); grader.cli.main()"
    environment = os.environ | {"PYTHONPATH": str(target)}
    command = [installed / "python", "-P", "-c", script, "check"]
    done = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout.startswith(str(target))) == (0, True)
