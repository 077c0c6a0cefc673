"""The sample class, handed in."""

from grader.batch.sample import sample_class, sample_exercises
from grader.gradebook.submissions import Work
from grader.gradebook.tables import now
from grader.model.people import Person
from grader.term import Term
from grader.web import accounts


def fill(term: Term) -> str:
    """Enrols the sample class and hands in its work. Returns the token of one more student, who has not begun."""
    work = [*sample_class(term.course, sample_exercises(term.course)), ("sample-new", {})]
    enrolled = term.roster.take([Person(name, (("email", f"{name}@example.org"),)) for name, _ in work])
    with term.book.writing() as db:
        (token,) = accounts.issue_to_students(db, [enrolled[-1].id])
    for student, (_, answers) in zip(enrolled, work, strict=True):
        for exercise, code in answers.items():
            term.hand_in(Work(student.id, exercise, term.course.recipe(exercise).with_text(code), now()))
    return token
