import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from grader.gradebook import results, submissions
from grader.grading import grader_fault
from grader.web import background_grading
from grader.web.feedback import LINE_LATER
from tests.web.stage import OPEN, RIGHT, WRONG


@pytest.mark.slow
def test_endless_loops_do_not_hold_up_another_student(term):
    term.rules.key(OPEN)
    for number in range(3):
        term.student.submit(f"def linear_backward(*a):\n    while {number + 1}: pass")
    term.other.submit(RIGHT)
    while not (report := term.other.api("attempts/4").json["report"]):
        pass
    with term.book.reading() as db:
        assert report["score"] == 6 and len(submissions.pending(db)) >= 2


def outline(report):
    result = report and report["exercises"][0]
    return result and (result["score"], result["findings"][0]["line"], result["notes"])


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_mark_comes_first_and_only_a_quiet_site_makes_the_api_wait_for_the_line(term, monkeypatch, is_calm):
    def report():
        return term.student.api("attempts/1").json["report"]

    locate, began, gate = term.background._locate, threading.Event(), threading.Event()
    monkeypatch.setattr(background_grading, "MAX_WAIT", 0.01)
    monkeypatch.setattr(term.background._queue, "is_calm", lambda: is_calm)
    monkeypatch.setattr(term.background, "_locate", lambda *work: (began.set(), gate.wait(60), locate(*work)))
    try:
        term.student.submit(WRONG)
        assert began.wait(60)
        page, first = term.student.get(f"/exercises/{OPEN}").text, report()
    finally:
        gate.set()
    assert "Your mark: <b>3</b>" in page and LINE_LATER in page and 'id="pending"' in page
    assert outline(first) == (None if is_calm else (3, None, [LINE_LATER]))
    term.stored()
    assert outline(report()) == (3, 3, [])


def test_runs_and_searches_leave_a_worker_for_work_that_is_handed_in(term, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(term.app.extensions["site"].trials, "_run", lambda *work: gate.wait(60))
    try:
        term.student.type(RIGHT, press="run"), term.other.type(RIGHT, press="run")
        term.student.submit(WRONG)
        while not (report := term.student.api("attempts/1").json["report"]):
            pass
        assert outline(report) == (3, None, [LINE_LATER])
    finally:
        gate.set()


def test_only_so_many_requests_wait_for_a_result(term, monkeypatch):
    monkeypatch.setattr(background_grading, "MAX_WAIT", 60)
    gate, key = threading.Event(), term.rules.key
    monkeypatch.setattr(term.rules, "key", lambda *asked: gate.wait() and key(*asked))
    term.student.submit(RIGHT)
    with ThreadPoolExecutor(background_grading.MAX_WAITERS + 5) as threads:
        waits = [threads.submit(term.background.wait_briefly, 1) for _ in range(background_grading.MAX_WAITERS + 5)]
        try:
            returned = as_completed(waits, 30)
            [next(returned) for _ in range(5)]
            assert sum(each.done() for each in waits) == 5
            monkeypatch.setattr(background_grading, "ASKS_A_SECOND", 0.5)
            assert term.student.api("attempts/1").json["ask_again_in"] == 2
            assert "Received, and being graded" in term.student.get(f"/exercises/{OPEN}?attempt=1").text
        finally:
            gate.set()


def test_a_fault_of_ours_or_a_failed_save_is_tried_again(open_term, monkeypatch, site_course, caplog):
    monkeypatch.setattr(background_grading, "SWEEP_EVERY", 0.05)
    term, save, saves = open_term().populate(), results.save, []

    def unlucky(db, finished):
        saves.append(finished)
        ((submission_id, graded),) = finished
        if len(saves) == 1:
            raise OSError("the disk is full")
        fault = graded._replace(report=grader_fault(site_course.exercise(OPEN), "a worker died"))
        save(db, [(submission_id, fault if len(saves) == 2 else graded)])

    monkeypatch.setattr(results, "save", unlucky)
    term.student.submit(RIGHT)
    assert [each.score for each in term.stored()] == [6] and len(saves) == 3 and "the disk is full" in caplog.text
