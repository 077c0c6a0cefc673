"""A student's own variant on the site, and practice problems."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.variants.example import ASSIGNED, ID, answer, write_course
from tests.web.browsing import audit, follow, press, retype, visit  # noqa: F401
from tests.web.stage import prepare

PAGE = f"/exercises/{ID}"


@pytest.fixture
def opened(open_term, tmp_path):
    return lambda more=ASSIGNED: open_term(course=write_course(tmp_path / "course", more)).populate()


def code_in(reply):
    return html.unescape(re.search(r'name="code".*?>\n(.*?)</textarea>', reply.text, re.S)[1])


def test_each_student_sees_and_is_graded_on_their_own(opened):
    term = opened(ASSIGNED + "pools: {power: 11}")
    course, (own, other) = term.rules.course, term.rules.variants.give_each([1, 2], ID).values()
    assert own != other and f"Variant {own} ·" in (page := term.student.get(f"{PAGE}?variant={other}")).text
    assert code_in(page) == course.recipe(ID, own).exercise.starter
    assert term.other.api("course").json["exercises"][0]["variant"] == other
    assert "Check: Passed" in term.other.finished(term.other.type(answer(course, other), ID, "check"))

    term.student.submit(answer(course, own), ID)
    told = term.other.finished(term.other.submit(answer(course, own, named=own), ID))
    assert f"the answer to variant {own}, and it is graded as variant {other}" in told and "other-variant" not in told
    assert [(each.variant, each.score, each.flags) for each in term.stored()] == [
        (own, 2, ""),
        (other, 0, "other-variant"),
    ]
    assert f"{PAGE}?variant={other}" in term.assistant.get("/attempts/2").text
    assert f"# Variant {other} of" in term.assistant.get(f"{PAGE}?variant={other}").text

    term.other.type(course.recipe(ID, other).exercise.starter, ID)
    term.rules.groups.place({1: "Pair", 2: "Pair"}, ["one"])
    assert f"for variant {other}, which is another problem. Yours is variant {own}" in term.other.get(PAGE).text


def test_practice_has_drafts_and_feedback_of_its_own_and_no_marks(opened):
    term = opened()
    course, student = term.rules.course, term.student
    student.submit("def power_backward(dout, x): return dout", ID)
    assert f"/practice/{ID}?level=shifted" in student.get("/").text
    number = int((path := student.get(f"/practice/{ID}?level=shifted").location).split("/")[2])
    page = student.get(path)
    assert code_in(page) == course.recipe(ID, number).exercise.starter and "(x + " in course.recipe(ID, number).solution
    assert "Hand in" not in page.text and "Attempt 1" not in page.text and f'"{path}/check"' in page.text

    right = answer(course, number)
    assert "Check: Passed" in student.finished(student.post(f"{path}/check", path="power.py", base="0", code=right))
    assert code_in(student.get(path)) == right
    assert right not in (code_in(student.get(PAGE)), code_in(student.get(f"/practice/{number + 2}/{ID}")))
    assert student.post(f"{path}/attempts", code=right).status_code == 404 and len(term.stored()) == 1
    for closed in (f"/practice/2/{ID}", f"/practice/0/{ID}", f"/practice/{ID}?level=hard", f"{path}?attempt=1"):
        assert student.get(closed).status_code == 404, closed


@pytest.mark.parametrize(
    ("assignment", "is_offered"),
    [
        ("[mul-backward]", True),
        (f"[{ID}], release: 2999-01-01", False),
        (f"[{ID}], check_and_run: false", False),
    ],
)
def test_practice_gives_nothing_away_of_an_assignment_that_is_shut(opened, assignment, is_offered):
    student = opened(f"policy: {{timezone: UTC}}\nassignments: [{{id: a, title: A, exercises: {assignment}}}]").student
    assert ("/practice/" in student.get("/").text) == is_offered
    assert student.get(f"/practice/1001/{ID}").status_code == (200 if is_offered else 404)


@pytest.mark.browser
def test_practising_in_a_browser(serve, visit, tmp_path):  # noqa: F811
    course, (token,) = write_course(tmp_path / "powers"), prepare(tmp_path / "gradebook.sqlite", "Student A")
    page = visit(serve("--course", course.folder).link(token))
    follow(page, "A power: a new shifted problem")
    number = int(page.url.split("/")[-2])
    retype(page, answer(course, number))
    press(page, "Check")
    expect(page.locator("#outcome")).to_contain_text("Passed")
    audit(page)
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("return dout")
    follow(page, "A power: a new plain problem")
    expect(page.locator(".cm-content")).to_contain_text("NotImplementedError")


def test_a_style_question_shows_the_variant_that_the_code_answers(opened):
    asked = f"questions: [{{id: style, title: Style, points: 1, code: {ID}}}, {{id: why, title: Why, points: 1}}]"
    term = opened(ASSIGNED.replace("}]", f", {asked}}}]"))
    own = term.rules.variants.give(1, ID)
    term.student.submit(code := answer(term.rules.course, own), ID)
    term.student.post("/questions/why", text="Because")
    page = html.unescape(term.assistant.get("/staff/questions/style/1").text)
    assert f"{PAGE}?variant={own}" in page and code.strip().splitlines()[-1] in page
    assert "variant" not in term.assistant.get("/staff/questions/why/2").text
