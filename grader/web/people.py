"""The roster, the staff, and everyone's sign-in links."""

import codecs

import sqlalchemy as sa
from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from grader.gradebook import students
from grader.gradebook.students import Student
from grader.model.errors import UserError
from grader.people.names import is_found_by
from grader.web import accounts, signin
from grader.web.accounts import INSTRUCTOR, STAFF, Account
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.sheets import as_csv
from grader.web.site import me, site

routes = Blueprint("people", __name__, url_prefix="/staff")


@routes.get("/students")
@allow(*STAFF)
def roster() -> str:
    with site().book.reading() as db:
        theirs = accounts.of_students(db)
    everyone, search = site().term.roster.everyone(), request.args.get("search", "")[:200]
    enrolled = [each for each in everyone if not each.dropped]
    return render_template(
        "roster.html",
        size=len(enrolled),
        search=search,
        found=[each for each in everyone if is_found_by(search, each.person)],
        accounts=theirs,
        doubled=site().term.roster.possibly_doubled(),
        misaddressed={each.id for each in enrolled if accounts.is_misaddressed(theirs.get(each.id, []), each)},
        unlinked=sum(accounts.awaits_link(theirs.get(each.id, []), each) for each in enrolled),
    )


@routes.post("/links")
@allow(INSTRUCTOR)
@once
def issue_links() -> str:
    """Issues links to students who have none, or an unused one for an old address. `replace` renews all unused ones."""
    with site().book.writing() as db:
        known, replace = accounts.of_students(db), "replace" in request.form
        due = [each for each in students.enrolled(db) if accounts.awaits_link(known.get(each.id, []), each, replace)]
        if not due:
            raise UserError("Nobody is waiting for a link. A student's own page can replace theirs.")
        tokens = accounts.issue_to_students(db, [each.id for each in due])
    return _links_page([_columns(each) for each in due], tokens)


@routes.post("/students/<id:student_id>/link")
@allow(INSTRUCTOR)
@once
def reissue(student_id: int) -> str:
    student = student_or_404(student_id)
    with site().book.writing() as db:
        tokens = accounts.issue_to_students(db, [student.id])
    return _links_page([_columns(student)], tokens)


@routes.post("/students/<id:student_id>/revoke")
@allow(INSTRUCTOR)
@once
def revoke(student_id: int) -> Response:
    with site().book.writing() as db:
        for account in accounts.of_students(db).get(student_or_404(student_id).id, []):
            accounts.revoke(db, account.id)
    return redirect(url_for("marks.student", student_id=student_id, done="revoked"), 303)


@routes.get("/team")
@allow(INSTRUCTOR)
def team() -> str:
    with site().book.reading() as db:
        return render_template("team.html", team=accounts.staff(db))


@routes.post("/team")
@allow(INSTRUCTOR)
@once
def add_staff() -> str:
    name = request.form.get("name", "")
    with site().book.writing() as db:
        token = accounts.issue(db, accounts.add_staff(db, name, request.form.get("role", "")))
    return _links_page([(name, "", "")], [token])


@routes.post("/name")
@allow(INSTRUCTOR)
@once
def rename() -> Response:
    with site().book.writing() as db:
        accounts.rename(db, me(), request.form.get("name", ""))
    return redirect(url_for(".team", done="renamed"), 303)


@routes.post("/team/<id:account_id>/link")
@allow(INSTRUCTOR)
@once
def reissue_staff(account_id: int) -> str:
    with site().book.writing() as db:
        colleague = _colleague(db, account_id)
        token = accounts.issue(db, colleague.id)
    return _links_page([(colleague.name, "", "")], [token])


@routes.post("/team/<id:account_id>/revoke")
@allow(INSTRUCTOR)
@once
def revoke_staff(account_id: int) -> Response:
    with site().book.writing() as db:
        accounts.revoke(db, _colleague(db, account_id).id)
    return redirect(url_for(".team", done="revoked"), 303)


def student_or_404(student_id: int) -> Student:
    with site().book.reading() as db:
        return students.get(db, student_id) or abort(404)


def _colleague(db: sa.Connection, account_id: int) -> Account:
    if account_id == me().id:
        raise UserError("That would sign you out. Another instructor can do it, and so can `grader serve --new-link`.")
    return next((each for each in accounts.staff(db) if each.id == account_id), None) or abort(404)


def _columns(student: Student) -> tuple[str, str, str]:
    return student.person.real_name, student.person.address, student.person.number


def _links_page(people: list[tuple[str, str, str]], tokens: list[str]) -> str:
    rows = [(*person, signin.link(site().url, token)) for person, token in zip(people, tokens, strict=True)]
    sheet = codecs.BOM_UTF8 + as_csv([("name", "email", "id", "link"), *rows])  # without it, Excel garbles accents
    return render_template("links.html", rows=rows, data=sheet)
