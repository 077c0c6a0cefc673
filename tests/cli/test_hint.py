import msgspec
import pytest

from grader.course.handout import FOLDER, INDEX, Index
from grader.keys import key_for


@pytest.fixture
def hint(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return lambda name="two-layer-net": " ".join(cli("hint", name, check=True).stdout.split())


def test_hints_come_one_at_a_time_and_then_all_together(hint, course):
    hints = course.exercise("two-layer-net").hints
    expected = [f"Hint {i} of {len(hints)}: {words}" for i, words in enumerate(hints, 1)]
    assert [hint() for _ in hints] == expected
    assert hint("two_layer_net.py") == " ".join(expected)
    assert hint("mul-backward").startswith("Hint 1 of")


def test_a_damaged_memory_starts_afresh(hint, tmp_path):
    first = hint()
    (file,) = (tmp_path / "state").rglob("*.json")
    file.write_bytes(b'{"hints": {"\xff')
    assert hint() == first


def test_with_nowhere_to_remember_no_hint_is_out_of_reach(hint, tmp_path, course):
    (tmp_path / "state").write_text("a file in the folder's place")
    assert course.exercise("two-layer-net").hints[-1] in hint()


def test_a_handout_gives_its_own_hints_as_harmless_text(hint, tmp_path, course):
    key = key_for(course, "mul-backward")
    key = msgspec.structs.replace(key, exercise=msgspec.structs.replace(key.exercise, hints=("Look\x1b[2J",)))
    (tmp_path / FOLDER / "keys").mkdir(parents=True)
    (tmp_path / FOLDER / INDEX).write_bytes(msgspec.json.encode(Index(1, course.spec, course.ids)))
    (tmp_path / FOLDER / "keys" / "mul-backward.json").write_bytes(msgspec.json.encode(key))
    assert hint("mul-backward") == "Hint 1 of 1: Look\\x1b[2J"


def test_an_unknown_exercise_is_a_usage_error(cli):
    result = cli("hint", "mul-backwards")
    assert result.returncode == 2 and "mul-backward`" in result.stderr
