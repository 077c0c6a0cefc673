"""In Chromium, against the real server: a student writes, a teaching assistant marks by keyboard, and staff release."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from grader.course.course import Course
from grader.gradebook.submissions import Work
from grader.model.source import Part, Source
from grader.term import Term
from grader.web import accounts
from tests.batch.conftest import small  # noqa: F401
from tests.web.browsing import audit, follow, press, visit  # noqa: F401
from tests.web.stage import QUESTIONS, Server, enrol, open_book

pytestmark = pytest.mark.browser

ANSWER = "x reaches the loss along two paths, and each adds its share: $dL/dx = a + b$."


def test_a_teaching_assistant_marks_a_question_by_keyboard(small, visit, tmp_path):  # noqa: F811
    (small.folder / "course.yaml").write_text(QUESTIONS.replace("2020-", "2999-"))
    with closing(open_book(tmp_path / "gradebook.sqlite")) as book:
        token, _ = enrol(book, "Student A", "Student B")
        Term(book, Course(small.folder)).hand_in(Work(2, "why", Source("why.md", (Part("It just is."),)), written=True))
        with book.writing() as db:
            accounts.issue(db, accounts.add_staff(db, "Sample instructor", "instructor"))
            assistant = accounts.issue(db, accounts.add_staff(db, "Sample assistant", "assistant"))
    with closing(Server(tmp_path, "--course", small.folder, "--jobs", 2)) as server:
        student, page, instructor = map(visit, (server.link(token), server.link(assistant), server.links[0]))
        follow(student, "Why gradients add")
        student.get_by_label("Your answer").fill(ANSWER)
        expect(student.locator("#saved")).to_contain_text("Draft saved")
        student.reload()
        student.get_by_role("button", name="Hand in").dblclick()
        expect(student.locator("#handed-in")).to_contain_text("two paths")
        audit(student)

        follow(page, "Marking")
        press(page, "Mark")
        expect(page.locator(".scripted #answer")).to_contain_text("It just is.")
        page.keyboard.press("Enter")
        expect(page.locator(".scripted [role=alert]")).to_contain_text("Tick an item")
        page.keyboard.type("p0\n")
        expect(page.locator(".scripted #answer")).to_contain_text("two paths")
        page.keyboard.type("122p-0.5")
        page.keyboard.press("Escape")
        page.keyboard.type("cSay what a and b are.\n1 example would help.")
        expect(page.locator("#sum")).to_have_text("2.5")
        audit(page)
        page.keyboard.press("Control+Enter")
        expect(page.get_by_text("Every answer is marked")).to_be_visible()
        expect(page.locator("#answers .score")).to_have_text(["0 / 4", "2.5 / 4"])

        instructor.goto(page.url)
        item = instructor.get_by_role("form", name="Item 1")
        item.get_by_label("Points").fill("3.5")
        item.get_by_role("button", name="Save").dblclick()
        expect(instructor.get_by_text("moved the mark of 1 answer")).to_be_visible()
        student.reload()
        expect(student.locator(".total")).to_contain_text("– / 4")
        instructor.get_by_text("Release the marks").click()
        audit(instructor)
        press(instructor, "Release them")
        expect(instructor.get_by_text("The marks are released")).to_be_visible()
        student.reload()
        expect(student.locator(".total")).to_contain_text("3 / 4")
        expect(student.locator("#marked")).to_contain_text("1 example would help")
