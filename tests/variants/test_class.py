"""Whose variant is whose, and that their work is graded as it."""

import csv
from contextlib import closing

import pytest

from grader.gradebook.database import Gradebook
from grader.gradebook.submissions import Work
from grader.gradebook.tables import now
from grader.model.people import Person
from grader.term import Term, student_reports
from tests.variants.example import ASSIGNED, ID, answer, write_course

LARGE = ASSIGNED + "pools: {power: 24}"


def enrol(term, count):
    people = [Person(f"Sample {n}", (("email", f"sample-{n}@example.org"),)) for n in range(1, count + 1)]
    return [each.id for each in term.roster.take(people)]


@pytest.fixture
def term(book, tmp_path):
    book.seed = "variants"
    return Term(book, write_course(tmp_path / "course", LARGE))


def work(term, student, variant, named=None):
    return Work(student, ID, term.course.recipe(ID).with_text(answer(term.course, variant, named)), now())


def test_the_draw_is_spread_and_secret(term, tmp_path):
    drawn = term.variants.give_each(ids := enrol(term, 60), ID)
    assert set(drawn.values()) <= set(range(1, 25)) and len(set(drawn.values())) > 18
    with closing(Gradebook(tmp_path / "other.sqlite")) as book:
        other = Term(book, term.course)
        assert enrol(other, 60) == ids and other.variants.give_each(ids, ID) != drawn


def test_a_variant_outlasts_a_correction_and_a_smaller_pool(term):
    before = term.variants.give_each(ids := enrol(term, 5), ID)
    term.roster.correct(ids[0], "Sample Renamed", {"email": "new@example.org"})
    assert max(before.values()) > 3
    assert Term(term.book, write_course(term.course.folder)).variants.give_each(ids, ID) == before


@pytest.mark.parametrize("is_first_kept", [True, False])
def test_a_merge_keeps_the_variant_that_was_given_first(term, is_first_kept):
    first, second = enrol(term, 2)
    given = term.variants.give(first, ID)
    assert term.variants.give(second, ID) != given
    kept, double = (first, second) if is_first_kept else (second, first)
    term.roster.merge(kept, double, apply=True)
    assert term.variants.give(kept, ID) == given


def test_partners_share_a_variant_and_work_keeps_its_own(term):
    a, b, c, d = enrol(term, 4)
    alone = term.variants.give_each([a, b], ID)
    assert alone[a] != alone[b]
    term.groups.place({a: "One", b: "One", c: "Two", d: "Two"}, ["one"])
    assert term.variants.give(b, ID) == alone[a] and term.variants.give(d, ID) == term.variants.give(c, ID)

    term.groups.place({b: ""}, ["one"])
    assert term.hand_in(work(term, b, 1, named=1)).variant == alone[b] != 1  # what the file says is no matter
    term.groups.place({b: "One"}, ["one"])
    assert term.hand_in(work(term, a, 2)).variant == alone[b]  # work comes before what was merely shown
    term.groups.place({b: "Two"}, ["one"])
    assert term.record(a).attempts[ID][0].variant == term.variants.give(a, ID) == alone[b]


def test_a_download_may_name_only_a_variant_that_its_student_could_have_had(term):
    a, b, c, stranger = enrol(term, 4)
    given = term.variants.give_each([a, b, c], ID)
    assert len(set(given.values())) == 3
    term.groups.place({a: "One", b: "One"}, ["one"])
    named = [(a, given[b]), (a, None), (c, given[a]), (stranger, given[a]), (stranger, 1001)]
    stored = term.take_download([work(term, student, 1, variant) for student, variant in named])
    assert [each.variant for each in stored[:4]] == [given[b], given[a], given[c], given[a]]
    assert stored[4].variant <= 24 and term.variants.never_given([a, b, c, stranger], ID) == {stranger}


def test_a_shared_starter_is_no_sign_of_copying(powers):
    assert set(student_reports.starters(powers, [ID]).values()) == {
        powers.recipe(ID, number).exercise.starter for number in (1, 2, 3)
    }


@pytest.mark.slow
def test_from_the_roster_to_a_regrade(run, tmp_path, monkeypatch):
    def rows(name):
        return {
            row["name"] or row["student"]: row for row in csv.DictReader((tmp_path / name).read_text().splitlines())
        }

    course = write_course(tmp_path / "course", LARGE)
    monkeypatch.setenv("GRADER_COURSE", "course")
    (tmp_path / "class.csv").write_text("name,email\nSample 1,sample-1@example.org\nSample 2,sample-2@example.org\n")
    run("gradebook roster class.csv --apply")
    run("gradebook variants -o variants.csv")
    own, other = (int(row[ID]) for row in rows("variants.csv").values())
    run("handout -o theirs --student sample-1@example.org")
    assert (tmp_path / "theirs" / "power.py").read_text() == course.recipe(ID, own).exercise.starter
    assert [each.name for each in (tmp_path / "theirs" / ".grader" / "keys").iterdir()] == [f"power.{own}.json"]

    copied = other % 24 + 1
    for name, variant in {"sample-1@example.org": own, "sample-2@example.org": copied, "stranger": 7}.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "power.py").write_text(answer(course, variant, named=variant))
    run("batch class -o out --jobs 1")
    assert {name: (float(row["total"]), row["flags"]) for name, row in rows("out/grades.csv").items()} == {
        "Sample 1": (2, ""),
        "Sample 2": (0, "other-variant (power)"),
        "stranger": (2, "no-variant-given"),
    }
    assert f"passed, 2, variant {own}, counts" in run("gradebook show sample-1@example.org")
    assert "regrade" not in run("gradebook grades -o grades.csv")
    write_course(course.folder, LARGE, spec=("dx: 2", "dx: 4"))
    assert "since 3 attempts" in run("gradebook grades -o grades.csv")
    assert "Answers regraded: 3. Marks moved: 2." in run("gradebook regrade --apply --jobs 1")
    assert "Replayed: 4/4" in run("gradebook replay sample-1@example.org power")
