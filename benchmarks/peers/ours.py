"""Our grader, installed from this checkout: sandbox, fresh cases, diagnosis, reports and an empty gradebook."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.peers.measure import run
from benchmarks.peers.tool import EXERCISES, Tool, Verdict

CHECKOUT = Path(__file__).parents[2]


class Ours(Tool):
    name, requirements = "backprop-grader", (str(CHECKOUT),)

    def install(self) -> None:
        shutil.rmtree(self.environment, ignore_errors=True)  # an earlier run may have added the Docker extra
        super().install()

    def add_docker(self) -> None:
        subprocess.run([self.bin / "pip", "install", "--quiet", "docker"], check=True)

    def batch(self, folder: Path, cores: int = 1, sandbox: str = "native", lines: bool = False) -> Path:
        home = Path(tempfile.mkdtemp(dir=self.work))
        options = ["-o", "out", "--jobs", str(cores), "--sandbox", sandbox, *(f"-e{each}" for each in EXERCISES)]
        options += [] if lines else ["--no-lines"]
        run(
            self.bin / "grader",
            "batch",
            folder,
            *options,
            cwd=home,
            cores=cores,
            check=True,
            GRADER_CACHE=str(home / "cache"),
        )
        return home / "out" / "reports"

    def grade(self, students: list[Path]) -> list[Verdict]:
        return self.verdicts(self.batch(students[0].parent), students)

    def verdicts(self, reports: Path, students: list[Path]) -> list[Verdict]:
        found = [json.loads((reports / f"{student.name}.json").read_text())["exercises"] for student in students]
        return [(first["status"] == "passed", second["status"] == "passed") for first, second in found]

    def check(self, file: Path, cache: Path | None) -> None:
        """Without a cache, it is the first run ever."""
        cache = cache or Path(tempfile.mkdtemp(dir=self.work))
        said = run(self.bin / "grader", "check", file, cwd=self.work, cores=2, GRADER_CACHE=str(cache))
        assert b"Sandbox: native" in said, said
