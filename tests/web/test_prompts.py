"""Every bundled prompt, measured in Chromium on the student's own page."""

from pathlib import Path

import pytest

from grader.reports.prompt import to_html
from tests.web.stage import OPEN

MEASURE = Path(__file__).with_name("measure_prompt.js").read_text()


@pytest.mark.browser
def test_no_code_wraps_and_no_formula_is_clipped(open_term, course, browser):
    def answer(route):
        reply = student.client.get(route.request.url, buffered=True)
        route.fulfill(body=reply.data, content_type=reply.content_type)

    def faults(prompt):
        page.locator("#task").evaluate("(task, html) => { task.innerHTML = html; }", to_html(prompt))
        return page.evaluate(MEASURE)

    student = open_term().populate().student
    with browser.new_context() as context:
        (page := context.new_page()).route("**/*", answer)
        page.goto(f"http://localhost/exercises/{OPEN}")
        found = {}
        for width in (345, 1280):  # 360, less a scroll bar
            page.set_viewport_size({"width": width, "height": 800})
            found |= {(each, width): faults(course.exercise(each).prompt) for each in course.ids}
        assert not (wrong := [f"{where}: {fault}" for where in found for fault in found[where]]), "\n".join(wrong)
        too_wide = faults(f"```\n{'1, ' * 99}\n```\n\n$${'x + ' * 99}x$$\n\n{'w' * 200}")
        assert {each.partition(":")[0] for each in too_wide} == {"broken word", "cut off", "clipped formula"}
