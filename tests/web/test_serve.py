"""The real server, and `grader submit` against it."""

import http.client
import itertools
import random
import socket
import stat
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from grader.cli.app import app
from grader.cli.site_client import Client, Refusal
from grader.gradebook import submissions, tables
from grader.gradebook.database import Gradebook
from grader.model.errors import UserError
from grader.web import accounts
from grader.web import server as web_server
from tests.postgres import location, postgres_url  # noqa: F401
from tests.web.stage import LIMITED, OPEN, RIGHT, WRONG, Server, prepare


def role_of(link, file):
    with closing(Gradebook(file)) as book, book.writing() as db:
        if account := accounts.by_token(db, link.strip().partition("#")[2]):
            accounts.note_use(db, account.id)
            return account.role


@contextmanager
def impostor(status, body=b"", headers=()):
    """A server of our own that gives one answer, and the requests that it got."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


@pytest.mark.slow
def test_it_starts_with_no_set_up_and_a_lost_link_can_be_replaced(serve, cli, tmp_path):
    first, file = serve(), tmp_path / "gradebook.sqlite"
    assert first.url.startswith("http://127.0.0.1:") and role_of(first.links[0], file) == "instructor"
    first.close()
    assert first.process.returncode == 0
    second = serve()
    assert not second.links and "--new-link" in second.said and role_of(first.links[0], file) == "instructor"
    new = cli("serve", "--new-link", "--url", "https://Grader.example.org/").stdout
    assert new.startswith("https://grader.example.org/sign-in#")
    assert (role_of(first.links[0], file), role_of(new, file)) == (None, "instructor")


@pytest.mark.slow
def test_a_service_prints_no_link_into_its_log(serve, tmp_path):
    prepare(tmp_path / "gradebook.sqlite")
    assert not serve("--url", "https://grader.example.org").links


@pytest.mark.slow
def test_the_demo_has_a_class_and_leaves_nothing_behind(serve, tmp_path):
    server = serve("--demo")
    client = Client(server.links[1])
    assert client.submit(OPEN, "a.py", RIGHT.encode()).id > 20
    server.close()
    assert [each.name for each in tmp_path.iterdir()] == ["server.log"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--host", "::"], "give --url"),
        (["--url", "https://example.org/grader"], "no path"),
        (["--demo", "--gradebook", "term.sqlite"], "a gradebook of its own"),
        (["--new-link"], "There is no gradebook"),
    ],
)
def test_wrong_usage_says_what_to_change(options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["serve", *options])
    assert result.exit_code == 2 and cause in result.stderr and not list(tmp_path.iterdir())


@pytest.mark.slow
def test_it_refuses_a_port_in_use_and_a_machine_with_no_sandbox(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another --port" in cli("serve", "--port", taken.getsockname()[1], timeout=60).stderr
    absent = {"DOCKER_HOST": f"unix://{tmp_path}/no-engine"}
    result = cli("serve", "--port", 0, "--sandbox", "docker", env=absent, timeout=60)
    assert result.returncode == 2 and "No sandbox works" in result.stderr and "sign-in" not in result.stdout


@pytest.mark.slow
def test_submitting_from_a_terminal_with_no_extras(serve, installed, tmp_path):
    (token,) = prepare(tmp_path / "gradebook.sqlite", "Student A")
    server, home = serve(), tmp_path / "home"
    (work := tmp_path / "work").mkdir()

    def submit(*arguments, typed=""):
        command = [installed / "grader", "submit", *arguments]
        return subprocess.run(command, cwd=work, env={"HOME": home}, input=typed, capture_output=True, text=True)

    assert "--sign-in" in submit().stderr
    assert "not valid" in submit("--sign-in", typed=server.link("0" * 40)).stderr and not home.exists()
    assert "as Student A" in submit("--sign-in", typed=server.link(token)).stdout
    assert stat.S_IMODE(next(home.rglob("link")).stat().st_mode) == 0o600
    assert "Found no open exercise" in submit().stderr

    (work / "place_the_transpose.py").write_text(WRONG)
    wrong = submit()
    assert wrong.returncode == 1 and "receipt 1, attempt 1, received" in wrong.stdout and "dout.T @ x" in wrong.stdout
    (work / "fixed.py").write_text(RIGHT)
    right = submit("fixed.py", "-e", "place_the_transpose")
    assert right.returncode == 0 and "6/6 points" in right.stdout
    partly = submit("-e", OPEN, "-e", LIMITED)
    assert partly.returncode == 2 and f"{LIMITED}: NOT handed in" in partly.stderr and "attempt 3" in partly.stdout
    assert token not in server.close() + wrong.stdout + wrong.stderr


def test_the_time_of_receipt_is_taken_before_the_wait_for_a_thread(term, monkeypatch):
    arrival = datetime(2020, 1, 15, 22, 59, 59, tzinfo=UTC)
    monkeypatch.setattr(web_server, "now", lambda: arrival)  # the clock of the thread that reads the socket
    with web_server.listen("127.0.0.1", 0) as listener, ThreadPoolExecutor(1) as threads:
        client = Client(f"http://127.0.0.1:{listener.getsockname()[1]}/sign-in#{term.student.token}")
        with closing(web_server.server_for(term.app.extensions["site"], listener)) as waitress:
            receipt = threads.submit(client.submit, LIMITED, "a.py", b"x = 1")
            while not receipt.done():
                waitress.asyncore.loop(0.05, map=waitress._map, count=1)
            waitress.task_dispatcher.shutdown()
    assert (receipt.result().received_at, receipt.result().days_late) == (arrival, 0)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_does_not_carry_the_token_away(status):
    with impostor(200) as (elsewhere, asked), impostor(status, headers=[("Location", elsewhere)]) as (site, _):
        with pytest.raises(Refusal, match="redirects"):
            Client(f"{site}/sign-in#abc").course()
        assert not asked


@pytest.mark.parametrize(
    ("status", "body", "shown"),
    [
        (400, b'{"error": "\\u001b[2Jgone"}', "\\x1b[2Jgone"),
        (200, b'{"title": "\\u001b[2J", "student": "\\u0007", "exercises": []}', "\\x1b[2J, as \\x07"),
        (502, b"<html>\x1b", "status 502"),
    ],
)
def test_what_a_server_says_is_made_printable(cli, status, body, shown):
    with impostor(status, body) as (site, _):
        result = cli("submit", env={"GRADER_LINK": f"{site}/sign-in#abc"})
    said = result.stdout + result.stderr
    assert result.returncode == 2 and shown in said and "\x1b" not in said and "abc" not in said


@pytest.mark.parametrize(
    ("link", "cause"), [("http://example.org/sign-in#abc", "needs https"), ("abc", "not a sign-in link")]
)
def test_a_link_that_is_unsafe_or_cut_short_is_refused(link, cause):
    with pytest.raises(UserError, match=cause):
        Client(link)


@pytest.mark.slow
def test_killed_at_any_moment_it_grades_every_receipt_exactly_once(location, tmp_path, course_folder):  # noqa: F811
    tokens, dice = prepare(location, *(f"sample-{each}" for each in range(60))), random.Random(0)
    numbers, receipts, unfinished = itertools.count(), {}, 0

    def start():
        return closing(Server(tmp_path, "--course", course_folder, "--gradebook", location, "--jobs", 2))

    def flood(server, acknowledged, dying):
        while not dying.is_set():  # its port may be another's afterwards
            code = f"{(RIGHT, WRONG)[(number := next(numbers)) % 2]}# {number}\n"
            try:
                receipts[Client(server.link(tokens[number % 60])).submit(OPEN, "a.py", code.encode()).id] = code
                acknowledged.release()
            except UserError:
                return

    def stored_results():
        with book.reading() as db:
            return db.execute(sa.select(tables.results).order_by(tables.results.c.id)).all()

    def pending():
        with book.reading() as db:
            return len(submissions.pending(db))

    with closing(Gradebook(location)) as book:
        for _ in range(3):
            before, acknowledged, dying = stored_results(), threading.Semaphore(0), threading.Event()
            with start() as server, ThreadPoolExecutor(6) as threads:
                for _ in range(6):
                    threads.submit(flood, server, acknowledged, dying)
                is_busy = all(acknowledged.acquire(timeout=60) for _ in range(dice.randrange(5, 25)))
                time.sleep(dice.random() / 10)
                dying.set(), server.process.kill()
            assert is_busy and stored_results()[: len(before)] == before
            unfinished += pending()
        with start():
            deadline = time.monotonic() + 120
            while pending() and time.monotonic() < deadline:
                time.sleep(0.1)
        with book.reading() as db:
            everything = {each.id: each for each in submissions.of_students(db, range(100))}
            assert {each: submissions.answer_of(db, each).parts[0].text for each in receipts} == receipts
        assert unfinished and sorted(row.submission_id for row in stored_results()) == sorted(everything)
        assert all(everything[each].score == (6 if code.startswith(RIGHT) else 3) for each, code in receipts.items())


@pytest.mark.slow
def test_more_large_uploads_at_once_than_there_are_open_files(tmp_path, course_folder):
    """Each takes a connection and a temporary file. None may be cut off."""
    tokens = prepare(tmp_path / "gradebook.sqlite", *(f"Student {n}" for n in range(200)))
    with closing(Server(tmp_path, "--course", course_folder, "--jobs", 2, open_files=384)) as server:
        everyone_has_begun = threading.Barrier(len(tokens))

        def upload(token):
            with closing(http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=120)) as connection:
                connection.putrequest("POST", f"/api/v1/exercises/{OPEN}/attempts?name=a.ipynb")
                connection.putheader("Authorization", f"Bearer {token}")
                connection.putheader("Content-Length", "600000")
                connection.endheaders()
                everyone_has_begun.wait(60)
                for _ in range(60):
                    connection.send(b"x" * 10_000)
                    time.sleep(0.005)
                return connection.getresponse().status

        with ThreadPoolExecutor(len(tokens)) as threads:
            assert set(threads.map(upload, tokens)) == {422}  # each is read whole, and is no notebook
