"""Fixtures for tests of the gradebook. Import those that you use, and `postgres_url` with any of them."""

import os
import secrets
from contextlib import closing

import pytest
import sqlalchemy as sa

from grader.gradebook.database import Gradebook


@pytest.fixture
def postgres_url():
    """A new, empty database. `.ci/postgres` starts a server."""
    if not (server := os.environ.get("GRADER_TEST_POSTGRES")):
        pytest.skip("GRADER_TEST_POSTGRES names no PostgreSQL server")
    import psycopg

    name = f"test_{secrets.token_hex(8)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield sa.make_url(server).set(database=name).render_as_string(hide_password=False)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def location(request, tmp_path):
    """What --gradebook takes, for each database in turn."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else str(tmp_path / "term.sqlite")


@pytest.fixture
def book(location):
    with closing(Gradebook(location)) as opened:
        yield opened
