"""Term.roster and its commands."""

import pytest
from click.testing import CliRunner

from grader.cli import gradebook
from grader.lms.roster import read_roster
from grader.model.errors import UserError
from grader.people.matching import Likeness
from grader.term import Term, exports

EXERCISE = "place-the-transpose"


@pytest.fixture
def term(book, course):
    return Term(book, course)


@pytest.fixture
def listed(tmp_path):
    def read(text):
        (tmp_path / "roster.csv").write_text(text.replace(" / ", "\n"), encoding="utf-8")
        return read_roster(tmp_path / "roster.csv")

    return read


@pytest.fixture
def command(location, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GRADER_COURSE", raising=False)

    def run(*words):
        done = CliRunner().invoke(gradebook.command, [*words, "--gradebook", location])
        return done.output + (f"Refused: {done.exception}" if done.exception else "")

    return run


def details(term):
    return [
        (each.id, each.person.real_name, each.person.address, each.person.number) for each in term.roster.everyone()
    ]


def totals(term):
    return {row[0]: row[2] for row in list(exports.grade_rows(term, [EXERCISE]))[1:]}


@pytest.mark.parametrize(
    ("first", "second", "likeness", "after"),
    [
        ("name,id / A,004711", "name,id / A,4711", Likeness.ZEROS, [(1, "A", "", "004711")]),
        ("name,id / A,4711", "name,id / A,004711", Likeness.ZEROS, [(1, "A", "", "004711")]),
        ("id / 004711", "id / 4711", Likeness.ZEROS, [(1, "", "", "004711")]),
        ("name,email / A,typo@x", "name,email / A,a@x", Likeness.ADDRESS, [(1, "A", "a@x", "")]),
        ("name,id / A,07", "name,id / B,7", Likeness.ID, [(1, "A", "", "07"), (2, "B", "", "7")]),
        ("name,id / A,1", "name,id / A,2", Likeness.NAME, [(1, "A", "", "1"), (2, "A", "", "2")]),
    ],
)
def test_a_double_is_shown_first_and_joined_only_if_likely(term, listed, first, second, likeness, after):
    term.roster.take(listed(first))
    before, seen = details(term), term.roster.preview(listed(second))
    assert [each.likeness for each in seen.doubled] == [likeness] and not seen.new and details(term) == before
    for _ in range(2):
        term.roster.take(listed(second))
        assert details(term) == after
    assert term.roster.preview(listed(second)).unchanged == 1


def test_a_namesake_in_another_section_is_not_taken_for_a_corrected_address(term, listed):
    term.roster.take(listed("name,email / A,a@x / B,b@x / C,c@x"))
    term.roster.take(listed("name,email / A,other@x / D,d@x"))
    assert details(term)[:2] == [(1, "A", "a@x", ""), (4, "A", "other@x", "")]
    assert term.roster.possibly_doubled() == {1, 4}


def test_a_preview_that_is_out_of_date_imports_nothing(term, listed):
    seen = term.roster.preview(people := listed("name,id / A,1 / B,2"))
    term.roster.take(people[:1])
    with pytest.raises(UserError, match="has changed since"):
        term.roster.take(people, seen)
    assert len(details(term)) == 1


def test_an_id_is_no_name_and_never_replaces_one(term, listed):
    term.roster.take(listed("id / S1 / S2"))
    term.roster.take(listed("name,id / Student A,S1"))
    term.roster.take(listed("id / S1 / S2"))
    header, *rows = exports.grade_rows(term, [EXERCISE])
    assert [(row[0], row[header.index("name")]) for row in rows] == [("S2", ""), ("Student A", "Student A")]


def test_an_old_address_finds_its_student_until_it_turns_out_to_be_anothers(term, listed):
    term.roster.take(listed("name,email / A,b@x"))
    term.roster.correct(1, None, {"email": "A@x"})
    assert [each.id for each in term.roster.admit(listed("name,email / A,b@x"), [EXERCISE])] == [1]
    assert details(term) == [(1, "A", "a@x", "")]
    term.roster.correct(1, None, {"email": ""})
    assert term.roster.admit(listed("name,email / A,b@x"), [EXERCISE])[0].person.address == ""
    term.roster.correct(1, None, {"email": "a@x"})
    term.roster.take(listed("name,email / A,a@x / Bee,b@x"))
    assert details(term) == [(1, "A", "a@x", ""), (2, "Bee", "b@x", "")]
    assert [each.id for each in term.roster.admit(listed("folder / b@x / b"), [EXERCISE])] == [2, 2]


def test_two_addresses_can_be_swapped(term, listed):
    term.roster.take(listed("name,id,email / Ay,1,b@x / Bee,2,a@x"))
    for wrong, reason in (("a@x", "belongs to Bee"), ("a at x", "not an address"), ("b@x", "already")):
        with pytest.raises(UserError, match=reason):
            term.roster.correct(1, None, {"email": wrong})
    for student, address in ((2, ""), (1, "a@x"), (2, "b@x")):
        term.roster.correct(student, None, {"email": address})
    assert term.roster.preview(listed("name,id,email / Ay,1,a@x / Bee,2,b@x")).unchanged == 2
    assert [each.id for each in term.roster.admit(listed("folder / a / b"), [EXERCISE])] == [1, 2]


def test_a_merge_shows_the_mark_that_the_double_would_lose(term, listed):
    term.roster.take(listed("name / A / B"))
    term.override(2, EXERCISE, "6", "staff", "first"), term.override(1, EXERCISE, "2", "staff", "later")
    assert [(each.student.id, each.before.score, each.after.score) for each in term.roster.merge(1, 2, True)] == [
        (2, 6, 2)
    ]


def test_the_term_tells_whose_marks_may_have_changed(term, listed):
    term.roster.take(listed("name / A / B / C"))
    term.groups.place({1: "One", 2: "one"}, term.groups.scopes("*"))
    everyone, number = term.changed_since(0)
    term.roster.merge(1, 3, apply=False)
    assert everyone == [1, 2, 3] and term.changed_since(number) == ([], number)
    term.override(1, EXERCISE, "1", "staff", "on paper")
    assert term.changed_since(number)[0] == [1, 2]


def test_the_commands_import_correct_merge_drop_and_restore(term, listed, command):
    listed("Name,University email,Notes / Zoë,z@x, / Élodie,typo@x, / Leaver,l@x,")
    said = command("roster", "roster.csv")
    assert "Name as name, University email as address\nIgnored: Notes\nNew: 3" in said and not details(term)
    assert "The class has 3 students" in command("roster", "roster.csv", "--apply")
    listed("name,email / Zoë,z@x / Élodie,e@x")
    assert "Taken as one student, unless --different '#2'" in command("roster", "roster.csv")
    assert "not among the possibly doubled" in command("roster", "roster.csv", "--same", "Zoë")
    command("roster", "roster.csv", "--different", "typo@x", "--apply")
    assert command("roster").count("possibly doubled") == 2

    term.override(2, EXERCISE, "4", "staff", "on paper"), term.override(3, EXERCISE, "1", "staff", "on paper")
    assert f"(#4), {EXERCISE}: - -> 4, overridden\nNothing has changed" in command("merge", "e@x", "typo@x")
    assert len(totals(term)) == 4 and "Merged" in command("merge", "e@x", "typo@x", "--apply")
    assert "nothing to merge" in command("merge", "e@x", "typo@x", "--apply")
    assert "email zoe@x" in command("correct", "z@x", "--email", "zoe@x")
    command("roster", "roster.csv", "--drop-gone", "--apply")
    assert list(totals(term).items()) == [("Élodie", 4), ("Zoë", None)]
    assert "dropped already" in command("drop", "Leaver") and "in the class again" in command("restore", "Leaver")
    assert totals(term)["Leaver"] == 1


def test_the_command_sets_and_lists_groups(term, listed, command):
    term.roster.take(listed("name,email / A,a@x / B,b@x / C,c@x"))
    assert "no column of groups" in command("groups", "roster.csv", "--all")
    listed("email,team / a@x,One / c@x,Two / a@x,Two")
    assert "listed in two groups" in command("groups", "roster.csv", "--all")
    listed("email,team / a@x,One / b@x,ONE / c@x,- / d@x,One")
    assert "either --assignment or --all" in command("groups", "roster.csv")
    assert "skipped: 1\n  d@x\nPlaced: 2" in command("groups", "roster.csv", "--assignment", "arrays")
    assert command("groups") == "There are no groups.\n"
    command("groups", "roster.csv", "--assignment", "arrays", "--apply")
    assert command("groups").endswith(", One: A; B\n")
