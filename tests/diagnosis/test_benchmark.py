from collections import Counter

import pytest

from benchmarks.diagnosis.run import SETS, graded, outcome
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
