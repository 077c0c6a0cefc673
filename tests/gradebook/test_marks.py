from datetime import UTC, datetime, timedelta

import msgspec
import pytest

from grader.course.schema import CourseFile
from grader.course.yaml_file import read_yaml
from grader.gradebook.decisions import Override
from grader.gradebook.submissions import Submission
from grader.model.errors import UserError
from grader.term.marks import Record, marks_of, total

DUE = datetime(2030, 1, 15, 22, 59, tzinfo=UTC)


@pytest.fixture
def term(tmp_path):
    def read(policy="", due="2030-01-15 23:59", zone="Europe/Berlin", more=""):
        (tmp_path / "course.yaml").write_text(
            f"title: T\npolicy: {{timezone: {zone}, percent_per_day: 10, {policy}}}\nassignments:\n"
            f"  - {{id: one, title: One, exercises: [a, b], due: {due}, {more}}}\n"
            "  - {id: two, title: Two, exercises: [c], due: 2030-01-15}\n"
        )
        return read_yaml(tmp_path / "course.yaml", CourseFile)

    return read


def attempt(score, **late):
    status = "grader-fault" if score is None else "failed"
    return Submission(1, 1, "a", DUE + timedelta(**late), False, status=status, score=score)


def scores(course, **attempts):
    return {each: mark.score for each, mark in marks_of(course, Record(attempts)).items()}


@pytest.mark.parametrize(
    "due", ["2030-01-15", "2030-01-15 23:59", "2030-01-15 23:59:00", "2030-01-15T22:59:00Z", "2030-01-15 17:59-05:00"]
)
def test_a_date_means_the_same_however_it_is_written_and_in_a_handout(term, due):
    course = term(due=due)
    for each in (course, msgspec.json.decode(msgspec.json.encode(course), type=CourseFile)):
        assert each.policy.deadline(each.assignments[0].due) == DUE


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"due": "01/02/2030"}, r"line 4.*`01/02/2030` is not a time such as"),
        ({"due": "20300115"}, "is not a time"),
        ({"zone": "Europe/Atlantis"}, r"line 2.*no timezone `Europe/Atlantis`"),
        ({"zone": "null"}, "needs a `timezone`"),
        ({"policy": "slip_day: 2"}, "Did you mean `slip_days`"),
    ],
)
def test_a_faulty_policy_is_explained(term, change, message):
    with pytest.raises(UserError, match=message):
        term(**change)


@pytest.mark.parametrize(
    ("policy", "late", "score"),
    [
        ("", {"seconds": 59}, 10),
        ("", {"minutes": 1}, 9),
        ("", {"days": 1}, 9),
        ("", {"days": 1, "minutes": 1}, 8),
        ("", {"days": 30}, 0),
        ("grace_minutes: 15", {"minutes": 15}, 10),
        ("grace_minutes: 15", {"minutes": 16}, 9),
    ],
)
def test_each_day_begun_costs(term, policy, late, score):
    mark = marks_of(term(policy), Record({"a": [attempt(10, **late)]}))["a"]
    assert (mark.raw, mark.score) == (10, score)


def test_slip_days_cover_a_whole_assignment_and_run_out(term):
    late = [attempt(10, days=2)]
    assert scores(term("slip_days: 3"), a=late, b=late, c=late) == {"a": 10, "b": 10, "c": 9}


def test_no_slip_day_is_spent_for_nothing(term):
    course = term("slip_days: 1, counts: best")
    assert scores(course, a=[attempt(10), attempt(10, days=1)], c=[attempt(10, days=1)]) == {"a": 10, "c": 10}


def test_the_last_attempt_or_the_best_after_its_penalty(term):
    attempts = [attempt(2), attempt(9), attempt(10, days=2)]
    assert scores(term(), a=attempts) == {"a": 8}
    assert scores(term("counts: best"), a=attempts) == {"a": 9}
    assert scores(term(more="attempts: 1"), a=attempts) == {"a": 2}


def test_a_fault_that_could_change_the_mark_blanks_it_and_the_total(term):
    record = Record({"a": [attempt(None), attempt(5)], "b": [attempt(1)]})
    assert total(marks_of(term(), record).values()) == 6
    assert total(marks_of(term("counts: best"), record).values()) is None


def test_an_extension_moves_one_deadline(term):
    late = [attempt(10, days=3)]
    marks = marks_of(term(), Record({"a": late, "c": late}, extensions={"one": DUE + timedelta(days=2)}))
    assert (marks["a"].score, marks["c"].score) == (9, 7)


def test_an_override_is_the_mark_until_it_is_lifted(term):
    for given, score in ((4, 4), (0, 0), (None, 9)):
        record = Record({"a": [attempt(10, days=1)]}, {"a": Override(1, "a", given, "staff", "an appeal", DUE)})
        assert marks_of(term(), record)["a"][2:4] == (10, score)


def test_an_unknown_time_is_never_a_penalty(term):
    mark = marks_of(term(), Record({"a": [attempt(10)._replace(submitted_at=None, marked_late=True)]}))["a"]
    assert (mark.score, mark.flags) == (10, ("marked-late",))


@pytest.mark.parametrize("due", ["2030-01-20 23:59", "null"])
def test_an_extension_never_makes_a_student_late(term, due):
    record = Record({"a": [attempt(10, days=3)]}, extensions={"one": DUE + timedelta(days=1)})
    assert marks_of(term(due=due), record)["a"].score == 10
