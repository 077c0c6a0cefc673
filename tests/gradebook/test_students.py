import pytest

from grader.gradebook import decisions, enrolment, students
from grader.model.errors import UserError
from grader.model.people import Person


def person(name, **aliases):
    return Person(name, tuple(aliases.items()))


@pytest.fixture
def db(book):
    with book.writing() as connection:
        yield connection


@pytest.fixture
def enrol(db):
    return lambda *people, week="one", **more: [each.id for each in enrolment.enrol(db, people, [week], **more)]


def test_an_alias_outweighs_a_name(enrol):
    first = enrol(person("astudent", canvas="1"), person("bstudent", canvas="2"))
    assert enrol(person("Student B", canvas="2"), person("Student A", canvas="1")) == first[::-1]


def test_a_unique_name_carries_a_student_from_one_moodle_assignment_to_the_next(db, enrol):
    first = enrol(person("Stüdent A", moodle="1"), person("Student B", moodle="2"))
    assert enrol(person("B, Student", moodle="1"), person("Student A", moodle="2"), week="two") == first[::-1]
    assert [each.person.aliases for each in students.everyone(db, ["two"])] == [(("moodle", n),) for n in "21"]


def test_a_second_moodle_assignment_on_the_same_exercise_has_the_same_students(enrol):
    first = enrol(person("Student A", moodle="1"), person("Student B", moodle="2"))
    assert enrol(person("Student A", moodle="8"), person("Student B", moodle="9")) == first


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([person("Student A", canvas="1")], [person("Student A", canvas="2")]),
        ([person("Student A", moodle="1")], [person("Student A", moodle="2")]),
        ([person("Student A", email="a"), person("Student A", email="b")], [person("Student A", moodle="1")]),
        ([person("Student A", email="a")], [person("Student A", moodle="1"), person("Student A", moodle="2")]),
        ([person("Student A", email="a", folder="student a")], [person("Student A", email="b", folder="student a")]),
        ([person("team-1-2", folder="team-1-2")], [person("team-2-1", folder="team-2-1")]),
    ],
)
def test_namesakes_are_never_merged(enrol, before, after):
    ids = enrol(*before) + enrol(*after)
    assert len(set(ids)) == len(ids)
    assert enrol(*before) + enrol(*after) == ids


def test_a_roster_settles_who_a_namesake_is(db, enrol):
    a, b = enrol(person("Student A", email="a"), person("Student A", email="b"))
    (unknown,) = enrolment.enrol(db, [person("Student A", moodle="7")], ["one"])
    assert unknown.namesake
    decisions.override(db, unknown.id, "one", 3, "staff", "an appeal")
    assert enrol(person("Student A. Two", email="b", moodle="7"), roster=True) == [b]
    assert [(each.id, each.person.name) for each in students.everyone(db)] == [(a, "Student A"), (b, "Student A. Two")]
    assert students.get(db, unknown.id).id == decisions.overrides_of(db, [b])[0].student_id == b


def test_a_row_that_mixes_two_students_is_refused(enrol):
    enrol(person("Student A", email="a", canvas="1"), person("Student B", email="b", canvas="2"))
    with pytest.raises(UserError, match="ids of two students"):
        enrol(person("Student A", email="a", canvas="2"))


def test_staff_name_a_student_by_alias_name_or_id(db, enrol):
    a, b, c = enrol(person("Student A", email="a@x"), person("Student A", email="b@x"), person("Student C", canvas="1"))
    assert [students.find(db, words).id for words in ("A@X", f"#{b}", "c, student", "1")] == [a, b, c, c]
    with pytest.raises(UserError, match=r"any of 2 students.*email a@x.*email b@x"):
        students.find(db, "Student A")
    with pytest.raises(UserError, match="no student Student D"):
        students.find(db, "Student D")


def test_a_typed_id_finds_its_owner_and_never_joins_two_strangers(enrol):
    a, b = enrol(Person("Student A", (number := ("student-id", "1"),)), person("Student B", email="b@example.org"))
    assert enrol(Person("Student B", (("email", "b@example.org"), number), claims=(number,))) == [b]
    assert enrol(Person("A", (("email", "a@example.org"), number), claims=(number,))) == [a]
    assert enrol(Person("Student A", (("email", "new@example.org"), number)), roster=True) == [a]
