import base64
import csv
import io
import re
import time

from grader.course.course import BUNDLED, Course
from grader.gradebook import enrolment, tables
from grader.model.people import Person
from grader.term.exports import grade_rows
from grader.web import accounts, dashboard
from grader.web.sheets import as_csv
from tests.postgres import location, postgres_url  # noqa: F401
from tests.web.stage import LIMITED, OPEN, RIGHT, WRONG

ROSTER = b"Class list\r\n\r\nName;E-mail\r\nStudent A;student-a@example.org\r\n=Student C;student-c@example.org\r\n"


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def download(page):
    return base64.b64decode(re.search(r'base64,([^"]+)"', page.text)[1])


def grades(term, **query):
    return {row["name"]: row for row in rows_of(term.assistant.get("/staff/grades.csv", query_string=query).data)}


def upload(term, sheet, path="/staff/students", **fields):
    """The page that previews it."""
    return term.instructor.get(term.instructor.post(path, file=("class.csv", sheet), **fields).location)


def agree(term, preview, **choices):
    """Sends the preview's form, with the boxes that were ticked."""
    fields = dict(re.findall(r'name="(once|preview)" value="(\w+)"', preview.text))
    ticked = {"same": re.findall(r'name="same" value="(\d+)" checked', preview.text)}
    return term.instructor.post(preview.request.path, **fields | ticked | choices)


def test_a_roster_gives_links_to_the_new_students_only(open_term, location):  # noqa: F811
    term = open_term(location).populate()
    assert agree(term, upload(term, ROSTER)).status_code == 303
    (row,) = rows_of(download(term.instructor.post("/staff/links")))
    assert (row["name"], row["email"]) == ("'=Student C", "student-c@example.org")
    assert "Nobody is waiting" in term.instructor.post("/staff/links").text
    term.instructor.post("/staff/students/2/revoke")
    (again,) = rows_of(download(term.instructor.post("/staff/links", replace="on")))  # neither used nor revoked
    assert term.visitor().post("/sign-in", link=row["link"]).status_code == 401
    assert "Student C" in term.visitor(again["link"]).get("/").text and term.student.get("/").status_code == 200


def test_a_bad_roster_names_the_file_and_the_cause(term):
    reply = term.instructor.post("/staff/students", file=("../class.csv", b"name,email\n"))
    assert reply.status_code == 400 and ">class.csv lists no students" in reply.text


def test_two_students_who_become_one_keep_their_work_and_are_revoked_together(term):
    with term.book.writing() as db:
        (double,) = enrolment.enrol(db, [Person("A. Sample", (("login", "asample"),))])
        (token,) = accounts.issue_to_students(db, [double.id])
    (visitor := term.visitor(token)).submit(RIGHT)
    preview = upload(term, b"name,email,login\nStudent A,student-a@example.org,asample")
    assert "merged with A. Sample" in preview.text
    agree(term, preview)
    assert visitor.get("/attempts/1").status_code == term.student.get("/attempts/1").status_code == 200
    term.instructor.post("/staff/students/1/revoke")
    assert visitor.get("/").location == term.student.get("/").location == "/sign-in"


def test_an_assistant_is_added_comments_and_is_revoked(term):
    term.student.submit(WRONG)
    (row,) = rows_of(download(term.instructor.post("/staff/team", name="Assistant B", role="assistant")))
    (assistant := term.visitor(row["link"])).post("/attempts/1/comments", text="Look at the shapes.")
    assert "Staff have commented" in term.student.get("/").text
    assert re.search(r"Assistant B.*Look at the shapes", term.student.get(f"/exercises/{OPEN}").text)
    assert assistant.post("/attempts/1/comments", text=" ").status_code == 400
    assert term.instructor.post("/staff/team", name="assistant b", role="assistant").status_code == 400
    assert term.instructor.post("/staff/team/4/revoke").status_code == 400  # their own
    term.instructor.post("/staff/team/5/revoke")
    assert assistant.get("/staff").location == "/sign-in"


def test_an_extension_and_an_override_change_the_mark(open_term, location, site_course):  # noqa: F811
    term = open_term(location).populate()
    term.student.submit(site_course.recipe(LIMITED).answer, LIMITED)
    (stored,) = term.stored()
    assert grades(term)["Student A"][LIMITED] == "0"
    term.instructor.post("/staff/students/1/extensions", assignment="scalars", due="2998-01-01T12:00", why="private")
    assert float(grades(term)["Student A"][LIMITED]) == stored.score > 0
    term.instructor.post("/staff/students/1/overrides", exercise=LIMITED, score="1.5", why="private")
    assert grades(term, assignment="scalars")["Student A"]["total"] == "1.5"
    home = term.student.get("/").text
    assert "Due 2998-01-01 12:00 CET" in home and "Set by staff" in home and "private" not in home
    term.instructor.post("/staff/students/1/overrides", exercise=LIMITED, lift="", why="a slip")
    assert float(grades(term)["Student A"][LIMITED]) == stored.score
    assert term.assistant.get("/staff/students/1").text.count("Sample instructor") == 3


def test_a_decision_that_makes_no_sense_is_refused(term):
    for change in ({"score": "nan"}, {"score": "-1"}, {"score": "many"}, {"why": " "}, {"exercise": ""}):
        form = {"exercise": OPEN, "score": "1", "why": "because"} | change
        assert term.instructor.post("/staff/students/1/overrides", **form).status_code == 400
    for due in ("", "01/02/2030", "0001-01-01T00:00", "9999-12-31T23:59-12:00"):
        reply = term.instructor.post("/staff/students/1/extensions", assignment="arrays", due=due, why="because")
        assert reply.status_code == 400


def test_the_dashboard_follows_the_class(open_term, location, monkeypatch):  # noqa: F811
    monkeypatch.setattr(dashboard, "REST", 0)
    term = open_term(location).populate()
    assert "No work yet" in term.assistant.get("/staff").text
    term.student.submit(WRONG), term.stored()
    page = term.assistant.get("/staff?assignment=arrays").text
    assert "misplaced-transpose" in page and 'href="/staff/students/1"' in page and "Sign out" in page
    assert 'For example, <a href="/attempts/1">Student A</a>' in page
    term.student.submit(RIGHT), term.stored()
    assert "misplaced-transpose" not in term.assistant.get("/staff?assignment=arrays").text


def test_an_lms_export_comes_back_with_the_marks(term):
    term.student.submit(WRONG), term.stored()
    export = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Arrays (11)\r\n    Points Possible,,,,,12\r\n"
        '"A, Student",1001,,student-a@example.org,S1,{}\r\n"B, Student",1002,,student-b@example.org,S1,\r\n'
    )
    page = term.instructor.post("/staff/lms", file=("export.csv", export.format("").encode()), assignment="arrays")
    assert download(page) == export.format("6").encode() and "were scaled" in page.text


def test_a_regrade_changes_nothing_until_the_preview_that_was_seen_is_applied(open_term, tmp_path):
    before = open_term().populate()
    before.student.submit(WRONG), before.stored(), before.background.close()
    (folder := tmp_path / "fixed" / OPEN).mkdir(parents=True)
    (folder.parent / "course.yaml").write_text("title: Fixed")
    for file in (BUNDLED / OPEN).glob("*.*"):
        (folder / file.name).write_text(
            file.read_text().replace("../..", str(BUNDLED.parent)).replace("dx: 2", "dx: 4")
        )
    term = open_term(course=Course(folder.parent))
    term.assistant = instructor = term.visitor(before.instructor.token)

    instructor.post("/staff/regrade", exercise=OPEN)
    while "data-live" in (page := instructor.get("/staff/regrade").text):
        time.sleep(0.2)
    assert "1 mark would change" in page and grades(term)["Student A"][OPEN] == "3"
    assert instructor.post("/staff/regrade/apply", preview="another").status_code == 409
    instructor.post("/staff/regrade/apply", preview=re.search(r'name="preview" value="(\w+)"', page)[1])
    assert grades(term)["Student A"][OPEN] == "5"


def test_an_instructor_can_force_a_regrade_of_unchanged_work(term):
    term.student.submit(WRONG), term.stored()
    with term.book.writing() as db:
        db.execute(tables.results.update().values(status="timeout", score=0))
    for form, said in (({}, "nothing to apply"), ({"force": "on"}, "1 mark would change")):
        term.instructor.post("/staff/regrade", exercise=OPEN, **form)
        while "data-live" in (page := term.instructor.get("/staff/regrade").text):
            time.sleep(0.05)
        assert said in page


def test_the_sites_sheet_is_the_commands(term):
    term.student.submit(WRONG), term.stored()
    expected = as_csv(grade_rows(term.rules, term.rules.exercises()))
    assert term.assistant.get("/staff/grades.csv").data == expected
