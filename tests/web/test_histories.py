"""Random histories of a term, through the site and through the commands, against the model in term_model.py.

For a longer run: GRADER_HISTORIES=100 pytest tests/web/test_histories.py
"""

import csv
import os
import random
import re
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import staff
from grader.cli.app import app
from grader.course.course import Course
from grader.gradebook import students, submissions
from grader.term import Term
from grader.web import accounts
from grader.web.intake import RECEIVED
from tests.batch.conftest import EXERCISE, small  # noqa: F401
from tests.web.conftest import Borrowed
from tests.web.stage import open_book
from tests.web.term_model import ASSIGNMENTS, DUE, PERCENT, WORTH, Attempt, Model, Student, latest
from tests.web.test_marking import fields
from tests.web.test_staff import agree, rows_of, upload

pytestmark = pytest.mark.slow

STEPS = 40
NAMES = ("Ay", "Bee", "Cee", "Dee", "Élan")
POLICY = "policy: {{timezone: UTC, percent_per_day: {}, counts: {}, slip_days: {}}}"
COURSE = """
title: A term
assignments:
  - {id: one, title: One, exercises: [double], due: 2020-01-10, questions: [{id: why, title: Why, points: 4,
     rubric: [{id: paths, says: paths, points: 3}, {id: example, says: example, points: 1}]}]}
  - {id: two, title: Two, exercises: [triple], due: 2020-01-10, questions: [{id: style, title: Style, points: 2,
     code: triple, rubric: [{id: names, says: names, points: 1}, {id: layout, says: layout, points: 1}]}]}
"""


def moment(attempt):
    return datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=attempt.hour)


class Site:
    """What staff and students do in a browser."""

    regrades_on_hand_in = False

    def __init__(self, open_term, folder):
        self.open, self.tokens = lambda: open_term(course=Course(folder)), {}
        self.term = self.open()
        with self.term.book.writing() as db:
            self.token = accounts.issue(db, accounts.add_staff(db, "Sample", "instructor"))
        self.restart()

    def restart(self):
        self.term.background.close()
        self.term = self.open()
        self.term.instructor = self.term.visitor(self.token)

    def post(self, path, **form):
        """Twice, as by a double click."""
        form["once"] = os.urandom(4).hex()
        replies = [self.term.instructor.post(f"/staff/{path}", **form) for _ in "ab"]
        assert [each.status_code for each in replies] == [303, 303], replies[0].text

    def roster(self, sheet, drop_gone):
        assert agree(self.term, upload(self.term, sheet), **{"drop-all": ""} if drop_gone else {}).status_code == 303

    def groups(self, sheet, assignment):
        assert agree(self.term, upload(self.term, sheet, "/staff/groups", assignment=assignment)).status_code == 303

    def merge(self, student_id, double_id):
        self.post(f"students/{student_id}/merge", double=double_id)

    def set_dropped(self, student_id, word):
        self.post(f"students/{student_id}/{word}")

    def extend(self, student_id, assignment, due):
        self.post(f"students/{student_id}/extensions", assignment=assignment, due=due, why="ill")

    def override(self, student_id, part, mark):
        self.post(f"students/{student_id}/overrides", exercise=part, score=mark, why="appeal", bonus="")

    def hand_in(self, student_id, attempts):
        if student_id not in self.tokens:
            with self.term.book.writing() as db:
                (self.tokens[student_id],) = accounts.issue_to_students(db, [student_id])
        visitor, new = self.term.visitor(self.tokens[student_id]), attempts[-1]
        path = "/questions/why" if new.part == "why" else f"/exercises/{new.part}/attempts"
        form = fields(visitor.get("/questions/why")) | {"csrf": visitor.csrf(), "text": new.text, "code": new.text}
        for _ in range(3):  # a question, the answer to it, and a repeat
            reply = visitor.client.post(path, data=form, environ_overrides={RECEIVED: moment(new)})
            form |= dict(re.findall(r'name="(agreed|base)" value="(.*?)"', reply.text))
        assert reply.status_code == 303, reply.text
        with self.term.book.reading() as db:
            while submissions.pending(db):
                time.sleep(0.01)

    def regrade(self):
        self.post("regrade")
        while "data-live" in (page := self.term.instructor.get("/staff/regrade").text):
            time.sleep(0.01)
        if seen := re.search(r'name="preview" value="(\w+)"', page):
            self.post("regrade/apply", preview=seen[1])

    def mark(self, question, name, items):
        listing = self.term.instructor.get(f"/staff/questions/{question}").text
        path = re.search(rf'href="/staff/(questions/{question}/\d+)">[^<]*{name}', listing)[1]
        self.post(path, **fields(self.term.instructor.get(f"/staff/{path}")), item=items)

    def edit_rubric(self, question, item, points):
        self.post(f"questions/{question}/rubric", item=item, says=item, points=points)

    def release(self, question, undo):
        self.post(f"questions/{question}/{'hide' if undo else 'release'}")

    def grades(self):
        return rows_of(self.term.instructor.get("/staff/grades.csv").data)


class Commands:
    """The same from a terminal. Work comes as a Blackboard download of all of a student's attempts."""

    regrades_on_hand_in = True

    def __init__(self, folder):
        self.options = ["--gradebook", "term.sqlite", "--course", str(folder)]

    def run(self, *words, command="gradebook"):
        done = CliRunner().invoke(app, [command, *map(str, words), *self.options])
        assert not done.exit_code or "holds no work yet" in done.output, done.output
        return not done.exit_code

    def restart(self):
        pass

    def roster(self, sheet, drop_gone):
        Path("sheet.csv").write_bytes(sheet)
        self.run("roster", "sheet.csv", "--apply", *["--drop-gone"] * drop_gone)

    def groups(self, sheet, assignment):
        Path("sheet.csv").write_bytes(sheet)
        self.run("groups", "sheet.csv", "--assignment", assignment, "--apply")

    def merge(self, student_id, double_id):
        self.run("merge", f"#{student_id}", f"#{double_id}", "--apply")

    def set_dropped(self, student_id, word):
        self.run(word, f"#{student_id}")

    def extend(self, student_id, assignment, due):
        self.run("extend", f"#{student_id}", assignment, due, "--why", "ill")

    def override(self, student_id, part, mark):
        self.run("override", f"#{student_id}", part, mark, "--why", "appeal")

    def hand_in(self, student_id, attempts):
        with closing(open_book("term.sqlite")) as book, book.reading() as db:
            login = students.get(db, student_id).person.id_of("login")
        folder = Path(tempfile.mkdtemp(dir="."))
        for each in attempts:
            name = "why.md" if each.part == "why" else f"{each.part}.py"
            (folder / f"HW_{login}_attempt_{moment(each):%Y-%m-%d-%H-%M-%S}_{name}").write_text(each.text)
        self.run(folder, "-o", "out", "--no-lines", "-e", "double", "-e", "triple", "-e", "why", command="batch")

    def regrade(self):
        self.run("regrade", "--apply")

    def mark(self, question, name, items):
        Path("marks.csv").unlink(missing_ok=True)
        self.run("answers", question, "-o", "marks.csv")
        (row,) = (each for each in rows_of(Path("marks.csv").read_bytes()) if name in each["student"])
        row |= {heading: "x" * (heading.split()[0] in items) for heading in row if "(" in heading}
        with open("marks.csv", "w", newline="") as file:
            csv.writer(file).writerows([row, row.values()])
        self.run("mark", question, "marks.csv", "--apply")

    def edit_rubric(self, question, item, points):
        self.run("rubric", question, item, "--points", points)

    def release(self, question, undo):
        self.run("release", question, *["--undo"] * undo)

    def grades(self):
        if self.run("grades", "-o", "grades.csv") or self.run("grades", "-e", "double", "-o", "grades.csv"):
            return rows_of(Path("grades.csv").read_bytes())


class History:
    """Each step does one thing to the model and the same to the real term, or nothing if it does not apply."""

    def __init__(self, dice, model, real, folder):
        self.dice, self.model, self.real, self.folder = dice, model, real, folder
        self.hour, self.next_id = 24 * (DUE - 3), 1

    def step(self):
        kinds = {self.hand_in: 12, self.mark: 6, self.roster: 2, self.groups: 3, self.merge: 1, self.drop: 2}
        kinds |= {self.extend: 2, self.override: 2, self.edit: 2, self.regrade: 2, self.rubric: 2, self.release: 1}
        (kind,) = self.dice.choices(list(kinds), list(kinds.values()))
        number = self.dice.choice(list(self.model.students))
        print(kind.__name__, number)
        kind(number, self.model.students[number])

    def roster(self, *_):
        dice, model, rows = self.dice, self.model, ["name,username,student id,email"]
        listed = (
            [each for each in range(len(NAMES)) if each not in model.merged and dice.random() < 0.8]
            or [*model.students]
            or [0]
        )
        for number in listed:
            address, login, written = f"s{number}-{dice.randrange(2)}@example.org", f"s{number}", f"00{number + 1}"
            if number not in model.students:
                model.students[number], self.next_id = Student(self.next_id, address), self.next_id + 1
            elif dice.random() < 0.3:  # as a spreadsheet saves it
                login, written = "", written.lstrip("0")
            model.students[number].address = address
            rows.append(f"{NAMES[number]},{login},{written},{address}")
        for number in model.students.keys() - listed if (drop_gone := dice.random() < 0.3) else ():
            model.students[number].dropped = True
        self.real.roster("\n".join(rows).encode(), drop_gone)

    def groups(self, *_):
        assignment, rows = self.dice.choice(list(ASSIGNMENTS)), ["username,group"]
        for number, student in self.model.students.items():
            student.groups.pop(assignment, None)
            if name := self.dice.choice(["", "Red", "Red", "Blue"]) if rows[1:] else "Red":
                student.groups[assignment] = name
            rows.append(f"s{number},{name}")
        self.real.groups("\n".join(rows).encode(), assignment)

    def merge(self, number, student):
        if (double := self.dice.choice(list(self.model.students))) != number:
            self.real.merge(student.id, self.model.students[double].id)
            self.model.merge(number, double)

    def drop(self, number, student):
        student.dropped = not student.dropped
        self.real.set_dropped(student.id, "drop" if student.dropped else "restore")

    def hand_in(self, number, student):
        model, part = self.model, self.dice.choice(["double", "triple", "why"])
        answer, _ = model.marks(number).get("why", (None, None))
        if student.dropped or (part == "why" and "why" in model.released and answer and answer.items):
            return
        self.hour += self.dice.randrange(1, 20)
        factor = self.dice.choice([2, 3, 5] + [model.exercises.get(part, [0])[0]] * 3)
        text = f"# at {self.hour}\ndef backward(d, x): return ({factor} * d,)"
        model.attempts.append(attempt := Attempt(number, part, self.hour, text, factor))
        if self.real.regrades_on_hand_in:
            model.regrade({number})
        elif part != "why":
            model.grade(attempt)
        self.real.hand_in(student.id, [each for each in model.attempts if each.owner == number])

    def extend(self, number, student):
        assignment, day = self.dice.choice(list(ASSIGNMENTS)), DUE + self.dice.randrange(1, 5)
        day = None if latest(self.model.extensions, number, assignment) and self.dice.random() < 0.5 else day
        self.model.extensions.append((number, assignment, day))
        self.real.extend(student.id, assignment, f"2020-01-{day}" if day else "none")

    def override(self, number, student):
        part = self.dice.choice([*self.model.exercises, *WORTH])
        mark = self.dice.randrange(4) if latest(self.model.overrides, number, part) is None else None
        self.model.overrides.append((number, part, mark))
        self.real.override(student.id, part, str(mark).lower())

    def edit(self, *_):
        factor, points = self.model.exercises["double"] = self.dice.choice([(2, 2), (2, 4), (5, 2)])
        spec = EXERCISE.format(factor=factor).replace(f"dx: {factor}", f"dx: {points}")
        (self.folder / "double/exercise.yaml").write_text(spec)
        solution = (
            f"def forward(x):\n    return {factor} * x\n\ndef backward(dout, x):\n    return ({factor} * dout,)\n"
        )
        (self.folder / "double/solution.py").write_text(solution)
        self.real.restart()

    def regrade(self, *_):
        model = self.model
        model.regrade(
            {each for number in model.enrolled() for name in ASSIGNMENTS for each in model.team(number, name)}
        )
        self.real.regrade()

    def mark(self, number, student):
        question = self.dice.choice(list(WORTH))
        if not student.dropped and (answer := self.model.marks(number).get(question, (None, None))[0]):
            answer.items[question] = self.dice.sample(list(self.model.rubrics[question]), self.dice.randint(1, 2))
            self.real.mark(question, NAMES[number], answer.items[question])

    def rubric(self, *_):
        question = self.dice.choice(list(WORTH))
        item = self.dice.choice(list(items := self.model.rubrics[question]))
        items[item] = self.dice.choice([each for each in range(3) if each != items[item]])
        self.real.edit_rubric(question, item, items[item])

    def release(self, *_):
        question = self.dice.choice(list(WORTH))
        self.real.release(question, question in self.model.released)
        self.model.released ^= {question}


def expected(model):
    """By the gradebook's id: what its row in grades.csv should say."""
    rows = {}
    for number in model.enrolled():
        marks = {part: mark for part, (_, mark) in model.marks(number).items()}
        total = None if not marks or None in marks.values() else sum(marks.values())
        cells = {part: marks.get(part) for part in (*model.exercises, *WORTH)} | {"total": total}
        rows[model.students[number].id] = {
            part: "" if mark is None else f"{float(mark):g}" for part, mark in cells.items()
        }
        rows[model.students[number].id]["unreleased"] = ", ".join(
            q for q in WORTH if q in marks and q not in model.released
        )
    return rows


@pytest.mark.parametrize("seed", range(int(os.environ.get("GRADER_HISTORIES", 2))))
@pytest.mark.parametrize("way", ["site", "commands"])
def test_a_history_gives_the_models_marks(seed, way, small, open_term, site_pool, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(staff, "workers", lambda *_: closing(Borrowed(site_pool)))
    dice, model = random.Random(seed), Model(["last", "best"][seed % 2], slip_days=(seed + 1) % 3)
    (small.folder / "course.yaml").write_text(COURSE + POLICY.format(PERCENT, model.counts, model.slip_days))
    with closing(open_book("term.sqlite")) as book:
        real = Site(open_term, small.folder) if way == "site" else Commands(small.folder)
        history, before, change = History(dice, model, real, small.folder), {}, 0
        watcher = Term(book, Course(small.folder))  # as another process would ask
        history.roster()
        for _ in range(STEPS):
            history.step()
            rows, wanted = {int(row["id"][1:]): row for row in real.grades()}, expected(model)
            assert rows.keys() == wanted.keys()
            assert {each: {name: rows[each].get(name, "") for name in row} for each, row in wanted.items()} == wanted
            told, change = watcher.changed_since(change)
            addresses = {each.id: each.person.address for each in watcher.roster.everyone()}
            assert {each for each, row in wanted.items() if row != before.get(each)} <= set(told)
            assert addresses == {each.id: each.address for each in model.students.values()}
            before = wanted
        with book.reading() as db:
            stored = submissions.of_students(db, range(99))
            kept = [(each.student_id, submissions.answer_of(db, each.id).parts[0].text) for each in stored]
    assert kept == [(model.students[each.owner].id, each.text) for each in model.attempts]
