import pytest
from click.testing import CliRunner

from grader.cli.app import app
from tests.postgres import book, location, postgres_url  # noqa: F401
from tests.variants.example import write_course


@pytest.fixture
def powers(tmp_path):
    return write_course(tmp_path / "course")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in this process, which is quicker, and returns all that it printed on one line."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))

    def invoke(line, status=0):
        done = CliRunner().invoke(app, line.split())
        assert done.exit_code == status, done.output
        return " ".join(done.output.split())

    return invoke
