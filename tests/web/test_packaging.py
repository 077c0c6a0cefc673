import json
import re
import zipfile
from pathlib import Path

import pytest

import grader.web

WEB = Path(grader.web.__file__).parent


def test_each_package_of_the_editor_is_pinned_and_has_its_licence():
    packages = json.loads((WEB / "editor" / "package.json").read_text())["dependencies"]
    licences = (WEB / "static" / "codemirror.LICENSE.txt").read_text()
    for name, version in packages.items():
        assert re.fullmatch(r"\d+\.\d+\.\d+", version) and f"{name} {version}\n" in licences


@pytest.mark.slow
def test_the_wheel_holds_every_template_and_static_file(wheel):
    wanted = {
        f"grader/web/{folder}/{file.name}" for folder in ("static", "templates") for file in (WEB / folder).iterdir()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted <= set(archive.namelist())
