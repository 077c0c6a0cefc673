"""Rewrites a report's file names as paths from the repository's root, which is what GitHub and GitLab expect."""

import os
from pathlib import Path

from msgspec import structs

from grader.model.report import ExerciseReport, Report


def from_root(report: Report, submission: Path) -> Report:
    """The report with those paths. Its own are relative to the submission, which may be in a subfolder."""
    here = Path(os.path.abspath(submission))
    folder = here if here.is_dir() else here.parent
    clones = (each for each in (folder, *folder.parents) if (each / ".git").exists())
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or ".").absolute()
    root = next(clones, workspace if folder.is_relative_to(workspace) else folder)

    def moved(name: str | None) -> str | None:
        return name and (folder.relative_to(root) / name).as_posix()

    def with_moved_files(exercise: ExerciseReport) -> ExerciseReport:
        findings = tuple(structs.replace(each, file=moved(each.file)) for each in exercise.findings)
        return structs.replace(exercise, file=moved(exercise.file), findings=findings)

    return structs.replace(report, exercises=tuple(map(with_moved_files, report.exercises)))
