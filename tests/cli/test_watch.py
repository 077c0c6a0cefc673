import signal
import subprocess
import sys
import termios
from contextlib import closing

import pexpect
import pytest
from pexpect.popen_spawn import PopenSpawn

from grader.cli.watch import Screen
from grader.cli.watch_session import Session

IDS = ["mul-backward", "fix-accumulation", "place-the-transpose"]
WATCH = [sys.executable, "-P", "-m", "grader", "check", "--watch"]


@pytest.fixture
def work(tmp_path, course, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("TERM", "xterm")
    (folder := tmp_path / "work").mkdir()
    for exercise in map(course.exercise, IDS):
        (folder / exercise.file).write_text(exercise.starter)
    return folder


@pytest.fixture
def solve(work, course):
    return lambda each: (work / course.exercise(each).file).write_text(course.recipe(each).answer)


@pytest.fixture
def watch(work, course, sandbox, capsys):
    """watch() starts a screen, and gives a function that notices saves, presses keys and returns the last page."""

    def start(path=work, chosen=()):
        screen = Screen(Session(course, path, chosen, sandbox, None), has_keys=True)

        def after(keys=""):
            screen.refresh()
            for key in keys:
                screen.press(key)
            capsys.readouterr()
            screen.draw()
            return " ".join(capsys.readouterr().out.split())

        return after

    return start


def test_a_pass_waits_for_n_which_skips_what_passes(watch, solve):
    solve("fix-accumulation")
    after = watch()
    assert after().startswith("Exercise 1 of 3, 0 passed mul_backward.py")
    solve("mul-backward")
    assert "Exercise 1 of 3, 1 passed" in after() and "Press n" in after()
    assert "Exercise 3 of 3, 2 passed" in after("n")
    assert "Every other exercise passes" in after("n")
    solve("place-the-transpose")
    assert "Every exercise here passes" in after()


def test_it_starts_at_the_first_failure_and_resumes_where_it_stopped(watch, solve):
    solve("mul-backward")
    assert "Exercise 2 of 3, 1 passed" in watch()()
    watch()("n")
    assert "Exercise 3 of 3, 1 passed" in watch()()
    assert "Exercise 2 of 3" in watch()("n")


def test_a_pass_is_forgotten_when_the_file_changes(watch, solve, work):
    solve("mul-backward")
    assert "1 passed" in watch()()
    (work / "mul_backward.py").write_text("broken")
    assert "0 passed" in watch()()


def test_saving_another_exercise_opens_it_with_one_failure_and_the_prints(watch, work, course):
    after = watch()
    (work / "place_the_transpose.py").write_text(
        course.exercise("place-the-transpose").starter.replace("    return ", "    print('mine\\x1b[2J')\n    return ")
    )
    page = after()
    assert "Exercise 3 of 3" in page and page.count(" try ") == 1 and " also " in page
    assert "| mine\\x1b[2J" in page


def test_the_list_and_the_prompt(watch, solve, work):
    solve("place-the-transpose")
    (work / "fix_accumulation.py").write_text("x = (")
    after = watch()
    page = after("l")
    assert "to do > mul-backward" in page and "FAIL fix-accumulation" in page and "pass place-the-transpose" in page
    assert "∂L/∂x" in after("p") and "∂L/∂x" not in after("p")


def test_hints_are_shared_with_the_hint_command(watch, cli):
    after = watch()
    assert "Hint 1 of" in after("h")
    assert cli("hint", "mul-backward").stdout.startswith("Hint 2 of")
    assert "h hint (3 of" in after()


def test_reset_asks_first_and_keeps_every_backup(watch, work, course):
    file, after = work / "mul_backward.py", watch()
    file.write_bytes(b"first\r\n")
    assert "Put the starter back in mul_backward.py?" in after("r")
    assert "Nothing was changed" in after("n") and file.read_bytes() == b"first\r\n"
    assert "Your work is in mul_backward.py.1.bak" in after("ry")
    file.write_bytes(b"second")
    assert "gap to fill" in after("ry")
    assert file.read_text() == course.exercise("mul-backward").starter
    assert [each.read_bytes() for each in sorted(work.glob("*.bak"))] == [b"first\r\n", b"second"]


def test_a_save_withdraws_the_question(watch, work):
    after = watch()
    after("r")
    (work / "fix_accumulation.py").write_text("mine")
    after("y")
    assert (work / "fix_accumulation.py").read_text() == "mine"


def test_a_notebook_is_never_reset(watch, work):
    (work / "mul_backward.py").unlink()
    (work / "mul_backward.ipynb").write_text('{"cells": []}')
    assert "Only a plain .py file can be reset" in watch()("r")


def test_a_deleted_file_is_missing_until_it_is_reset(watch, work):
    after = watch()
    (work / "mul_backward.py").unlink()
    assert "Exercise 1 of 3" in after() and "MISSING" in after()
    assert "gap to fill" in after("ry")


def test_in_a_terminal_with_an_editor_that_saves_by_renaming(work, course):
    file, recipe = work / "mul_backward.py", course.recipe("mul-backward")
    with closing(pexpect.spawn(WATCH[0], [*WATCH[1:], str(file)], encoding="utf-8", timeout=60)) as terminal:
        terminal.expect("gap to fill")
        for source, words in [(recipe.mistakes()[0], "differs"), (recipe.answer, "Every exercise here passes")]:
            file.replace(work / "mul_backward.py~")
            (work / "draft").write_text(source)
            (work / "draft").replace(file)
            terminal.expect(words)
        terminal.send("\x1b[H\x1bOQ")  # Home and F2 are not h and q
        terminal.send("l")
        terminal.expect(r"h hint \(1 of \d\)  p prompt  l back")
        assert not termios.tcgetattr(terminal.child_fd)[3] & termios.ECHO
        terminal.send("q")
        terminal.expect(pexpect.EOF)
        assert termios.tcgetattr(terminal.child_fd)[3] & termios.ECHO
    assert terminal.exitstatus == 0


def test_through_pipes_it_takes_no_keys_and_writes_no_escapes(work, solve):
    pipes = PopenSpawn([*WATCH, "--sandbox", "none"], cwd=work, encoding="utf-8", timeout=60)
    try:
        pipes.send("ryq")
        pipes.sendeof()
        pipes.expect("Watching, unconfined. Ctrl-C stops")
        first = pipes.before
        solve("mul-backward")
        pipes.expect("This passes")
        pipes.kill(signal.SIGINT)
        assert pipes.wait() == 0 and "\x1b" not in first + pipes.before and not list(work.glob("*.bak"))
    finally:
        pipes.proc.kill()


def test_nothing_unix_only_is_imported_on_windows():
    script = """
import sys, types, click, msgspec, numpy, subprocess, socket, yaml, zoneinfo
sys.platform = "win32"
sys.modules.update(dict.fromkeys(["termios", "tty", "fcntl", "resource", "pwd", "pyseccomp", "landlock"]))
sys.modules["msvcrt"] = msvcrt = types.ModuleType("msvcrt")
keys = list("h\\xe0Hq")
msvcrt.kbhit, msvcrt.getwch = lambda: bool(keys), lambda: keys.pop(0)
import grader.cli.check, grader.cli.watch, grader.notebook
with grader.cli.keyboard._console() as typed:
    print(typed())
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "hq\n", result.stderr
