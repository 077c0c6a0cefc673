"""Groups, dropped students and corrected rosters, in a batch."""

import zipfile
from contextlib import closing

import pytest

from grader.batch.summary import summary
from grader.gradebook.database import Gradebook
from grader.lms.roster import read_roster
from grader.term import Term, exports
from grader.term.class_list import whole_class

CLASS = "name,username,canvas id,group\nAy,a,1001,Team 1\nBee,b,1002,Team 1\nCee,c,1003,Team 2\n"
WORKSHEET = (
    "Identifier,Full name,Group,Grade,Maximum grade\n"
    "Participant 1,Ay,Group_02,{0},2\nParticipant 2,Bee,Group_02,{1},2\nParticipant 3,Cee,Group_03,,2\n"
)


@pytest.fixture
def term(tmp_path, small):
    with closing(Gradebook(tmp_path / "term.sqlite")) as book:
        yield Term(book, small)


@pytest.fixture
def roster(tmp_path, write):
    return lambda text: write({"roster.csv": text}) or read_roster(tmp_path / "roster.csv")


@pytest.fixture
def grouped(term, roster):
    term.roster.take(people := roster(CLASS))
    term.groups.take(people, ["one"], apply=True)
    return term


def totals(term):
    return {each.seat.label: each.total for each in whole_class(term, ["double"])}


@pytest.mark.parametrize(
    "file",
    [
        "a/double.py",
        "Team_1/double.py",
        "team1_1002_5001_double.py",
        "Team 1_31_assignsubmission_file/double.py",
        "HW1_Team 1_attempt_2030-01-10-12-00-00_double.py",
    ],
)
@pytest.mark.slow
def test_one_hand_in_gives_each_member_the_mark(grouped, batch, write, sheet, file):
    write({f"class/{file}": 2})
    batch()
    assert list(sheet("out/grades.csv", "name", "total", "flags").values()) == [("Ay", "2", ""), ("Bee", "2", "")]
    assert totals(grouped) == {"Ay": 2, "Bee": 2, "Cee": None}
    assert [len(grouped.record(each).attempts["double"]) for each in (1, 2)] == [1, 1]


def test_of_partners_undated_answers_the_best_counts_and_is_flagged(grouped, batch, write, sheet):
    write({"class/a/double.py": 2, "class/b/double.py": 1})
    batch()
    assert sheet("out/grades.csv", "total", "flags") == dict.fromkeys("ab", ("2", "partners-differ (double)"))
    assert [move.described() for move in grouped.groups.place({2: ""}, ["one"]).moves] == ["Bee (#2), double: 2 -> 0"]


@pytest.mark.slow
def test_a_rosters_groups_count_only_where_the_download_names_them(tmp_path, term, batch, roster, write):
    write({"alone/Ay_1_assignsubmission_file/double.py": 1, "teams/Group 02_7_assignsubmission_file/double.py": 2})
    batch("alone", roster=(people := roster(WORKSHEET.format("", ""))))
    assert totals(term) == {"Ay": 0, "Bee": None, "Cee": None}
    term.override(1, "double", "1", "staff", "private")
    batch("teams", roster=people)
    filled = exports.filled_export(term, ["double"], tmp_path / "roster.csv", None, None)
    assert filled.data.decode() == WORKSHEET.format(1, 2) and len(totals(term)) == 3
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as feedback:
        assert b"Staff have set" not in feedback.read("Group 02_7_assignsubmission_file/feedback.html")


def test_a_batch_leaves_out_the_dropped_and_says_what_its_roster_did(term, batch, roster, write, sheet):
    term.roster.take(roster("name,email\nAy,typo@x\nBee,b@x\n"))
    term.roster.drop(2)
    write({"class/a/double.py": 2, "class/b/double.py": 2})
    outcome = batch(roster=roster("name,email\nAy,a@x\nBee,b@x\n"))
    said = summary(batch.last, outcome)
    assert "left out: b\n" in said and "another id or address: Ay\n" in said
    assert sheet("out/grades.csv", "name") == {"a": "Ay"} and sheet("out/files.csv", "outcome")["b"] == "left out"
    term.roster.restore(2)
    assert totals(term) == {"Ay": 2, "Bee": 2}


def test_a_batchs_roster_undoes_no_correction_and_says_what_it_changed(term, batch, roster, write):
    term.roster.take(roster("name,email,student id\nAy,typo@x.org,1\nBee,b@x.org,2\n"))
    term.roster.correct(1, None, {"email": "a@x.org"})
    write({"class/a/double.py": 2})
    outcome = batch(roster=roster("name,email,student id\nAy,typo@x.org,1\nBee,new@x.org,2\n"))
    assert [each.person.address for each in term.roster.everyone()] == ["a@x.org", "new@x.org"]
    said = summary(batch.last, outcome)
    assert "Bee (#2), address: b@x.org → new@x.org" in said and "typo@x.org; the correction stands: Ay" in said
