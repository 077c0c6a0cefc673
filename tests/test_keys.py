import shutil

import msgspec
import pytest

from grader.course.course import BUNDLED, open_course
from grader.keys import key_for

EXERCISE = "place-the-transpose"


@pytest.fixture
def copy(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path / "cache"))
    shutil.copytree(BUNDLED / EXERCISE, tmp_path / "exercises" / EXERCISE)
    shutil.copytree(BUNDLED.parent / "reference", tmp_path / "reference")
    (tmp_path / "exercises" / "course.yaml").write_text("title: A copy")
    return lambda *more, **options: key_for(open_course(tmp_path / "exercises"), EXERCISE, *more, **options)


def test_a_key_is_cached_until_its_solution_changes(copy, tmp_path):
    key = copy()
    (file,) = (tmp_path / "cache" / "keys").iterdir()
    written = file.stat().st_mtime_ns
    assert (copy(), file.stat().st_mtime_ns) == (key, written)
    with open(tmp_path / "reference" / "layers.py", "a") as solution:
        solution.write("# changed\n")
    assert copy().digest != key.digest


def test_a_damaged_cache_is_rebuilt_alike(copy, tmp_path):
    key = copy()
    (file,) = (tmp_path / "cache" / "keys").iterdir()
    whole = file.read_bytes()
    flipped = whole.replace(b'"dW":3.0', b'"dW":2.0')  # one bit, and still a good key
    for damaged in (whole[:100], flipped):
        assert damaged != whole
        file.write_bytes(damaged)
        assert (copy(), file.read_bytes()) == (key, whole)


def test_a_seed_adds_fresh_cases_and_is_not_in_the_key(copy, tmp_path):
    public, one, other = copy(), copy("first secret", keep=False), copy("second secret", keep=False)
    assert one.cases[: len(public.cases)] == public.cases
    fresh = [{case.request for case in key.cases if case.fresh} for key in (public, one, other)]
    assert (len(fresh[0]), len(fresh[1]) > 20, fresh[1] & fresh[2]) == (0, True, set())
    assert len(list((tmp_path / "cache" / "keys").iterdir())) == 1
    assert b"first secret" not in msgspec.json.encode(one)
    assert b"x.T @ dout" not in msgspec.json.encode(one)
