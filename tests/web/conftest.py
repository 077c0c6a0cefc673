import html
import io
import re
import time
from contextlib import ExitStack, closing

import pytest

from grader.course.course import Course
from grader.gradebook import submissions
from grader.term import Term
from grader.web import accounts
from grader.web.app import create_app
from grader.web.background_grading import BackgroundGrader
from grader.web.site import Site
from grader.workers import fair_queue
from grader.workers.pool import Pool
from tests.web.stage import OPEN, Server, enrol, open_book, write_course

_FILE = r'name="path" value="(.*?)".*?name="base" value="(.*?)".*?<textarea.*?>\n(.*?)</textarea>'


class Borrowed:
    """The one real pool, which a test's site must not close."""

    def __init__(self, pool):
        self.size, self.sandbox, self.grade, self.call = pool.size, pool.sandbox, pool.grade, pool.call

    def close(self):
        pass


class Visitor:
    """A browser without JavaScript, and the same person's terminal."""

    def __init__(self, app, token=None):
        self.client, self.token = app.test_client(), token
        self.get = self.client.get
        if token:
            assert self.post("/sign-in", link=token).status_code == 303

    def csrf(self):
        return re.search(r'name="csrf" value="(\w+)"', self.get("/sign-in").text)[1]

    def post(self, path, /, file=None, **fields):
        upload = {"file": (io.BytesIO(file[1]), file[0])} if file else {}
        return self.client.post(path, data={"csrf": self.csrf()} | fields | upload)

    def submit(self, code=None, exercise=OPEN, **fields):
        """Says yes to any question."""
        path, fields = f"/exercises/{exercise}/attempts", fields | ({} if code is None else {"code": code})
        reply = self.post(path, **fields)
        asked = re.search(r'name="agreed" value="(.*?)"', reply.text)
        return self.post(path, agreed=asked[1], **fields) if asked else reply

    def editor(self, exercise=OPEN):
        """The fields of the page's form: a list each of paths, bases and codes."""
        files = re.findall(_FILE, self.get(f"/exercises/{exercise}").text, re.S)
        return {name: [html.unescape(each[i]) for each in files] for i, name in enumerate(("path", "base", "code"))}

    def type(self, code, exercise=OPEN, press="draft"):
        """Opens the page, replaces the exercise's own file, and presses a button."""
        form = self.editor(exercise)
        form["code"][0] = code
        return self.post(f"/exercises/{exercise}/{press}", **form)

    def finished(self, reply):
        """The page to which a reply leads, once its result is complete."""
        for _ in range(3000):
            if 'id="pending"' not in (page := self.get(reply.location).text):
                return html.unescape(page)
            time.sleep(0.1)
        raise AssertionError("the result is still awaited")

    def api(self, path, data=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.client.open(f"/api/v1/{path}", method="GET" if data is None else "POST", data=data, headers=headers)


class Stage:
    """A site in this process, with two students, an assistant and an instructor."""

    def __init__(self, course, book, pool, url):
        self.book, self.rules = book, Term(book, course, pool)
        self.background = BackgroundGrader(self.rules, Borrowed(pool))
        self.app = create_app(Site(self.rules, self.background, url))
        self.app.testing = True

    def populate(self):
        self.student, self.other = map(self.visitor, enrol(self.book, "Student A", "Student B"))
        with self.book.writing() as db:
            tokens = [accounts.issue(db, accounts.add_staff(db, f"Sample {each}", each)) for each in accounts.STAFF]
        self.assistant, self.instructor = map(self.visitor, tokens)
        return self

    def visitor(self, token=None):
        return Visitor(self.app, token)

    def stored(self):
        """Everyone's attempts, once they are all graded and their faulty lines are found."""
        for _ in range(3000):
            with self.book.reading() as db:
                everything = submissions.of_students(db, range(1000))
            if not any(each.pending or self.background.is_locating(each.id) for each in everything):
                return everything
            time.sleep(0.02)
        raise AssertionError("work is still pending")


@pytest.fixture(scope="session")
def course_folder(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("site") / "course")


@pytest.fixture(scope="session")
def site_course(course_folder):
    return Course(course_folder)


@pytest.fixture(scope="session")
def site_pool(site_course):
    with closing(Pool("auto", site_course.imports, 2)) as pool:
        yield pool


@pytest.fixture
def open_term(site_course, site_pool, tmp_path, monkeypatch):
    monkeypatch.setattr(fair_queue, "LULL", 0)
    with ExitStack() as stack:

        def start(location=tmp_path / "term.sqlite", course=site_course, url="http://localhost"):
            term = Stage(course, stack.enter_context(closing(open_book(location))), site_pool, url)
            stack.callback(term.background.close)
            return term

        yield start


@pytest.fixture
def term(open_term):
    return open_term().populate()


@pytest.fixture
def serve(tmp_path, course_folder):
    with ExitStack() as stack:
        yield lambda *options, **more: stack.enter_context(
            closing(Server(tmp_path, "--course", course_folder, "--jobs", 2, *options, **more))
        )
