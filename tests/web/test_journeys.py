"""In Chromium, against the real server. Each page is put to axe-core, wide and light, then narrow and dark."""

import csv
import re
from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.stage import OPEN, RIGHT, WRONG, prepare

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


@pytest.fixture
def visit(browser):
    contexts, faults = [], []

    def sign_in(link, **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(link[:21]) or faults.append(request.url))
        page.goto(link)
        if options.get("java_script_enabled") is False:
            page.get_by_label("Paste the personal link").fill(link)
        else:
            expect(page.locator("#ready")).to_be_visible()
            assert "#" not in page.url
        press(page, "Sign in")
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        return page

    yield sign_in
    for context in contexts:
        context.close()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def audit(page):
    page.wait_for_load_state()
    for width, scheme in ((360, "dark"), (1280, "light")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def retype(page, code):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")  # typing over a selection, Chromium tries a style of its own, and logs the refusal
    page.keyboard.insert_text(code)


def test_a_student_goes_from_a_wrong_answer_to_full_marks(serve, visit, tmp_path):
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    server = serve()
    page = visit(server.link(token))
    editor, feedback = page.locator(".cm-content"), page.locator("#feedback")
    audit(page)
    follow(page, "Place the transpose")
    expect(page.locator("#task math").first).to_be_visible()

    retype(page, WRONG)
    page.reload()  # sooner than any save
    expect(editor).to_contain_text("dx = dout @ W.T")
    page.keyboard.press("Control+Enter")
    expect(feedback).to_contain_text("right numbers in the wrong places")
    expect(page.locator(".at-fault")).to_have_text("dW = dout.T @ x")
    expect(feedback.locator("table.gr-heat").first).to_be_visible()
    assert editor.bounding_box()["x"] + editor.bounding_box()["width"] < feedback.bounding_box()["x"]
    page.locator("#hint").click()
    expect(page.locator("#hints li")).to_have_count(1)
    audit(page)

    retype(page, RIGHT)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#standing")).to_contain_text("Your mark: 6 / 6")
    expect(page.locator(".at-fault")).to_have_count(0)
    retype(page, "# for later")
    expect(page.locator("#said")).to_have_text("Draft saved")
    elsewhere = visit(server.link(token))
    elsewhere.goto(page.url)
    expect(elsewhere.locator(".cm-content")).to_have_text("# for later")

    page.get_by_label("Files, a notebook or a zip").set_input_files({"name": "a.ipynb", "mimeType": "", "buffer": b"{"})
    press(page, "Submit file")
    expect(page.locator("#refusal")).to_contain_text("not a notebook")
    page.locator("#history").get_by_role("link", name="Attempt 1").click()
    expect(page.locator(".at-fault")).to_have_text("dW = dout.T @ x")
    assert token not in server.close()


def test_without_javascript_there_is_a_text_box(serve, visit, tmp_path):
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    server = serve()
    page = visit(server.link(token), java_script_enabled=False)
    follow(page, "Place the transpose")
    page.locator("textarea").fill(RIGHT)
    page.locator("#hint").click()
    expect(page.locator("#hints li")).to_have_count(1)
    press(page, "Submit")
    page.wait_for_url(re.compile("attempt=1"))
    while page.locator("#pending").count():
        page.reload()
    expect(page.locator("#standing")).to_contain_text("Your mark: 6 / 6")
    expect(page.locator("textarea")).to_have_value(RIGHT)


def test_an_instructor_goes_from_a_roster_to_the_marks(serve, visit, tmp_path):
    def downloaded(control):
        with page.expect_download() as download:
            control.click()
        with closing(open(download.value.path(), encoding="utf-8-sig")) as sheet:
            return list(csv.DictReader(sheet))

    prepare(tmp_path / "gradebook.sqlite")
    (roster := tmp_path / "roster.csv").write_text("name,email\nStudent A,a@example.org\nStudent B,b@example.org\n")
    (answer := tmp_path / "answer.py").write_text(WRONG)
    page = visit(serve().links[0])
    follow(page, "roster")
    page.get_by_label("Roster").set_input_files(roster)
    press(page, "Preview")
    press(page, "Import")
    expect(page.get_by_role("heading", name="2 students")).to_be_visible()
    audit(page)
    press(page, "Issue links")
    links = downloaded(page.get_by_role("link", name="Download as CSV"))
    audit(page)

    follow(page, "Class")
    student = visit(links[0]["link"])
    follow(student, "Place the transpose")
    expect(student.locator(".cm-content")).to_be_visible()
    student.get_by_label("Files, a notebook or a zip").set_input_files(answer)
    press(student, "Submit file")
    expect(student.locator(".at-fault")).to_have_text("dW = dout.T @ x")
    expect(page.locator("#reteach")).to_contain_text("right numbers in the wrong places")  # with no reload
    audit(page)

    page.locator("#students").get_by_role("link", name="Student A").click()
    page.get_by_label("New deadline").fill("2999-02-01T12:00")
    page.get_by_label("Reason for the extension").fill("Illness")
    press(page, "Extend")
    expect(page.locator("main")).to_contain_text("Due 2999-02-01 12:00 CET (extended)")
    page.get_by_label("Mark (").fill("4.5")
    page.get_by_label("Reason for the override").fill("Nearly")
    press(page, "Override")
    expect(page.locator("main")).to_contain_text("Set by staff")
    audit(page)
    follow(page, "Place the transpose")
    page.get_by_label("A comment").fill("Label the axes.")
    press(page, "Add comment")
    expect(page.locator(".aside")).to_contain_text("Label the axes.")
    audit(page)

    follow(page, "Marks")
    marks = downloaded(page.get_by_role("button", name="Download grades.csv"))
    assert [(row["name"], row[OPEN]) for row in marks] == [("Student A", "4.5"), ("Student B", "")]
    audit(page)
    press(page, "Preview")
    expect(page.locator("main")).to_contain_text("There is nothing to apply")
    follow(page, "Staff")
    audit(page)
    press(page, "Sign out")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    audit(page)
