import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import psycopg
import pytest
import sqlalchemy as sa
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from grader.gradebook import database, decisions, enrolment, results, students, submissions, tables
from grader.gradebook.database import Gradebook
from grader.gradebook.results import Graded
from grader.gradebook.submissions import Work
from grader.keys import key_for
from grader.model.errors import UserError
from grader.model.people import Person
from grader.model.report import ExerciseReport
from grader.model.source import Part, Source, Unreadable

EXERCISE = "place-the-transpose"


def source(text):
    return Source("answer.py", (Part(text),))


@pytest.fixture
def student(book):
    with book.writing() as db:
        return enrolment.enrol(db, [Person("Student A", (("email", "a@example.org"),))])[0].id


@pytest.fixture
def result(book, course):
    key = key_for(course, EXERCISE)
    with book.writing() as db:
        results.store_key(db, key)
        results.store_key(db, key)
        assert results.load_key(db, key.digest) == key
    return lambda status, score: Graded(key.digest, "native", ExerciseReport(EXERCISE, "", status, score, 6.0))


def test_the_migrations_build_the_declared_schema(book):
    ours = {"include_name": lambda name, kind, _: kind != "table" or name in tables.metadata.tables}
    with book.reading() as db:
        assert compare_metadata(MigrationContext.configure(db, opts=ours), tables.metadata) == []


def test_those_who_open_a_new_gradebook_together_share_one_seed(location):
    def seed(_):
        with closing(Gradebook(location)) as book:
            return book.seed

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(seed, range(4)))) == 1


def test_work_is_pending_until_its_one_result_is_saved(book, student, result):
    received = datetime(2030, 1, 15, 23, 59, tzinfo=ZoneInfo("Asia/Tokyo"))
    with book.writing() as db:
        first = submissions.add(db, Work(student, EXERCISE, source("∂ = 1"), received))
        assert [(each.id, each.submitted_at) for each in submissions.pending(db)] == [(first, received)]
        results.save(db, [(first, result("grader-fault", None))])
        assert len(submissions.pending(db)) == 1
        results.save(db, [(first, result("passed", 6.0)), (first, result("failed", 1.0))])
        results.save(db, [(first, result("failed", 0.0))])
    with book.reading() as db:
        assert submissions.pending(db) == []
        assert [each.report.score for each in results.load(db, range(10)).values()] == [6.0]
        assert submissions.get(db, first).score == 6.0
        assert submissions.answer_of(db, first) == source("∂ = 1")


def test_a_download_replaces_an_earlier_one_and_doubles_nothing(book, student):
    old, new = (Work(student, EXERCISE, answer) for answer in (source("old"), Unreadable("a.zip", "torn")))
    with book.writing() as db:
        other = submissions.take_download(db, [Work(student, "mul-backward", source("old"))])[0].id
        ids = []
        for work in (old, old, new, old):
            ids.append(submissions.take_download(db, [work])[0].id)
            assert [each.id for each in submissions.of_students(db, [student])] == [other, ids[-1]]
    assert ids[0] == ids[1] == ids[3] != ids[2]


def test_threads_lose_nothing(book, student):
    def hand_in(n):
        with book.writing() as db:
            return submissions.add(db, Work(student, EXERCISE, source(str(n))))

    with ThreadPoolExecutor(8) as threads:
        ids = list(threads.map(hand_in, range(40)))
    with book.reading() as db:
        assert [submissions.answer_of(db, each) for each in ids] == [source(str(n)) for n in range(40)]


def test_a_newer_gradebook_is_refused(book, location):
    with book.writing() as db:
        db.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UserError, match="newer grader"):
        Gradebook(location)


def test_another_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / "grades.csv").write_text(text := "student,total\n" * 100)
    with pytest.raises(UserError, match="not a database"):
        Gradebook(tmp_path / "grades.csv")
    assert (tmp_path / "grades.csv").read_text() == text


def test_the_file_is_private(tmp_path):
    Gradebook(tmp_path / "a?b%20.sqlite").close()
    assert {each.name: stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()} == {"a?b%20.sqlite": 0o600}


@pytest.mark.postgres
def test_a_refused_password_is_not_shown(postgres_url):
    with pytest.raises(UserError, match="cannot be used") as refusal:
        Gradebook(sa.make_url(postgres_url).set(password="hunter2").render_as_string(hide_password=False))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.postgres
def test_a_user_who_may_not_create_tables_is_told_what_to_grant(postgres_url):
    url = sa.make_url(postgres_url)
    theirs = url.set(username=(user := url.database), password="sample").render_as_string(hide_password=False)
    with psycopg.connect(postgres_url, autocommit=True) as owner:
        owner.execute(f"CREATE ROLE {user} LOGIN PASSWORD 'sample'; GRANT ALL ON DATABASE {url.database} TO {user}")
        try:
            with pytest.raises(UserError, match=r"denied for schema public\. .*GRANT ALL ON SCHEMA public"):
                Gradebook(theirs)
            owner.execute(f"GRANT ALL ON SCHEMA public TO {user}")
            Gradebook(theirs).close()
        finally:
            owner.execute(f"DROP OWNED BY {user}; DROP ROLE {user}")


def test_a_released_gradebook_keeps_its_students_and_decisions(location):
    url = database._url(location)
    with (engine := sa.create_engine(url)).begin() as db:
        settings = config.Config(attributes={"connection": db})
        settings.set_main_option("script_location", str(database._MIGRATIONS))
        command.upgrade(settings, "0002")
        db.exec_driver_sql("INSERT INTO students VALUES (1, 'Student A', NULL)")
        db.exec_driver_sql("INSERT INTO aliases VALUES ('a@example.org', 'email', '', 1)")
        db.exec_driver_sql("INSERT INTO extensions VALUES (9, 1, 'one', '2030-01-02 00:00:00', 'a', 'b', '2030-01-01')")
    engine.dispose()
    with closing(Gradebook(location)) as book, book.writing() as db:
        assert [each.person.address for each in students.enrolled(db)] == ["a@example.org"]
        assert decisions.deadlines_of(db, [1])[1, "one"].day == 2
        decisions.extend(db, 1, "one", None, "staff", "lifted")
        assert db.scalar(sa.text("SELECT count(*) FROM extensions WHERE due IS NULL")) == 1
