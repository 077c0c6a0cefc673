"""Questions that people mark, on the site."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from grader.course.course import Course
from grader.gradebook import tables
from grader.gradebook.submissions import Work
from grader.model.people import Person
from grader.model.source import Part, Source
from grader.term import Term, questions
from grader.web.intake import RECEIVED
from tests.batch.conftest import small  # noqa: F401
from tests.postgres import location, postgres_url  # noqa: F401
from tests.web.stage import QUESTIONS
from tests.web.test_same_rules import EXPORT, count, hand_in
from tests.web.test_staff import download, grades, rows_of

WHY = "/staff/questions/why"


@pytest.fixture
def folder(small):  # noqa: F811
    (small.folder / "course.yaml").write_text(QUESTIONS)
    return small.folder


@pytest.fixture
def term(open_term, folder):
    return open_term(course=Course(folder)).populate()


def fields(page):
    return dict(re.findall(r'name="(base|agreed|seen|once|after)" value="(\w*)"', page.text))


def write(visitor, text, day=15, page=None, question="why"):
    form = fields(page or visitor.get(f"/questions/{question}")) | {"csrf": visitor.csrf(), "text": text}
    moment = {RECEIVED: datetime(2020, 1, day, tzinfo=UTC)}
    return visitor.client.post(f"/questions/{question}", data=form, environ_overrides=moment)


def take(visitor, question="why"):
    return visitor.get(visitor.post(f"/staff/questions/{question}/next").location)


def mark(visitor, page, *items, **more):
    return visitor.post(page.request.path, **fields(page), item=list(items), **more)


def column(term, name):
    return [row[name] for row in grades(term).values()]


def test_a_mark_is_incomplete_until_given_and_hidden_until_released(term):
    def uploaded():
        filled = term.instructor.post("/staff/lms", file=("export.csv", EXPORT.encode()), assignment="one")
        return rows_of(download(filled))[0]["One (11)"], filled.text

    def seen():
        return "".join(term.student.get(each).text for each in ("/", "/questions/why", "/exercises/double"))

    def changed():
        nonlocal latest
        whose, latest = term.rules.changed_since(latest)
        return whose

    latest = 0
    hand_in(term, "double"), term.stored(), write(term.student, "<b>Two</b> paths", day=16)
    assert column(term, "total") == ["", ""] and column(term, "flags")[0] == "unmarked (why), unmarked (style)"
    assert "Incomplete (1)" in term.assistant.get("/staff/marks").text and "so far" in seen()
    assert uploaded()[0] == "" and "until why and style are marked: 1 student" in uploaded()[1]
    assert "All work is graded" in term.assistant.get("/staff").text
    before, page = re.sub('(value|nonce|changes-in)="[^"]+"', "", seen()), take(term.assistant)
    assert "&lt;b&gt;Two" in page.text and changed() == [1]

    assert mark(term.assistant, page, comment="Kept").status_code == 422 and column(term, "why") == ["", ""]
    assert [mark(term.assistant, page, "paths", extra="0,25", comment="<i>Good").status_code for _ in "ab"] == [303] * 2
    assert count(term, tables.rubric_marks) == 1 and changed() == [1]
    page = take(term.assistant, "style")
    assert "def backward" in page.text
    mark(term.assistant, page, "names")
    assert [column(term, each)[0] for each in ("why", "style", "total", "raw_total")] == [
        "2.925",
        "1.5",
        "6.425",
        "6.75",
    ]
    why = term.rules.marks(term.rules.record(1))["why"]
    assert why.unreleased and not why.incomplete and column(term, "unreleased") == ["why, style", ""]
    assert re.sub('(value|nonce|changes-in)="[^"]+"', "", seen()) == before and uploaded()[0] == "" and changed() == [1]

    term.instructor.post(f"{WHY}/release"), term.instructor.post("/staff/questions/style/release")
    assert all(each in seen() for each in ("+3: Names both paths", "&lt;i&gt;Good", "<b>2.92</b>"))
    assert uploaded()[0] == "6.42" and changed() == [1]
    reply = term.instructor.post(f"{WHY}/rubric", item="paths", says="Names both paths", points="2")
    assert "moved the mark of 1 answer" in term.instructor.get(reply.location).text
    assert column(term, "why")[0] == "2.025" and changed() == [1]
    assert "is in 1 mark" in term.instructor.post(f"{WHY}/rubric", item="paths", remove="").text
    assert "can no longer be changed" in write(term.student, "Copied from the rubric").text
    term.instructor.post(f"{WHY}/hide")
    assert "Names both paths" not in seen()


def test_no_two_people_take_one_answer_or_replace_a_mark_unseen(open_term, folder, location, monkeypatch):  # noqa: F811
    term = open_term(location, Course(folder)).populate()
    write(term.student, "One"), write(term.other, "Two")
    with ThreadPoolExecutor(4) as threads:
        taken = list(threads.map(lambda who: term.rules.questions.take_next("why", who), "abcd"))
    assert sorted(taken, key=str) == [1, 2, None, None]
    assert "Nothing was free" in take(term.assistant).text
    for module in (questions, questions.rubrics):
        monkeypatch.setattr(module, "now", lambda: datetime.now(UTC) + questions.HELD_FOR)
    mine, theirs, stale = take(term.assistant), take(term.instructor), term.instructor.get(f"{WHY}/1")
    assert [each.request.path for each in (mine, take(term.assistant), theirs)] == [f"{WHY}/1", f"{WHY}/1", f"{WHY}/2"]
    assert "Sample assistant is marking" in mark(term.instructor, stale, "example").text
    mark(term.assistant, mine, "paths")
    refusal = mark(term.instructor, stale, "example", comment="Not lost")
    assert refusal.status_code == 409 and "Not lost" in refusal.text and column(term, "why") == ["3", ""]
    mark(term.instructor, refusal, "example")
    assert column(term, "why") == ["1", ""]


def test_a_new_answer_is_marked_again_and_a_mark_follows_groups_merges_and_drops(term):
    write(term.student, "First")
    page = take(term.assistant)
    mark(term.assistant, page, "paths")
    write(term.student, "First", day=20)
    assert column(term, "why") == ["3", ""]
    question = write(term.student, "Second", day=17)
    assert question.status_code == 409 and column(term, "why") == ["3", ""]
    write(term.student, "Second", day=17, page=question)
    assert column(term, "total") == ["", ""] and "does not count" in term.assistant.get(page.request.path).text
    term.rules.groups.place({1: "Pair", 2: "Pair"}, ["one"])
    page = take(term.assistant)
    assert "An earlier answer got 3 / 4" in page.text and "0 of 1 answer marked" in page.text
    mark(term.assistant, page, "paths", "example")
    assert column(term, "why") == ["3.2", "3.2"]
    term.rules.roster.drop(1)
    assert column(term, "why") == ["3.2"] and term.rules.questions.answers("why")[0].names == "Student B"
    term.rules.groups.place({2: ""}, ["one"])
    assert term.rules.questions.answers("why") == []
    term.rules.roster.merge(2, 1, apply=True)
    assert column(term, "why") == ["3.2"]


def test_a_stale_tab_loses_no_text_and_an_unreleased_question_does_not_exist(term):
    stale = term.student.get("/questions/views")
    assert term.student.post("/questions/views/draft", base="0", text="On a phone", script="").json == {"version": 1}
    refusal = write(term.student, "On a laptop", page=stale, question="views")
    assert refusal.status_code == 409 and "On a phone" in refusal.text and "On a laptop" in refusal.text
    assert write(term.student, "On a laptop", page=refusal, question="views").status_code == 303
    assert write(term.student, " ", question="views").status_code == 422 and count(term, tables.submissions) == 1
    assert term.student.get("/questions/secret").status_code == 404 and "Secret" not in term.student.get("/").text
    paths = ("", "?assignment=essay", "/marks?assignment=essay", "/students/1", "/questions", "/questions/views")
    assert {term.assistant.get(f"/staff{each}").status_code for each in paths} == {200}
    assert {term.student.get(each).status_code for each in ("/exercises/why", "/attempts/1")} == {404}


def test_of_two_edits_to_an_item_the_later_holds_and_a_lost_item_is_no_zero(term, folder):
    def after_editing(old, new):
        (folder / "course.yaml").write_text((folder / "course.yaml").read_text().replace(old, new))
        latest = term.rules.changed_since(0)[1]
        edited = Term(term.book, Course(folder))
        assert edited.changed_since(latest)[0] == [1]
        return edited.marks(edited.record(1))["why"]

    write(term.student, "Text"), mark(term.assistant, take(term.assistant), "paths", "example")
    term.rules.questions.edit("why", "paths", None, 1, "staff")
    assert after_editing("example, points: 1", "example, points: 0.5").score == 1.5
    assert after_editing("paths, points: 3", "paths, points: 2").score == 2.5
    assert after_editing("id: paths", "id: routes").incomplete


def test_slip_days_go_to_a_late_answer_whatever_it_earns(open_term, folder):
    (folder / "course.yaml").write_text(QUESTIONS.replace("10}", "10, slip_days: 1}", 1))
    term = open_term(course=Course(folder)).populate()
    late = datetime(2020, 1, 17, tzinfo=UTC)
    term.rules.hand_in(Work(1, "why", Source("why.md", (Part("Text"),)), late, written=True))
    assert "You have 0 of 1 slip day" in html.unescape(term.student.get("/").text)
    mark(term.assistant, take(term.assistant), extra="0")
    assert (column(term, "why"), column(term, "slip_days")) == (["0", ""], ["1", ""])


def test_a_merge_says_which_mark_the_double_had_only_through_their_group(term):
    (third,) = term.rules.roster.take([Person("Student C", ())])
    term.rules.groups.place({1: "Pair", 2: "Pair", third.id: "Alone"}, ["one"])
    write(term.student, "Text"), mark(term.assistant, take(term.assistant), "paths")
    assert [each.described() for each in term.rules.roster.merge(third.id, 2, True)] == ["Student B (#2), why: 3 -> -"]
