"""The graders that run a notebook. Each grades the whole class from one process."""

import json
import shutil
from pathlib import Path
from typing import Any

from benchmarks.peers.measure import run
from benchmarks.peers.tool import CALLS, CHECKS, Tool, Verdict, verdict


def _cell(source: str, **metadata: Any) -> dict[str, Any]:
    return {"cell_type": "code", "source": source, "metadata": metadata, "outputs": [], "execution_count": None}


def _notebook(cells: list[dict[str, Any]]) -> str:
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": cells})


def _answers(student: Path) -> list[str]:
    return [file.read_text() for file in sorted(student.glob("*.py"))]


class _NotebookTool(Tool):
    def command(self, name: str, *arguments: str | Path) -> bytes:
        path = f"{self.bin}:/usr/bin:/bin"
        return run(self.bin / name, *arguments, cwd=self.work, check=True, PATH=path, PYTHONPATH=str(self.work))


class Otter(_NotebookTool):
    name, requirements = "otter", ("otter-grader", "ipykernel")

    def set_up(self) -> None:
        shutil.copy(CHECKS, self.work)
        (self.work / "tests").mkdir()
        for name, call in CALLS.items():
            (self.work / "tests" / f"{name}.py").write_text(
                f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {name!r}\n"
                "@test_case(points=1)\ndef test(Value, linear_backward):\n"
                f"    from checks import check_engine, check_linear\n    {call}\n"
            )
        self.command("otter", "generate", "-o", "autograder.zip")
        (self.work / "grade.py").write_text(
            "import json, sys\nfrom otter.api import grade_submission\n"
            "results = [grade_submission(path, 'autograder.zip', quiet=True).results for path in sys.argv[1:]]\n"
            "json.dump([{n: t.passed_all for n, t in each.items()} for each in results], open('results.json', 'w'))\n"
        )

    def grade(self, students: list[Path]) -> list[Verdict]:
        for student in students:
            (self.work / f"{student.name}.ipynb").write_text(_notebook([*map(_cell, _answers(student))]))
        self.command("python", "grade.py", *(f"{student.name}.ipynb" for student in students))
        return [verdict(each) for each in json.loads((self.work / "results.json").read_text())]


class Nbgrader(_NotebookTool):
    name, requirements = "nbgrader", ("nbgrader",)

    def set_up(self) -> None:
        def graded(source: str, name: str, **role: Any) -> dict[str, Any]:
            flags = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
            return _cell(source, nbgrader=flags | role | {"grade_id": name})

        shutil.copy(CHECKS, self.work)
        cells = [graded("pass", f"answer{i}", solution=True) for i in range(2)]
        cells += [
            graded(f"from checks import *\n{call}", n, grade=True, locked=True, points=1) for n, call in CALLS.items()
        ]
        (self.work / "source" / "hw").mkdir(parents=True)
        (self.work / "source" / "hw" / "hw.ipynb").write_text(_notebook(cells))
        (self.work / "nbgrader_config.py").write_text("c = get_config()\nc.CourseDirectory.course_id = 'course'\n")
        self.command("nbgrader", "generate_assignment", "hw")

    def grade(self, students: list[Path]) -> list[Verdict]:
        for name in ("submitted", "autograded"):
            shutil.rmtree(self.work / name, ignore_errors=True)
        for student in students:
            book = json.loads((self.work / "release" / "hw" / "hw.ipynb").read_text())
            book["cells"][0]["source"], book["cells"][1]["source"] = _answers(student)
            (folder := self.work / "submitted" / student.name / "hw").mkdir(parents=True)
            (folder / "hw.ipynb").write_text(json.dumps(book))
        self.command("nbgrader", "autograde", "hw")
        books = (json.loads((self.work / "autograded" / s.name / "hw" / "hw.ipynb").read_text()) for s in students)
        return [verdict({c["metadata"]["nbgrader"]["grade_id"]: _clean(c) for c in book["cells"]}) for book in books]


def _clean(cell: dict[str, Any]) -> bool:
    return all(output["output_type"] != "error" for output in cell["outputs"])
