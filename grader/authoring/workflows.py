"""The files that make a repository check itself on every push."""

from pathlib import Path

from grader.authoring.wheel import own_wheel
from grader.authoring.writing import filled, write
from grader.course.handout import FOLDER

HOSTS = {"github": ".github/workflows/grader.yml", "gitlab": ".gitlab-ci.yml"}


def check_workflow(host: str, exercise_ids: list[str]) -> str:
    """Every exercise is named, so that deleting one never turns the run green."""
    return filled(f"workflows/check.{host}.yml", exercises=" ".join(f"-e {each}" for each in exercise_ids))


def verify_workflow(host: str) -> str:
    return filled(f"workflows/verify.{host}.yml")


def add_wheel(folder: Path, with_solutions: bool) -> None:
    """The workflows install whichever wheel is there, so there is only ever one."""
    name, content = own_wheel(with_solutions)
    write(folder, f"{FOLDER}/{name}", content)
    for other in (folder / FOLDER).glob("backprop_grader-*.whl"):
        if other.name != name:
            other.unlink()
