"""Questions that people mark, without the site: a download, and a sheet that goes out and comes back."""

import csv
import json
from contextlib import closing
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from grader.authoring.handout import write_handout
from grader.batch.summary import faults, summary
from grader.cli import gradebook
from grader.course.course import Course
from grader.course.notebooks import cell, new_notebook
from grader.gradebook.database import Gradebook
from grader.gradebook.submissions import Work
from grader.model.errors import UserError
from grader.model.people import Person
from grader.model.source import Part, Source, Unreadable
from grader.submission.files import file_of
from grader.submission.written_answers import written_answer
from grader.term import Term
from tests.web.stage import QUESTIONS

NOTEBOOK = new_notebook(
    {
        "a": cell("markdown", "**Question 1.** Why?"),
        "b": cell("code", "x = 1"),
        "c": cell("markdown", "Because."),
        "d": cell("markdown", "## question 10\nOther") | {"metadata": {"nbgrader": {"grade_id": "tagged"}}},
    }
)


@pytest.fixture
def small(small):
    (small.folder / "course.yaml").write_text(QUESTIONS)
    return Course(small.folder)


@pytest.fixture
def term(tmp_path, small):
    with closing(Gradebook(tmp_path / "term.sqlite")) as book:
        yield Term(book, small)


@pytest.fixture
def command(tmp_path, small, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        words = [*line.split(), "--gradebook", "term.sqlite", "--course", str(small.folder)]
        done = CliRunner().invoke(gradebook.command, words)
        return done.output + (f"Refused: {done.exception}" if done.exception else "")

    return run


def fill(source, target, *marks, separator=","):
    """Each of the marks gives a row's last cells."""
    with source.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    with target.open("w", newline="") as file:
        filled = ([*row[: len(row) - len(cells)], *cells] for row, cells in zip(rows, marks, strict=True))
        csv.writer(file, delimiter=separator).writerows([header, *filled])


@pytest.mark.parametrize(
    ("name", "data", "path", "label", "heading", "expected"),
    [
        ("hw/Why Sum (1).TXT", b"Text\r\nmore", "why_sum.md", "q", None, ["Text\nmore"]),
        ("a.md", b"# Question 1\nMine\n# Question 10\nOther", "a.md", "q", "Question 1", ["# Question 1\nMine"]),
        ("a.md", b"No headings", "a.md", "q", "Question 1", ["No headings"]),
        ("a.ipynb", NOTEBOOK, "a.ipynb", "q", "Question 1", ["**Question 1.** Why?", "Because."]),
        ("a.ipynb", NOTEBOOK, "a.ipynb", "tagged", None, ["## question 10\nOther"]),
        ("a.pdf", b"%PDF", "a.md", "q", None, Unreadable),
        ("a.ipynb", b"{", "a.ipynb", "q", None, Unreadable),
        ("a.md", b" \n", "a.md", "q", None, type(None)),
        ("a.py", b"x = 1", "a.md", "q", None, type(None)),
    ],
    ids=range(9),
)
def test_a_written_answer_is_found(name, data, path, label, heading, expected):
    found = written_answer([file_of(name, data)], path, label, heading, ["Question 1", "Question 10"])
    assert ([each.text for each in found.parts] if isinstance(found, Source) else type(found)) == expected


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("id: views", "id: double", "has this id"),
        ("code: double", "code: triple", "no exercise of one"),
        ("id: example", "id: paths", "one id"),
        ("starts_at: 2", "prompt: Tidy?", "add `starts_at: 2`"),
    ],
)
def test_a_faulty_question_is_named(small, old, new, reason):
    (small.folder / "course.yaml").write_text(QUESTIONS.replace(old, new))
    with pytest.raises(UserError, match=reason):
        Course(small.folder)


@pytest.mark.slow
def test_a_download_is_marked_by_sheet_and_students_read_it_once_released(tmp_path, batch, write, sheet, command):
    def report():
        return {e["id"]: e["notes"] for e in json.loads((tmp_path / "out/reports/a.json").read_text())["exercises"]}

    write({"class/a/double.py": 2, "class/a/why.md": "Two paths", "class/b/double.py": 2, "essays/a/views.txt": "So"})
    outcome = batch()
    assert not faults(outcome) and "1 to mark, 1 missing" in summary(batch.last, outcome)
    assert sheet("out/grades.csv", "total", "flags")["b"] == ("", "unanswered, unmarked (style)")
    for question, marks in (("why", [["x", "", "", "See me"]]), ("style", [["", "0", ""], ["x", "", ""]])):
        command(f"answers {question} -o {question}.csv")
        fill(tmp_path / f"{question}.csv", tmp_path / "back.csv", *marks)
        assert "Still to mark: 0" in command(f"mark {question} back.csv --apply")
    batch()
    assert sheet("out/grades.csv", "total") == {"a": "7", "b": "3.5"} and list(report()) == ["double"]
    command("release --assignment one")
    batch(times=[(Person("a", (("folder", "a"),)), datetime(2020, 1, 16))])
    assert sheet("out/grades.csv", "total")["a"] == "6.3" and report()["why"][1:] == ["+3: Names both paths", "See me"]
    batch("essays", chosen=["views"])
    assert sheet("out/grades.csv", "flags") == {"a": "unmarked (views)"}


def test_a_sheet_changes_only_what_was_edited_and_never_a_newer_mark(tmp_path, term, command):
    def hand_in(student, text):
        term.hand_in(Work(student, "why", Source("why.md", (Part(text),)), written=True))

    def taken(*marks, **how):
        fill(tmp_path / "out.csv", tmp_path / "back.csv", *marks, **how)
        return command("mark why back.csv --apply --by Sample")

    def scores():
        return [each.raw for each in term.questions.answers("why")]

    for student in term.roster.take([Person(name, (("login", name.lower()),)) for name in ("Ay", "Bee", "Cee")]):
        hand_in(student.id, '=1+1; "quoted",\nand more')
    command("answers why -o out.csv")
    assert "'=1+1" in (tmp_path / "out.csv").read_text() and "may hold marks" in command("answers why -o out.csv")
    for cells, reason in ((["2", "", "", ""], "no tick"), (["", "", "35", ""], "beyond"), (["", "", "", "Hm"], "Tick")):
        assert reason in (said := taken(["x", "", "", ""], cells, [])) and "row 3" in said
    assert scores() == [None] * 3 and "not to `views`" in command("mark views out.csv")
    (tmp_path / "odd.csv").write_text("answer,paths （+3）,exmple\nwhy/1/0,x,x\n")
    assert "ticks under `exmple`" in command("mark why odd.csv")
    assert "Saved 1 mark" in taken(["X", "", "-0,5", "- terse"], [], [], separator=";")
    assert "Saved 1 mark" in taken([], ["", "", "0", ""], []) and scores() == [2.5, 0, None]
    hand_in(3, "Newer")
    said = taken(["", "x", "", ""], ["", "", "0", ""], ["x", "x", "", ""])
    assert "Sample has marked Ay since" in said and "no longer counts" in said and scores() == [2.5, 0, None]
    command("answers why -o again.csv")
    assert "no new mark" in command("mark why again.csv")
    assert "mark of 1 answer" in command("rubric why paths --points 2") and scores() == [1.5, 0, None]


def test_an_unchanged_answer_beside_late_code_is_not_late(term):
    (student,), text = term.roster.take([Person("Ay", ())]), Source("why.md", (Part("Text"),))
    term.take_download(
        [Work(student.id, "why", text, datetime(2020, 1, day, tzinfo=UTC), written=True) for day in (14, 18)]
    )
    assert term.marks(term.record(student.id))["why"].days_late == 0


@pytest.mark.slow
def test_a_handout_has_the_questions_and_not_their_rubrics(tmp_path, small):
    write_handout(small, ["double"], tmp_path / "handout", False, None)
    assert "`QUESTIONS.md`" in (tmp_path / "handout/README.md").read_text()
    assert "Answer in `why.md`" in (tmp_path / "handout/QUESTIONS.md").read_text()
    assert not any(b"both paths" in file.read_bytes() for file in (tmp_path / "handout").rglob("*.*") if file.is_file())
