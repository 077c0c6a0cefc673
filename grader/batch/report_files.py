"""Each student's reports on disk. The workers write them, so nothing here imports the gradebook."""

import contextlib
from pathlib import Path

import msgspec

from grader.model.errors import UserError
from grader.model.report import Report
from grader.reports import html, json

REPORTS = "reports"


def read_report(out: Path, label: str) -> Report:
    return msgspec.json.decode((out / REPORTS / f"{label}.json").read_bytes(), type=Report)


def write_files(out: Path, reports: list[Report]) -> None:
    for report in reports:
        for suffix, render in (("json", json.render), ("html", html.render)):
            file = out / REPORTS / f"{report.student}.{suffix}"
            try:
                file.write_bytes(render(report).encode())
            except OSError as error:
                raise UserError(f"{file}: {error.strerror}. The results are saved: run this again.") from error


def remove_stale(folder: Path, labels: set[str]) -> None:
    """Deletes the reports of students who are not in this download. Files that are not our reports stay."""
    present = {path.name: path for path in folder.glob("*.json")}
    for name in present.keys() - {f"{label}.json" for label in labels}:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            label = name.removesuffix(".json")
            # Where file names ignore case, a new report may lie under an old spelling of the name.
            if read_report(folder.parent, label).student == label:
                (folder / f"{label}.html").unlink(missing_ok=True)
                present[name].unlink()
