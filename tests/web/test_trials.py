"""Check and Run."""

import re

import pytest
from msgspec.structs import replace

from grader.course.course import Course
from grader.keys import key_for
from grader.model.source import Part, Source
from grader.running import Ran, run_file
from grader.web import trials
from tests.web.stage import COURSE, OPEN, RIGHT, WRONG


def test_a_check_gives_feedback_and_prints_and_uses_no_attempt(term):
    noisy = WRONG.replace("    return", "    print('noise 0\\n' * 200_000)\n    return")
    reply = term.student.type(noisy, press="check")
    page = term.student.finished(reply)
    assert "Check: Failed, 3 of 6" in page and '[3, "first-wrong"]' in page and "Your mark: <b>–</b>" in page
    assert page.index('class="gr-try"') < page.index("noise 0\nnoise 0") and not term.stored()
    assert "That result is gone" in term.other.get(reply.location).text


def test_a_check_has_the_public_cases_and_no_other(term, site_course):
    def calls(key):
        return [case.call for case in key.cases]

    public, counting = term.rules.public_key(OPEN), term.rules.key(OPEN)
    assert calls(public) == calls(key_for(site_course, OPEN)) != calls(counting)
    tires = f"{RIGHT}calls = list(range({len(public.cases)}))\nright = linear_backward\n"
    tires += "def linear_backward(*a):\n    calls.pop()\n    return right(*a)\n"
    term.student.submit(tires)  # the workers now hold the key that counts
    assert term.stored()[0].score == 0
    assert "Check: Passed" in term.student.finished(term.student.type(tires, press="check"))


def test_a_run_shows_the_students_own_example_as_text(term):
    reply = term.student.type(f"{RIGHT}print('<b>' + 'mine')", press="run")
    term.student.finished(reply)
    assert "&lt;b&gt;mine\n</pre>" in term.student.get(reply.location).text and not term.stored()


@pytest.mark.parametrize(
    ("code", "ran"),
    [
        ("if __name__ == '__main__':\n    print(1)", Ran("1\n")),
        ("print(1)\n1 / 0\nprint(2)", Ran("1\n", "ZeroDivisionError: division by zero", "a.py, line 2", "1 / 0")),
        ("print(1)\ndef f(:", Ran("", "SyntaxError: invalid syntax", "a.py, line 2", "def f(:")),
        ("open('a', 'w')", Ran("", "PermissionError: an answer cannot write files", "a.py, line 1", "open('a', 'w')")),
        ("print('\\x1b' + 'x' * 20_000)", Ran("\\x1b" + "x" * 9_999 + "\n[the rest is cut]\n")),
        (
            "print(1)\nwhile True: x = 1",
            Ran("1\n", "Stopped at the time limit of 0.1 s.", "a.py, line 2", "while True: x = 1"),
        ),
    ],
    ids=["main", "error", "syntax", "confined", "long", "endless"],
)
def test_a_file_runs_as_it_stands(course, sandbox, code, ran):
    exercise = course.exercise(OPEN)
    exercise = replace(exercise, limits=replace(exercise.limits, cpu_seconds=0.1)) if "while" in code else exercise
    assert run_file(exercise, Source("a.py", (Part(code),)), sandbox) == ran


def test_checks_and_runs_share_a_rate_limit_that_spares_handing_in(term, monkeypatch):
    monkeypatch.setattr(trials, "TRIALS_A_MINUTE", 2)
    replies = [term.student.type(f"{RIGHT}# {each}", press=each) for each in ("check", "run", "check")]
    assert [each.status_code for each in replies] == [303, 303, 429] and replies[2].headers["Retry-After"]
    assert term.student.submit(RIGHT).status_code == term.other.type(RIGHT, press="run").status_code == 303


def test_an_assignment_can_turn_them_off(open_term, tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE.replace("due: 2999-01-15", "check_and_run: false"))
    student = open_term(course=Course(tmp_path)).populate().student
    assert [student.type(RIGHT, press=each).status_code for each in ("check", "run")] == [403, 403]
    assert not re.search('id="(check|run)"', student.get(f"/exercises/{OPEN}").text)
    assert student.editor()["code"] == [RIGHT] and 'id="check"' in student.get("/exercises/mul-backward").text
