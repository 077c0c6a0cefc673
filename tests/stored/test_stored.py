"""What a release stored must open, whole, in every later one. Never regenerate a folder here: add a new one."""

import csv
import json
import shutil
from pathlib import Path

import msgspec
import pytest

from grader.model.report import Report
from grader.reports import html, text

VERSIONS = sorted(path for path in Path(__file__).parent.glob("v*"))


@pytest.fixture(params=VERSIONS, ids=lambda path: path.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def outline(report):
    return [(e["id"], e["score"], [f["mistake"] for f in e["findings"]]) for e in report["exercises"]]


def test_a_report_opens_and_keeps_every_field(stored):
    saved = json.loads((stored / "report.json").read_text(encoding="utf-8"))
    report = msgspec.convert(saved, Report)
    again = msgspec.json.decode(msgspec.json.encode(report))
    assert saved.keys() <= again.keys()
    assert outline(again) == outline(saved)
    headline = saved["exercises"][0]["findings"][0]["message"].rpartition("` ")[2]
    assert headline.endswith("the incoming gradient")
    assert headline in text.render(report)
    assert headline in html.render(report)


@pytest.mark.parametrize(("folder", "options"), [("handout", []), (".", ["--course", "course"])])
def test_a_handout_and_a_course_give_the_marks_that_they_gave(cli, stored, folder, options):
    done = cli("check", stored / "class" / "sample-1", "--format", "json", *options, cwd=stored / folder)
    assert outline(json.loads(done.stdout)) == outline(json.loads((stored / "report.json").read_text(encoding="utf-8")))


def test_a_gradebook_keeps_its_marks_and_can_replay_them(cli, stored):
    def rows(name):
        return list(csv.DictReader((stored / name).read_text(encoding="utf-8-sig").splitlines()))

    assert cli("gradebook", "grades", "--course", "course", "-o", "now.csv", cwd=stored).returncode == 0
    for before, now in zip(rows("grades.csv"), rows("now.csv"), strict=True):
        before.pop("needs_regrade", None)  # not stored: it says whether the grader has changed since
        assert before.items() <= now.items()
    for exercise, *_ in outline(json.loads((stored / "report.json").read_text(encoding="utf-8"))):
        assert cli("gradebook", "replay", "sample-1", exercise, "--course", "course", cwd=stored).returncode == 0


def test_a_gradebook_keeps_its_variants_exams_and_sent_scores(cli, tmp_path):
    stored = shutil.copytree(Path(__file__).parent / "v3", tmp_path / "stored")

    def said(*command):
        return cli(*command, "--course", "course", cwd=stored).stdout

    said("gradebook", "regrade", "--apply")  # as after any upgrade of the grader
    for sheet in ("variants", "grades"):
        said("gradebook", sheet, "-o", "now.csv")
        assert (stored / "now.csv").read_text("utf-8-sig") == (stored / f"{sheet}.csv").read_text("utf-8-sig")
    assert "90 minutes, started by 2 students; the results are out" in said("gradebook", "exams")
    assert "2 marks in the LMS, 0 unsent" in said("lti", "status")
