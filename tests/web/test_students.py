import html
import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from werkzeug.exceptions import TooManyRequests

from grader.gradebook import submissions, tables
from grader.submission.reading import MAX_CODE
from grader.web import intake, limits
from tests.postgres import location, postgres_url  # noqa: F401
from tests.web.stage import LIMITED, OPEN, RIGHT, WRONG

PAGE = f"/exercises/{OPEN}"


def code_in(page):
    return html.unescape(re.search(r'<textarea id="code-1".*?>\n(.*?)</textarea>', page.text, re.S)[1])


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": each} for each in cells]}).encode()


def test_a_wrong_answer_is_diagnosed_and_a_right_one_gets_full_marks(open_term, location):  # noqa: F811
    term = open_term(location).populate()
    first = term.student.submit(WRONG).location
    term.student.submit(RIGHT)
    assert [(each.status, each.score) for each in term.stored()] == [("failed", 3), ("passed", 6)]
    reopened = term.student.get(first)
    assert '[3, "first-wrong"]' in reopened.text and "<b>3</b> / 6" in reopened.text
    assert code_in(reopened) == RIGHT and "This attempt does not count" in reopened.text
    assert "<b>6</b> / 6 points" in term.student.get("/").text


def test_a_draft_comes_back_as_it_was_typed(open_term, location, site_course):  # noqa: F811
    term, typed = open_term(location).populate(), "\n\tx = '</textarea> &amp; ∂ \x1b \0'  \n\n"
    for code in ("first", typed, ""):
        term.student.type(code.replace("\n", "\r\n"))
        assert code_in(term.student.get(PAGE)) == code
    assert code_in(term.other.get(PAGE)) == site_course.exercise(OPEN).starter and not term.stored()


def test_the_prompt_has_its_mathematics_and_hints_come_one_at_a_time(term, site_course):
    def shown(visitor):
        return visitor.get(PAGE).text.count('<li class="aside"')

    most = len(site_course.exercise(OPEN).hints)
    assert "<math" in term.student.get(PAGE).text
    for taken in range(most + 2):
        assert shown(term.student) == min(taken, most)
        term.student.type("# typed", press="hints")
    assert shown(term.other) == 0 and code_in(term.student.get(PAGE)) == "# typed"


def test_a_notebook_is_marked_at_the_line_in_its_cell(term):
    url = term.student.post(f"{PAGE}/attempts", file=("Untitled.ipynb", notebook("import numpy\n\n", WRONG))).location
    term.stored()
    page = term.student.get(url)
    line = int(re.search(r'(\d+), "first-wrong"', page.text)[1])
    assert code_in(page).split("\n")[line - 1] == "    dW = dout.T @ x"
    assert '<mark data-line="3">    dW = dout.T @ x' in term.student.get("/attempts/1").text


def test_files_as_they_are_really_saved_get_full_marks(term):
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("work/Place_The_Transpose (1).py", RIGHT)
        archive.writestr("work/other.py", "x = 1")
    files = [("work.zip", zipped.getvalue()), ("C:\\me\\a.py", RIGHT.replace("\n", "\r\n").encode("utf-16"))]
    for file in [*files, ("b.txt", ("# café\n" + RIGHT).encode("cp1252"))]:
        term.student.submit(file=file)
    assert [each.score for each in term.stored()] == [6, 6, 6]


def test_what_cannot_be_read_is_refused_and_uses_no_attempt(term):
    for file, cause in [
        (("a.py", b"\x89PNG\0\0\x01"), "not a text file"),
        (("a.ipynb", b"{"), "not a notebook"),
        (("a.zip", b"no zip"), "not a zip"),
        (("a.py", b"#" * (MAX_CODE + 1)), "limit of 1 MB"),
        (("mul_backward.py", RIGHT.encode()), "is named for mul-backward"),
        (("a.py", b" \r\n"), "holds no code"),
        (("a.ipynb", notebook()), "holds no code"),
        (None, "Choose a file"),
    ]:
        reply = term.student.post(f"{PAGE}/attempts", file=file)
        assert reply.status_code == 422 and cause in reply.text
    too_long = {"CONTENT_LENGTH": str(limits.MAX_REQUEST + 1)}
    headers = {"Authorization": f"Bearer {term.student.token}"}
    reply = term.student.client.post(f"/api/v1{PAGE}/attempts", headers=headers, environ_overrides=too_long)
    assert reply.status_code == 413 and "50 MB" in reply.json["error"]
    assert term.student.type("#" * (MAX_CODE + 1)).status_code == 422
    assert term.student.submit("\n").status_code == 422
    assert term.student.api(f"exercises/{OPEN}/attempts", "").status_code == 422
    assert not term.stored()


def test_the_same_work_twice_is_one_attempt(term):
    receipts = [term.student.api(f"exercises/{OPEN}/attempts", code).json for code in (RIGHT, RIGHT, WRONG, RIGHT)]
    assert [each["attempt"] for each in receipts] == [1, 1, 2, 3] and len(term.stored()) == 3


def test_work_that_timed_out_is_one_attempt_too_even_as_the_last(term):
    term.student.submit("x = 1", LIMITED), term.student.submit("x = 2", LIMITED), term.stored()
    with term.book.writing() as db:
        db.execute(tables.results.update().values(status="timeout"))
    assert "so no attempt was used" in term.student.finished(term.student.submit("x = 2", LIMITED))
    assert len(term.stored()) == 2


def test_the_attempt_limit_holds_in_a_race_and_a_refusal_keeps_the_draft(open_term, location):  # noqa: F811
    term = open_term(location).populate()

    def hand_in(number):
        visitor = term.visitor()
        visitor.token = term.student.token
        return visitor.api(f"exercises/{LIMITED}/attempts", f"x = {number}").status_code

    with ThreadPoolExecutor(5) as threads:
        assert sorted(threads.map(hand_in, range(5))) == [200, 200, 409, 409, 409]
    assert "the limit is 2" in term.student.type("# one more", LIMITED, "attempts").text
    page = term.student.get(f"/exercises/{LIMITED}")
    assert code_in(page) == "# one more" and "0 of 2 attempts left" in page.text and len(term.stored()) == 2


def test_too_many_attempts_a_minute_are_told_when_to_retry(term):
    start, headers = datetime.now(UTC), {"Authorization": f"Bearer {term.student.token}"}

    def at(second):
        received = {intake.RECEIVED: start + timedelta(seconds=second)}
        return term.student.client.post(
            f"/api/v1{PAGE}/attempts", data=f"x = {second}", headers=headers, environ_overrides=received
        )

    assert {at(second).status_code for second in range(limits.ATTEMPTS_A_MINUTE)} == {200}
    assert at(45).headers["Retry-After"] == "15" and "Try again in 15 seconds" in at(45).json["error"]
    assert at(60).status_code == 200 and term.other.submit(RIGHT).status_code == 303


def test_one_account_cannot_hold_every_thread_or_ask_without_end():
    throttle = limits.Throttle()
    for _ in range(limits.REQUESTS_AT_ONCE):
        throttle.begin(1)
    with pytest.raises(TooManyRequests, match="at once"):
        throttle.begin(1)
    for _ in range(limits.REQUESTS_A_MINUTE):
        throttle.begin(2), throttle.end(2)
    with pytest.raises(TooManyRequests, match="requests a minute"):
        throttle.begin(2)


@pytest.mark.parametrize(("received", "days"), [("2020-01-15 22:59:59", 0), ("2020-01-15 23:00:00", 1)])
def test_the_time_of_receipt_decides_lateness(term, site_course, received, days):
    reply = term.student.client.post(
        f"/api/v1/exercises/{LIMITED}/attempts",
        data=site_course.recipe(LIMITED).answer,
        headers={"Authorization": f"Bearer {term.student.token}"},
        environ_overrides={intake.RECEIVED: datetime.fromisoformat(received + "Z")},
    )
    assert reply.json["days_late"] == days and reply.json["received_at"].endswith("+01:00")
    (stored,) = term.stored()
    page = term.student.get(f"/exercises/{LIMITED}").text
    mark = f"{stored.score * (1 - days / 10):g}"
    assert f"Your mark: <b>{mark}</b>" in page and "it can lower your mark" in page
    assert re.findall(r"counts as <b>(\S+)", page + term.student.get("/attempts/1").text) == [mark] * (2 + days)


def test_a_failed_write_is_not_acknowledged(term, monkeypatch):
    term.student.api("course")
    monkeypatch.setattr(submissions, "add", lambda db, work: db.exec_driver_sql("INSERT INTO lost VALUES (1)"))
    reply = term.student.api(f"exercises/{OPEN}/attempts", RIGHT)
    assert reply.status_code == 503 and reply.headers["Retry-After"] and "sqlite" not in reply.text


def test_odd_addresses_are_not_found(term):
    for path in (
        f"/attempts/{10**30}",
        "/attempts/٣",
        f"{PAGE}?attempt=²",
        f"{PAGE}?attempt={10**30}",
        "/exercises/%00",
    ):
        assert term.student.get(path).status_code == 404
