"""The account that a launch signs in. A new one has a link that nobody is shown, so that staff can revoke it."""

from itertools import count

import sqlalchemy as sa

from grader.gradebook import site_tables
from grader.gradebook.site_tables import lti_staff
from grader.gradebook.students import Student
from grader.lti.tickets import Refused
from grader.people.names import tidy
from grader.web import accounts
from grader.web.accounts import STUDENT, Account


def of_student(db: sa.Connection, student: Student) -> Account:
    """The student's account, created if need be. A merged student may have several: the one in use is chosen."""
    if theirs := accounts.of_students(db).get(student.id):
        return unrevoked(db, max(theirs, key=lambda each: (each.has_link, bool(each.signed_in_at))).id)
    adding = (
        site_tables.accounts.insert().returning(site_tables.accounts.c.id).values(role=STUDENT, student_id=student.id)
    )
    accounts.issue(db, account_id := db.execute(adding).scalar_one())
    return unrevoked(db, account_id)


def of_staff(db: sa.Connection, user_key: str, name: str, role: str) -> Account:
    """The account of this LMS user, with the role that the LMS gives now. It is never matched by name."""
    if account_id := db.scalar(sa.select(lti_staff.c.account_id).where(lti_staff.c.user_key == user_key)):
        db.execute(site_tables.accounts.update().where(site_tables.accounts.c.id == account_id).values(role=role))
    else:
        taken, name = {each.name.casefold() for each in accounts.staff(db)}, tidy(name)[:90].strip() or role.title()
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        account_id = accounts.add_staff(db, next(each for each in names if each.casefold() not in taken), role)
        accounts.issue(db, account_id)
        db.execute(lti_staff.insert().values(user_key=user_key, account_id=account_id))
    return unrevoked(db, account_id)


def unrevoked(db: sa.Connection, account_id: int) -> Account:
    if not (account := accounts.by_id(db, account_id)) or not account.has_link:
        raise Refused("Your access to the site was revoked. An instructor restores it by issuing you a new link.")
    return account
