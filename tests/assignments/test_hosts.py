"""An assignment of several files in the watch, on the site, in the gradebook and in a kernel."""

import io
import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from grader.cli.watch_session import Session
from grader.course.course import Course
from grader.workers.pool import Pool
from tests.assignments.editing import edit
from tests.kernels import running_kernel
from tests.web.conftest import Stage
from tests.web.stage import Server, open_book, prepare


def test_the_watch_follows_an_imported_file(example, work, sandbox, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    folder = work("package")
    session = Session(Course(example("package")), folder / "nn" / "net.py", ["net"], sandbox, None)
    assert session.report("net").status == "passed" and session.folders() == {folder / "nn"}
    edit(folder / "nn" / "layers.py", "(cache > 0)", "(cache < 0)")
    assert session.reread() and session.report("net").status == "failed"


def test_the_site_takes_several_files_and_never_marks_half_of_them(example, work, tmp_path):
    course, folder = Course(example("package")), work("package")
    with closing(Pool("auto", course.imports, 1)) as pool, closing(open_book(tmp_path / "term.sqlite")) as book:
        term = Stage(course, book, pool, "http://localhost").populate()
        with closing(term.background):
            assert 'name="path" value="nn/layers.py"' in term.student.get("/exercises/net").text

            def upload(*names):
                files = [(io.BytesIO((folder / "nn" / name).read_bytes()), name) for name in names]
                form = {"csrf": term.student.csrf(), "file": files}
                return term.student.client.post("/exercises/net/attempts", data=form)

            refused = upload("net.py")
            assert refused.status_code == 422 and "imports nn/layers.py" in refused.text and not term.stored()
            upload("net.py", "layers.py")
            assert [each.status for each in term.stored()] == ["passed"]
            assert "def relu_backward" in term.student.get("/attempts/1").text


@pytest.mark.slow
def test_submit_sends_what_is_imported_and_the_gradebook_replays_it(cli, example, work, tmp_path):
    course, folder = example("package"), work("package")
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    with closing(Server(tmp_path, "--course", course, "--jobs", 2)) as server:
        done = cli("submit", cwd=folder, env={"GRADER_LINK": server.link(token)})
        assert done.returncode == 0 and done.stdout.count("receipt") == 7, done.stdout + done.stderr
    replayed = cli("gradebook", "replay", "Student A", "net", "--course", course)
    assert replayed.returncode == 0 and "nn/layers.py\n" in replayed.stdout


def cells_of(notebook):
    return ["".join(c["source"]) for c in json.loads(notebook.read_text())["cells"] if c["cell_type"] == "code"]


def test_a_notebook_that_drives_a_package_checks_its_files(cli, example, tmp_path):
    cli("handout", "--course", course := example("package"), "-o", handout := tmp_path / "handout")
    shutil.copy(course / "solution/nn/layers.py", handout / "nn")
    with running_kernel(handout) as run:
        assert "5 of 7 passed" in run(*cells_of(handout / "layers.ipynb"))["text/plain"]


# Colab starts a notebook in an empty folder, with google.colab loaded. Its upload dialogue saves what is chosen there.
AS_ON_COLAB = """
import shutil, sys, types
for name in ("google", "google.colab", "google.colab.files"):
    sys.modules[name] = types.ModuleType(name)
sys.modules["google.colab.files"].upload = lambda: {shutil.copy(%r, "."): b""}
"""


@pytest.mark.slow
@pytest.mark.parametrize("host", ["jupyter", "colab"])
def test_the_set_up_cell_installs_the_grader_from_the_handout(cli, example, tmp_path, host):
    cli("handout", "--course", course := example("notebook"), "-o", handout := tmp_path / "handout")
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([python := tmp_path / "venv/bin/python", "-m", "pip", "install", "-q", "ipykernel"], check=True)
    set_up, *_, last = cells_of(handout / "Shallow network.ipynb")
    archive = shutil.make_archive(tmp_path / "Homework 1", "zip", tmp_path, "handout")
    (empty := tmp_path / "content").mkdir()
    with running_kernel(handout if host == "jupyter" else empty, python) as run:
        first = [AS_ON_COLAB % archive] if host == "colab" else []
        shown = run(*first, set_up, *cells_of(course / "solution/Shallow network.ipynb"), last)
    assert "4 of 4 passed" in shown["text/plain"] and "note" not in shown["text/plain"].replace("notebook", "")
