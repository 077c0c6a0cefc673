import json
import os
import subprocess
import sys
import zipfile

import msgspec
import pytest

from grader.authoring.handout import write_handout
from grader.course.course import Course
from grader.course.handout import Handout
from grader.keys import key_for
from grader.model.errors import UserError

IDS = ["mul-backward", "place-the-transpose", "two-layer-net"]
KEY = ".grader/keys/cube.json"


def hand_out(course, folder, ids=("cube",), notebook=False, host=None):
    return write_handout(course if isinstance(course, Course) else Course(course), ids, folder, notebook, host).kept


@pytest.fixture
def handout(author, tmp_path):
    hand_out(author(), tmp_path / "handout")
    return tmp_path / "handout"


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


def test_a_handout_gives_nothing_away(course, tmp_path):
    hand_out(course, tmp_path, IDS, host="github")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    texts = [path.read_text() for path in files if path.suffix != ".whl"]
    with zipfile.ZipFile(next(tmp_path.glob(".grader/*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "exercises/" in name or "reference/" in name]
    for secret in ("x.T @ dout", "dz * y.data", "dh * (h > 0)", "dh * (dh > 0)", "np.einsum", "def cases("):
        assert not any(secret in text for text in texts)
    for each in IDS:
        key = Handout(tmp_path).key(each)
        assert key == key_for(course, each)
        assert not any(case.fresh for case in key.cases)


def test_dates_and_policy_stay_with_the_staff(author, tmp_path):
    folder = author()
    assignment = "{id: a, title: A, exercises: [cube, mul-backward], due: 2031-01-15}"
    (folder / "course.yaml").write_text(f"title: T\npolicy: {{timezone: Asia/Tokyo}}\nassignments: [{assignment}]\n")
    hand_out(folder, tmp_path / "out")
    index = (tmp_path / "out" / ".grader" / "handout.json").read_text()
    assert not any(word in index for word in ("2031-", "Tokyo", "mul-backward"))
    assert Handout(tmp_path / "out").select(assignment="a") == ["cube"]


def diagnoses(done):
    exercises = json.loads(done.stdout)["exercises"]
    return [(e["id"], e["score"], [(f["mistake"], f["where"], f["line"]) for f in e["findings"]]) for e in exercises]


def test_check_there_gives_the_course_s_own_report(course, cli, tmp_path):
    assert cli("handout", "-o", "out", *(f"--exercise={each}" for each in IDS)).returncode == 0
    for each in IDS:
        (tmp_path / "out" / course.exercise(each).file).write_text(course.recipe(each).mistakes()[0])
    there = cli("check", "--format", "json", cwd=tmp_path / "out", env={"GRADER_CACHE": str(tmp_path / "cache")})
    assert diagnoses(there) == diagnoses(cli("check", "out", "--format", "json"))
    assert [found[0][0] for _, _, found in diagnoses(there)] == [course.recipe(e).spec.mistakes[0].id for e in IDS]
    assert not (tmp_path / "cache").exists()


def test_a_second_handout_renews_starters_and_keeps_work(author, tmp_path):
    out = tmp_path / "out"
    author("solved", {"starter.py": "# first\n"})
    hand_out(author("untouched", {"starter.py": "# first\n"}), out, ["solved", "untouched"], host="gitlab")
    (out / "solved.py").write_text("my work")
    for name in ("solved", "untouched", "added"):
        course = author(name, {"starter.py": "# second\n"})
    assert hand_out(course, out, ["added"], notebook=True) == ["solved.py"]
    assert [(out / name).read_text() for name in ("solved.py", "untouched.py")] == ["my work", "# second\n"]
    assert [path.name for path in out.glob("*.ipynb")] == ["added.ipynb"]
    assert "-e added -e solved -e untouched" in (out / ".gitlab-ci.yml").read_text()
    assert Handout(out).exercise("solved").starter == "# second\n"


def test_links_are_not_written_through(author, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "cube.py").symlink_to(tmp_path / "elsewhere.py")
    assert hand_out(author(), out) == ["cube.py"]
    (out / ".grader" / "keys").rename(tmp_path / "keys")
    (out / ".grader" / "keys").symlink_to(tmp_path / "keys")
    with pytest.raises(UserError, match="is a link"):
        hand_out(author(), out)
    assert not (tmp_path / "elsewhere.py").exists()


def test_a_handout_is_not_written_around_its_course(author, tmp_path):
    for folder in (author(), tmp_path):
        with pytest.raises(UserError, match="solutions and all"):
            hand_out(author(), folder)


def test_a_notebook_holds_prompt_starter_and_check(course, cli, tmp_path):
    hand_out(course, tmp_path, ["place-the-transpose"], notebook=True)
    exercise = course.exercise("place-the-transpose")
    cells = ["".join(c["source"]) for c in json.loads((tmp_path / "place_the_transpose.ipynb").read_text())["cells"]]
    assert cells[1:3] == [exercise.prompt.strip(), exercise.starter.strip()]
    assert cells[3].endswith('grader.check("place-the-transpose")')
    finding = json.loads(cli("check", "--format", "json").stdout)["exercises"][0]["findings"][0]
    assert (finding["mistake"], finding["cell"]) == ("misplaced-transpose", 3)


def test_work_from_an_outdated_handout_is_graded(author, handout, cli):
    (handout / "cube.py").write_text("def cube_backward(dout, x):\n    return 3 * x * x * dout\n")
    course = author(inputs={"x": ["N", "D"]}, points={"dx": 5}, title="Renamed")
    assert json.loads(cli("check", "--fresh", "--course", course, "--format=json", cwd=handout).stdout)["score"] == 5


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe", b"[" * 100_000, b'{"format": 1}', b'{"format": 1, "digest": "\xff"}', None, "pipe"],
    ids=["empty", "binary", "deep", "incomplete", "not-utf-8", "absent", "pipe"],
)
def test_a_spoilt_key_gets_a_message(handout, content):
    (handout / KEY).unlink()
    if content == "pipe":
        os.mkfifo(handout / KEY)
    elif content is not None:
        (handout / KEY).write_bytes(content)
    with pytest.raises(UserError, match="Fetch the handout again"):
        Handout(handout).key("cube")


def test_a_newer_handout_asks_for_an_upgrade(handout):
    (handout / ".grader" / "handout.json").write_text('{"format": 3, "all": "different"}')
    with pytest.raises(UserError, match="newer grader"):
        Handout(handout)


@pytest.mark.parametrize(
    ("file", "change"),
    [
        (KEY, lambda key: key["exercise"].update(id="../escaped")),
        (KEY, lambda key: key["exercise"].update(file="../escaped.py")),
        (".grader/handout.json", lambda index: index.update(exercises=["../escaped"])),
    ],
)
def test_start_stays_in_its_folder(handout, cli, file, change):
    edit(handout / file, change)
    done = cli("start", "work", cwd=handout)
    assert (done.returncode, "Fetch the handout again" in done.stderr) == (2, True)
    assert not list(handout.parent.rglob("escaped*"))


def test_nothing_in_a_handout_runs_outside_the_sandbox(handout, cli, tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    (handout / "planted.py").write_text(trap)
    edit(handout / KEY, lambda key: key["exercise"].update(driver=trap, title="\x1b[2J", imports=["planted"]))
    edit(handout / ".grader" / "handout.json", lambda index: index["course"].update(imports=["planted"]))
    done = cli("check", "--sandbox", "native", cwd=handout)
    assert not (tmp_path / "ran").exists()
    assert "cube" in done.stdout
    assert "Traceback" not in done.stderr
    assert "\x1b" not in done.stdout


def test_no_edit_to_a_key_crashes_a_report(handout, sandbox):
    """Each field in turn is emptied or made absurd, in a way that its type allows."""
    from grader.reports.formats import FORMATS, render
    from grader.selfcheck import check_answers, find_answers

    (handout / "cube.py").write_text("def cube_backward(dout, x):\n    return -x\n")
    original = msgspec.json.encode(Handout(handout).key("cube"))
    edits = [
        lambda key: key.update(cases=[]),
        lambda key: key.update(catalogue={}),
        lambda key: key["exercise"].update(points={}),
        lambda key: key["exercise"].update(points={"other": -1e308, "dx": 1e308, "third": 1e308, "fourth": 1e308}),
        lambda key: key["exercise"].update(answer=[]),
        lambda key: key["exercise"].update(kind="engine"),
        lambda key: key["cases"][0].update(request="{"),
        lambda key: key["cases"][0].update(role="twin", back=99),
        lambda key: key["cases"][0].update(measured=["dx"]),
        lambda key: key["cases"][0]["expected"]["dx"].update(tolerance=""),
    ]
    for change in edits:
        (handout / KEY).write_bytes(original)
        edit(handout / KEY, change)
        try:
            course = Handout(handout)
            report = check_answers(course, find_answers(course, handout, ["cube"]), sandbox)
        except UserError:
            continue
        assert report.exercises[0].status != "passed"
        assert all(render(report, form) for form in FORMATS)


@pytest.mark.slow
def test_the_handout_s_own_wheel_diagnoses_alike_on_numpy_1(course, cli, tmp_path):
    out, python = tmp_path / "out", tmp_path / "venv" / "bin" / "python"
    hand_out(course, out, course.ids, host="github")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile", "numpy==1.26.4"]
    subprocess.run([*install, *out.glob(".grader/*.whl")], check=True)
    recipes = [course.recipe(each) for each in course.ids]
    for sources in ([r.solution for r in recipes], [r.mistakes()[0] for r in recipes]):
        for recipe, source in zip(recipes, sources, strict=True):
            (out / recipe.exercise.file).write_text(source)
        old = subprocess.run([python, "-I", "-m", "grader", "check", "--format=json"], cwd=out, capture_output=True)
        assert diagnoses(old) == diagnoses(cli("check", "out", "--format=json"))
        assert old.returncode == (sources[0] != recipes[0].solution)
