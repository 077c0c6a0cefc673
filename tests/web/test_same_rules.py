"""The site and the commands, on one gradebook."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from grader.cli import gradebook
from grader.course.course import Course
from grader.gradebook import tables
from grader.gradebook.submissions import Work
from grader.model.source import Part, Source
from grader.web import accounts, repeated_forms
from tests.batch.conftest import small  # noqa: F401
from tests.web.test_staff import download, grades, rows_of

COURSE = """
title: A term
policy: {timezone: UTC, percent_per_day: 10, slip_days: 2}
assignments:
  - {id: one, title: One, exercises: [double], due: 2020-01-15}
  - {id: two, title: Two, exercises: [triple], due: 2020-01-15}
  - {id: free, title: Free, exercises: [mul-backward]}
"""
EXPORT = "Student,ID,SIS Login ID,Section,One (11)\r\n" + "".join(
    f'"{x}, Student",{n},student-{x.lower()}@example.org,S1,\r\n' for n, x in enumerate("AB")
)
A = "/staff/students/1"


@pytest.fixture
def folder(small):  # noqa: F811
    (small.folder / "course.yaml").write_text(COURSE)
    return small.folder


@pytest.fixture
def term(open_term, folder):
    return open_term(course=Course(folder)).populate()


@pytest.fixture
def command(tmp_path, folder, monkeypatch):
    """Runs `grader gradebook` in this process, and returns what it printed or why it refused."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GRADER_COURSE", raising=False)

    def run(*words, course=("--course", str(folder))):
        done = CliRunner().invoke(gradebook.command, [*words, "--gradebook", "term.sqlite", *course])
        return done.output + (f"Refused: {done.exception}" if done.exception else "")

    return run


def hand_in(term, exercise, day=15, student=1):
    """A right answer, that day of January."""
    code = f"def backward(d, x): return ({2 if exercise == 'double' else 3} * d,)"
    work = Work(student, exercise, Source("a.py", (Part(code),)), datetime(2020, 1, day, tzinfo=UTC))
    term.background.enqueue(term.rules.hand_in(work))


def count(term, table):
    with term.book.reading() as db:
        return len(db.execute(table.select()).all())


def test_the_commands_give_the_sites_marks_or_ask_for_its_course(term, command, tmp_path):
    hand_in(term, "double", day=16), hand_in(term, "triple", day=17), term.stored()
    assert "Name it with --course" in command("grades", "-o", "all.csv", course=())
    command("grades", "-o", "all.csv")
    row = rows_of((tmp_path / "all.csv").read_bytes())[0]
    assert row == grades(term)["Student A"]
    assert (row["total"], row["slip_days"], row["needs_regrade"]) == ("4.7", "2", "")


def test_an_edited_exercise_needs_a_regrade_everywhere_until_it_has_one(term, open_term, folder, command, tmp_path):
    hand_in(term, "double"), hand_in(term, "triple"), hand_in(term, "double", student=2), term.stored()
    term.rules.override(2, "double", "1.5", "staff", "an appeal")
    (folder / "triple/prompt.md").write_text("Wording outdates nothing.")
    (spec := folder / "double/exercise.yaml").write_text(spec.read_text().replace("dx: 2", "dx: 1"))
    term.background.close()
    site = open_term(course=Course(folder))
    site.assistant = staff = site.visitor(term.instructor.token)
    (tmp_path / "export.csv").write_text(EXPORT)

    def said():
        pages = [staff.get(path).text for path in ("/staff/marks", "/staff/marks?assignment=one&search=student-a", A)]
        filled = staff.post("/staff/lms", file=("export.csv", EXPORT.encode()), assignment="one")
        export = command("export", "export.csv", "--assignment", "one", "-o", "upload.csv")
        texts = [*pages, filled.text, export, command("grades", "-o", "all.csv"), command("show", "#1")]
        cells = [row["One (11)"] for row in rows_of(download(filled))]
        return (
            {"needs a regrade" in text.lower() for text in texts},
            cells,
            [r["needs_regrade"] for r in grades(site).values()],
        )

    assert said() == ({True}, ["", "1.5"], ["double", ""])
    assert "Needs a regrade" in staff.get("/staff").text
    staff.post("/staff/regrade")
    while "data-live" in (page := staff.get("/staff/regrade").text):
        time.sleep(0.05)
    assert "1 mark would change" in page and "overridden" in page
    seen = {"preview": re.search(r'name="preview" value="(\w+)"', page)[1], "once": "a"}
    assert [staff.post("/staff/regrade/apply", **seen).status_code for _ in range(2)] == [303, 303]
    assert said() == ({False}, ["1", "1.5"], ["", ""])


def test_queued_work_is_waiting_and_no_failure(term, command, tmp_path, monkeypatch):
    monkeypatch.setattr(term.background, "enqueue", lambda submission: None)
    hand_in(term, "double")
    command("dashboard", "-o", "class.html")
    for page in (term.assistant.get("/staff").text, (tmp_path / "class.html").read_text()):
        assert "Waiting to be graded" in page and "The grader failed" not in page


def test_a_doubtful_override_is_refused_or_questioned(term, command):
    for mark, reason in (("+1", "with no + or -"), ("", "a number such as"), ("none", "none to lift")):
        reply = term.instructor.post(f"{A}/overrides", exercise="double", score=mark, why="because")
        assert reply.status_code == 400 and reason in reply.text
        assert reason in command("override", "#1", "double", mark, "--why", "because")
    question = term.instructor.post(f"{A}/overrides", exercise="double", score="35", why="because").text
    assert "35 is more than the 2 points" in question and count(term, tables.overrides) == 0
    term.instructor.post(f"{A}/overrides", bonus="", **dict(re.findall(r'name="(\w+)" value="(\w+)"', question)))
    assert "Warning: 35 is more than the 2 points" in command("override", "#2", "double", "35", "--why", "because")
    assert [row["double"] for row in grades(term).values()] == ["35", "35"]


def test_an_extension_must_have_an_effect_and_can_be_lifted(term, command):
    for assignment, due, reason in (
        ("one", "2020-01-15", "no effect"),
        ("free", "2030-01-01", "no effect"),
        ("one", "none", "none to lift"),
    ):
        reply = term.instructor.post(f"{A}/extensions", assignment=assignment, due=due, why="because")
        assert reply.status_code == 400 and reason in reply.text
        assert reason in command("extend", "#1", assignment, due, "--why", "because")
    assert count(term, tables.extensions) == 0
    hand_in(term, "double", day=22), term.stored()
    for lift in (
        lambda: term.instructor.post(f"{A}/extensions", assignment="one", lift="", why="a slip"),
        lambda: command("extend", "#1", "one", "none", "--why", "a slip"),
    ):
        command("extend", "#1", "one", "2020-02-01", "--why", "ill")
        assert grades(term)["Student A"]["double"] == "2"
        lift()
        assert grades(term)["Student A"]["double"] == "1"
    assert command("show", "#1").count("extension lifted") == term.assistant.get(A).text.count("one is lifted") == 2


def test_an_export_is_not_filled_until_the_assignment_is_chosen(term):
    term.rules.override(1, "double", "1", "staff", "on paper")
    reply = term.instructor.post("/staff/lms", file=("export.csv", EXPORT.encode()), assignment="")
    assert reply.status_code == 400 and "Choose the assignment" in reply.text
    assert (
        "Filled in 1 mark" in term.instructor.post("/staff/lms", file=("e.csv", EXPORT.encode()), assignment="*").text
    )


def test_a_form_that_is_sent_again_is_done_once(term, monkeypatch):
    def token():
        return re.search(r'name="once" value="(\w+)"', term.instructor.get(A).text)[1]

    def link(once):
        return rows_of(download(term.instructor.post(f"{A}/link", once=once)))[0]["link"]

    first = link(earlier := token())
    assert link(earlier) == first and term.visitor(first)
    second = link(once := token())
    assert second != first
    monkeypatch.setattr(
        repeated_forms.time, "monotonic", lambda now=time.monotonic: now() + repeated_forms.KEPT_FOR + 1
    )
    for spent in (once, earlier):
        assert "done then" in term.instructor.post(f"{A}/link", once=spent).text
    assert term.visitor(second)


def test_a_second_click_waits_for_the_first(term, monkeypatch):
    add, entered = accounts.add_staff, threading.Semaphore(0)
    form = {"csrf": term.instructor.csrf(), "once": "a", "name": "Assistant B", "role": "assistant"}
    monkeypatch.setattr(repeated_forms, "me", lambda me=repeated_forms.me: entered.release() or me())
    monkeypatch.setattr(
        accounts, "add_staff", lambda *given: all(entered.acquire(timeout=30) for _ in "ab") and add(*given)
    )
    with ThreadPoolExecutor(2) as threads:
        one, two = threads.map(lambda _: term.instructor.client.post("/staff/team", data=form), range(2))
    assert one.status_code == two.status_code == 200 and download(one) == download(two)
