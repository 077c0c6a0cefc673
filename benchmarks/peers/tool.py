"""A grader in an environment of its own, and the class that it is given."""

import itertools
import re
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path

from benchmarks.diagnosis.run import submissions
from benchmarks.peers.measure import folder_mb

EXERCISES = ("fix-accumulation", "place-the-transpose")
CHECKS = Path(__file__).with_name("checks.py")
# Each check's name, and the call that runs it once the submission's names are in scope.
CALLS = {"engine": "check_engine(Value)"} | {
    name: f"check_linear(linear_backward, {i})" for i, name in enumerate(["dx", "dW", "db"])
}

Verdict = tuple[bool, bool]  # whether each exercise passed


class Tool(ABC):
    name: str
    requirements: tuple[str, ...]

    def __init__(self, home: Path):
        self.environment, self.work = home / self.name, home / f"{self.name}-work"
        self.bin = self.environment / "bin"

    def install(self) -> None:
        if not self.bin.exists():
            subprocess.run([sys.executable, "-m", "venv", self.environment], check=True)
        subprocess.run([self.bin / "pip", "install", "--quiet", "numpy", *self.requirements], check=True)
        shutil.rmtree(self.work, ignore_errors=True)
        self.work.mkdir()

    def packages(self, pattern: str = "*") -> list[Path]:
        return list(self.environment.glob(f"lib/*/site-packages/{pattern}"))

    def size_mb(self) -> float:
        """Less what every environment starts with."""
        return folder_mb(*(p for p in self.packages() if not re.match("pip|setuptools|pkg_resources", p.name)))

    def set_up(self) -> None:  # noqa: B027
        """What an instructor does once. It is not timed."""

    @abstractmethod
    def grade(self, students: list[Path]) -> list[Verdict]: ...


def verdict(passed: dict[str, bool]) -> Verdict:
    return passed.get("engine", False), all(passed.get(name, False) for name in ("dx", "dW", "db"))


def write_class(folder: Path, size: int, half_wrong: bool = True) -> list[Path]:
    """No two files are the same, and all load with a plain `import`."""
    shutil.rmtree(folder, ignore_errors=True)
    students = [folder / f"sample-{i:04}" for i in range(size)]
    usable = [s for s in submissions("development") if not re.search(r"matplotlib|torch|graphviz|input\(", s.source)]
    for offset, exercise in enumerate(EXERCISES):
        right, wrong = (
            itertools.cycle([s.source for s in usable if s.exercise == exercise and bool(s.mistakes) == is_wrong])
            for is_wrong in (False, True)
        )
        for i, student in enumerate(students):
            student.mkdir(parents=True, exist_ok=True)
            is_wrong = half_wrong and i >> offset & 1
            source = next(wrong if is_wrong else right) + f"\n\ndef sample_{i}():\n    return {i}\n"
            (student / f"{exercise.replace('-', '_')}.py").write_text(source)
    return students
