"""A report as one self-contained page."""

from html import escape

from grader.model.report import Report
from grader.reports import text


def render(report: Report) -> str:
    return f'<!doctype html><meta charset="utf-8"><title>Report</title><pre>{escape(text.render(report))}</pre>'
