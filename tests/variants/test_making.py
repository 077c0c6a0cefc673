"""From a variants.py to recipes, keys and proofs."""

import hashlib
import io
import json
import sys
import zipfile

import pytest

from grader.authoring import autograder
from grader.authoring.gradescope_zip import autograder_zip
from grader.authoring.verify import prove
from grader.course.dice import Dice
from grader.grading import grade
from grader.keys import key_of
from grader.keys.digests import digests
from grader.model.errors import UserError
from tests.variants.example import ASSIGNED, ID, answer, write_course


def test_the_dice_always_roll_the_same():
    """If this fails, students' problems have changed."""
    dice = Dice("sample", 7, "")
    assert (dice.choice(range(1000)), dice.shuffled("abcde"), dice.distinct(range(1000))) == (
        278,
        ["e", "d", "b", "a", "c"],
        526,
    )


def test_a_distinct_choice_repeats_only_once_all_are_used():
    dealt = [Dice("sample", number, "").distinct(range(20)) for number in range(1, 41)]
    assert sorted(dealt[:20]) == list(range(20)) != dealt[:20] and dealt[20:] == dealt[:20]


@pytest.mark.parametrize(
    ("exercise", "digest"),
    [("your-own-bug", "f9b7a05060c6"), ("your-own-chain-rule", "2611ae32877e"), ("your-own-layer", "1062b9a7cdb1")],
)
def test_the_bundled_variants_stay_the_same_problems(course, exercise, digest):
    """Students have these on record, so never update a digest for a change in what is chosen."""
    recipes = [course.recipe(exercise, number) for number in (*range(1, 9), 1001, 1003)]
    problems = [(each.solution, [mistake.id for mistake in each.spec.mistakes]) for each in recipes]
    assert hashlib.sha256(json.dumps(problems).encode()).hexdigest()[:12] == digest


def test_no_two_graphs_for_paper_have_the_same_answers(course):
    """Left to chance, two of the first 200 would."""
    answers = set()
    for number in range(200, 0, -1):
        exec((recipe := course.recipe("your-own-chain-rule", number)).solution, numbers := {})
        answers.add(tuple(numbers[name] for name in recipe.exercise.answer))
    assert len(answers) == 200


def test_the_bundled_assignments_have_no_exercise_with_variants(course):
    """Their totals are those of the first release."""
    assigned = [each for assignment in course.spec.assignments for each in assignment.exercises]
    assert list(course.ids[: len(assigned)]) == assigned == [each for each in course.ids if not course.pool(each)]


def test_the_manual_s_example_is_sound(powers, sandbox):
    proof = prove(powers, ID, sandbox, 1, False)
    assert (proof.problems, proof.variants, proof.right, proof.wrong) == ([], 4, 4, 8)


def test_verify_finds_a_variant_that_is_another_s_twin_or_is_unsound(tmp_path, sandbox):
    choice = "dice.distinct(list(product(range(2, 10), (3, 4, 5))))"
    script = (choice, "(2, 3) if dice.number < 3 else (3, 3)", '": STARTER', '": STARTER * (dice.number != 3) or RIGHT')
    script += ("\ndef make", '\nRIGHT = "power_backward = lambda dout, x: dout * 9 * x * x"\ndef make')
    course = write_course(tmp_path, spec=(", level: plain, levels: [plain, shifted]", ""), script=script)
    assert [each.partition("variant ")[2] for each in prove(course, ID, sandbox, 1, False).problems] == [
        "1: the solution of variant 2 gets full marks here too",
        "2: the solution of variant 1 gets full marks here too",
        "3: on the public cases, starter.py gets full marks",
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"script": ("    c, k = ", "    c, k = 1 / 0 or ")},
            r"variants.py, line 14: variant 1: .*ZeroDivisionError",
        ),
        ({"script": ("def make", "def other")}, "has no attribute 'make'"),
        ({"script": ("    return {\n", "    return None and {\n")}, "must return a dict"),
        ({"script": ('"prompt.md"', '"prompt"')}, "cannot set `prompt`. Did you mean `prompt.md`"),
        ({"script": ('"hints": [', '"kind": "output", "hints": [')}, "cannot set `kind`"),
        ({"script": ('"hints": [', '"hints": [1, ')}, r"expected text, got `int` - at `hints\[0\]`"),
        ({"script": ('"hints": [', '"points": {"dx": 1}, "hints": [')}, "only a practice problem may have other"),
        ({"script": ('": STARTER', '": None')}, "`starter.py` must be text"),
        ({"spec": ("pool: 3", "pool: 1001")}, "line 7: variants.pool: .* <= 1000"),
        ({"spec": ("level: plain, ", "")}, "`level` says which"),
        ({"spec": ("kind:", "file: a.py\nkind:")}, "has a file to itself"),
        ({"more": "pools: {powre: 3}"}, "no such exercise. Did you mean `power`"),
    ],
)
def test_an_author_s_error_is_named(tmp_path, change, message):
    with pytest.raises(UserError, match=message):
        write_course(tmp_path, **change).recipe(ID)


def test_two_courses_may_import_scripts_of_one_name(tmp_path):
    for name in "ab":
        course = write_course(tmp_path / name, script=("STARTER = ", "from shared import STARTER\n_ = "))
        (tmp_path / name / "shared.py").write_text(f"STARTER = '# {name}'")
        assert course.exercise(ID).starter.endswith(f"# {name}")
    assert "shared" not in sys.modules and not list(tmp_path.rglob("__pycache__"))


def test_wording_and_the_pool_s_size_renew_the_key_and_outdate_no_mark(powers, tmp_path):
    of_marks, name = digests(powers.recipe(ID, 2), "seed")
    for change in ({"script": ("# A power", "# Powers")}, {"more": ASSIGNED + "pools: {power: 9}"}):
        after = digests(write_course(powers.folder, **change).recipe(ID, 2), "seed")
        assert after[0] == of_marks and after[1] != name
    assert digests(powers.recipe(ID, 3), "seed")[0] != of_marks


def test_another_variant_s_answer_is_named_with_no_further_run(powers, sandbox, monkeypatch):
    def graded(text):
        runs.clear()
        return grade(key, powers.recipe(ID, 2).with_text(text), sandbox, locate=text == answer(powers, 3))

    key, runs, run = key_of(powers.recipe(ID, 2), "seed"), [], sandbox.run
    monkeypatch.setattr(sandbox, "run", lambda job: runs.append(job) or run(job))
    copied = graded(answer(powers, 3))
    assert (copied.score, copied.flags, copied.variant, len(runs)) == (0, ("other-variant",), 2, 1)
    assert [each.message for each in copied.findings] == [
        "this is the answer to variant 3, and it is graded as variant 2"
    ]

    slip = powers.recipe(ID, 2).mistakes()[0]
    assert graded(slip).flags == ()
    misnamed = graded(powers.recipe(ID, 1).exercise.starter + slip)
    assert (misnamed.flags, misnamed.findings[0].mistake) == (("other-variant",), "wrong-scale")
    assert "says that it is for variant 1" in misnamed.notes[0]
    right = graded(answer(powers, 2, named=1))
    assert (right.status, right.flags, right.notes) == ("passed", (), ("Graded as variant 2.",))


@pytest.mark.slow
def test_gradescope_carries_the_generator_and_grades_the_variant_named(tmp_path, monkeypatch):
    script = ("STARTER = ", "from shared import STARTER\n_ = ")
    course = write_course(tmp_path / "course", ASSIGNED + "pools: {power: 5}", script=script)
    (course.folder / "shared.py").write_text("STARTER = ''")
    zipfile.ZipFile(io.BytesIO(autograder_zip(course, [ID]))).extractall(tmp_path / "source")
    (tmp_path / "submission").mkdir(), (tmp_path / "results").mkdir()
    monkeypatch.setenv("GRADER_CACHE", "")  # so that what the autograder sets is undone
    for variant, score in ((5, 2), (1002, 0)):  # a practice problem earns nothing
        (tmp_path / "submission" / "power.py").write_text(answer(course, variant, named=variant))
        autograder.main("run", "100", tmp_path)
        assert json.loads((tmp_path / "results" / "results.json").read_text())["score"] == score
