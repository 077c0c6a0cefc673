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
    """An earlier download's reports must not be handed out with these. Other files are not ours to remove."""
    present = {path.name: path for path in folder.glob("*.json")}
    for name in present.keys() - {f"{label}.json" for label in labels}:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            label = name.removesuffix(".json")
            # Where names ignore case, an old spelling may hold a new report.
            if read_report(folder.parent, label).student == label:
                (folder / f"{label}.html").unlink(missing_ok=True)
                present[name].unlink()
