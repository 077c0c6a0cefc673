"""The graders that import a script. None has a batch mode: each starts a process for every submission."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.peers.measure import run
from benchmarks.peers.tool import CALLS, CHECKS, Tool, Verdict, verdict

_IMPORTS = """
import os, sys
sys.path[:0] = [os.getcwd(), {here!r}]
from checks import check_engine, check_linear
"""


def _body(name: str, indent: str) -> str:
    load = (
        "from fix_accumulation import Value" if name == "engine" else "from place_the_transpose import linear_backward"
    )
    return f"{indent}{load}\n{indent}{CALLS[name]}\n"


class _ScriptTool(Tool):
    def write(self, name: str, text: str) -> None:
        shutil.copy(CHECKS, self.work)
        (self.work / name).write_text(_IMPORTS.format(here=str(self.work)) + text)

    def command(self, *arguments: str | Path, student: Path) -> None:
        run(self.bin / "python", "-B", *arguments, cwd=student)


class GradescopeUtils(_ScriptTool):
    name, requirements = "gradescope-utils", ("gradescope-utils",)

    def set_up(self) -> None:
        tests = "".join(f"    @weight(1)\n    def test_{n}(self):\n        '{n}'\n{_body(n, ' ' * 8)}" for n in CALLS)
        self.write(
            "run.py",
            "import unittest\nfrom gradescope_utils.autograder_utils.decorators import weight\n"
            "from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner\n"
            f"class Tests(unittest.TestCase):\n{tests}"
            "with open(sys.argv[1], 'w') as out:\n"
            "    JSONTestRunner(stream=out).run(unittest.defaultTestLoader.loadTestsFromTestCase(Tests))\n",
        )

    def grade(self, students: list[Path]) -> list[Verdict]:
        results, found = self.work / "results.json", []
        for student in students:
            self.command(self.work / "run.py", results, student=student)
            found.append(verdict({t["name"]: t["score"] == 1 for t in json.loads(results.read_text())["tests"]}))
        return found


class Pytest(_ScriptTool):
    name, requirements = "pytest", ("pytest",)

    def set_up(self) -> None:
        self.write("test_all.py", "".join(f"def test_{name}():\n{_body(name, '    ')}" for name in CALLS))

    def grade(self, students: list[Path]) -> list[Verdict]:
        results, found = self.work / "results.xml", []
        for student in students:
            options = ["-q", "-p", "no:cacheprovider", f"--junitxml={results}"]
            self.command("-m", "pytest", *options, self.work / "test_all.py", student=student)
            cases = ElementTree.parse(results).iter("testcase")
            found.append(verdict({case.attrib["name"].removeprefix("test_"): len(case) == 0 for case in cases}))
        return found


class Check50(_ScriptTool):
    name, requirements = "check50", ("check50",)

    def set_up(self) -> None:
        checks = "".join(
            f"@check50.check()\ndef {name}():\n    '{name}'\n    sys.path.insert(0, os.getcwd())\n"
            f"    try:\n{_body(name, ' ' * 8)}"
            "    except Exception as error:\n        raise check50.Failure(str(error))\n"
            for name in CALLS
        )
        self.write("__init__.py", "import check50\n" + checks)
        (self.work / ".cs50.yml").write_text("check50: true\n")

    def grade(self, students: list[Path]) -> list[Verdict]:
        results, found = self.work / "results.json", []
        for student in students:
            # Without --dev it would upload the submission.
            self.command("-m", "check50", "--dev", self.work, "-o", "json", "--output-file", results, student=student)
            found.append(verdict({r["name"]: bool(r["passed"]) for r in json.loads(results.read_text())["results"]}))
        return found
