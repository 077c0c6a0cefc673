import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from grader.grading import grader_fault, report_of
from grader.model.report import CheckReport, ExerciseReport, Finding
from grader.reports import classroom50, github, gradescope, junit

PIECES = ["::error::x", "##[error]x", "\n", "\r", " ", "\x00", "\x1b[2J", "\ud800", "\uffff", "\x85", "\u2028", "%0A"]
PIECES += ["```", "````", "~~~", "<img src=x>", "]]>", "|", ",", ":", "&", "[a](b)", "#"]
hostile = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)


def failing(words="wrong", name="sample", findings=1, points=(1.0, 2.0), **more):
    finding = Finding(words, file=words, line=3, code=words, error=words, note=words, printed=words, **more)
    checks = (CheckReport("dx", "passed", points[0], points[0]), CheckReport("dW", "failed", 0.0, points[1]))
    scores = (points[0], sum(points))
    return ExerciseReport(name, words, "failed", *scores, words, checks, (finding,) * findings, (words,), words)


def report(*exercises):
    return report_of(exercises, "native")


def commands(log):
    """Every line that the runner would obey, even if it were never told to stop."""
    return [line for line in re.split(r"\r\n|\r|\n", log) if line.lstrip().startswith("::") or "##[" in line]


@given(hostile)
def test_student_text_issues_no_workflow_command(words):
    log = github.render(report(failing(words)))
    stop, resume, annotation = commands(log)
    assert resume == f"::{stop.removeprefix('::stop-commands::')}::"
    assert re.fullmatch(r"::error (file=[^:,]*,line=3,)?title=[^:,]*::.*", annotation)
    assert "##[" not in log.encode().decode()


@given(hostile)
def test_student_text_is_no_markup_in_the_summary(words):
    page = MarkdownIt().enable("table").render(github.summary(report(failing(words))))
    assert set(re.findall(r"<(\w+)", page)) == {"h3", "table", "thead", "tbody", "tr", "th", "td", "pre", "code"}
    assert (page.count("<td"), page.count("<pre")) == (3, 1)


@given(hostile)
def test_junit_is_valid_whatever_was_printed(words):
    root = ElementTree.fromstring(junit.render(report(failing(words))).encode())
    assert root.attrib == {"name": "grader", "tests": "2", "failures": "1", "errors": "0"}
    assert [(case.get("name"), len(case)) for case in root.iter("testcase")] == [("dx", 0), ("dW", 1)]


def test_annotations_keep_to_the_limits_and_root_causes_come_first():
    exercises = [failing("word " * 600, name=f"e{i}", findings=2) for i in range(8)]
    errors = [line for line in github.render(report(*exercises)).split("\n") if line.startswith("::error")]
    assert [re.search(r"title=(e\d)", line)[1] for line in errors] == [f"e{i % 8}" for i in range(10)]
    assert all(len(line.split("::", 2)[2].replace("%0A", "\n")) <= 4096 for line in errors)


def test_the_summary_keeps_under_a_mebibyte():
    page = github.summary(report(*[failing("∂" * 7000, findings=2)] * 25))
    assert len(page.encode()) < 2**20
    assert page.endswith("The rest is in the log.\n")


def test_a_cell_s_line_is_not_given_as_the_file_s():
    annotation = commands(github.render(report(failing("a.ipynb", cell=2))))[-1]
    assert annotation.startswith("::error file=a.ipynb,title=")
    assert "cell 2, line 3" in annotation


def test_gradescope_gets_scores_and_plain_text():
    results = json.loads(gradescope.render(report(failing("<class 'int'>"))))
    (test,) = results["tests"]
    assert (results["score"], test["score"], test["max_score"], test["status"]) == (1, 1, 3, "failed")
    assert {results[name] for name in ("output_format", "test_output_format", "test_name_format")} == {"text"}
    assert "<class 'int'>" in test["output"]


def test_a_fault_is_no_score(course):
    faulty = report(failing(), grader_fault(course.exercise("mul-backward"), "a sample fault"))
    assert '"score"' not in gradescope.render(faulty)
    assert json.loads(classroom50.render(faulty))["max-score"] == 0
    assert ElementTree.fromstring(junit.render(faulty)).get("errors") == "3"


@pytest.mark.parametrize(("points", "score", "most"), [((1.0, 2.0), 1, 3), ((0.5, 2.0), 5, 25), ((0.1, 0.07), 10, 17)])
def test_classroom50_gets_whole_numbers(monkeypatch, points, score, most):
    monkeypatch.setenv("CLASSROOM", "cs1")
    monkeypatch.setenv("SUBMISSION_TAG", "submit/2030")
    result = json.loads(classroom50.render(report(failing(points=points))))
    required = "schema classroom assignment assignment_type owner submission commit release review datetime"
    assert list(result) == [*required.split(), "score", "max-score", "tests"]
    assert (result["classroom"], result["submission"]) == ("cs1", "submit/2030")
    numbers = [each[name] for each in (result, *result["tests"]) for name in ("score", "max-score")]
    assert list(map(repr, numbers)) == list(map(repr, [score, most, score, score, 0, most - score]))


def test_gradescope_keeps_flags_out_of_what_it_shows():
    plain = json.loads(gradescope.render(report(failing())))
    flagged = json.loads(gradescope.render(report(replace(failing(), flags=("finite-differences",)))))
    assert flagged["tests"][0].pop("extra_data") == {"flags": ["finite-differences"]}
    assert flagged == plain
