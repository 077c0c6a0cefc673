"""For tests in Chromium. Import the fixture `visit`."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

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
