"""A class's work, whichever system it came from."""

from dataclasses import dataclass, field
from datetime import datetime

from grader.model.people import Person
from grader.submission.files import File


@dataclass(frozen=True)
class Attempt:
    label: str  # for reports and grades.csv; for a folder of folders, the folder's name
    people: tuple[Person, ...]  # several for a group
    files: list[File]  # under the names that the student gave them, and read only on demand
    submitted_at: datetime | None = None  # without a zone if the system states none
    marked_late: bool = False
    refused: str | None = None  # why the attempt as a whole cannot be read
    origin: str = ""  # the system's own name for it, by which a feedback file finds its way back


@dataclass(frozen=True)
class Download:
    system: str  # canvas, moodle, blackboard, brightspace, gradescope, folders or files
    attempts: list[Attempt]  # all of them, each student's oldest first
    left_out: list[tuple[str, str]] = field(default_factory=list)  # each file in no attempt, and why
