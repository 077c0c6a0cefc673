"""Signing in and out: links, sessions and cookies."""

import re

import pytest

from grader.gradebook import site_tables
from grader.gradebook.tables import now
from grader.web import accounts
from tests.web.stage import OPEN


def test_a_link_is_not_spent_and_no_token_is_stored(term):
    token = term.student.token
    again = term.visitor(f"http://localhost/sign-in#{token}\n")
    assert "Student A" in again.get("/").text and "Student A" in term.student.get("/").text
    with term.book.reading() as db:
        stored = str([db.execute(table.select()).all() for table in site_tables.metadata.sorted_tables])
    assert accounts.hashed(token) in stored
    assert token not in stored and again.client.get_cookie("grader").value not in stored


@pytest.mark.parametrize("action", ["revoke", "link"])
def test_revoking_or_replacing_a_link_ends_its_sessions(term, action):
    term.student.type("# kept")
    page = term.instructor.post(f"/staff/students/1/{action}")
    assert term.student.get("/").location == "/sign-in"
    assert term.student.api("course").status_code == term.student.post("/sign-in", link=term.student.token).status_code
    assert term.student.api("course").status_code == 401 and term.other.get("/").status_code == 200
    if action == "link":
        assert "# kept" in term.visitor(re.search(r"#(\w{40})", page.text)[1]).get(f"/exercises/{OPEN}").text


def test_signing_out_ends_the_session_and_sessions_expire(term):
    copy = term.visitor()
    copy.client.set_cookie("grader", term.student.client.get_cookie("grader").value)
    assert copy.get("/").status_code == 200
    term.student.post("/sign-out")
    assert copy.get("/").location == "/sign-in"
    with term.book.writing() as db:
        db.execute(site_tables.sessions.update().values(started_at=now() - accounts.SESSION_LIFE))
    assert term.other.get("/").location == "/sign-in"


def test_signing_in_again_in_another_tab_leaves_the_first_working(term):
    first_tab = term.student.csrf()
    term.student.post("/sign-in", link=term.student.token)
    assert term.student.client.post(f"/exercises/{OPEN}/hints", data={"csrf": first_tab}).status_code == 303
    term.student.post("/sign-in", link=term.other.token)
    assert "Student B" in term.student.get("/").text


def test_signing_in_leads_once_to_the_page_that_was_wanted_and_never_off_the_site(term):
    visitor = term.visitor()
    visitor.get(f"/exercises/{OPEN}")
    assert [visitor.post("/sign-in", link=term.student.token).location for _ in "ab"] == [f"/exercises/{OPEN}", "/"]
    visitor.client.set_cookie("grader-wanted", "//example.org/exercises/a")
    assert visitor.post("/sign-in", link=term.student.token).location == "/"


def test_signing_in_takes_a_new_cookie(term):
    visitor = term.visitor()
    visitor.client.set_cookie("grader", "planted")
    visitor.post("/sign-in", link=term.student.token)
    assert visitor.client.get_cookie("grader").value != "planted"


def test_behind_https_the_cookie_is_for_this_host_alone(open_term):
    reply = open_term(url="https://grader.example.org").visitor().get("/sign-in")
    assert re.match(r"__Host-grader=.*Secure; HttpOnly; Path=/; SameSite=Lax", reply.headers["Set-Cookie"])
    assert reply.headers["Strict-Transport-Security"] and reply.headers["Cache-Control"] == "no-store"
