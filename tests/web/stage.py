"""A small course and class, and the real server."""

import os
import re
import subprocess
import sys
from contextlib import closing

from grader.gradebook import enrolment, tables
from grader.gradebook.database import Gradebook
from grader.model.people import Person
from grader.web import accounts

SEED = "a seed for the tests"
OPEN, LIMITED, UNRELEASED = "place-the-transpose", "mul-backward", "fix-accumulation"
COURSE = f"""
title: Sample course
policy: {{timezone: Europe/Berlin, percent_per_day: 10}}
assignments:
  - {{id: arrays, title: Arrays, exercises: [{OPEN}], due: 2999-01-15}}
  - {{id: scalars, title: Scalars, exercises: [{LIMITED}], due: 2020-01-15, attempts: 2}}
  - {{id: later, title: Later, exercises: [{UNRELEASED}], release: 2999-01-01}}
"""
QUESTIONS = """
title: A term
policy: {timezone: UTC, percent_per_day: 10}
assignments:
  - id: one
    title: One
    exercises: [double]
    due: 2020-01-15
    questions:
      - id: why
        title: Why gradients add
        prompt: Why is $\\partial L / \\partial x$ a sum when `x` is used twice?
        points: 4
        rubric:
          - {id: paths, says: Names both paths, points: 3}
          - {id: example, says: Gives an example, points: 1}
      - id: style
        title: Style
        code: double
        points: 2
        starts_at: 2
        rubric: [{id: names, says: Unclear names, points: -0.5}]
  - {id: essay, title: Essay, questions: [{id: views, title: Views, points: 5}]}
  - {id: later, title: Later, release: 2999-01-01, questions: [{id: secret, title: Secret, points: 1}]}
"""
RIGHT = "def linear_backward(dout, x, W, b):\n    return dout @ W.T, x.T @ dout, dout.sum(axis=0)\n"
WRONG = """def linear_backward(dout, x, W, b):
    dx = dout @ W.T
    dW = dout.T @ x
    db = dout.sum(axis=0)
    return dx, dW, db
"""


def write_course(folder):
    folder.mkdir()
    (folder / "course.yaml").write_text(COURSE)
    return folder


def write_assignment(folder):
    """A course whose one folder has two exercises in one file, one that imports it, and one that is not released."""

    def layer(name, factor, backward):
        head = f"def {name}(x):\n    return {factor} * x\n\n\ndef {name}_backward(d, x):\n"
        return f"{head}    # BEGIN SOLUTION\n    return {backward}\n    # END SOLUTION\n"

    homes = {"double": "layers", "triple": "layers", "both": "net", "later": "later"}
    spec = "  {0}: {{file: nn/{1}.py, kind: backward, forward: {0}, answer: {0}_backward, inputs: {{x: [N]}}, {2}}}\n"
    files = {
        "course.yaml": "title: Nets\npolicy: {timezone: UTC}\nassignments:\n"
        "  - {id: nets, title: Nets, exercises: [double, triple, both]}\n"
        "  - {id: later, title: Later, exercises: [later], release: 2999-01-01}\n",
        "nets/assignment.yaml": "provided: [nn/given.py]\nexercises:\n"
        + "".join(spec.format(name, file, "points: {dx: 1}") for name, file in homes.items()),
        "nets/solution/nn/given.py": "ONE = 1\n",
        "nets/solution/nn/unused.py": "NOTES = 'for staff'\n",
        "nets/solution/nn/layers.py": layer("double", 2, "(2 * d,)") + "\n\n" + layer("triple", 3, "(3 * d,)"),
        "nets/solution/nn/later.py": layer("later", 4, "(4 * d,)"),
        "nets/solution/nn/net.py": "from nn.given import ONE\n"
        "from nn.layers import double_backward, triple_backward\n\n\n"
        + layer("both", 6, "double_backward(triple_backward(ONE * d, x)[0], x)"),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def open_book(location):
    """With a known seed, so that its keys are in the cache."""
    book = Gradebook(location)
    with book.writing() as db:
        db.execute(tables.term.update().values(seed=SEED))
    book.seed = SEED
    return book


def enrol(book, *names):
    """Their tokens. Their ids count from 1."""
    with book.writing() as db:
        people = [Person(name, (("email", f"{name.lower().replace(' ', '-')}@example.org"),)) for name in names]
        return accounts.issue_to_students(db, [each.id for each in enrolment.enrol(db, people, roster=True)])


def prepare(location, *names):
    with closing(open_book(location)) as book:
        return enrol(book, *names) if names else []


class Server:
    """`grader serve` on a free port. `said` is what it printed on starting."""

    def __init__(self, folder, *options, port=0, open_files=None):
        self.log = folder / "server.log"
        command = [sys.executable, "-P", "-m", "grader", "serve", "--port", str(port), *map(str, options)]
        if open_files:
            command = ["sh", "-c", f'ulimit -n {open_files}; exec "$@"', "sh", *command]
        environment = {name: value for name, value in os.environ.items() if name != "GRADER_GRADEBOOK"}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.said = "".join(self.process.stdout.readline() for _ in range(2 + ("--demo" in options)))
        assert "Serving" in self.said, self.log.read_text()
        self.url = re.search(r"at (\S+),", self.said)[1]
        self.links = re.findall(r"\S+/sign-in#\w+", self.said)

    def link(self, token):
        return f"{self.url}/sign-in#{token}"

    def close(self):
        """Returns all that it wrote after starting."""
        self.process.terminate()
        rest = "" if self.process.stdout.closed else self.process.communicate(timeout=60)[0]
        return rest + self.log.read_text()
