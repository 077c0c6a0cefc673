"""Marks that are graded again: after a fault, an edit of the course, or damage to the gradebook."""

import json
from contextlib import closing

import pytest

from grader.batch.summary import faults, summary
from grader.course.course import open_course
from grader.gradebook import decisions, results, students, tables
from grader.model.errors import UserError
from grader.term import Term, regrade
from grader.term.class_list import whole_class
from grader.workers.pool import Pool


def test_a_fault_is_no_zero_and_the_next_run_retries_it(batch, write, sheet, small):
    class Dying(Pool):
        def _on_a_worker(self, job):
            if "_grade" in job.__qualname__:
                return super()._on_a_worker(lambda worker: (worker.kill(), job(worker)))
            return super()._on_a_worker(job)

    write({"class/a/double.py": 2})
    with closing(Dying("auto", small.imports, 1)) as dying:
        assert faults(batch(pool=dying)) == 1
    assert sheet("out/grades.csv", "double", "total", "flags") == {"a": ("", "", "grader-fault (double)")}
    assert faults(batch()) == 0
    assert sheet("out/grades.csv", "double", "total", "flags") == {"a": ("2", "2", "")}


def test_a_regrade_previews_keeps_overrides_and_leaves_old_marks_replayable(batch, write, small, pool, book, location):
    write({"class/a/double.py": 2, "class/b/double.py": 4, "class/c/double.py": 2, "class/d/double.py": 0})
    batch(location=location)
    with book.writing() as db:
        a, _, c, _ = students.everyone(db)
        decisions.override(db, c.id, "double", 1.5, "staff", "an appeal")
    write(
        {"course/double/solution.py": small.recipe("double").solution.replace("2 * x", "4 * x").replace(",)", " * 2,)")}
    )
    fixed = open_course(small.folder)

    def totals():
        return [standing.total for standing in whole_class(Term(book, fixed), ["double"])]

    found = Term(book, fixed).regrade(["double"], pool)
    moves = [(move.student.person.name, move.before.score, move.after.score) for move in found.moves]
    assert moves == [("a", 2, 0), ("b", 0, 2), ("c", 1.5, 1.5)]
    assert totals() == [2, 0, 1.5, 0]
    _, stored, again = regrade.replay(Term(book, fixed), a, "double", pool)
    assert stored == again and again.report.score == 2
    assert Term(book, fixed).regrade(["double"], pool) == found

    Term(book, small).apply(found)
    assert totals() == [0, 2, 1.5, 0]
    assert batch(location=location).graded == 0


def test_a_batch_says_whose_marks_an_edit_changed(batch, write, small):
    write({"class/a/double.py": 2, "class/b/double.py": 1})
    batch()
    write(
        {"course/double/exercise.yaml": (small.folder / "double/exercise.yaml").read_text().replace("dx: 2", "dx: 8")}
    )
    outcome = batch()
    assert "Marks that this changed: 1.\n  a (#1), double: 2 -> 8\n\n" in summary(batch.last, outcome)


def test_a_forced_regrade_mends_an_unlucky_zero_and_keeps_it_on_record(
    batch, write, small, pool, book, location, sheet
):
    write({"class/a/double.py": 2, "class/b/double.py": 1})
    batch(location=location)
    with book.writing() as db:
        db.execute(tables.results.update().values(status="timeout", score=0))
    assert not Term(book, small).regrade(["double"], pool).result_ids

    for _ in range(2):
        found = Term(book, small).regrade(["double"], pool, force=True)
        assert [(move.student.person.name, move.after.score) for move in found.moves] == [("a", 2)]
    assert batch(location=location).graded == 0 and sheet("out/grades.csv", "total") == {"a": "0", "b": "0"}
    with book.writing() as db:
        results.adopt(db, found.result_ids)
        assert len(db.execute(tables.results.select().where(tables.results.c.status == "timeout")).all()) == 2
    assert batch(location=location).graded == 0 and sheet("out/grades.csv", "total") == {"a": "2", "b": "0"}


def test_damage_in_the_gradebook_costs_no_mark_and_is_repaired(
    tmp_path, batch, write, small, pool, book, location, sheet
):
    write({"class/a/double.py": 2, "class/b/double.py": 1})
    batch(location=location)
    with book.writing() as db:
        db.execute(tables.results.update().where(tables.results.c.score == 2).values(report=b"x\x01 torn"))
        db.execute(tables.keys.update().values(body=b""))
        a, _ = students.everyone(db)
    with pytest.raises(UserError, match="damaged"):
        regrade.replay(Term(book, small), a, "double", pool)

    outcome = batch(location=location)
    assert "regrade --force --apply` fixes: a" in summary(batch.last, outcome)
    assert sheet("out/grades.csv", "total") == {"a": "2", "b": "0"}
    assert "damaged" in (tmp_path / "out/reports/a.html").read_text()
    found = Term(book, small).regrade(["double"], pool, force=True)
    Term(book, small).apply(found)
    assert not batch(location=location).damaged


def test_a_result_from_another_sandbox_is_not_kept(tmp_path, batch, write, small):
    write({"class/a/double.py": 2})
    with closing(Pool("none", small.imports, 1)) as unconfined:
        outcome = batch(pool=unconfined)
    assert "unconfined" in summary(batch.last, outcome)
    assert batch().outdated == 1
    assert json.loads((tmp_path / "out/reports/a.json").read_text())["sandbox"] == "native"
