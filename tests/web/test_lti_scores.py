"""Which scores reach the LMS, whatever it does."""

import threading
from datetime import timedelta

import pytest
from click.testing import CliRunner

from grader.cli.app import app
from grader.course.course import Course
from grader.gradebook import tables
from grader.gradebook.outlines import Outlines
from grader.gradebook.rubrics import Verdict
from grader.gradebook.submissions import Work
from grader.lti import deliveries, ledger, sending, transport
from grader.lti.sending import Sender
from grader.model.source import Part, Source
from grader.term.questions import NewVerdict
from tests.postgres import location, postgres_url
from tests.web.lms import CANVAS_SUBMISSION, SAMPLE_TEACHER, Linked, linked, lms, running_lms, said, user
from tests.web.stage import COURSE, LIMITED, OPEN, RIGHT, UNRELEASED


@pytest.fixture
def later(monkeypatch):
    """Moves the sender's clock on."""
    ahead = [timedelta()]
    for module in (deliveries, ledger, sending):
        monkeypatch.setattr(module, "now", lambda: tables.now() + sum(ahead, timedelta()))
    return lambda seconds: ahead.append(timedelta(seconds=seconds))


def override(linked, mark, student=1, exercise=OPEN):
    linked.term.override(student, exercise, str(mark), "Sample instructor", "A reason")
    linked.sender.send_due()


def unsent(linked):
    return said(linked.stage.assistant.get("/staff/lti"))


def test_each_change_of_a_mark_arrives_once(open_term, location, lms):
    linked = Linked(open_term(location).populate(), lms).connect()
    student = linked.launch(user("a"))
    linked.launch(user("b"))
    linked.sender.send_due()
    assert lms.scores == []  # no work is no zero
    student.submit(RIGHT)
    (attempt,) = linked.stage.stored()
    linked.sender.send_due()
    override(linked, 2.5)
    override(linked, 0)
    override(linked, "none")
    Sender(linked.tool).send_due()  # as after a restart
    assert lms.points("a") == [6, 2.5, 0, 6] and lms.calls.count("scores") == 4 and lms.calls.count("token") == 1
    assert [each[CANVAS_SUBMISSION]["new_submission"] for each in lms.scores] == [True, False, False, False]
    assert lms.scores[-1]["submission"] == {"submittedAt": attempt.submitted_at.isoformat(timespec="milliseconds")}

    for name, expected in (("A pair", [6]), (None, [6, None])):  # leaving the group clears the score
        with linked.term.changing([1, 2]) as db:
            db.execute(tables.memberships.delete())
            if name:
                db.execute(
                    tables.memberships.insert(), [{"student_id": n, "scope": "arrays", "name": name} for n in (1, 2)]
                )
        linked.sender.send_due()
        assert lms.points("b") == expected

    linked.launch(user("c"))
    linked.term.roster.merge(3, 1, apply=True)
    override(linked, 4, student=3)
    assert (lms.points("a")[-1], lms.points("c")) == (4, [4])
    assert "2 marks in the LMS, 0 unsent" in unsent(linked)


@pytest.mark.slow
def test_an_extension_and_a_regrade_arrive_and_an_outdated_mark_waits(linked, lms, site_course, site_pool):
    solution = site_course.recipe(LIMITED).solution
    linked.launch(user("a"), "scalars").submit(solution, LIMITED)
    linked.stage.stored()
    linked.sender.send_due()
    assert lms.points("a", "scalars") == [0]  # years late

    with linked.term.book.writing() as db:
        db.execute(tables.keys.insert().values(digest="earlier", body=b""))
        db.execute(tables.results.update().values(key_digest="earlier"))
    linked.term._outlines = Outlines()  # they are kept in memory, since only a test ever edits a result
    linked.term.extend(1, "scalars", "2999-01-01", "Sample instructor", "A reason")
    linked.sender.send_due()
    assert lms.points("a", "scalars") == [0] and "1 mark: The mark needs a regrade" in unsent(linked)
    linked.term.apply(linked.term.regrade([LIMITED], site_pool))
    linked.sender.send_due()
    assert lms.points("a", "scalars") == [0, linked.term.worth([LIMITED])]


@pytest.mark.slow
def test_staff_see_why_a_mark_is_unsent(linked, lms):
    override(linked, 3)
    assert "Import the roster" in unsent(linked)
    linked.launch(user("a"), "later")
    assert "knows no column" in unsent(linked)
    override(linked, 1, exercise=UNRELEASED)
    assert "not released" in unsent(linked)
    linked.launch(SAMPLE_TEACHER, column=f"{lms.url.replace('http:', 'https:')}/arrays")
    linked.sender.send_due()
    assert "not among the LMS's registered addresses" in unsent(linked) and "scores" not in lms.calls
    linked.stage.instructor.post("/staff/lti/columns/2/remove")

    linked.launch(SAMPLE_TEACHER)
    linked.term.roster.drop(1)
    linked.sender.send_due()
    assert lms.scores == [] and "The student is dropped" in unsent(linked)
    linked.term.roster.restore(1)
    linked.sender.send_due()
    assert lms.points("a") == [3]

    linked.launch(user("b"))
    linked.term.hand_in(Work(2, OPEN, Source("a.py", (Part(RIGHT),)), tables.now()))
    linked.sender.send_due()
    assert "An attempt has no result yet" in unsent(linked) and lms.points("b") == []


def test_a_failing_or_limiting_lms_is_left_alone_for_a_while(linked, lms, later):
    linked.launch(user("a"))
    linked.launch(user("b"))
    lms.faults["scores"] = [("Slow down", 429, {"Retry-After": "60"}), ("", 500), ("", 401)]
    override(linked, 1)
    override(linked, 2)
    override(linked, 5, student=2)
    later(55)
    linked.sender.send_due()
    Sender(linked.tool).send_due()
    assert lms.calls.count("scores") == 1 and "2 marks: http" in unsent(linked) and "429: Slow down" in unsent(linked)
    for _ in range(2):
        later(10)
        linked.sender.send_due()
    assert (lms.points("a"), lms.points("b"), lms.calls.count("token")) == ([2], [5], 2)

    lms.faults["scores"] = [({"errors": "This assignment is still unpublished"}, 422), None, "<html>Sign in</html>"]
    override(linked, 3)
    override(linked, 6, student=2)
    assert lms.points("b") == [5, 6] and "still unpublished" in unsent(linked)  # one refusal holds up no other
    for words in ("not a receipt for a score", "0 unsent"):
        linked.stage.instructor.post("/staff/lti/send")
        linked.sender.send_due()
        assert words in unsent(linked)
    assert lms.points("a") == [2, 3]


@pytest.mark.slow
@pytest.mark.parametrize("heeds_stamps", [True, False])
def test_a_call_that_hangs_and_lands_late_does_not_have_the_last_word(linked, lms, later, monkeypatch, heeds_stamps):
    has_begun, may_land, has_landed = (threading.Event() for _ in range(3))

    def hang():
        has_begun.set()
        may_land.wait(60)
        reply = lms.take_score()
        has_landed.set()
        return reply

    linked.launch(user("a"))
    override(linked, 1)
    lms.heeds_stamps, lms.faults["scores"] = heeds_stamps, [hang]
    with monkeypatch.context() as patch:
        patch.setattr(transport, "PATIENCE", 0.2)
        override(linked, 2)
    assert has_begun.wait(60) and "did not answer" in unsent(linked)
    later(10)
    override(linked, 1)  # the same as the last that is known to have arrived
    may_land.set()
    assert has_landed.wait(60)
    for _ in range(2):
        later(400)
        linked.sender.send_due()
    assert lms.points("a") == ([1, 1, 1] if heeds_stamps else [1, 1, 2, 1])


@pytest.mark.slow
def test_the_commands_register_connect_and_send(term, lms, course_folder):
    def run(*words, status=0):
        options = ["--gradebook", term.book.name, "--course", str(course_folder)]
        result = CliRunner().invoke(app, ["lti", *words, *options])
        assert result.exit_code == status, result.output
        return result.output

    linked = Linked(term, lms)
    assert run("invite", "lms.example.org", "--url", "http://localhost").startswith("http://localhost/lti/register?")
    settings = [f"--{name.replace('_', '-')}={value}" for name, value in lms.settings._asdict().items()][:5]
    assert "must be an https address" in run("register", *settings, "--token-url=lms.example.org", status=2)
    assert "not registered" in run("status")
    run("register", *settings)
    assert "no course #1" in run("connect", "1", status=2)
    linked.launch(SAMPLE_TEACHER)
    assert "#1 Sample course in the LMS, opened by Sample teacher" in run("status")
    run("connect", "1")
    linked.term.override(1, OPEN, "4", "Sample instructor", "A reason")
    assert "Student A (#1), arrays: The student is not known" in run("send", status=1)
    linked.launch(user("a"))
    assert "1 mark in the LMS, 0 unsent" in run("send")
    run("send", "--again")
    assert lms.points("a") == [4, 4]


def test_a_rubric_mark_arrives_once_it_is_given_and_released(open_term, tmp_path, lms):
    style = f"{{id: style, title: Style, code: {OPEN}, points: 2, rubric: [{{id: names, says: Names, points: 1}}]}}"
    (tmp_path / "course.yaml").write_text(COURSE.replace("due: 2999-01-15", f"questions: [{style}]"))
    linked = Linked(open_term(course=Course(tmp_path)).populate(), lms).connect()
    linked.launch(user("a")).submit(RIGHT)
    questions, (attempt,) = linked.term.questions, linked.stage.stored()
    linked.sender.send_due()
    assert "not marked yet" in unsent(linked)
    questions.mark("style", [NewVerdict(attempt.id, Verdict(frozenset({"names"})), 0)], "Sample assistant")
    linked.sender.send_due()
    assert "not released yet" in unsent(linked) and lms.scores == []
    questions.release(["style"])
    linked.sender.send_due()
    questions.edit("style", "names", None, 1.5, "Sample instructor")
    linked.sender.send_due()
    assert lms.points("a") == [7, 7.5] and lms.scores[-1]["scoreMaximum"] == 8
