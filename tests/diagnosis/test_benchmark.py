from collections import Counter

import pytest

from benchmarks.diagnosis.run import SETS, graded, outcome
from benchmarks.locating.run import outcomes
from grader.reports.text import MAX_LINES, WIDTH, render_finding
from tests.conftest import SEED


@pytest.mark.slow
def test_the_sample_submissions_meet_the_bounds(sandbox):
    results = [pair for which in SETS for pair in graded(which, sandbox, SEED)]
    counts = Counter(outcome(*pair) for pair in results)
    wrong = sum(bool(submission.mistakes) for submission, _ in results)
    assert (wrong >= 150, counts["passed"] >= 40) == (True, True)
    assert counts["wronged"] == counts["missed"] == 0
    assert counts["named"] >= 0.9 * wrong
    assert counts["misnamed"] <= 0.02 * wrong

    findings = [finding for _, report in results for finding in report.findings]
    for lines in map(render_finding, findings):
        assert len(lines) <= MAX_LINES, lines
        assert max(map(len, lines)) <= WIDTH, lines


# Of 124 wrong answers: on the faulty line, on another, named, falsely named.
MEASURED = {
    "first": (117, 4, 121, 0),
    "second": (109, 10, 108, 8),
    "third": (102, 4, 100, 12),
    "fourth": (115, 6, 118, 4),
    "fifth": (120, 3, 120, 2),
    "sixth": (118, 3, 121, 1),
    "seventh": (115, 3, 118, 4),
    "eighth": (116, 4, 117, 2),
    "ninth": (112, 5, 114, 3),
    "tenth": (113, 4, 115, 2),
    "eleventh": (115, 2, 118, 2),
    "twelfth": (111, 6, 113, 3),
}
SLACK = 3  # rounding differs between machines, and may decide between two repairs


@pytest.mark.torch
@pytest.mark.parametrize("which", MEASURED)
def test_no_set_is_located_worse_than_it_was_measured(which):
    found = list(outcomes(which))
    assert [each.sample.name for each in found if (each.report.status == "passed") == bool(each.sample.slips)] == []
    wrong = [each for each in found if each.sample.slips]
    lines, kinds = Counter(each.line for each in wrong), Counter(each.kind for each in wrong)
    faulty, other, named, false = MEASURED[which]
    assert lines["faulty"] >= faulty - SLACK and lines["other"] <= other + SLACK, lines
    assert kinds["named"] >= named - SLACK and kinds["false"] <= false + SLACK, kinds
