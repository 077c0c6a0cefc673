"""The formats of `grader check`. Each is the module of that name here, and has `render(report) -> str`."""

from importlib import import_module

from grader.model.report import Report

FORMATS = ("text", "json", "html", "github", "junit", "gradescope", "classroom50")
POINTING_AT_FILES = ("github", "junit")  # their hosts want paths from the repository's root
NEVER_FAILING = ("gradescope", "classroom50")  # their hosts treat a non-zero exit status as a broken grader


def render(report: Report, form: str) -> str:
    return str(import_module(f"grader.reports.{form}").render(report))
