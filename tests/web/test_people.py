"""The roster, groups and the Marks page, on the site."""

import codecs
import re
from datetime import UTC, datetime

import pytest

from grader.gradebook.submissions import Work
from grader.model.source import Part, Source
from grader.term import NoAttemptsLeft, student_reports
from grader.term.class_list import whole_class
from grader.web import dashboard, marks_page
from grader.web.background_grading import BackgroundGrader
from tests.web.stage import LIMITED, OPEN, RIGHT, WRONG
from tests.web.test_staff import agree, download, grades, rows_of, upload

PAIR = b"email,group\nstudent-a@example.org,Pair\nstudent-b@example.org,Pair\n"


def names(page):
    return re.findall(r'<th scope="row"><a href="[^"]+">([^<]+)', page.text)


def test_a_link_goes_to_the_corrected_address_and_the_old_one_stops(term):
    agree(term, upload(term, "name,email\nÉlève C,typo@example.org\n".encode()))
    sheet = download(term.instructor.post("/staff/links"))
    assert sheet.startswith(codecs.BOM_UTF8)
    term.instructor.post("/staff/students/3/details", email="c@example.org")
    assert "Link is for an old address" in term.assistant.get("/staff/students").text
    (new,) = rows_of(download(term.instructor.post("/staff/links")))
    assert (new["name"], new["email"]) == ("Élève C", "c@example.org") and term.visitor(new["link"])
    assert term.visitor().post("/sign-in", link=rows_of(sheet)[0]["link"]).status_code == 401


def test_only_the_latest_preview_is_imported_and_only_once(term):
    old, new = (upload(term, f"name\nStudent {each}\n".encode()) for each in "CD")
    assert [agree(term, each).status_code for each in (old, new, new)] == [409, 303, 303]
    assert list(grades(term)) == ["Student A", "Student B", "Student D"]


@pytest.mark.slow
def test_a_dropped_student_is_in_no_figure_and_comes_back_whole(term, monkeypatch):
    monkeypatch.setattr(dashboard, "REST", 0)
    term.student.submit(WRONG), term.stored()
    pages = ("/staff", "/staff/marks", "/staff/grades.csv")
    assert all("Student A" in term.assistant.get(each).text for each in pages)
    assert [term.instructor.post("/staff/students/1/drop", once="a").status_code for _ in "ab"] == [303, 303]
    assert not any("Student A" in term.assistant.get(each).text for each in pages)
    assert term.student.submit(RIGHT).status_code == term.student.api("course").status_code == 403
    term.instructor.post("/staff/students/1/restore")
    assert term.student.get("/").status_code == 200 and grades(term)["Student A"][OPEN] == "3"
    assert "1 mark would change" in term.instructor.get("/staff/students/2/merge?double=1").text
    assert len(grades(term)) == 2
    term.instructor.post("/staff/students/2/merge", double="1")
    assert {name: row[OPEN] for name, row in grades(term).items()} == {"Student B": "3"}


def test_a_group_shares_its_marks_attempts_and_deadline_but_no_override(term, site_course):
    def hand_in(student, code):
        work = Work(student, LIMITED, Source("a.py", (Part(code),)), datetime(2020, 1, 17, 12, tzinfo=UTC))
        term.background.enqueue(term.rules.hand_in(work))

    def marks():
        return [row[LIMITED] for row in grades(term).values()]

    hand_in(1, right := site_course.recipe(LIMITED).answer), term.stored()
    preview = upload(term, PAIR, "/staff/groups", assignment="scalars")
    assert "1 mark would change" in preview.text and marks() == ["3.2", ""]
    agree(term, preview)
    assert marks() == ["3.2", "3.2"] and "Scalars: 1 group" in term.assistant.get("/staff/groups").text
    assert term.rules.may_see(2, term.stored()[0])
    entries = map(student_reports.entry, student_reports.details(term.rules, whole_class(term.rules, [LIMITED])))
    assert len({each.groups[LIMITED] for each in entries}) == 1

    hand_in(2, right), hand_in(2, f"{right}\n# again")
    with pytest.raises(NoAttemptsLeft, match="Your group has"):
        hand_in(1, right)
    assert len(term.stored()) == 2
    term.rules.extend(2, "scalars", "2020-02-01", "staff", "ill"), term.rules.override(2, LIMITED, "1", "staff", "why")
    assert marks() == ["4", "1"]
    term.other.submit(RIGHT)
    assert not term.rules.may_see(1, term.stored()[-1]) and grades(term)["Student A"][OPEN] == ""
    term.rules.roster.drop(2)
    assert marks() == ["4"]


def test_marks_are_searched_sorted_and_paged(term, monkeypatch):
    agree(term, upload(term, "name,email\nZoë,z@example.org\nÉlodie,e@example.org\nŁukasz,l@example.org\n".encode()))
    term.rules.override(3, OPEN, "5", "staff", "on paper"), term.rules.override(1, OPEN, "0", "staff", "on paper")

    def shown(**query):
        return names(term.assistant.get("/staff/marks", query_string=query))

    assert shown(sort="-total")[0] == "Zoë"
    term.rules.override(2, OPEN, "6", "staff", "a slip")
    assert shown(sort="-total")[0] == "Student B"
    term.rules.override(2, OPEN, "none", "staff", "a slip")
    assert shown() == shown(sort="nonsense", page="x") == ["Élodie", "Łukasz", "Student A", "Student B", "Zoë"]
    assert shown(sort="-total")[:2] == ["Zoë", "Student A"] and shown(sort="0")[:2] == ["Student A", "Zoë"]
    assert shown(search="ELO") == ["Élodie"] and shown(search="student-b@") == ["Student B"]
    assert shown(show="not-started") == ["Élodie", "Łukasz", "Student B"]
    assert len(shown(show="not-started", assignment="scalars")) == 5
    monkeypatch.setattr(marks_page, "A_PAGE", 2)
    assert shown(page=3) == ["Zoë"]
    assert re.search(r'id="total"><b>5\s*</b> / 10', term.assistant.get("/staff/students/3").text)


@pytest.mark.slow
def test_a_comment_is_its_authors_to_edit_under_whatever_name(term):
    term.student.submit(WRONG)
    term.instructor.post("/attempts/1/comments", text="A typo")
    assert term.instructor.post("/staff/name", name="sample ASSISTANT").status_code == 400
    term.instructor.post("/staff/name", name="Sample Lecturer")
    assert term.assistant.post("/staff/comments/1", text="Mine now").status_code == 403
    term.instructor.post("/staff/comments/1", text="Look at the shapes")
    page = term.student.get("/attempts/1").text
    assert re.search(r"(?s)Sample Lecturer.*\(edited\).*Look at the shapes", page) and "/staff/" not in page
    term.instructor.post("/staff/comments/1", delete="")
    assert "Look at the shapes" not in term.student.get("/attempts/1").text


@pytest.mark.slow
def test_a_large_terms_dashboard_is_drawn_in_the_background(term, monkeypatch):
    monkeypatch.setattr(dashboard, "FEW_ATTEMPTS", -1)
    with dashboard._one_at_a_time:
        assert "Drawing the dashboard" in term.assistant.get("/staff").text
    with term.app.extensions["dashboards"][None].is_drawing:
        assert "Student A" in term.assistant.get("/staff").text


def test_a_student_opens_a_partners_attempt_only_where_they_are_a_group(term):
    term.rules.groups.place({1: "Pair", 2: "Pair"}, ["arrays"])
    term.student.submit(WRONG), term.student.submit("x = 1", LIMITED), term.stored()
    paths = (f"/exercises/{OPEN}", "/attempts/1", "/attempts/2")
    assert [term.other.get(each).status_code for each in paths] == [200, 200, 404]
    assert term.other.api(f"exercises/{OPEN}/attempts", RIGHT).json["attempt"] == 2
    assert "so no attempt was used" in term.student.finished(term.student.submit(RIGHT))
    assert all("<b>Pair</b>, with Student B." in term.student.get(each).text for each in ("/", paths[0]))
    assert "Pair" not in term.student.get(f"/exercises/{LIMITED}").text


def test_the_dashboard_is_drawn_again_when_a_faulty_line_comes_later(term, monkeypatch):
    monkeypatch.setattr(dashboard, "REST", 0)
    monkeypatch.setattr(term.background, "_locate", lambda *_: None)
    term.student.submit(WRONG)
    (attempt,) = term.stored()
    term.assistant.get("/staff")
    drawn, latest = term.app.extensions["dashboards"][None], term.rules.changed_since(0)[1]
    BackgroundGrader._locate(term.background, attempt, term.background.lane("test"))
    term.assistant.get("/staff")
    assert drawn.change > latest and term.rules.changed_since(latest)[0] == []
