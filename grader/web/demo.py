"""The sample class, handed in."""

from grader.batch.sample import sample_class, sample_exercises
from grader.course.course import Course
from grader.gradebook import students, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.submissions import Work
from grader.gradebook.tables import now
from grader.model.people import Person
from grader.web import accounts


def fill(book: Gradebook, course: Course) -> str:
    """Returns the token of one more student, who has yet to begin."""
    work = [*sample_class(course, sample_exercises(course)), ("sample-new", {})]
    with book.writing() as db:
        people = [Person(name, (("email", f"{name}@example.org"),)) for name, _ in work]
        enrolled = students.enrol(db, people, roster=True)
        for student, (_, answers) in zip(enrolled, work, strict=True):
            for exercise, code in answers.items():
                source = course.recipe(exercise).with_text(code)
                submissions.add(db, Work(student.id, exercise, source, now()))
        return accounts.issue_to_students(db, [enrolled[-1].id])[0]
