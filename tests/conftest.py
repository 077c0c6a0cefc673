import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import settings

from grader.course.course import open_course
from grader.grading import grade
from grader.keys import key_for
from grader.model.source import Part, Source
from grader.sandbox.tiers import open_sandbox

os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.pop("GRADER_COURSE", None)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SEED = "a seed for the tests"


def pytest_configure(config):
    """Keys are cached by content, so one cache serves every run and every worker."""
    os.environ["GRADER_CACHE"] = str(config.rootpath / ".keys_cache")
    # A run started in the background ignores Ctrl+C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """CI provides everything, so a test that skips there has failed."""
    report = yield
    if report.skipped and os.environ.get("GRADER_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped, which CI does not allow: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def course():
    return open_course()


@pytest.fixture(scope="session")
def sandbox():
    with closing(open_sandbox("auto", own_code=True)) as box:
        yield box


@pytest.fixture(scope="session")
def graded(course, sandbox):
    """graded("mul-backward", text) is the ExerciseReport, with fresh cases unless seed=None, and lines if locate."""

    def run(exercise_id, source, seed=SEED, locate=False):
        answer = Source("answer.py", (Part(source),)) if isinstance(source, str) else source
        return grade(key_for(course, exercise_id, seed), answer, sandbox, locate)

    return run


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in tmp_path, and returns the CompletedProcess."""

    def run(*arguments, cwd=tmp_path, env=None, **more):
        command = [sys.executable, "-P", "-m", "grader", *map(str, arguments)]
        environment = os.environ | (env or {})
        return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, **more)

    return run


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        with closing(playwright.chromium.launch(executable_path=chromium, args=quiet)) as launched:
            yield launched


def _once(tmp_path_factory, name, make):
    """Makes a folder once for all the workers of a run."""
    import fcntl

    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / name
    with open(folder.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.with_suffix(".done").exists():
            make(folder)
            folder.with_suffix(".done").touch()
    return folder


@pytest.fixture(scope="session")
def wheel(tmp_path_factory, pytestconfig):
    def build(folder):
        command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, pytestconfig.rootpath]
        subprocess.run(command, check=True, capture_output=True)

    return next(_once(tmp_path_factory, "wheel", build).glob("*.whl"))


@pytest.fixture(scope="session")
def installed(tmp_path_factory, wheel):
    """The bin folder of a clean environment, outside the checkout, that holds the wheel and no extras."""

    def install(folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin" / "pip", "install", "--quiet", wheel], check=True, capture_output=True)

    return _once(tmp_path_factory, "installed", install) / "bin"
