"""From registration to a score in the LMS: the real server, in Chromium."""

import threading
import time
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from grader.cli.app import app
from tests.web.browsing import audit, follow, press, retype, visit
from tests.web.lms import SAMPLE_TEACHER, lms, running_lms, user
from tests.web.stage import OPEN, RIGHT, prepare

pytestmark = pytest.mark.browser


def until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it did not happen")


def test_from_registration_to_a_score_that_outlasts_a_kill(serve, visit, browser, lms, tmp_path, course_folder):
    def click(page, who, assignment, target="frame"):
        query = lms.login(who, assignment) | {"url": f"{server.url}/lti/login", "target": target}
        page.goto(f"{lms.url}/page?{urlencode(query)}", wait_until="commit")
        return page.frame_locator("iframe")

    def override(mark):
        options = ["--why", "A reason", "--gradebook", str(gradebook), "--course", str(course_folder)]
        assert CliRunner().invoke(app, ["gradebook", "override", "Student A", OPEN, mark, *options]).exit_code == 0

    prepare(gradebook := tmp_path / "gradebook.sqlite", "Student A")
    server = serve()
    lms.trust(server.url)
    lms.members = [user("a"), user("b"), user("c"), SAMPLE_TEACHER]
    instructor = visit(server.links[0])
    follow(instructor, "LMS")
    instructor.get_by_label("Your LMS's address").fill(lms.url)
    press(instructor, "Make an invitation")
    invitation = instructor.locator("#invitation textarea").input_value()

    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(f"{lms.url}/keys")
        query = urlencode({"openid_configuration": f"{lms.url}/config", "registration_token": "registration-token"})
        message = page.evaluate(
            """url => new Promise(done => {
                addEventListener("message", event => done(event.data));
                document.body.append(Object.assign(document.createElement("iframe"), {src: url}));
            })""",
            f"{invitation}&{query}",
        )
        assert message == {"subject": "org.imsglobal.lti.close"}

        expect(click(page, SAMPLE_TEACHER, None).locator("#problem")).to_contain_text("not connected")
        follow(instructor, "LMS")
        press(instructor, "Connect")
        press(instructor, "Preview the LMS's roster")
        expect(instructor.locator("#summary")).to_contain_text("2 new, 0 changed, 0 possibly doubled, 0 gone, 1 unch")
        press(instructor, "Import")
        press(frame := click(page, SAMPLE_TEACHER, None), "Pick Arrays")
        expect(frame.locator("body")).to_have_text("The link is added.")
        (link,) = lms.picked
        assert (link["title"], link["url"], link["lineItem"]["scoreMaximum"]) == (
            "Arrays",
            f"{server.url}/lti/launch",
            6,
        )

        frame = click(page, user("a"), link["custom"]["assignment"])
        expect(frame.locator("main")).to_contain_text("signed in as Student A")
        assert context.cookies() == []  # so blocking those of third parties changes nothing
        with context.expect_page() as opened:
            follow(frame, "Open in a new tab")
        opened.value.locator("section:target .rows a").click()
        retype(opened.value, RIGHT)
        press(opened.value, "Hand in")
        until(lambda: lms.points("a") == [6])

        click(page, user("b"), "arrays", "_self")
        expect(page.locator(".site-bar")).to_contain_text("Student B")
        expect(page.locator("section:target h2")).to_have_text("Arrays")

    override("4")
    until(lambda: lms.points("a") == [6, 4])
    follow(instructor, "LMS")
    instructor.locator("#by-hand summary").click()
    audit(instructor)

    is_killed = threading.Event()
    lms.faults["scores"] = [lambda: (lms.take_score(), is_killed.wait(60))[0]]
    override("2")
    until(lambda: lms.points("a") == [6, 4, 2])  # taken, and not yet answered
    server.process.kill()
    server.process.wait()
    is_killed.set()
    override("4")
    assert "Traceback" not in server.log.read_text()
    serve()
    until(lambda: lms.points("a") == [6, 4, 2, 4])
    assert {each["userId"] for each in lms.scores} == {"user-a"}
