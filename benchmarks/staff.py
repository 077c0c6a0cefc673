"""The staff's pages in a large term: `python -m benchmarks.staff`. It starts a server of its own and calls no other.

Each of 1,000 sample students has three attempts at each bundled exercise, and a written answer. Each distinct answer
is graded once, and its result is stored for every attempt that holds it.
"""

import random
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from http.cookiejar import CookieJar
from pathlib import Path
from urllib import request
from urllib.parse import urlencode

import click
import psutil
import yaml

from benchmarks.site import server
from grader.batch.sample import sample_class
from grader.course.course import Course, open_course
from grader.gradebook import rubrics, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.rubrics import Verdict
from grader.gradebook.submissions import Work
from grader.model.people import Person
from grader.model.source import Part, Source
from grader.term import Term
from grader.web import accounts
from grader.workers.pool import Pool, cores

STUDENTS, ATTEMPTS, DISTINCT = 1000, 3, 6
DUE = datetime(2020, 1, 15, tzinfo=UTC)
WARM_UP = 15  # seconds, in which a new server loads its keys and works out the marks
MOST_SECONDS, MOST_MB = 2, 300


class Browser:
    def __init__(self, url: str, token: str):
        self._url = url
        self._opener = request.build_opener(request.ProxyHandler({}), request.HTTPCookieProcessor(CookieJar()))
        self.page = ""
        self.get("/sign-in")
        self.post("/sign-in", link=token)

    def get(self, path: str, data: bytes | None = None, kind: str = "application/x-www-form-urlencoded") -> None:
        with self._opener.open(request.Request(self._url + path, data, {"Content-Type": kind})) as reply:
            text = reply.read().decode()
            self.page, self.path = text if 'name="csrf"' in text else self.page, reply.url.removeprefix(self._url)

    def post(self, path: str, **fields: str) -> None:
        """With the hidden fields of the last page."""
        self.get(path, urlencode(self._hidden() | fields).encode())

    def upload(self, path: str, sheet: str, **fields: str) -> None:
        named = {f'"{name}"': value for name, value in (self._hidden() | fields).items()}
        parts = (named | {'"file"; filename="sheet.csv"': sheet}).items()
        body = "".join(
            f"--part\r\nContent-Disposition: form-data; name={name}\r\n\r\n{text}\r\n" for name, text in parts
        )
        self.get(path, f"{body}--part--\r\n".encode(), "multipart/form-data; boundary=part")

    def _hidden(self) -> dict[str, str]:
        return dict(re.findall(r'name="(csrf|preview|seen)" value="(\w+)"', self.page))


@click.command()
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), help="Keep the term here, for another run.")
def main(folder: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        if not ((kept := folder or Path(scratch, "term")) / "gradebook.sqlite").exists():
            _fill(kept)
        folder = Path(shutil.copytree(kept, Path(scratch, "served")))
        with closing(Gradebook(folder / "gradebook.sqlite")) as book, book.writing() as db:
            account, (attempts, _) = accounts.add_staff(db, "Sample", accounts.INSTRUCTOR), submissions.count(db)
            token = accounts.issue(db, account)
            accounts.note_use(db, account)  # or the server would replace the link
        with server(folder) as (url, pid):
            time.sleep(WARM_UP)
            browser, process = Browser(url, token), psutil.Process(pid)
            times: dict[str, list[float]] = {}
            for phase in ("drawing", "quiet"):
                for name, act in _requests(browser, phase):
                    began, used = time.monotonic(), sum(process.cpu_times()[:2])
                    act()
                    times.setdefault(name, []).extend([time.monotonic() - began, sum(process.cpu_times()[:2]) - used])
                browser.get("/staff")
                while "Drawing the dashboard" in browser.page:
                    time.sleep(1)
                    browser.get("/staff")
            peak = _peak_mb(pid)
    click.echo(
        f"{cores()} cores, SQLite, {STUDENTS:,} students, {attempts:,} graded attempts, {STUDENTS:,} written answers"
    )
    click.echo(f"{'Seconds, and server CPU':<36}  dashboard being drawn  afterwards")
    for name, (first, first_cpu, second, second_cpu) in times.items():
        click.echo(f"{name:<36}  {first:>15.2f} {first_cpu:>5.2f}  {second:>4.2f} {second_cpu:>5.2f}")
    click.echo(f"The server's peak: {peak:.0f} MB")
    sys.exit(max(max(each[::2]) for each in times.values()) > MOST_SECONDS or peak > MOST_MB)


def _requests(browser: Browser, phase: str) -> Iterator[tuple[str, Callable[[], None]]]:
    """What is changed differs between the phases. Signing in has begun to draw the dashboard."""
    first, number, why = open_course().spec.assignments[0].id, 2 + (phase == "quiet"), "/staff/questions/why"
    order = random.Random(phase).sample(range(STUDENTS), STUDENTS)
    rows = [f"Sample {n},sample-{n}@example.org,Group {place // 2}" for place, n in enumerate(order)]
    sheet = "\n".join(["name,email,group", *rows])
    export = "\n".join(
        [
            "Student,ID,SIS Login ID,Section,One (11)",
            *(f"Sample {n},{n},sample-{n}@example.org,S," for n in range(STUDENTS)),
        ]
    )
    pages = "marks", f"marks?assignment={first}&sort=-total", "marks?show=not-started", "grades.csv", "students"
    for path in (*pages, "students/1", "students/1/merge", "students/1/merge?double=2", "team", "questions"):
        yield path, partial(browser.get, f"/staff/{path}")
    yield "An attempt", partial(browser.get, "/attempts/1")
    yield "A question", partial(browser.get, why)
    yield "Take an answer", partial(browser.post, f"{why}/next")
    yield "Save a mark, and take the next", lambda: browser.post(browser.path, item="paths")
    yield (
        "Edit an item in 900 marks",
        partial(browser.post, f"{why}/rubric", item="paths", says="Paths", points=f"1.{number}"),
    )
    yield "Release or hide", partial(browser.post, f"{why}/{'hide' if phase == 'quiet' else 'release'}")
    yield "Fill in an export", partial(browser.upload, "/staff/lms", export, assignment=first)
    yield "Preview a roster", partial(browser.upload, "/staff/students", sheet)
    yield "Preview groups for everyone", partial(browser.upload, "/staff/groups", sheet, assignment=first)
    yield "Set those groups", partial(browser.post, "/staff/groups/preview")
    yield "marks, after that", partial(browser.get, "/staff/marks")
    yield "The dashboard", partial(browser.get, "/staff")


def _fill(folder: Path) -> None:
    bundled, dice = open_course(), random.Random(0)
    rubric = [{"id": "paths", "says": "Names both paths", "points": 2}]
    assignments: list[dict[str, object]] = [
        {"id": each.id, "title": each.title, "exercises": list(each.exercises), "due": DUE.date()}
        for each in bundled.spec.assignments
    ]
    assignments[0]["questions"] = [
        {"id": "why", "title": "Why", "points": 2, "rubric": rubric},
        {"id": "style", "title": "Style", "points": 2, "code": bundled.ids[0]},
    ]
    policy = {"timezone": "UTC", "percent_per_day": 10, "slip_days": 2, "counts": "best"}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "course.yaml").write_text(
        yaml.safe_dump({"title": "Benchmark", "policy": policy, "assignments": assignments})
    )
    course = Course(folder)
    with closing(Gradebook(folder / "gradebook.sqlite")) as book, closing(Pool("auto", course.imports)) as pool:
        term, sample = Term(book, course), [answers for _, answers in sample_class(course, course.ids, DISTINCT)]
        sources = {
            each: [course.recipe(each).with_text(one[each]) for one in sample if each in one] for each in course.ids
        }
        graded = {each: [(one, pool.grade(term.key(each), one).result()) for one in sources[each]] for each in sources}
        people = [Person(f"Sample {n}", (("email", f"sample-{n}@example.org"),)) for n in range(STUDENTS)]
        for student in term.roster.take(people):
            finished = []
            with book.writing() as db:
                for exercise in (each for each in course.ids for _ in range(ATTEMPTS)):
                    source, result = dice.choice(graded[exercise])
                    moment = DUE + timedelta(days=dice.uniform(-14, 2))
                    finished.append((submissions.add(db, Work(student.id, exercise, source, moment)), result))
                words = Source("why.md", (Part("Each path adds its share. " * 40),))
                answer = submissions.add(db, Work(student.id, "why", words, DUE, written=True))
                if student.id % 10:
                    rubrics.add_mark(db, "why", answer, Verdict(frozenset({"paths"})), "Sample")
            term.save(finished)


def _peak_mb(pid: int) -> float:
    """Linux keeps the peak. Elsewhere this is the memory in use at the end."""
    if (status := Path(f"/proc/{pid}/status")).exists():
        return int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) / 1024
    return psutil.Process(pid).memory_info().rss / 2**20


if __name__ == "__main__":
    main()
