"""In Chromium, against the real server. Each page is put to axe-core, wide and light, then narrow and dark."""

import csv
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.web.browsing import audit, follow, press, retype, visit  # noqa: F401
from tests.web.stage import OPEN, RIGHT, WRONG, prepare

pytestmark = pytest.mark.browser


def place_of(page, selector):
    return page.locator(selector).evaluate("part => Math.round(part.getBoundingClientRect().top + scrollY)")


def test_a_student_goes_from_a_wrong_answer_to_full_marks(serve, visit, tmp_path):  # noqa: F811
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    server = serve()
    page = visit(server.link(token))
    editor, feedback = page.locator(".cm-content"), page.locator("#feedback")
    audit(page)
    follow(page, "Place the transpose")
    expect(page.locator("#task math").first).to_be_visible()

    hints = place_of(page, "#hints")
    retype(page, WRONG + "print('my own', 6 * 7)")
    page.keyboard.press("Control+Enter")
    expect(feedback).to_contain_text("right numbers in the wrong places")
    expect(page.locator(".at-fault")).to_have_text("dW = dout.T @ x")
    expect(feedback.locator("table.gr-heat").first).to_be_visible()
    assert editor.bounding_box()["x"] + editor.bounding_box()["width"] < feedback.bounding_box()["x"]
    press(page, "Run")
    expect(page.locator("#printed")).to_have_text("my own 42")
    expect(page.locator("#history li")).to_have_count(0)
    press(page, "Hand in")
    expect(page.locator("#standing")).to_contain_text("Your mark: 3 / 6")
    assert place_of(page, "#hints") == hints
    page.locator("#hint").click()
    expect(page.locator("#hints li")).to_have_count(1)
    audit(page)

    chosen = page.get_by_label("Or use files")
    chosen.set_input_files({"name": "a.ipynb", "mimeType": "", "buffer": b"{"})
    press(page, "Hand in a.ipynb")
    expect(page.locator("#refusal")).to_contain_text("not a notebook")
    chosen.set_input_files({"name": "a.py", "mimeType": "", "buffer": RIGHT.encode()})
    for answer in (lambda: follow(page, "Not yet"), lambda: press(page, "Yes, hand in")):
        expect(page.locator("#history li")).to_have_count(1)
        press(page, "Hand in a.py")
        expect(page.get_by_role("dialog")).to_contain_text("counts as 3 / 6. If it earns less, your mark goes down")
        answer()
    expect(page.locator("#standing")).to_contain_text("Your mark: 6 / 6")
    expect(page.locator(".at-fault")).to_have_count(0)
    expect(editor).to_contain_text("my own")

    retype(page, "# for later")
    page.locator("#history").get_by_role("link", name="Attempt 1").click()  # sooner than any save
    press(page, "Bring into the editor")
    expect(page.locator(".at-fault")).to_have_text("dW = dout.T @ x")
    page.once("dialog", lambda question: question.accept())
    press(page, "Start again")
    expect(editor).to_contain_text("# TODO")
    follow(page, "Earlier drafts")
    page.locator(".version", has_text="# for later").get_by_role("button").click()
    expect(editor).to_have_text("# for later")
    assert token not in server.close()


def test_without_javascript_there_is_a_text_box(serve, visit, tmp_path):  # noqa: F811
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    server = serve()
    page = visit(server.link(token), java_script_enabled=False)
    follow(page, "Place the transpose")
    page.locator("textarea").fill(RIGHT)
    page.locator("#hint").click()
    expect(page.locator("#hints li")).to_have_count(1)
    press(page, "Hand in")
    page.wait_for_url(re.compile("attempt=1"))
    while page.locator("#pending").count():
        page.reload()
    expect(page.locator("#standing")).to_contain_text("Your mark: 6 / 6")
    expect(page.locator("textarea")).to_have_value(RIGHT)
    page.locator("textarea").fill(WRONG)
    press(page, "Hand in")
    press(page, "Yes, hand in")
    page.wait_for_url(re.compile("attempt=2"))
    expect(page.locator("textarea")).to_have_value(WRONG)


def test_an_instructor_goes_from_a_roster_to_the_marks(serve, visit, tmp_path):  # noqa: F811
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
    student.get_by_label("Or use files").set_input_files(answer)
    press(student, "Hand in answer.py")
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
