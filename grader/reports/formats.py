"""The formats of `grader check`. Each is the module of that name here, and has `render(report) -> str`."""

from importlib import import_module

from grader.model.report import Report

FORMATS = ("text", "json", "html")


def render(report: Report, form: str) -> str:
    return str(import_module(f"grader.reports.{form}").render(report))
