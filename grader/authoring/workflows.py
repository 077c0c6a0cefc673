"""The files that make a repository check itself on every push."""

from pathlib import Path

from grader.authoring.templating import filled, write
from grader.authoring.wheel import own_wheel
from grader.course.course import Course
from grader.course.handout import FOLDER, REQUIREMENTS
from grader.sandbox import packages

HOSTS = {"github": ".github/workflows/grader.yml", "gitlab": ".gitlab-ci.yml"}


def check_workflow(host: str, exercise_ids: list[str]) -> str:
    """A student's workflow. It names every exercise, so that deleting an answer cannot turn the run green."""
    return filled(f"workflows/check.{host}.yml", exercises=" ".join(f"-e {each}" for each in exercise_ids))


def verify_workflow(host: str) -> str:
    return filled(f"workflows/verify.{host}.yml")


def requirements_of(course: Course) -> bytes:
    """The course's own requirements.txt, or else its packages in the versions that are installed here."""
    if (own := course.folder / REQUIREMENTS).is_file():
        return own.read_bytes()
    return "".join(f"{line}\n" for line in packages.requirements(course.imports)).encode()


def add_installables(folder: Path, course: Course, with_solutions: bool) -> None:
    """Writes the grader's wheel and the course's requirements, and deletes wheels of other versions."""
    write(folder, f"{FOLDER}/{REQUIREMENTS}", requirements_of(course))
    name, content = own_wheel(with_solutions)
    write(folder, f"{FOLDER}/{name}", content)
    for other in (folder / FOLDER).glob("backprop_grader-*.whl"):
        if other.name != name:
            other.unlink()
