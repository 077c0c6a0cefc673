"""Every route against every role. A route that is missing from WHO fails the first test."""

import re

import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from grader.course.course import BUNDLED, Course
from grader.gradebook import site_tables, submissions
from grader.gradebook.submissions import Work
from grader.gradebook.tables import now
from grader.keys import key_for
from grader.model.source import Part, Source
from grader.web import accounts
from tests.postgres import book, location, postgres_url  # noqa: F401
from tests.web.stage import COURSE, OPEN, RIGHT, SEED, UNRELEASED, WRONG, enrol
from tests.web.test_staff import agree, upload

PRACTISED = "your-own-chain-rule"
OWNER, STUDENTS, STAFF, INSTRUCTOR = {"student"}, {"student", "other"}, {"assistant", "instructor"}, {"instructor"}
EVERYONE = {"stranger"} | STUDENTS | STAFF
FOR_AN_LMS = ("GET /lti/register", "GET /lti/login", "POST /lti/login", "POST /lti/launch")  # see test_lti_launch.py
WHO = {
    "GET /static/<path:filename>": EVERYONE,
    "OPTIONS /static/<path:filename>": EVERYONE,
    "GET /report.css": EVERYONE,
    "GET /sign-in": EVERYONE,
    "POST /sign-in": EVERYONE,
    "GET /": STUDENTS | STAFF,
    "GET /exercises/<exercise_id>": STUDENTS | STAFF,
    "POST /exercises/<exercise_id>/attempts": STUDENTS,
    "POST /exercises/<exercise_id>/draft": STUDENTS,
    "GET /exercises/<exercise_id>/versions": STUDENTS,
    "POST /exercises/<exercise_id>/versions": STUDENTS,
    "POST /exercises/<exercise_id>/restore": STUDENTS,
    "POST /exercises/<exercise_id>/<any(check, run):kind>": STUDENTS,
    "POST /exercises/<exercise_id>/hints": STUDENTS,
    "GET /practice/<exercise_id>": STUDENTS | STAFF,
    "GET /practice/<id:problem>/<exercise_id>": STUDENTS | STAFF,
    "POST /practice/<id:problem>/<exercise_id>/draft": STUDENTS,
    "GET /practice/<id:problem>/<exercise_id>/versions": STUDENTS,
    "POST /practice/<id:problem>/<exercise_id>/versions": STUDENTS,
    "POST /practice/<id:problem>/<exercise_id>/restore": STUDENTS,
    "POST /practice/<id:problem>/<exercise_id>/<any(check, run):kind>": STUDENTS,
    "POST /practice/<id:problem>/<exercise_id>/hints": STUDENTS,
    "GET /attempts/<id:submission_id>": OWNER | STAFF,
    "POST /attempts/<id:submission_id>/comments": STAFF,
    "GET /api/v1/course": STUDENTS,
    "POST /api/v1/exercises/<exercise_id>/attempts": STUDENTS,
    "GET /api/v1/attempts/<id:submission_id>": OWNER,
    "GET /staff": STAFF,
    "GET /staff/students": STAFF,
    "GET /staff/students/<id:student_id>": STAFF,
    "GET /staff/marks": STAFF,
    "GET /staff/grades.csv": STAFF,
    "POST /staff/students": INSTRUCTOR,
    "GET /staff/roster": INSTRUCTOR,
    "POST /staff/roster": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/details": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/drop": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/restore": INSTRUCTOR,
    "GET /staff/students/<id:student_id>/merge": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/merge": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/group": INSTRUCTOR,
    "GET /staff/groups": STAFF,
    "POST /staff/groups": INSTRUCTOR,
    "GET /staff/groups/preview": INSTRUCTOR,
    "POST /staff/groups/preview": INSTRUCTOR,
    "GET /staff/comments/<id:comment_id>": STAFF,
    "POST /staff/comments/<id:comment_id>": STAFF,
    "POST /staff/name": INSTRUCTOR,
    "POST /staff/links": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/link": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/revoke": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/extensions": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/overrides": INSTRUCTOR,
    "GET /staff/team": INSTRUCTOR,
    "POST /staff/team": INSTRUCTOR,
    "POST /staff/team/<id:account_id>/link": INSTRUCTOR,
    "POST /staff/team/<id:account_id>/revoke": INSTRUCTOR,
    "POST /staff/lms": INSTRUCTOR,
    "GET /staff/regrade": INSTRUCTOR,
    "POST /staff/regrade": INSTRUCTOR,
    "POST /staff/regrade/apply": INSTRUCTOR,
    "GET /questions/<question_id>": STUDENTS | STAFF,
    "POST /questions/<question_id>": STUDENTS,
    "POST /questions/<question_id>/draft": STUDENTS,
    "GET /staff/questions": STAFF,
    "GET /staff/questions/<question_id>": STAFF,
    "POST /staff/questions/<question_id>/next": STAFF,
    "GET /staff/questions/<question_id>/<id:submission_id>": STAFF,
    "POST /staff/questions/<question_id>/<id:submission_id>": STAFF,
    "POST /staff/questions/<question_id>/<id:submission_id>/hold": STAFF,
    "POST /staff/questions/<question_id>/rubric": INSTRUCTOR,
    "POST /staff/questions/<question_id>/<any(release, hide):action>": INSTRUCTOR,
    "POST /assignments/<assignment_id>/start": STUDENTS,
    "GET /assignments/<assignment_id>/clock": STUDENTS,
    "GET /staff/exams": STAFF,
    "POST /staff/exams/<assignment_id>/<any(release, hide):action>": INSTRUCTOR,
    "POST /staff/students/<id:student_id>/extra-time": INSTRUCTOR,
    "GET /lti/jwks": EVERYONE,
    "GET /lti/enter": set(),
    **{route: set() for route in FOR_AN_LMS},
    "GET /staff/lti": STAFF,
    "POST /staff/lti/invitations": INSTRUCTOR,
    "POST /staff/lti/platforms": INSTRUCTOR,
    "POST /staff/lti/platforms/<id:number>/remove": INSTRUCTOR,
    "POST /staff/lti/courses/<id:number>/connect": INSTRUCTOR,
    "POST /staff/lti/courses/<id:number>/remove": INSTRUCTOR,
    "POST /staff/lti/columns/<id:number>/remove": INSTRUCTOR,
    "POST /staff/lti/roster": INSTRUCTOR,
    "POST /staff/lti/send": INSTRUCTOR,
    "POST /sign-out": STUDENTS | STAFF,  # last, since it works
}
HOSTILE = "<script>alert(1)</script><img src=x>\u202e"


def routes(app):
    return {f"{method} {rule.rule}" for rule in app.url_map.iter_rules() for method in rule.methods - {"HEAD"}}


def filled(rule, **values):
    values = {
        "kind": "run",
        "filename": "site.css",
        "exercise_id": PRACTISED if rule.startswith("/practice/") else OPEN,
        "problem": 1001,
        "submission_id": 1,
        "student_id": 3,
        "comment_id": 1,
        "question_id": "style",
        "action": "hide",
        "number": 1,
        "assignment_id": "timed",
    } | values
    return re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda name: str(values[name[1]]), rule)


def ask(visitor, route, **values):
    method, rule = route.split(maxsplit=1)
    path = filled(rule, **values | ({"question_id": "why"} if rule.startswith("/questions") else {}))
    if path.startswith("/api/"):
        return visitor.api(path.removeprefix("/api/v1/"), RIGHT if method == "POST" else None)
    if method == "POST":
        return visitor.post(path, code=RIGHT, link=values["link"])
    return visitor.client.open(path, method=method, buffered=True)


def is_shut(reply, route):
    return reply.status_code in (401, 403, 404) or (reply.location == "/sign-in" and route != "POST /sign-out")


def test_each_route_admits_exactly_its_roles(open_term, tmp_path):
    asked = f"questions: [{{id: why, title: Why, points: 1}}, {{id: style, title: Style, points: 1, code: {OPEN}}}]"
    own = f"  - {{id: own, title: Own, exercises: [{PRACTISED}]}}\n"
    own += "  - {id: timed, title: Timed, minutes: 5, questions: [{id: quick, title: Quick, points: 1}]}\n"
    (tmp_path / "course.yaml").write_text(COURSE.replace("due: 2999-01-15", asked) + own)
    term = open_term(course=Course(tmp_path)).populate()
    assert routes(term.app) == WHO.keys()
    term.student.submit(WRONG)
    term.assistant.post("/attempts/1/comments", text="A comment")
    (link,) = enrol(term.book, "Student C")
    with term.book.writing() as db:
        spare = accounts.add_staff(db, "Spare", "assistant")
    people = {role: getattr(term, role) for role in STUDENTS | STAFF}
    for route, expected in WHO.items():
        replies = {
            role: ask(visitor, route, account_id=spare, link=visitor.token or link)
            for role, visitor in (people | {"stranger": term.visitor()}).items()
        }
        assert {role for role, reply in replies.items() if not is_shut(reply, route)} == expected, route
        for reply in replies.values():
            policy = reply.headers["Content-Security-Policy"]
            assert reply.status_code < 500 and "default-src 'none'" in policy and "unsafe" not in policy


def test_a_route_that_names_no_role_is_for_nobody(open_term):
    term = open_term()
    term.app.add_url_rule("/forgotten", "forgotten", lambda: "secret")
    assert term.populate().instructor.get("/forgotten").status_code == 403


def test_every_form_needs_its_own_token_and_our_origin(term):
    for route in WHO:
        if route.startswith("POST") and "/api/" not in route and route not in FOR_AN_LMS:
            visitor = term.instructor if "instructor" in WHO[route] else term.student
            path, post = filled(route.split(maxsplit=1)[1], account_id=3), visitor.client.post
            foreign = {"Sec-Fetch-Site": "same-site"}
            for reply in (
                post(path),
                post(path, data={"csrf": term.other.csrf()}),
                post(path, data={"csrf": "é"}),
                post(path, data={"csrf": visitor.csrf()}, headers=foreign),
            ):
                assert reply.status_code == 400 and "came from elsewhere" in reply.text, route


def test_the_api_takes_no_cookie_and_pages_take_no_token(term):
    assert term.student.get("/api/v1/course").status_code == 401
    assert term.visitor().get("/", headers={"Authorization": f"Bearer {term.student.token}"}).location == "/sign-in"


def test_an_unreleased_exercise_does_not_exist_for_a_student(term, site_course):
    with term.book.writing() as db:  # as if it had come from a download
        submissions.add(db, Work(1, UNRELEASED, Source("a.py", (Part("x = 1"),)), now()))
    for route, roles in WHO.items():
        if "student" in roles and ("exercise_id" in route or "submission_id" in route):
            assert ask(term.student, route, exercise_id=UNRELEASED, link="").status_code == 404, route
    seen = (
        term.student.get("/").text + term.student.get("/exercises/mul-backward").text + term.student.api("course").text
    )
    assert "Opens 2999" in seen and UNRELEASED not in seen and site_course.exercise(UNRELEASED).title not in seen
    assert term.assistant.get(f"/exercises/{UNRELEASED}").status_code == 200


def test_an_exercise_in_no_assignment_is_for_staff_only(open_term, tmp_path):
    (folder := tmp_path / "course" / "in-the-making").mkdir(parents=True)
    (folder.parent / "course.yaml").write_text(f"title: T\nassignments: [{{id: a, title: A, exercises: [{OPEN}]}}]")
    for file in (BUNDLED / OPEN).glob("*.*"):
        (folder / file.name).write_text(file.read_text().replace("../..", str(BUNDLED.parent)))
    term = open_term(course=Course(folder.parent)).populate()
    assert term.student.get("/exercises/in-the-making").status_code == 404
    assert "in-the-making" not in term.student.get("/").text and "in-the-making" in term.assistant.get("/").text


def test_the_editor_does_not_open_another_students_attempt(term):
    url = term.student.submit(WRONG + "# private").location
    assert "# private" in term.student.get(url).text
    assert term.other.get(url).status_code == 404
    assert "# private" not in term.other.get(f"/exercises/{OPEN}").text


def test_nothing_of_a_fresh_case_or_a_flag_reaches_a_student(term, site_course):
    numerical = """
import numpy as np
def linear_backward(dout, x, W, b):
    def slope(a):
        g = np.zeros(a.shape)
        for i in np.ndindex(a.shape):
            old, h = a[i], 1e-5
            a[i] = old + h; up = np.sum((x @ W + b) * dout)
            a[i] = old - h; down = np.sum((x @ W + b) * dout)
            a[i] = old
            g[i] = (up - down) / (2 * h)
        return g
    return slope(x), slope(W), slope(b)
"""
    public = len(key_for(site_course, OPEN).cases)
    tattler = f"""{RIGHT}
right, calls = linear_backward, []
def linear_backward(dout, x, W, b):
    calls.append(1)
    if len(calls) > {public}:
        print("FRESH" + "INPUT", x)
        raise ValueError("FRESH" + "INPUT")
    return right(dout, x, W, b)
"""
    term.student.submit(numerical), term.student.submit(tattler)
    flagged, caught = term.stored()
    assert flagged.flags == "finite-differences" and caught.score == 0
    paths = ["/", f"/exercises/{OPEN}?attempt=1", f"/exercises/{OPEN}", "/attempts/1", "/attempts/2"]
    replies = [*map(term.student.get, paths), term.student.api("attempts/1"), term.student.api("attempts/2")]
    for reply in replies:
        assert reply.status_code == 200 and not re.search(f"finite-differences|FRESHINPUT|{SEED}", reply.text)
    assert "finite-differences" in term.assistant.get("/attempts/1").text


def test_names_files_code_output_and_comments_stay_text(term):
    sheet = f"name,email,group\n{HOSTILE},student-a@example.org,{HOSTILE}\n".encode()
    agree(term, roster := upload(term, sheet))
    agree(term, groups := upload(term, sheet, "/staff/groups", assignment="*"))
    code = f"# </textarea>'{HOSTILE}\ndef linear_backward(*a):\n    print({HOSTILE!r})\n    raise KeyError({HOSTILE!r})"
    term.student.post(f"/exercises/{OPEN}/attempts", file=("<img src=x>.py", code.encode()))
    term.stored()
    term.assistant.post("/attempts/1/comments", text=HOSTILE)
    term.instructor.post("/staff/students/1/overrides", exercise=OPEN, score="1", why=HOSTILE)
    pages = [term.student.get(each) for each in ("/", f"/exercises/{OPEN}", "/attempts/1")]
    pages += [term.instructor.get(each) for each in ("/staff", "/staff/students/1", "/attempts/1")]
    paths = ("students", "marks", "groups", "students/2/merge", "students/2/merge?double=1", "comments/1")
    pages += [roster, groups, *(term.instructor.get(f"/staff/{each}") for each in paths)]
    pages += [term.instructor.post("/staff/team", name=HOSTILE, role="assistant"), term.instructor.get("/staff/team")]
    pages += [term.instructor.get("/staff", query_string={"assignment": HOSTILE})]
    for page in pages:
        outside_the_editor = re.sub("<textarea id.*?</textarea>", "", page.text, flags=re.S)
        assert "&lt;img src=x&gt;" in page.text and "\u202e" not in outside_the_editor
        assert "<script>" not in page.text and "<img src=x" not in page.text


def test_the_migration_makes_these_tables(book):  # noqa: F811
    ours = {"include_name": lambda name, kind, _: kind != "table" or name in site_tables.metadata.tables}
    with book.reading() as db:
        assert set(site_tables.metadata.tables) <= set(sa.inspect(db).get_table_names())
        assert compare_metadata(MigrationContext.configure(db, opts=ours), site_tables.metadata) == []
