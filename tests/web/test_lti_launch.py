"""Registering, and who is let in by a launch."""

import re

import jwt
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from click.testing import CliRunner

from grader import lti
from grader.cli.app import app
from grader.gradebook import lti_tables
from grader.lti import client, platforms, registration
from grader.lti.origins import origin_of
from grader.lti.tickets import Refused
from grader.lti.tool import Tool
from grader.web import accounts
from tests.postgres import book, location, postgres_url
from tests.web.lms import (
    ASSISTANT,
    CLIENT,
    ISSUER,
    OBSERVER,
    SAMPLE_TEACHER,
    SPEC,
    TEACHER,
    Linked,
    linked,
    lms,
    running_lms,
    said,
    user,
)

FRAMED = {"Sec-Fetch-Dest": "iframe", "Sec-Fetch-Site": "cross-site"}


def signed_in_as(visitor):
    found = re.search(r"<span>(.*?)</span><button>Sign out", visitor.get("/").text)
    return found and found[1]


def test_an_invitation_registers_one_lms_once(term, lms):
    site = Linked(term, lms)

    def invite(address):
        page = term.instructor.post("/staff/lti/invitations", addresses=address).text
        return re.search(r"http://localhost(/lti/register\S+)</textarea>", page)[1]

    invitation = invite(f"{lms.url}/courses/1")
    assert "needs an invitation" in said(site.register("/lti/register?"))
    assert "needs an invitation" in said(site.register(invitation[:-4] + "AAAA"))
    assert f"is for https://lms.example.org, not {lms.url}" in said(site.register(invite("lms.example.org")))
    assert lms.calls == []
    lms.faults["config"] = [("", 302, {"Location": f"{lms.url}/keys"}), "<html>A login page</html>"]
    assert "answered 302" in said(site.register(invitation))
    assert "not an OpenID configuration" in said(site.register(invitation))
    assert lms.calls == ["config", "config"]

    assert "The site is registered" in said(site.register(invitation))
    with term.book.reading() as db:
        assert list(platforms.every(db).values()) == [lms.settings._replace(id=1, addresses=lms.url)]
    assert lms.registered["redirect_uris"] == ["http://localhost/lti/launch"]
    assert lms.registered[f"{SPEC}/lti-tool-configuration"]["messages"][0]["type"] == "LtiDeepLinkingRequest"
    assert "needs an invitation" in said(site.register(invitation))
    assert lms.calls.count("register") == 1
    assert "registered already" in said(site.register(invite(lms.url)))


def test_only_plain_https_addresses_and_loopback_have_an_origin():
    assert origin_of("HTTPS://LMS.example.org:443/a?b") == "https://lms.example.org"
    assert origin_of("http://127.0.0.2:81") == "http://127.0.0.2:81"
    for url in (
        "http://lms.example.org",
        "http://localhost.example.org",
        "https://lms.example.org@other.example.org",
        "https://lms.example.org\\@other.example.org",
        "https://lms.example.org; script-src *",
        "https://lms.example.org/\n",
        "https://lms.example.org:99999",
        "javascript:alert(1)",
        "file:///a",
    ):
        assert origin_of(url) == "", url
    offer = registration._Offer(ISSUER, *[f"{ISSUER}/a"] * 3, "http://localhost/register")
    with pytest.raises(Refused, match="on the site's own machine"):
        registration._check_endpoints(offer, ISSUER)


def test_a_bad_launch_is_refused_and_changes_nothing(linked, lms, monkeypatch):
    def refusal(visitor, form):
        reply = visitor.client.post("/lti/launch", data=form, follow_redirects=True)
        assert reply.status_code == 403 and not signed_in_as(visitor)
        return said(reply)

    monkeypatch.setattr(client, "KEYS_REST", 3600)
    newcomer, claim = user("c"), f"{SPEC}/lti/claim"
    for click, words in (
        ({"life": -60}, "has expired"),
        ({"claims": {"aud": "client-2"}}, "Audience doesn't match"),
        ({"claims": {"aud": [CLIENT, "client-2"], "azp": "client-2"}}, "another tool"),
        ({"claims": {"iss": "https://other.example.org"}}, "Invalid issuer"),
        ({"claims": {f"{claim}/target_link_uri": "http://localhost.example.org/"}}, "not this site"),
        ({"claims": {f"{claim}/deployment_id": "deployment-2"}}, "not connected"),
        ({"course": "course-2"}, "not connected"),
        ({"claims": {f"{claim}/version": "1.1"}}, "no launch by a known user"),
        ({"claims": {f"{claim}/context": None}}, "no launch by a known user"),
        ({"claims": {"sub": ""}}, "no launch by a known user"),
        ({"claims": {f"{claim}/resource_link": None}}, "names no link"),
        ({"assignment": "gone"}, "no assignment `gone`"),
        ({"assignment": None}, "Only an instructor"),
    ):
        assert words in refusal(*linked.begin(newcomer, **click)), click

    visitor, form = linked.begin(newcomer)
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    header = {"kid": lms.registration.key_id}
    for forged in (
        jwt.encode(claims, linked.tool.key._private, "RS256", header),
        jwt.encode(claims, None, "none", header),
        jwt.encode(claims, "a guess" * 8, "HS256", header),
        *(jwt.encode(claims, None, "none", {"kid": f"key-{each}"}) for each in range(3)),
        "é",
    ):
        assert "not valid" in refusal(visitor, form | {"id_token": forged})
    assert lms.calls.count("keys") == 1  # and not again for each unknown key
    assert "another login" in refusal(visitor, form | {"state": linked.begin(newcomer)[1]["state"]})
    assert "not ours" in refusal(visitor, form | {"state": ""})
    assert "login_required" in refusal(visitor, {"state": form["state"], "error": "login_required"})
    assert "no registration" in said(visitor.get("/lti/login", query_string=lms.login(newcomer) | {"client_id": "2"}))
    assert len(linked.term.roster.everyone()) == 2

    onward = visitor.client.post("/lti/launch", data=form).location
    assert "another browser" in said(linked.stage.visitor().get(onward))
    assert visitor.get(onward).location == "/#assignment-arrays" and signed_in_as(visitor) == "Student C"
    visitor.post("/sign-out")
    assert "used already" in refusal(visitor, form)
    assert visitor.get(onward).status_code == 403


def test_in_a_frame_only_the_lms_can_show_the_way_in(linked, lms):
    visitor, form = linked.begin(user("a"), headers=FRAMED)
    assert "another browser" in said(visitor.client.post("/lti/launch", data=form))  # as a page of its own

    visitor, form = linked.begin(user("a"), headers=FRAMED)
    page = visitor.client.post("/lti/launch", data=form, headers=FRAMED)
    assert page.headers["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url} {ISSUER}")
    way_in = re.search(r'href="(/lti/enter.*?)"', page.text)[1]
    for origin in ("cross-site", "none"):
        assert visitor.get(way_in, headers={"Sec-Fetch-Site": origin}).status_code == 403
    assert visitor.get(way_in, headers={"Sec-Fetch-Site": "same-origin"}).status_code == 303
    assert "frame-ancestors 'none'" in visitor.get("/").headers["Content-Security-Policy"]
    assert signed_in_as(visitor) == "Student A"
    visitor.post("/sign-out")
    assert "used already" in said(visitor.get(way_in, headers={"Sec-Fetch-Site": "same-origin"}))


def test_roles_come_from_the_connected_course_alone(linked):
    def team():
        with linked.term.book.reading() as db:
            return [(each.name, each.role) for each in accounts.staff(db)[2:]]

    stranger = linked.launch(user("x", TEACHER), course="course-2")
    assert "connect course #2" in said(stranger.page) and not signed_in_as(stranger)
    assert "Opened by Student X, student-x@example.org" in linked.stage.instructor.get("/staff/lti").text
    for role in (OBSERVER, "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"):
        assert "you are none" in said(linked.launch(user("x", role)).page)
    assert team() == []

    namesake = user("n", TEACHER, ASSISTANT, name="Sample instructor")
    assert linked.launch(namesake).get("/staff/team").status_code == 403
    assert team() == [("Sample instructor (2)", "assistant")]
    assert linked.launch(namesake | {"roles": [TEACHER]}).get("/staff/team").status_code == 200
    assert team() == [("Sample instructor (2)", "instructor")]

    student = linked.launch(user("c"))
    assert student.get("/staff").status_code == 403
    linked.stage.instructor.post("/staff/students/3/revoke")
    assert not signed_in_as(student) and "was revoked" in said(linked.launch(user("c")).page)
    linked.stage.instructor.post("/staff/students/3/link")
    assert signed_in_as(linked.launch(user("c"))) == "Student C"
    linked.stage.instructor.post("/staff/lti/courses/1/remove")
    assert "not connected" in said(linked.launch(SAMPLE_TEACHER).page)


@pytest.mark.slow
def test_a_new_key_of_the_lms_is_fetched_and_a_failure_is_named(linked, lms, monkeypatch):
    monkeypatch.setattr(client, "KEYS_REST", 0)
    monkeypatch.setattr(lms.registration, "key_id", "a new key")
    lms.faults["keys"] = [("", 503), {"keys": [lms.registration.get_jwks()[0] | {"kid": "a new key"}]}]
    assert "keys could not be read" in said(linked.launch(user("a")).page)
    assert signed_in_as(linked.launch(user("a"))) == "Student A"


@pytest.mark.slow
def test_the_key_is_made_once_and_only_its_public_half_is_shown(term):
    (key,) = term.visitor().get("/lti/jwks").json["keys"]
    assert key.keys() == {"kty", "n", "e", "kid", "alg", "use"} and key == Tool(term.rules).key.public


def test_without_the_extra_the_site_works_and_the_commands_say_what_to_install(open_term, monkeypatch):
    monkeypatch.setattr(lti, "find_spec", lambda name: None)
    term = open_term().populate()
    assert "/staff/lti" not in term.instructor.get("/staff/students").text
    assert term.instructor.get("/lti/jwks").status_code == 404
    result = CliRunner().invoke(app, ["lti", "status"])
    assert result.exit_code == 2 and "pip install 'backprop-grader[lti]'" in result.output


def test_the_migration_makes_the_tables(book):
    ours = {"include_name": lambda name, kind, _: kind != "table" or name in lti_tables.metadata.tables}
    with book.reading() as db:
        assert compare_metadata(MigrationContext.configure(db, opts=ours), lti_tables.metadata) == []
