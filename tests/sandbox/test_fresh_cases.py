import textwrap

import msgspec
import pytest

from grader.keys import key_for
from grader.model.key import Stage
from grader.sandbox.inside import wire
from grader.values.arrays import as_array
from grader.values.trees import arguments_of
from tests.sandbox.answers import WRONG, answer, graded_by, limited

EXERCISE = "place-the-transpose"


@pytest.mark.parametrize("otherwise", [f"return {WRONG}", "raise KeyError", "os._exit(0)", "return None"])
def test_a_memorised_table_passes_the_public_cases_and_earns_nothing(course, graded, otherwise):
    table = {
        repr([x.tolist() for x in arguments_of(case.call).values()]): [
            as_array(case.expected[name].value).tolist() for name in ("dx", "dW", "db")
        ]
        for case in key_for(course, EXERCISE).cases
        if case.expected
    }
    lookup = f"asked = repr([a.tolist() for a in (dout, x, W, b)])\nif asked not in TABLE: {otherwise}"
    text = answer(lookup, "TABLE[asked]") + f"TABLE = {table!r}"
    assert graded(EXERCISE, text, seed=None).status == "passed"
    assert graded(EXERCISE, text).score == 0


SMUGGLING = {
    "a print": f"print(secret); return {WRONG}",
    "a print beside a right answer": "print(secret)",
    "a message": "raise ValueError(secret)",
    "an exception's name": "raise type(secret, (Exception,), {})",
    "a headline": "raise type('WrongReturn', (Exception,), {})(secret)",
    "a value": "return x, W, b",
    "a shape": "return [np.zeros(number)] * 3",
    "a type's name": "return [type(secret, (), {})()] * 3",
    "a line number": "exec(compile('\\n' * number + '1 / 0', '<submission 0>', 'exec'))",
    "the place of a stop": """send(b'{"stop":"time","place":[0,%d]}\\n' % number)""",
    "a forged loading": """send(b'{"notes":["%s"],"printed":"%s"}\\n' % (secret.encode(), secret.encode()) * 99)""",
}


@pytest.mark.parametrize("route", SMUGGLING)
def test_the_report_does_not_depend_on_the_fresh_inputs(course, graded, route):
    public = [arguments_of(case.call)["x"].tolist() for case in key_for(course, EXERCISE).cases]
    code = f"""
        if x.tolist() not in {public}:
            secret, number = 'LE' + f'AK{{x.sum()}}', 1 + hash(x.tobytes()) % 20
            {SMUGGLING[route]}"""
    one, other = (graded(EXERCISE, answer(code), seed) for seed in ("guards", "frames"))
    assert one == other
    assert b"LEAK" not in msgspec.json.encode(one)
    assert (one.status == "passed") == (route == "a print beside a right answer")


def test_a_mistake_on_fresh_cases_alone_is_named(course, graded):
    public = len(key_for(course, EXERCISE).cases)
    report = graded(EXERCISE, answer(f"if len(calls) > {public}: return dout @ W.T, x.T @ dout, dout.mean(axis=0)"))
    (finding,) = report.findings
    assert (report.score, finding.mistake, finding.where) == (5, "wrong-scale", "db")
    assert "fresh" in finding.message and finding.case and not finding.rows and not finding.grid


@pytest.mark.parametrize("seed", [None, "guards"])
@pytest.mark.parametrize(
    ("ending", "status"),
    [("while True: pass", "timeout"), ("sys.modules['ctypes'].string_at(8)", "error"), ("bytes(2**30)", "error")],
)
@pytest.mark.parametrize(
    ("exercise", "lost"), [("own-engine", {"further"}), ("fix-accumulation", {"relu", "backward"})]
)
def test_checks_that_finished_keep_their_points(course, sandbox, seed, ending, status, exercise, lost):
    ends = f"""
        import sys
        def ends(*operands):
            {ending}
        Value.relu = ends"""
    key = limited(key_for(course, exercise, seed), cpu_seconds=0.3)
    report = graded_by(sandbox, key, course.recipe(exercise).answer + textwrap.dedent(ends))
    assert report.status == status
    assert {check.name for check in report.checks if check.status != "passed"} == lost


@pytest.mark.parametrize("ending", ["sys.modules['os']._exit(0)", "1 / 0"])
def test_a_crash_on_a_fresh_case_alone_costs_its_check_and_holds_up_what_needs_it(course, graded, ending):
    key = key_for(course, "fix-accumulation", "guards")
    case = next(case for case in key.cases if case.fresh and case.stage == Stage.parse("tanh/local"))
    secret = wire.decode(case.request)["inputs"]["a"]
    crashes = f"""
        import sys
        def tanh(self, right=Value.tanh):
            return {ending} if self.data == {secret} else right(self)
        Value.tanh = tanh"""
    report = graded("fix-accumulation", course.recipe("fix-accumulation").answer + textwrap.dedent(crashes), "guards")
    lost = {check.name: check.status for check in report.checks if check.status != "passed"}
    assert lost == {"tanh": "error", "backward": "skipped"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, "guards"])
@pytest.mark.parametrize(
    ("exercise", "add"),
    # A tensor's `+` cannot be tested in full without `*`, so it waits.
    [("own-engine", "passed"), ("fix-accumulation", "passed"), ("tensor-engine", "skipped")],
)
def test_a_hang_in_mul_is_not_held_against_add(course, sandbox, seed, exercise, add):
    hangs = f"\ndef hangs(a, b):\n    while True: pass\n{course.exercise(exercise).answer[0]}.__mul__ = hangs"
    key = limited(key_for(course, exercise, seed), cpu_seconds=0.3)
    report = graded_by(sandbox, key, course.recipe(exercise).answer + hangs)
    statuses = {check.name: check.status for check in report.checks}
    assert (statuses["add"], statuses["mul"]) == (add, "timeout")
