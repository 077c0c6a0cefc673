"""A report as JSON. docs/reference.md describes the format."""

import msgspec

from grader.model.report import Report


def render(report: Report) -> str:
    return msgspec.json.encode(report).decode() + "\n"
