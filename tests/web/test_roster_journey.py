"""In Chromium, against the real server: a roster that is imported, and then corrected twice."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.stage import prepare
from tests.web.test_journeys import audit, follow, press, visit  # noqa: F401

pytestmark = pytest.mark.browser

FIRST = """Name,University email,Student ID,Notes
Zoë Sample,,004711,
Élodie Sample,typo@example.org,,
Leaver Sample,leaver@example.org,9,
"""
SECOND = """Name;Adresse e-mail;Student ID
Zoë Sample;;4711
Élodie Sample;elodie@example.org;
"""
THIRD = """name,email,student id,group
Zoë Sample-Smith,zoe@example.org,4711,Pair
Élodie Sample,elodie@example.org,,Pair
Leaver Sample,leaver@example.org,9,
"""


def test_a_roster_is_corrected_twice_and_no_mark_is_lost(serve, visit, tmp_path):  # noqa: F811
    def preview(text, label="Roster"):
        page.get_by_label(label).set_input_files({"name": "class.csv", "mimeType": "", "buffer": text.encode()})
        press(page, "Preview")
        expect(page.get_by_text("Nothing has changed yet")).to_be_visible()

    def issue_links():
        page.get_by_role("button", name="Issue links").dblclick()
        expect(page.get_by_role("heading", name="new sign-in link")).to_be_visible()
        page.wait_for_load_state("networkidle")  # the second click's reply may still be on its way
        page.reload()
        with page.expect_download() as download:
            follow(page, "Download as CSV")
        follow(page, "Students")
        rows = csv.DictReader(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines())
        return {row["name"]: row["email"] for row in rows}

    prepare(tmp_path / "gradebook.sqlite")
    page = visit(serve().links[0])
    follow(page, "Students")
    preview(FIRST)
    expect(page.locator("#summary")).to_contain_text("University email as address")
    expect(page.locator("#summary")).to_contain_text("Ignored: Notes")
    press(page, "Import")
    assert issue_links()["Élodie Sample"] == "typo@example.org"
    follow(page, "Zoë Sample")
    page.get_by_label("Mark (").fill("5")
    page.get_by_label("Reason for the override").fill("On paper")
    press(page, "Override")

    follow(page, "Students")
    preview(SECOND)
    page.reload()
    expect(page.locator("#summary")).to_contain_text("0 new, 0 changed, 2 possibly doubled, 1 gone")
    audit(page)
    page.get_by_label("Drop Leaver Sample").check()
    page.get_by_role("button", name="Import").dblclick()
    expect(page.get_by_role("heading", name="2 students")).to_be_visible()
    expect(page.locator("#dropped")).to_contain_text("Leaver Sample")
    assert issue_links() == {"Élodie Sample": "elodie@example.org"}

    preview(THIRD)
    expect(page.locator("#changed")).to_contain_text("name: Zoë Sample → Zoë Sample-Smith")
    page.get_by_label("Restore Leaver Sample").check()
    press(page, "Import")
    expect(page.locator("#enrolled")).to_contain_text("zoe@example.org · 004711")
    follow(page, "Groups")
    page.get_by_label("Groups for").select_option("arrays")
    preview(THIRD, "Sheet of groups")
    press(page, "Set the groups")
    expect(page.get_by_role("row", name="Pair")).to_contain_text("Élodie Sample · Zoë Sample-Smith")

    follow(page, "Marks")
    expect(page.locator("tbody th a")).to_have_text(["Élodie Sample", "Leaver Sample", "Zoë Sample-Smith"])
    follow(page, "Total")
    expect(page.locator("tbody tr").first).to_contain_text("Zoë")
    expect(page.locator("tbody td b").first).to_have_text("5")
    follow(page, "Zoë Sample-Smith")
    page.get_by_text("Revoke link").click()
    expect(page.get_by_text("Link issued")).to_be_visible()
    press(page, "Revoke it")
    expect(page.get_by_text("Revoked", exact=True)).to_be_visible()
