"""The students of the connected courses as the LMS names them, and who each is in the gradebook.

A member is tied to a student by an alias, so the tie follows a merge. Whoever is tied can sign in as that student.
"""

import threading
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook import students
from grader.gradebook.lti_tables import members
from grader.gradebook.students import Student
from grader.gradebook.tables import aliases
from grader.lms.addresses import ADDRESS
from grader.lti import courses, platforms
from grader.lti.claims import Named, role_of
from grader.lti.courses import LmsCourse
from grader.lti.launches import Launch, user_key
from grader.lti.tickets import Refused
from grader.lti.tool import Tool
from grader.model.errors import UserError
from grader.model.people import FOLDER, LTI, Alias, Person
from grader.people.names import fold, folders_after, is_placeholder, tidy
from grader.term import Term

_admitting = threading.Lock()  # so that two users with one address cannot both become its student


class Member(NamedTuple):
    course_id: int
    subject: str  # the LMS's id for them
    user_key: str
    name: str
    address: str
    number: str  # the institution's id

    @property
    def ids(self) -> list[Alias]:
        return [alias for alias in (("email", self.address), ("student-id", self.number)) if alias[1]]


def with_students(db: sa.Connection) -> list[tuple[Member, int | None]]:
    """Each member, and the id of the student to whom they are tied."""
    tie = sa.and_(aliases.c.kind == LTI, aliases.c.value == members.c.user_key)
    query = sa.select(members, aliases.c.student_id).outerjoin(aliases, tie).order_by(*members.primary_key)
    return [(Member(*row[:-1]), row.student_id) for row in db.execute(query)]


def student_for(term: Term, course: LmsCourse, launch: Launch) -> Student:
    """The student whom a launch signs in. They are added to the class if no existing student resembles them."""
    claims = launch.claims
    member = _member(course, claims.sub, launch.user_key, claims, claims.records.person_sourcedid)
    student = _tied(term, member) or _tie(term, member)
    with term.book.reading() as db:
        is_new = not db.execute(members.select().filter_by(course_id=course.id, subject=member.subject)).first()
    if is_new or not student:
        with term.changing([student.id] if student else []) as db:
            db.execute(members.delete().filter_by(course_id=course.id, subject=member.subject))
            db.execute(members.insert().values(member._asdict()))
    if not student:
        raise Refused(
            "The class has a student who may be you, and only an instructor can say so. Ask yours to import the "
            "roster from the LMS. Then open this again."
        )
    return student


def roster(tool: Tool) -> list[Person]:
    """The students of all connected courses, for `Term.roster`. Where the LMS has no list, those who have launched."""
    with tool.book.reading() as db:
        registered, connected = platforms.every(db), [each for each in courses.every(db).values() if each.is_connected]
    fetched = {}
    for course in (each for each in connected if each.members_url):
        platform = registered[course.platform_id]
        fetched[course.id] = {
            subject: _member(course, subject, user_key(platform, subject), each, each.lis_person_sourcedid)
            for each in tool.client(platform).members(course.members_url)
            if (subject := str(each.user_id)) and role_of(each.roles) == "student" and each.status in (None, "Active")
        }
    everyone = tool.term.roster.everyone()
    with tool.term.changing([each.id for each in everyone]) as db:
        db.execute(members.delete().where(members.c.course_id.in_(fetched)))
        if rows := [each._asdict() for listed in fetched.values() for each in listed.values()]:
            db.execute(members.insert(), rows)
        distinct = {member.user_key: member for member, _ in with_students(db)}
    if not distinct:
        raise UserError("No connected course has any students yet.")
    return _people(list(distinct.values()), everyone)


def _member(course: LmsCourse, subject: str, key: str, named: Named, number: str | None) -> Member:
    address, number = fold(named.email or ""), fold(number or "")
    is_number = not is_placeholder(number) and not number.startswith("$")  # a variable that Canvas had no value for
    address, number = address if ADDRESS.fullmatch(address) else "", number if is_number else ""
    return Member(course.id, subject, key, tidy(named.full_name), address, number)


def _tied(term: Term, member: Member) -> Student | None:
    with term.book.reading() as db:
        student_id = db.scalar(sa.select(aliases.c.student_id).filter_by(kind=LTI, value=member.user_key))
        return students.get(db, student_id) if student_id else None


def _tie(term: Term, member: Member) -> Student | None:
    """Links a new member to a student, or returns None if an instructor must decide.

    Only an email address links them automatically, since users can edit their names and ids in the LMS.
    """
    with _admitting:
        everyone = term.roster.everyone()
        (person,) = _people([member], everyone)
        if person.address and any(each.person.address == person.address for each in everyone):
            person = Person(person.name, (("email", person.address), (LTI, member.user_key)))
        else:
            seen = term.roster.preview([person])
            if not (seen.new or any(each.student.person.id_of(LTI) for each in seen.doubled)):
                return _tied(term, member)  # by their own launch in another tab, or not at all
        return term.roster.admit([person], ())[0]


def _people(listed: Sequence[Member], everyone: Sequence[Student]) -> list[Person]:
    """The members as people, keeping only ids that are certainly theirs: the matcher merges any two who share one."""

    def plain(alias: Alias) -> Alias:
        return alias if alias[0] == FOLDER else (alias[0], alias[1].lstrip("0"))  # as the matcher compares them

    def offered(member: Member) -> list[Alias]:
        folders = (folder for each in member.ids for folder in folders_after(each) if " " not in folder[1])  # no name
        return list(dict.fromkeys([*member.ids, *folders]))

    holders = {plain(alias): each for each in everyone for alias in each.person.aliases}
    counts = Counter(plain(alias) for each in listed for alias in offered(each))

    def person(member: Member) -> Person:
        own = holders.get(plain((LTI, member.user_key)))
        kept = [(LTI, member.user_key)]
        for alias in offered(member):  # the address is first, so the rest must agree with it
            holder = holders.get(plain(alias))
            if counts[plain(alias)] > 1 or (holder and alias in holder.person.former):
                continue
            if holder and holder is not own and (own or holder.person.id_of(LTI)):
                continue
            if not holder and own and alias[0] == "student-id" and own.person.id_of("student-id"):
                continue  # the LMS numbers its users in another way
            own = own or (holder if alias[0] != FOLDER else None)
            kept.append(alias)
        return Person(member.name or next((value for _, value in kept[1:]), member.user_key), tuple(kept))

    return list(map(person, listed))
