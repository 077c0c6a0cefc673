"""One student in two browsers, against the real server. Ctrl+S stands in for the wait before a save."""

import itertools
import random
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.web.browsing import follow, press, retype, visit  # noqa: F401
from tests.web.stage import OPEN, Server, prepare

pytestmark = pytest.mark.browser


class Desk:
    """A server that can be killed and started again, and two devices that have the exercise open."""

    def __init__(self, folder, course_folder, sign_in):
        (token,) = prepare(folder / "gradebook.sqlite", "Student A")
        self._start = lambda port: Server(folder, "--course", course_folder, "--jobs", 2, port=port)
        self.server = self._start(0)
        self.link, self.url = self.server.link(token), f"{self.server.url}/exercises/{OPEN}"
        self.laptop, self.phone = sign_in(self.link), sign_in(self.link, viewport={"width": 360, "height": 740})
        for page in (self.laptop, self.phone):
            page.goto(self.url)

    def kill(self):
        self.server.process.kill()
        self.server.close()

    def start(self):
        self.server = self._start(int(self.server.url.rpartition(":")[2]))

    def close(self):
        self.server.close()

    def earlier_drafts(self):
        """All the texts that the student can bring back."""
        page, texts = self.phone.context.new_page(), []
        page.goto(f"{self.url}/versions?all")
        while True:
            texts += page.locator(".version pre").all_text_contents()
            if not page.get_by_role("link", name="Older drafts").count():
                return texts
            page.goto(page.get_by_role("link", name="Older drafts").evaluate("link => link.href"))


@pytest.fixture
def desk(tmp_path, course_folder, visit):  # noqa: F811
    with closing(Desk(tmp_path, course_folder, visit)) as opened:
        yield opened


def save(page, code, said="Draft saved"):
    retype(page, code)
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_contain_text(said)


def holds(page, code):
    expect(page.locator(".cm-content")).to_have_text(code)


def test_stale_tabs_lost_connections_and_a_restart_lose_nothing(desk):
    laptop, phone = desk.laptop, desk.phone

    # A stale tab shows both texts, and either can be chosen.
    save(phone, "# phone 1")
    save(laptop, "# laptop 1", "changed elsewhere")
    expect(laptop.locator("#conflict pre")).to_have_text(["# phone 1", "# laptop 1"])
    follow(laptop, "Use the other text")
    holds(laptop, "# phone 1")
    save(laptop, "# laptop 2")
    save(phone, "# phone 2", "changed elsewhere")
    press(phone, "Keep this page's text")
    expect(phone.locator("#saved")).to_have_text("Draft saved")
    laptop.evaluate("dispatchEvent(new Event('focus'))")
    holds(laptop, "# phone 2")

    # Leaving with unsaved text warns. That text never replaces what was done since.
    laptop.context.set_offline(True)
    save(laptop, "# laptop 3", "Not saved yet")
    with laptop.expect_event("dialog") as warning:
        laptop.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    with laptop.expect_event("close"):
        warning.value.accept()
    save(phone, "# phone 3")
    laptop.context.set_offline(False)
    (laptop := laptop.context.new_page()).goto(desk.url)
    expect(laptop.locator("#news")).to_contain_text("among your earlier drafts")
    holds(laptop, "# phone 3")

    # A save whose reply is lost does not make the page look stale to itself.
    laptop.route("**/versions", lambda route: (route.fetch(), route.abort()), times=1)
    save(laptop, "# laptop 4", "Not saved yet")
    save(laptop, "# laptop 5")

    # With no key pressed, a failed save is tried again until the server is back.
    desk.kill()
    save(laptop, "# laptop 6", "Not saved yet")
    desk.start()
    expect(laptop.locator("#saved")).to_have_text("Draft saved")

    # Signing out saves first, and a tab outlasts signing out and in again in another.
    (other_tab := laptop.context.new_page()).goto(desk.url)
    retype(other_tab, "# laptop 7")
    press(other_tab, "Sign out")
    expect(other_tab.get_by_role("heading", name="Sign in")).to_be_visible()
    save(laptop, "# laptop 8", "You are signed out")
    other_tab.goto(desk.link)
    press(other_tab, "Sign in")
    press(laptop, "Keep this page's text")
    expect(laptop.locator("#saved")).to_have_text("Draft saved")
    phone.reload()
    holds(phone, "# laptop 8")
    typed = {f"# laptop {n}" for n in range(1, 9)} | {f"# phone {n}" for n in range(1, 4)}
    assert typed <= set(desk.earlier_drafts())


def test_no_text_that_was_reported_as_saved_is_ever_lost(desk):
    dice, reported, seen = random.Random(0), set(), set()
    pages, choices = (desk.laptop, desk.phone), itertools.cycle(["button", "a"])
    for page in pages:
        page.on("dialog", lambda warning: warning.accept())

    def settle(page):
        """Saves, and answers questions, each way in turn, until the page says that its text is saved."""
        page.keyboard.press("Control+s")
        while True:
            page.wait_for_function("() => document.querySelector('dialog').open || saved.textContent == 'Draft saved'")
            if not page.locator("dialog[open]").count():
                return reported.add(page.locator(".cm-content").text_content())
            seen.add(choice := next(choices))
            page.locator(f"dialog {choice}").click()
            expect(page.locator("#saved")).not_to_contain_text("changed elsewhere")

    for step in range(16):
        page, mishap = dice.choice(pages), dice.choice(["none", "offline", "lost reply", "reload"])
        seen.add(mishap := "restart" if step == 8 else mishap)
        if mishap == "restart":
            desk.kill()
        elif mishap == "lost reply":
            page.route("**/versions", lambda route: (route.fetch(), route.abort()), times=1)
        page.context.set_offline(mishap == "offline")
        if mishap == "reload":
            retype(page, f"# {step}")
            page.reload()
        elif mishap != "none":
            save(page, f"# {step}", "Not saved yet")
            page.context.set_offline(False)
        if mishap == "restart":
            desk.start()
        if not page.locator("dialog[open]").count():
            page.locator(".cm-content").focus()
            page.keyboard.insert_text(f"<{step}>")
        settle(page)
    assert len(seen) == 7 and len(reported) > 8
    assert reported <= set(desk.earlier_drafts())
