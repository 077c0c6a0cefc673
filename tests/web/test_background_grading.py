import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from grader.gradebook import results, submissions
from grader.grading import grader_fault
from grader.web import background_grading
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


def test_a_busy_site_gives_the_mark_first_and_the_line_later(term, monkeypatch):
    def result():
        return term.student.api("attempts/1").json["report"]["exercises"][0]

    locate, gate = term.marker._locate, threading.Event()
    monkeypatch.setattr(term.marker, "_is_busy", lambda: True)
    monkeypatch.setattr(term.marker, "_locate", lambda *work: gate.wait(60) and locate(*work))
    try:
        term.student.submit(WRONG)
        term.stored()
        first = result()
    finally:
        gate.set()
    assert (first["score"], first["findings"][0]["line"], first["notes"]) == (3, None, [background_grading.LINE_LATER])
    deadline = time.monotonic() + 60
    while (later := result()) == first and time.monotonic() < deadline:
        time.sleep(0.05)
    assert (later["score"], later["findings"][0]["line"], later["notes"]) == (3, 3, [])


def test_only_so_many_requests_wait_for_a_result(term, monkeypatch):
    monkeypatch.setattr(background_grading, "MAX_WAIT", 60)
    gate, key = threading.Event(), term.rules.key
    monkeypatch.setattr(term.rules, "key", lambda exercise: gate.wait() and key(exercise))
    term.student.submit(RIGHT)
    with ThreadPoolExecutor(background_grading.MAX_WAITERS + 5) as threads:
        waits = [threads.submit(term.marker.wait_briefly, 1) for _ in range(background_grading.MAX_WAITERS + 5)]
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
