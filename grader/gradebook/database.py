"""Opening a gradebook, and its transactions. SQLite and PostgreSQL differ only here."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from grader.gradebook.tables import term
from grader.keys import new_seed
from grader.model.errors import UserError
from grader.model.text import one_line

PATIENCE = 120  # seconds to wait for another writer

_MIGRATIONS = Path(__file__).parent / "migrations"
_ONE_WRITER = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(7261646572)"}
_NOT_PERMITTED = "42501"  # PostgreSQL's insufficient_privilege
_GRANT = (
    "Its user must be able to create and change tables, and since PostgreSQL 15 `GRANT ALL ON DATABASE` is not enough. "
    "As the owner of this database, connect to it and run `GRANT ALL ON SCHEMA public TO the_user`."
)


class Gradebook:
    """Safe to share between threads, and to open from several processes. `location` is a path or a URL."""

    def __init__(self, location: str | Path, create: bool = True):
        url = _url(str(location))
        self.file = Path(url.database or "") if url.drivername == "sqlite" else None
        self.name = str(self.file or url)  # a URL prints without its password
        self._engine = _sqlite(url, self.file, create) if self.file else _postgres(url)
        self._turn = threading.Lock()  # SQLite's own wait only sleeps and retries, so it is not fair
        try:
            with self.writing() as db:
                self._upgrade(db)
                if (seed := db.scalar(sa.select(term.c.seed))) is None:
                    db.execute(term.insert().values(seed=(seed := new_seed())))
        except BaseException:
            self.close()
            raise
        self.seed: str = seed  # of the fresh cases, and secret

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._explained(), self._engine.connect() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction with the only write lock, so what it reads cannot change under it. Do not nest it."""
        with self._turn, self._explained(), self._engine.begin() as db:
            db.exec_driver_sql(_ONE_WRITER[db.dialect.name])
            yield db

    def remember_course(self, folder: Path) -> None:
        with self.writing() as db:
            db.execute(term.update().values(course=one_line(str(folder), 1000)))

    def forgotten_course(self) -> str | None:
        """A reminder to give --course, if this gradebook was last used with the user's own course."""
        with self.reading() as db:
            folder = db.scalar(sa.select(term.c.course))
        return folder and f"{self.name} was last used with the course in {folder}. Name it with --course."

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _NOT_PERMITTED:
                raise UserError(f"The gradebook {self.name} cannot be used: {_reason(error)}. {_GRANT}") from error
            if type(error) not in (sa.exc.OperationalError, sa.exc.DatabaseError):
                raise
            reason = _reason(error)
            advice = " The disk may be full. All that was saved is whole: make room and run this again."
            full = "full" in reason or "I/O" in reason or "space" in reason
            raise UserError(f"The gradebook {self.name} cannot be used: {reason}.{advice if full else ''}") from error

    def _upgrade(self, db: sa.Connection) -> None:
        known = sorted(file.name[:4] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))
        tables = sa.inspect(db).get_table_names()
        found = db.scalar(sa.text("SELECT version_num FROM alembic_version")) if "alembic_version" in tables else None
        if tables and found not in known:
            raise UserError(f"{self.name} is not a gradebook, or was written by a newer grader than this one.")
        if found != known[-1]:  # Alembic is slow to import
            from alembic import command, config

            settings = config.Config(attributes={"connection": db})
            settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, "head")


def _reason(error: sa.exc.DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


def _url(location: str) -> sa.URL:
    if "://" not in location:
        return sa.URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    try:
        url = sa.make_url(location)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return _url(url.database)
    raise UserError("A gradebook is a file's path, or a URL such as postgresql://user@host/database.")


def _sqlite(url: sa.URL, file: Path, create: bool) -> sa.Engine:
    if not file.exists():
        if not create:
            raise UserError(f"There is no gradebook {file}. `grader batch` makes one, and --gradebook names another.")
        file.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))  # it holds the seed and everyone's marks
    arguments = {"timeout": PATIENCE, "isolation_level": None}
    engine = sa.create_engine(url, connect_args=arguments, pool_size=32, max_overflow=-1, hide_parameters=True)
    sa.event.listen(engine, "connect", _prepare)
    return engine


def _prepare(connection: sqlite3.Connection, _: Any) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
            return
        except sqlite3.OperationalError as error:  # changing the journal mode ignores SQLite's busy timeout
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _postgres(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(url, pool_pre_ping=True, max_overflow=30, hide_parameters=True)
    except ImportError as error:
        raise UserError("PostgreSQL needs the extra: pip install 'backprop-grader[postgres]'") from error
