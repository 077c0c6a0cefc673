"""Which student an LMS's user is."""

import re

import pytest

from grader.lti import members
from grader.model.people import Person
from tests.web.lms import SAMPLE_TEACHER, linked, lms, running_lms, said, user


def student_of(linked, who):
    """The id of the student whom a launch signs in, or None."""
    if (page := linked.launch(who).page).status_code != 200:
        assert "import the roster" in said(page)
        return None
    with linked.term.book.reading() as db:
        return next(student for member, student in members.with_students(db) if member.subject == who["user_id"])


def preview(linked):
    instructor = linked.stage.instructor
    reply = instructor.post("/staff/lti/roster")
    return said(instructor.get(reply.location) if reply.location else reply)


def agree(linked, page, **ticks):
    token = re.search(r'name="preview" value="(\w+)"', page)[1]
    assert linked.stage.instructor.post("/staff/roster", preview=token, **ticks).status_code == 303


def test_a_launch_finds_a_student_by_their_address_and_by_nothing_less(linked):
    roster = linked.term.roster
    by_name, by_id = Person("Student N", (("folder", "student n"),)), Person("Student I", (("student-id", "007"),))
    roster.admit([by_name, by_id], ())
    roster.correct(2, None, {"email": "corrected@example.org"})

    assert student_of(linked, user("a", email="Student-A@example.org", name="Another Name")) == 1
    assert student_of(linked, user("a", email="corrected@example.org")) == 1  # the tie outlasts the address
    for pretender in (
        user("n"),
        user("n", email=None),
        user("x", name="Student B"),
        user("b"),  # with an address that staff have corrected
        user("x", lis_person_sourcedid="007"),
        user("x", name="Student I", lis_person_sourcedid="7"),
    ):
        assert student_of(linked, pretender) is None, pretender
    assert len(roster.everyone()) == 4

    assert student_of(linked, user("a", user_id="user-a2")) == 5  # the address is another user's
    assert student_of(linked, user("a", user_id="user-a3", email="0student-a@example.org")) == 6
    assert student_of(linked, user("z", name=None, email=None)) == 7


@pytest.mark.slow
def test_the_roster_comes_page_by_page_and_doubles_nobody(linked, lms):
    known = [("Student N", "folder", "student n"), ("Student I", "student-id", "007"), ("sf12", "folder", "sf12")]
    linked.term.roster.admit([Person(name, ((kind, value),)) for name, kind, value in known], ())
    lms.members = [
        user("a", lis_person_sourcedid="$Person.sourcedId"),
        user("x", name="Student B"),
        user("n", roles=["Learner"], lis_person_sourcedid="Student N"),
        user("i", lis_person_sourcedid="007"),
        user("f", email="sf12@example.org"),
        *(user(each, email="shared@example.org") for each in "pq"),
        user("g", status="Inactive"),
        SAMPLE_TEACHER,
    ]
    lms.faults["members"] = [None, ("403 Forbidden (Rate Limit Exceeded)", 403)]
    page = preview(linked)
    assert "2 new, 2 changed, 2 possibly doubled, 0 gone, 1 unchanged" in page
    assert " checked" not in page and len(linked.term.roster.everyone()) == 5
    assert lms.calls.count("members") == 6 and lms.calls.count("token") == 1
    agree(linked, page, same=3)
    assert [student_of(linked, each) for each in lms.members[:7]] == [1, 8, 3, 4, 5, 6, 7]

    lms.members[1]["email"] = "student-b@example.org"  # which would merge the two
    assert "0 new, 0 changed, 0 possibly doubled, 1 gone, 7 unchanged" in preview(linked)


@pytest.mark.slow
def test_a_roster_that_is_cut_short_or_leads_elsewhere_is_not_taken(linked, lms):
    lms.members = [user(each) for each in "abc"]
    elsewhere = lms.url.replace("http:", "https:")  # the same mock, at an origin that is not registered
    for second_page, words in (
        (("Down for repairs", 500), "answered 500: Down for repairs"),
        (("", 429, {"Retry-After": "3000"}), "answered 429"),
        ({"people": []}, "not a list of members"),
        ({"members": [], "next": f"{lms.url}/members"}, "does not come to an end"),
        ({"members": [], "next": f"{elsewhere}/members"}, "so it was not called"),
    ):
        lms.faults["members"] = [None, second_page]
        assert words in preview(linked)
    with linked.term.book.reading() as db:
        assert members.with_students(db) == []
