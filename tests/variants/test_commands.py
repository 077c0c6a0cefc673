"""A student's commands, with a course and with a handout."""

import re
import zipfile

import pytest

from grader.authoring.exercise_choice import to_hand_out
from grader.authoring.handout import write_handout
from grader.cli.watch_session import Session
from grader.model.errors import UserError
from tests.variants.example import ID, answer, write_course


def test_the_file_remembers_its_variant(powers, run, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_COURSE", "course")
    run("start . --variant 2")
    (tmp_path / "power.md").unlink()
    run("start .")
    assert (tmp_path / "power.md").read_text() == powers.recipe(ID, 2).exercise.prompt
    assert "already has variant 2" in run("start . --variant 3", status=2)
    hints = [powers.recipe(ID, number).exercise.hints[0] for number in (1, 2, 3)]
    assert hints[1] in run("hint power") and hints[2] in run("hint power --variant 3") and len(set(hints)) > 1
    (tmp_path / "power.py").write_text(answer(powers, 2, named=2))
    assert "Graded as variant 2." in run("check power.py")
    assert "the answer to variant 2, and it is graded as variant 3" in run("check power.py --variant 3", status=1)


def test_a_watch_keeps_the_variant_of_a_file_that_loses_its_first_line(powers, run, sandbox, tmp_path):
    (file := tmp_path / "power.py").write_text(starter := powers.recipe(ID, 3).exercise.starter)
    session = Session(powers, file, [ID], sandbox, None)
    assert session.standings() == {ID: "untouched"}
    file.write_text(answer(powers, 3))
    assert session.reread() and session.report(ID).status == "passed"
    session.reset()
    assert file.read_text() == starter


def test_practice_makes_a_new_problem_each_time_and_no_rival_answer(powers, run, tmp_path):
    assert "power --level plain|shifted" in run("practice --course course")
    assert "Choose plain or shifted" in run("practice power --level hard --course course", status=2)
    said = [run("practice power --level Shifted --course course") for _ in range(2)]
    first, second = (int(re.search(r"practice_(\d+)", each)[1]) for each in said)
    assert first != second and all("(x + " in each for each in said)
    (tmp_path / f"practice_{first}.py").write_text(answer(powers, first, named=first))
    assert "2/2 points" in run(said[0].partition("Next: grader")[2].replace("--watch", ""))
    assert "Found no exercise" in run("check . --course course", status=2)


def test_a_class_s_handout_has_the_pool_and_no_way_to_an_answer(powers, run, tmp_path, monkeypatch):
    assert "needs their number for power" in run("handout -o out --course course")
    monkeypatch.chdir(out := tmp_path / "out")
    assert "Left out `power`" in run("start .") and not list(out.glob("power.*"))
    assert "it has 1 to 3" in run("start . --variant 4", status=2)
    assert "cannot make new problems" in run("practice power", status=2)
    run("start . --variant 3")
    everything = b"".join(each.read_bytes() for each in out.rglob("*") if each.is_file() and each.suffix != ".whl")
    assert b"return dout" not in everything and b"def make" not in everything
    assert not [name for name in zipfile.ZipFile(next(out.rglob("*.whl"))).namelist() if "/exercises/" in name]
    (out / "power.py").write_text(answer(powers, 3, named=3))
    assert "2/2 points" in run("check")
    with pytest.raises(UserError, match="its own folder"):
        write_handout(powers.with_variants({ID: 2}), [ID], out, False, None)


def test_a_number_that_means_nothing_is_refused(course, tmp_path):
    with pytest.raises(UserError, match="there is none among these"):
        course.choosing(2, ["mul-backward"])
    with pytest.raises(UserError, match="it has 1 to 1000"):
        write_course(tmp_path, spec=(", levels: [plain, shifted]", "")).choosing(1001, [ID])


def test_what_is_only_for_practice_is_handed_out_only_by_name(course):
    assert to_hand_out(course, (), None) == [each for unit in course.spec.assignments for each in unit.exercises]
    assert to_hand_out(course, ["your-own-bug"], None) == ["your-own-bug"]
