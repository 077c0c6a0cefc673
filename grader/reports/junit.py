"""A report as JUnit XML: a suite for each exercise, and a test for each check."""

from xml.etree import ElementTree

from grader.model.report import CheckReport, ExerciseReport, Report
from grader.model.text import one_line
from grader.reports import excerpts


def render(report: Report) -> str:
    root = ElementTree.Element("testsuites", name="grader")
    for exercise in report.exercises:
        suite = ElementTree.SubElement(root, "testsuite", name=exercise.id)
        suite.extend([_case(exercise, check) for check in exercise.checks])
    for element in (root, *root):
        for attribute, tag in {"tests": "testcase", "failures": "failure", "errors": "error"}.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _case(exercise: ExerciseReport, check: CheckReport) -> ElementTree.Element:
    case = ElementTree.Element("testcase", classname=exercise.id, name=one_line(check.name))
    if exercise.file:
        case.set("file", one_line(exercise.file, 1000))
    # Never <skipped>: a check that did not run has earned nothing, and must not look green.
    if check.status != "passed":
        tag = "failure" if {check.status, exercise.status} & {"failed", "missing"} else "error"
        headline = next((each.message for each in excerpts.findings_on(exercise, check)), check.status)
        ElementTree.SubElement(case, tag, message=one_line(headline)).text = excerpts.of_check(exercise, check)
    return case
