"""Results that are held back, and time limits."""

import html
import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from grader.authoring.exercise_choice import exam_warning, to_hand_out
from grader.cli.app import app
from grader.course.course import Course
from grader.gradebook import tables
from grader.gradebook.rubrics import Verdict
from grader.gradebook.submissions import Work
from grader.model.errors import UserError
from grader.model.source import Part, Source
from grader.term import Term
from grader.term.exams import Closed
from grader.term.exports import grade_rows
from grader.term.questions import NewVerdict
from grader.web.roles import roles_of
from tests.postgres import book, location, postgres_url  # noqa: F401
from tests.variants.example import ID, answer, write_course
from tests.web.browsing import audit, follow, press, retype, visit  # noqa: F401
from tests.web.lms import Linked, lms, running_lms, user  # noqa: F401
from tests.web.stage import OPEN, RIGHT, WRONG, enrol, open_book, prepare, write_assignment
from tests.web.test_access import filled

NINE = datetime(2030, 1, 15, 9, tzinfo=UTC)
DUE = "due: 2030-01-15 12:00"
SIGNED = ("Sample instructor", "A reason")
QUESTIONS = f"""questions: [{{id: why, title: Sealed title, prompt: Sealed prompt, points: 2}},
    {{id: style, title: Style, points: 2, code: {ID}}}]"""


@pytest.fixture
def at(monkeypatch):
    """Stops the server's clock, at so many minutes past nine."""

    def set_to(minutes):
        moment = NINE + timedelta(minutes=minutes)
        monkeypatch.setattr(tables, "datetime", SimpleNamespace(now=lambda zone: moment))

    set_to(0)
    return set_to


def course_with(folder, fields, exercise=OPEN, policy="", more="", name="exam"):
    exam = f"{{id: {name}, title: The exam, exercises: [{exercise}], {fields}}}"
    return write_course(folder / "course", f"policy: {{timezone: UTC, {policy}}}\nassignments: [{exam}, {more}]")


def walk(term, code):
    """Every route that a student may use, by its reply and the page to which that leads."""
    student, replies = term.student, {}
    rules = sorted(term.app.url_map.iter_rules(), key=lambda rule: ("POST" in rule.methods, rule.rule))
    for rule in (each for each in rules if "student" in roles_of(term.app.view_functions[each.endpoint])):
        choices = [{"kind": "check", "question_id": "why"}, {"kind": "run", "question_id": "style"}]
        for path in sorted({filled(rule.rule, exercise_id=ID, assignment_id="exam", **each) for each in choices}):
            for method in sorted(rule.methods - {"HEAD"}) if not path.endswith(("/sign-out", "/start")) else ():
                if path.startswith("/api/"):
                    reply = student.api(path.removeprefix("/api/v1/"), code + "# sent" if method == "POST" else None)
                    if "loading" in (reply.json or {}):
                        reply = receipt(student, reply.json["id"])
                elif method == "POST":
                    reply = student.post(path, code=code + "# typed", text="Because", attempt="1")
                else:
                    reply = student.get(path)
                text = student.finished(reply) if reply.location else html.unescape(reply.text)
                replies[f"{method} {path}"] = reply.status_code, re.sub('[0-9a-f]{16,}|nonce=".*?"', "", text)
    return replies


def receipt(student, number):
    for _ in range(100):
        if (reply := student.api(f"attempts/{number}")).json["loading"] or not reply.json["held"]:
            return reply
    raise AssertionError("nothing says whether it loads")


def sit(open_term, folder, course, at, is_right):
    """One student's exam, on a site of its own. Only the digit in `][0]` tells the right answer from the wrong."""
    at(0)
    term = open_term(folder / f"{is_right}.sqlite", course).populate()
    own = term.rules.variants.give(1, ID)
    both = (answer(course, n).replace("power_backward", name) for n, name in ((own, "f"), (own % 3 + 1, "g")))
    code = "\n".join([*both, f"power_backward = [f, g][{int(not is_right)}]\n"])
    term.student.post("/assignments/exam/start")
    term.student.finished(term.student.submit(code, ID))
    at(10)  # late, where the deadline is 09:05
    is_best = course.spec.policy.counts == "best"  # then a wrong attempt makes it differ which one counts
    term.student.finished(term.student.submit((code.replace("][0]", "][1]") if is_best else code) + "# again", ID))
    assert [each.score for each in term.stored()] == ([2, 0 if is_best else 2] if is_right else [0, 0])
    term.student.post("/questions/homework", text="Late too")
    counted = term.rules.marks(term.rules.record(1))["style"].submission
    term.rules.questions.mark(
        "style", [NewVerdict(counted.id, Verdict(frozenset(), 2 * is_right, "A remark"), 0)], "TA"
    )
    term.rules.questions.release(["style"])
    if not is_right:
        term.assistant.post("/attempts/1/comments", text="The power is wrong")
        term.rules.override(1, ID, "0.5", *SIGNED)
    return term, code


@pytest.mark.parametrize(
    ("fields", "policy"),
    [
        ("hold_until: released, due: 2030-01-15 09:05", "counts: best, slip_days: 1, percent_per_day: 10"),
        pytest.param(f"minutes: 30, attempts: 9, {DUE}", "counts: last", marks=pytest.mark.slow),
    ],
)
def test_a_right_and_a_wrong_student_get_the_same_replies_on_every_route(open_term, tmp_path, at, fields, policy):
    homework = "{id: hw, title: Homework, due: 2030-01-15 09:05, questions: [{id: homework, title: H, points: 1}]}"
    course = course_with(tmp_path, f"hold: marks, {fields}, {QUESTIONS}", ID, policy, homework)
    sites = [sit(open_term, tmp_path, course, at, is_right) for is_right in (True, False)]
    (spent,) = {term.rules.marks(term.rules.record(1))["homework"].slip_days for term, _ in sites}  # an LMS shows it
    assert spent == sites[0][0].rules.marks(sites[0][0].rules.record_as_seen(1))["homework"].slip_days
    right, wrong = (
        {route: (status, text.replace("][0]", "][1]")) for route, (status, text) in walk(*each).items()}
        for each in sites
    )
    assert len(right) > 25 and right.keys() == wrong.keys()
    for route in right:
        assert right[route] == wrong[route], route
        assert (right[route][0] == 404) >= ("/practice/" in route), route
    assert "It loads." in right["GET /attempts/1"][1] and "it loads" in right[f"POST /exercises/{ID}/check"][1]

    at(60)
    for term, _ in sites:
        term.instructor.post("/staff/exams/exam/release", why="All have sat it")
    right, wrong = (term.student.get("/attempts/1").text for term, _ in sites)
    assert "Passed" in right and "the answer to variant" in wrong and "The power is wrong" in wrong
    assert sites[0][0].student.get(f"/practice/1001/{ID}").status_code == 200


def test_nothing_can_be_read_before_the_start_and_nothing_handed_in_after_the_end(open_term, tmp_path, at):
    term = open_term(course=course_with(tmp_path, f"minutes: 30, {DUE}, {QUESTIONS}", ID)).populate()
    student, code = term.student, answer(term.rules.course, term.rules.variants.give(1, ID))
    replies = walk(term, code)
    readable = {route for route, (status, _) in replies.items() if status != 404}
    assert readable == {"GET /", "GET /api/v1/course", "GET /assignments/exam/clock"}
    assert not [route for route, (_, text) in replies.items() if re.search("Sealed|A power|power_|\\bpower\\b", text)]
    assert "they are not handed in and earn nothing" in replies["GET /"][1]

    for minutes in (5, 6):  # a second press changes nothing
        at(minutes)
        assert student.post("/assignments/exam/start").status_code == 303
    assert student.get("/assignments/exam/clock").json == {"seconds": 29 * 60, "ends_at": "2030-01-15 09:35 UTC"}
    assert "Sealed prompt" in student.get("/questions/why").text and term.other.get("/questions/why").status_code == 404
    at(35)
    refused = [student.type(code, ID, "attempts"), student.post("/questions/why", text="Because")]
    refused.append(student.api(f"exercises/{ID}/attempts", code))
    assert all(each.status_code == 409 and "is over" in each.text for each in refused) and not term.stored()
    assert student.editor(ID)["code"] == [code] and "Because" in student.get("/questions/why").text

    term.instructor.post("/staff/students/1/extra-time", assignment="exam", minutes="10", why="A power cut")
    assert "Attempt 1: Passed" in student.finished(student.submit(code, ID))
    assert "10 extra minutes: A power cut" in term.assistant.get("/staff/students/1").text
    at(180)
    assert term.other.post("/assignments/exam/start").status_code == 409 and "is over" in term.other.get("/").text


@pytest.mark.slow
def test_held_feedback_leaves_the_score_and_whether_the_work_loads(open_term, tmp_path, at):
    term = open_term(course=course_with(tmp_path, "hold: feedback, hold_until: released")).populate()
    student = term.student
    page = student.finished(student.submit(WRONG))
    term.stored()
    (seen,) = receipt(student, 1).json["report"]["exercises"]
    assert (seen["score"], seen["checks"], seen["findings"], seen["behaviour"]) == (3, [], [], "")
    assert "counts as <b>3 / 6" in page and "It loads." in page and "first-wrong" not in page
    assert "wrong places" in term.assistant.get("/attempts/1").text
    broken = student.finished(student.submit(WRONG.replace("dout.T", "dout.T @@")))
    assert "It does not load" in broken and "line 3" in broken
    assert (
        "does not define `linear_backward`"
        in receipt(student, student.api(f"exercises/{OPEN}/attempts", "def backward(): pass").json["id"]).json[
            "loading"
        ]["error"]
    )

    term.instructor.post("/staff/exams/exam/release", why="Done")
    assert student.submit(RIGHT).status_code == 409
    assert "wrong places" in student.finished(checked := student.type(WRONG, press="check"))
    term.instructor.post("/staff/exams/exam/hide", why="Too soon")
    assert "wrong places" not in student.finished(checked) + student.get("/attempts/1").text
    assert "Taken back: Too soon" in term.assistant.get("/staff/exams").text


def test_the_lms_gets_held_marks_when_the_last_classmate_is_done(open_term, tmp_path, at, lms):  # noqa: F811
    due = datetime.now(UTC).replace(second=0, microsecond=0)  # the LMS goes by the real clock
    at(start := (due - NINE).total_seconds() / 60)
    linked = Linked(
        open_term(course=course_with(tmp_path, f"hold: marks, due: {due}", name="arrays")).populate(), lms
    ).connect()
    linked.launch(user("a"))
    linked.term.override(1, OPEN, "4", *SIGNED)
    linked.term.extend(2, "arrays", str(due + timedelta(minutes=2)), *SIGNED)
    for minutes, points, unreleased in ((0, [], OPEN), (2, [], OPEN), (3, [4], "")):
        at(start + minutes)
        linked.sender.send_due()
        assert lms.points("a") == points and list(grade_rows(linked.term, [OPEN]))[1][-1] == unreleased


@pytest.fixture
def rules(book, tmp_path, at):  # noqa: F811
    enrol(book, "Student A", "Student B", "Student C")
    return Term(book, course_with(tmp_path, f"hold: marks, minutes: 60, {DUE}"))


def states(rules):
    """For each student: the end of their time, whether it is over, and what is held."""
    found = (rules.exams.sittings(each)["exam"] for each in (1, 2, 3))
    return [(f"{each.ends_at:%H:%M}", each.is_over, each.held) for each in found]


def test_extra_time_runs_past_the_deadline_and_everyone_waits_for_it(rules, at):
    rules.exams.grant_extra_time(2, "exam", "30", *SIGNED)
    at(170)
    rules.exams.start(1, "exam")
    rules.exams.start(2, "exam")
    at(180)
    assert states(rules) == [("12:00", True, "marks"), ("12:30", False, "marks"), ("12:00", True, "marks")]
    work = Work(1, OPEN, Source("a.py", (Part(RIGHT),)), tables.now())
    with pytest.raises(Closed):
        rules.hand_in(work)
    rules.hand_in(work._replace(submitted_at=tables.now() - timedelta(seconds=1)))  # it arrived in time
    at(200)
    rules.hand_in(work._replace(student_id=2, submitted_at=tables.now()))
    assert rules.marks(rules.record(2))[OPEN].days_late == 0

    rules.exams.release("exam", True, *SIGNED)
    assert [held for *_, held in states(rules)] == [None, "marks", None] and rules.exams.phase() == {"exam": {2}}
    at(210)
    assert [held for *_, held in states(rules)] == [None] * 3 and rules.exams.phase() == {"exam": set()}
    rules.exams.release("exam", False, *SIGNED)
    at(999)
    assert [held for *_, held in states(rules)] == ["marks"] * 3


def test_an_early_release_that_is_taken_back_leaves_the_deadline_to_decide(rules, at):
    rules.exams.start(1, "exam")
    rules.exams.release("exam", True, *SIGNED)
    assert states(rules) == [("10:00", False, "marks"), ("12:00", True, None), ("12:00", True, None)]
    rules.exams.release("exam", False, *SIGNED)
    rules.exams.start(2, "exam")
    rules.extend(3, "exam", "2030-02-01", *SIGNED)
    at(180)
    assert rules.exams.phase() == {}
    rules.roster.drop(3)
    assert rules.exams.phase() == {"exam": set()}


def test_a_group_shares_a_clock_and_a_merge_keeps_it(rules, at):
    rules.groups.place({1: "Pair", 2: "Pair"}, ["exam"])
    rules.exams.grant_extra_time(2, "exam", "15", *SIGNED)
    rules.exams.start(1, "exam")
    at(20)
    rules.exams.start(3, "exam")
    assert [end for end, *_ in states(rules)] == ["10:15", "10:15", "10:20"]
    rules.groups.place({2: ""}, ["exam"])
    rules.exams.start(2, "exam")
    assert [end for end, *_ in states(rules)] == ["10:00", "10:15", "10:20"]
    rules.roster.merge(3, 2, apply=True)
    assert states(rules)[2][0] == "10:15"


def test_the_commands(tmp_path, at):
    course = course_with(tmp_path, f"hold: marks, minutes: 60, {DUE}", more=f"{{id: hw, title: H, exercises: [{ID}]}}")
    prepare(tmp_path / "term.sqlite", "Student A")

    def said(*words):
        where = ["--course", str(course.folder), "--gradebook", str(tmp_path / "term.sqlite")]
        signed = ["--why", "A reason", "--by", "Head TA"] if words[0] not in ("show", "exams") else []
        return CliRunner().invoke(app, ["gradebook", *words, *where, *signed]).output

    assert "exam: 20 extra minutes." in said("extra-time", "#1", "exam", "20")
    assert "20 extra minutes already" in said("extra-time", "#1", "exam", "20")
    assert "whole minutes" in said("extra-time", "#1", "exam", "+5")
    assert "no time limit" in said("extra-time", "#1", "hw", "5")
    assert "holds nothing back" in said("release-results", "hw")
    assert "held already" in said("release-results", "exam", "--undo")
    assert "results are out\n  still has time: Student A" in said("release-results", "exam")
    assert "released by Head TA, 2030-01-15 09:00 UTC: A reason" in said("exams")
    assert "extra time lifted" in said("extra-time", "#1", "exam", "none")
    assert "20 extra minutes by Head TA" in said("show", "#1")
    assert to_hand_out(course, (), None) == [ID] and not exam_warning(course, [ID])
    assert "full feedback" in exam_warning(course, to_hand_out(course, (), "exam"))


@pytest.mark.parametrize(
    ("fields", "more", "reason"),
    [
        ("hold: marks", "", "needs an end"),
        ("hold_until: released", "", "needs `hold"),
        ("minutes: 0", "", ">= 1|at least 1"),
        ("minutes: 5", f"{{id: hw, title: H, exercises: [{OPEN}]}}", "would give this exam away"),
    ],
)
def test_an_exam_that_cannot_work_is_refused(tmp_path, fields, more, reason):
    with pytest.raises(UserError, match=reason):
        course_with(tmp_path, fields, more=more)


def test_an_exam_shares_no_files_with_another_assignment(tmp_path):
    file = write_assignment(tmp_path) / "course.yaml"
    file.write_text(file.read_text().replace("release: 2999-01-01", "minutes: 5"))
    with pytest.raises(UserError, match="`nets` would give this exam away"):
        Course(tmp_path)


@pytest.mark.browser
def test_a_timed_exam_in_a_browser(serve, visit, tmp_path):  # noqa: F811
    course = course_with(tmp_path, "hold: marks, hold_until: released, minutes: 10")
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    page = visit(link := serve("--course", course.folder).link(token))
    page.get_by_role("button", name="Start The exam").dblclick()
    follow(page, course.exercise(OPEN).title)
    expect(page.get_by_role("timer")).to_contain_text(re.compile("0:(10|09):"))
    retype(page, WRONG)
    press(page, "Hand in")
    expect(page.locator("#result")).to_contain_text("It loads.")
    audit(page)
    (file := tmp_path / "place_the_transpose.py").write_text(WRONG)
    sent = CliRunner().invoke(app, ["submit", str(file)], env={"GRADER_LINK": link})
    assert sent.exit_code == 0 and "it loads.\nThe mark and the feedback are held back" in sent.output

    retype(page, RIGHT)
    stored = open_book(tmp_path / "gradebook.sqlite")
    with stored.writing() as db:  # two seconds are left
        db.execute(tables.starts.update().values(started_at=tables.now() - timedelta(seconds=598)))
    stored.close()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".clock")).to_contain_text("Time is up.")
    expect(page.locator("#cost")).to_contain_text("This is over")
    press(page, "Hand in")
    expect(page.locator("#refusal")).to_contain_text("was not handed in")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("return dout @ W.T")
