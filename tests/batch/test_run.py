"""A batch from a download to its grades: whose work counts, and what staff are told."""

import json
import zipfile
from contextlib import closing
from datetime import datetime

import pytest

from grader.batch.summary import summary
from grader.gradebook import decisions
from grader.gradebook.database import Gradebook
from grader.grading import grade
from grader.keys import key_for
from grader.lms.roster import read_roster
from grader.model.errors import UserError
from grader.model.people import Person
from grader.model.source import Part, Source
from grader.term import Term, exports
from grader.term.class_list import whole_class

MARKS = ("double", "triple", "total")


def test_a_rerun_grades_what_changed_and_shows_the_download_as_it_is(tmp_path, batch, write, sheet, location):
    write({"class/a/double.py": 2, "class/a/triple.py": 3, "class/b/double.py": -2, "class/c/double.py": 2})
    assert batch(location=location).graded == 4
    assert sheet("out/grades.csv", *MARKS) == {"a": ("2", "3", "5"), "b": ("0", "", "0"), "c": ("2", "", "2")}
    assert batch(location=location).graded == 0

    write({"class/a/double.py": 7, "class/b/double.py": 2, "class/b/triple.py": 3, "out/reports/mine.json": "{}"})
    (tmp_path / "class/a/triple.py").unlink()
    (tmp_path / "class/c").rename(tmp_path / "gone")
    assert batch(location=location).graded == 3
    assert sheet("out/grades.csv", *MARKS) == {"a": ("0", "", "0"), "b": ("2", "3", "5")}
    assert sheet("out/grades.csv", "flags") == {
        "a": "changes-earlier-mark (double), more-in-gradebook (triple)",
        "b": "changes-earlier-mark (double)",
    }
    names = {path.name for path in (tmp_path / "out/reports").iterdir()}
    assert names == {"a.json", "a.html", "b.json", "b.html", "mine.json"}

    write({"class/a/double.py": 2})
    assert batch(location=location).graded == 0
    assert sheet("out/grades.csv", "double") == {"a": "2", "b": "2"}


def test_marks_need_fresh_cases_and_the_seed_stays_in_the_gradebook(tmp_path, batch, write, sheet, small, sandbox):
    count = len(key_for(small, "double").cases)
    public_only = f"def backward(d, x, seen=[]):\n    seen.append(1)\n    return (2 * d * (len(seen) <= {count}),)"
    assert grade(key_for(small, "double"), Source("a.py", (Part(public_only),)), sandbox).status == "passed"
    write({"class/a/double.py": public_only})
    batch()
    assert sheet("out/grades.csv", "double") == {"a": "0"}
    with closing(Gradebook(tmp_path / "term.sqlite")) as book:
        assert not any(book.seed in path.read_text() for path in (tmp_path / "out").rglob("*.*"))
    report = json.loads((tmp_path / "out/reports/a.json").read_text())
    assert report["exercises"][0]["status"] == "failed"


def test_flags_are_for_staff_only(tmp_path, batch, write, sheet):
    write({"class/a/double.py": 2, "class/a/Double (1).py": 1, "class/=SUM(A1)/homework.py": 2})
    outcome = batch()
    assert sheet("out/grades.csv", "flags") == {"a": "unreadable (double)", "'=SUM(A1)": "misnamed"}
    assert "unreadable: a" in summary(batch.last, outcome)
    assert "a name that fits none" in (tmp_path / "out/dashboard.html").read_text()
    assert json.loads((tmp_path / "out/reports/a.json").read_text())["exercises"][0]["flags"] == []


def test_a_lone_script_answers_the_one_exercise_unless_it_names_another(batch, write, sheet):
    write({"class/a/mine.py": 2, "class/b/triple.py": 3, "class/c/notes.txt": "sorry"})
    batch(chosen=["double"])
    assert sheet("out/grades.csv", "double") == {"a": "2", "b": "", "c": ""}


def test_without_any_named_file_it_asks_for_the_exercise(batch, write):
    write({"class/a.py": 2, "class/b.py": 2})
    with pytest.raises(UserError, match="-e ID"):
        batch()


def test_the_last_attempt_counts_with_its_lateness_and_every_file_is_accounted_for(
    tmp_path, batch, write, sheet, fates
):
    first, last = (f"class/1001-7001 - Student A - Jan {day}, 2030 926 PM" for day in (10, 17))
    write({f"{first}/double.py": 1, f"{first}/triple.py": 3, f"{last}/double.py": 2, f"{last}/plot.png": ""})
    write({"class/1002-7001 - Student B - Jan 15, 2030 1159 PM/double.py": 2, "class/index.html": ""})
    batch()
    assert sheet("out/grades.csv", *MARKS, "raw_total", "days_late") == {
        "Student A": ("1.6", "3", "4.6", "5", "2"),
        "Student B": ("2", "", "2", "2", ""),
    }
    assert [row[1:3] for row in fates()] == [
        ["double.py", "superseded"],
        ["triple.py", "graded"],
        ["double.py", "graded"],
        ["plot.png", "left out"],
        ["double.py", "graded"],
        ["index.html", "left out"],
    ]
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as feedback:
        assert "Your 2 points count as 1.6" in feedback.read(f"{last.removeprefix('class/')}/feedback.html").decode()


def test_times_come_from_a_sheet_and_are_remembered(batch, write, sheet):
    write({"class/astudent_LATE_1001_5001_double.py": 2})
    batch()
    assert sheet("out/grades.csv", "total", "flags") == {"astudent": ("2", "marked-late (double)")}
    known, unknown = (Person("Student", (("canvas", number),)) for number in ("1001", "1002"))
    outcome = batch(times=[(known, datetime(2030, 1, 16, 9)), (unknown, datetime(2030, 1, 1))])
    assert (outcome.graded, outcome.unmatched_times) == (0, [unknown])
    assert sheet("out/grades.csv", "total", "flags") == {"astudent": ("1.8", "changes-earlier-mark (double)")}
    batch()
    assert sheet("out/grades.csv", "total") == {"astudent": "1.8"}


def test_a_roster_shows_who_is_absent_and_who_is_unknown(tmp_path, batch, write, sheet):
    write({"roster.csv": "name,username\nStudent A,sa\nStudent B,sb\nStudent C/../D,sc\n"})
    write({"class/sa/double.py": 2, "class/B_Student/double.py": 2, "class/visitor/double.py": 2})
    batch(roster=read_roster(tmp_path / "roster.csv"))
    assert sheet("out/grades.csv", "total", "flags", "name") == {
        "sa": ("2", "", "Student A"),
        "B_Student": ("2", "", "Student B"),
        "Student C_.._D": ("", "absent", "Student C/../D"),
        "visitor": ("2", "not-on-roster", "visitor"),
    }
    assert json.loads((tmp_path / "out/reports/Student C_.._D.json").read_text())["exercises"][0]["status"] == "missing"


def test_each_member_of_a_group_and_each_namesake_has_a_row(batch, write, sheet):
    def submitters(*ids):
        return "".join(f"  - {{':name': Student {name}, ':sid': '{sid}'}}\n" for name, sid in ids)

    metadata = (
        f"submission_1:\n  :submitters:\n{submitters('A1', 'B2')}submission_2:\n  :submitters:\n{submitters('A3')}"
    )
    write(
        {
            "class/submission_metadata.yml": metadata,
            "class/submission_1/double.py": 2,
            "class/submission_2/double.py": 1,
        }
    )
    batch()
    assert sheet("out/grades.csv", "total") == {"Student A (1)": "2", "Student B": "2", "Student A (3)": "0"}


def test_without_lines_the_marks_and_the_mistakes_are_the_same(tmp_path, batch, write):
    write({"class/a/double.py": -2})
    seen = []
    for locate in (True, False):
        batch(location=tmp_path / f"{locate}.sqlite", locate=locate)
        (part,) = json.loads((tmp_path / "out/reports/a.json").read_text())["exercises"]
        seen.append((part["score"], part["findings"][0]["mistake"], part["findings"][0]["line"]))
    assert seen == [(0, "wrong-sign", 2), (0, "wrong-sign", None)]


def test_moodle_students_are_followed_across_assignments_and_exported_by_each_ones_ids(
    tmp_path, batch, write, small, book, location
):
    for week, exercise, factors in ((100, "double", (2, 1, 2)), (200, "triple", (3, 3, 1))):
        for number, (name, factor) in enumerate(zip("ABB", factors, strict=True), week):
            write({f"week{week}/Student {name}_{number}_assignsubmission_file/{exercise}.py": factor})
        outcome = batch(f"week{week}", location=location)
    assert [standing.flags for standing in outcome.class_list] == [[], ["namesake"], ["namesake"]]
    assert [standing.total for standing in whole_class(Term(book, small), ["double", "triple"])] == [5, 0, 2, 3, 0]
    assert len(list(whole_class(Term(book, small), ["triple"]))) == 5

    header = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n"
    write({"sheet.csv": header + "".join(f"Participant {n},Student {x},,2,-\n" for n, x in enumerate("ABB", 100))})
    filled = exports.filled_export(Term(book, small), ["double"], tmp_path / "sheet.csv", None, None)
    assert [row.split(",")[2] for row in filled.data.decode().splitlines()[1:]] == ["2", "0", "2"]


def term_marks(tmp_path, course, exercise):
    with closing(Gradebook(tmp_path / "term.sqlite")) as book:
        return {each.seat.label: each.total for each in whole_class(Term(book, course), [exercise])}


def test_a_broken_zip_spares_last_weeks_mark_and_a_stray_that_changes_one_is_flagged(
    tmp_path, batch, write, sheet, small
):
    write({"one/a/double.py": 2, "one/b/double.py": 2, "one/c/double.py": 1})
    batch("one")
    write({"two/a/triple.py": 3, "two/a/double.py": 2, "two/b/data.zip": "junk", "two/c/double.py": 2})
    for _ in range(2):
        outcome = batch("two")
        assert term_marks(tmp_path, small, "double") == {"a": 2, "b": 2, "c": 2}
        assert sheet("out/grades.csv", "double", "triple", "flags") == {
            "a": ("2", "3", ""),
            "b": ("", "0", "more-in-gradebook (double), unreadable (triple)"),
            "c": ("2", "", "changes-earlier-mark (double)"),
        }
        assert "changes-earlier-mark: c" in summary(batch.last, outcome)
    assert "may be a stray copy" in (tmp_path / "out/dashboard.html").read_text()

    batch("two", chosen=["double"])
    assert sheet("out/grades.csv", "double", "flags")["b"] == ("0", "unreadable (double)")


def test_a_broken_zip_does_not_follow_an_earlier_attempt_in_the_same_download(batch, write, sheet):
    first, last = (f"class/1001-7001 - Student A - Jan {day}, 2030 926 PM" for day in (10, 11))
    write({f"{first}/double.py": 2, f"{last}/data.zip": "junk"})
    batch()
    assert sheet("out/grades.csv", "total") == {"Student A": "2"}


def test_a_copy_of_last_weeks_file_that_makes_it_late_is_flagged(batch, write, sheet):
    for folder, day in (("one", 10), ("two", 17)):
        write({f"{folder}/1001-7001 - Student A - Jan {day}, 2030 926 PM/double.py": 2})
        batch(folder)
    assert sheet("out/grades.csv", "total", "flags") == {"Student A": ("1.6", "changes-earlier-mark (double)")}


def test_file_names_are_kept_short_and_on_one_line(tmp_path, batch, write):
    write({"class/a/double.py": 2})
    with zipfile.ZipFile(tmp_path / "class/a/more.zip", "w") as archive:
        archive.writestr("a" + "\t" * 230 + "b.txt", "")
    names = [name for name, _ in batch().class_list[0].seat.files]
    assert len(names) == 2 and all(len(name) <= 201 and "\t" not in name for name in names)


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("owner_hands_in", [True, False])
def test_a_classmates_id_typed_on_gradescope_is_ignored_and_flagged(
    tmp_path, batch, write, sheet, small, known, owner_hands_in
):
    def hand_in(folder, *work):
        entry = "submission_{}:\n  :submitters:\n  - {{':name': {}, ':email': {}@example.org, ':sid': '{}'}}\n"
        metadata = "".join(entry.format(n, name, name, sid) for n, (name, sid, _) in enumerate(work))
        write({f"{folder}/submission_{n}/double.py": factor for n, (_, _, factor) in enumerate(work)})
        write({f"{folder}/submission_metadata.yml": metadata})
        batch(folder, chosen=["double"])

    hand_in("one", ("a", 1, 2), *[("b", 2, 1)] * known)
    hand_in("two", ("b", 1, 1), *[("a", 1, 2)] * owner_hands_in)
    assert sheet("out/grades.csv", "flags") == {"b": "disputed-id"} | ({"a": ""} if owner_hands_in else {})
    assert term_marks(tmp_path, small, "double") == {"a": 2, "b": 0}


def test_canvas_feedback_may_reach_a_group_so_it_has_no_private_note(tmp_path, batch, write):
    write({"class/team1_1001_5001_double.py": -2})
    (standing,) = batch().class_list
    with closing(Gradebook(tmp_path / "term.sqlite")) as book, book.writing() as db:
        decisions.override(db, standing.seat.student.id, "double", 1.5, "staff", "an appeal")
    batch()
    assert "Staff have set" in (tmp_path / "out/reports/team1.html").read_text()
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as feedback:
        (page,) = (feedback.read(name).decode() for name in feedback.namelist())
    assert "dx" in page and "Staff have set" not in page
