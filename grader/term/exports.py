"""The whole gradebook, as staff take it away: a sheet, a dashboard, or an LMS's export with the marks in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.gradebook import decisions, results
from grader.gradebook.students import Student
from grader.lms.upload import Filled, fill_grades
from grader.model.text import counted, listed, one_line
from grader.people.names import described
from grader.reports import dashboard
from grader.term import Term, student_reports
from grader.term.class_list import Standing, seat_students, whole_class
from grader.term.marks import Mark, number, slip_days_used, total
from grader.term.roster_preview import named
from grader.term.rubric import Rubric

Cell = str | float | None


def header(exercises: Sequence[str]) -> list[Cell]:
    return ["student", *exercises, "total", "raw_total", "days_late", "slip_days", "flags", "name"]


def row(standing: Standing) -> list[Cell]:
    """An exercise's cell and the total are after penalties and overrides."""
    marks, seat = standing.marks.values(), standing.seat
    raw = None if standing.total is None else total([mark._replace(score=mark.raw) for mark in marks])
    late = [max((mark.days_late for mark in marks), default=0), slip_days_used(marks)]
    scores = [*(mark.score for mark in marks), standing.total, raw, *(days or None for days in late)]
    return [seat.label, *scores, ", ".join(standing.flags), seat.student.person.real_name]


def grade_rows(term: Term, exercises: Sequence[str]) -> Iterator[list[Cell]]:
    yield [*header(exercises), "id", "aliases", "needs_regrade", "unreleased"]
    for standing in whole_class(term, exercises):
        student = standing.seat.student
        yield [
            *row(standing),
            f"#{student.id}",
            described(student.person),
            ", ".join(standing.needing_regrade),
            ", ".join(standing.unreleased),
        ]


def variant_rows(term: Term, exercises: Sequence[str]) -> Iterator[list[Cell]]:
    """Gives each student their variant of these exercises."""
    seats = seat_students([each for each in term.roster.everyone() if not each.dropped])
    given = [term.variants.give_each([seat.student.id for seat in seats], each) for each in exercises]
    yield ["student", *exercises, "name", "id", "aliases"]
    for student, label in ((seat.student, seat.label) for seat in seats):
        numbers = (each[student.id] for each in given)
        yield [label, *numbers, student.person.real_name, f"#{student.id}", described(student.person)]


def dashboard_page(term: Term, exercises: Sequence[str]) -> str:
    entries = map(student_reports.entry, student_reports.details(term, whole_class(term, exercises)))
    return dashboard.render(term.course.spec.title, entries, starters=student_reports.starters(term.course, exercises))


def filled_export(
    term: Term, exercises: Sequence[str], export: Path, column: str | None, encoding: str | None
) -> Filled:
    """Fills the students' totals into an LMS's grade export.

    A cell is left alone if the student has no work, has an undecided or unreleased mark, or was graded when the points
    were different.
    """
    everyone = list(whole_class(term, exercises))
    rescaled = _keys_with_other_points(term, everyone)
    ready = [each for each in everyone if rescaled.isdisjoint(_outdated_keys(each))]
    marks = [(each.seat.student.person, each.total) for each in ready if each.total is not None and not each.unreleased]
    filled = fill_grades(export, marks, term.worth(exercises), column, encoding)
    warnings = regrade_warnings(term, exercises)
    if held := len(everyone) - len(ready):
        warnings.append(f"Left as they were until that regrade, since the points changed: {counted(held, 'student')}.")
    for until, theirs in (("marked", [e.unmarked for e in everyone]), ("released", [e.unreleased for e in everyone])):
        if questions := list(dict.fromkeys(name for names in theirs for name in names)):
            whom = counted(sum(map(bool, theirs)), "student")
            warnings.append(
                f"Left as they were until {listed(questions)} {'are' if questions[1:] else 'is'} {until}: {whom}."
            )
    waiting = [
        each.seat.label for each in everyone if any(m.undecided and not m.incomplete for m in each.marks.values())
    ]
    warnings += [*filled.warnings, *(f"{label} has work still to grade." for label in waiting)]
    return replace(filled, warnings=warnings)


def regrade_warnings(term: Term, exercises: Sequence[str]) -> list[str]:
    outdated = term.needing_regrade()
    return [
        f"{each} needs a regrade: the exercise or the grader has changed "
        f"since {counted(outdated[each], 'attempt')} got a score."
        for each in exercises
        if outdated[each]
    ]


def marking_warnings(term: Term, parts: Sequence[str]) -> list[str]:
    answers = term.questions.all_answers(each for each in parts if each in term.course.questions)
    left = {question: sum(each.raw is None for each in found) for question, found in answers.items()}
    return [
        f"{each} has {counted(count, 'answer')} still to mark. Those students have no total."
        for each, count in left.items()
        if count
    ]


def history(term: Term, student: Student) -> Iterator[str]:
    """Each mark, and all that led to it."""
    shown, record = term.policy.shown, term.record(student.id)
    with term.book.reading() as db:
        overrides, extensions = decisions.overrides_of(db, [student.id]), decisions.extensions_of(db, [student.id])
        extra_time = decisions.extra_time_of(db, [student.id])
    yield named(student) + (", dropped" if student.dropped else "")
    for exercise, mark in term.marks(record).items():
        late = f", days late: {mark.days_late}, slip days: {mark.slip_days}" if mark.days_late else ""
        outdated = ", needs a regrade" if mark.needs_regrade else ""
        group = f", group {record.groups[exercise].name}" if exercise in record.groups else ""
        yield f"{exercise}: mark {number(mark.score)}, raw {number(mark.raw)}{late}{group}{outdated}"
        if rubric := record.rubrics.get(exercise):
            yield from (f"  {line}" for line in _marking(term, rubric, mark))
        for each in record.attempts.get(exercise, ()):
            when = shown(each.submitted_at) if each.submitted_at else "time unknown"
            by = f", by #{each.student_id}" if each.student_id != student.id else ""
            counts = ", counts" if each == mark.submission else ""
            variant = f", variant {each.variant}" if each.variant else ""
            result = "written" if rubric else f"{each.status or 'pending'}, {number(each.score)}"
            yield f"  attempt, {when}: {result}{variant}{by}{counts}"
        for made in (each for each in overrides if each.exercise == exercise):
            what = "override lifted" if made.score is None else f"set to {made.score:g}"
            yield f"  {what} by {made.who}, {shown(made.made_at)}: {made.why}"
    for given in extensions:
        what = f"extended to {shown(given.due)}" if given.due else "extension lifted"
        yield f"{given.assignment}: {what} by {given.who}, {shown(given.made_at)}: {given.why}"
    for extra in extra_time:
        what = counted(extra.minutes, "extra minute") if extra.minutes else "extra time lifted"
        yield f"{extra.assignment}: {what} by {extra.who}, {shown(extra.made_at)}: {extra.why}"
    for name, sitting in record.sittings.items():
        if sitting.started_at and sitting.ends_at:
            yield f"{name}: started {shown(sitting.started_at)}, with time until {shown(sitting.ends_at)}"


def _marking(term: Term, rubric: Rubric, mark: Mark) -> Iterator[str]:
    released = "released" if rubric.is_released else "not released"
    if mark.given and mark.raw is not None:
        yield f"marked by {mark.given.who}, {term.policy.shown(mark.given.made_at)}; {released}"
        yield from (
            one_line(each, 1000) for each in (*rubric.reasons(mark.given.verdict), mark.given.verdict.comment) if each
        )
    else:
        yield f"{'unmarked' if mark.submission else 'no answer'}; {released}"


def _outdated_keys(standing: Standing) -> set[str]:
    attempts = (mark.submission for mark in standing.marks.values() if mark.needs_regrade)
    return {each.key_digest for each in attempts if each and each.key_digest}


def _keys_with_other_points(term: Term, everyone: list[Standing]) -> set[str]:
    """The outdated keys whose points differ from today's. Scaling their scores to a column would be wrong."""
    with term.book.reading() as db:
        old = {each: results.load_key(db, each).exercise for each in set().union(*map(_outdated_keys, everyone))}
    return {each for each, exercise in old.items() if exercise.points != term.course.exercise(exercise.id).points}
