"""Stores a download's files as submissions, lists those that need grading, and records what became of every file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grader.course.course import Course
from grader.course.schema import Question, exercises_by_assignment
from grader.gradebook import submissions
from grader.gradebook.submissions import Submission, Work
from grader.lms.download import Attempt, Download
from grader.model.errors import UserError
from grader.model.exercise import Layout
from grader.model.source import Answer, Source, Unreadable
from grader.model.text import one_line
from grader.submission.answers import answers_in, candidates_in
from grader.submission.files import File, unzipped
from grader.submission.naming import exercises_named_by, fit, is_code
from grader.submission.written_answers import files_for, written_answer
from grader.term import Term
from grader.term.class_list import Seat
from grader.term.jobs import Job, chunks

STUDENTS_A_COMMIT = 25

_MISNAMED = "not named after an exercise"


class _Read(NamedTuple):
    work: list[Work]
    files: list[tuple[str, str]]  # each file's name, with the exercise that uses it or the reason that none does
    named: set[str]  # the exercises that have a file. Work for any other only records an unreadable zip


def parts_in(download: Download, course: Course) -> list[str]:
    """The exercises that anyone handed in, and the questions of their assignments."""
    names = {file.name.rpartition("/")[2] for each in download.attempts for file in unzipped(each.files)[0]}
    layouts = course.layouts(course.ids)
    named = {each for name in names for each in exercises_named_by(name, layouts)}
    if not (found := [each for each in course.ids if each in named]):
        raise UserError("No file is named after an exercise. Say which exercise this is with -e ID; see `grader list`.")
    assignments = (each for each, own in exercises_by_assignment(course.spec.assignments) if named.intersection(own))
    asked = (question for each in assignments for question in each.questions)
    return [*found, *(each.id for each in asked if each.code in (None, *found))]


@dataclass
class Intake:
    term: Term
    exercises: list[str]
    sandbox: str
    asked: bool  # whether staff named the exercises. Then a lone script of any name may answer them.
    encoding: str | None = None
    written: Sequence[Question] = ()
    kept: int = 0  # results that an earlier run saved
    outdated: dict[int, Submission] = field(default_factory=dict)  # by id, with a result by another key or sandbox

    def jobs(self, seats: Sequence[Seat]) -> Iterator[list[Job]]:
        """Stores each student's work, and yields the jobs that still need grading.

        Sets each seat's `only` and `files`.
        """
        for group in chunks(seats, STUDENTS_A_COMMIT):
            read = [
                self._without_guessed_failures([self._read(seat, each) for each in seat.attempts]) for seat in group
            ]
            everything = [work for theirs in read for attempt in theirs for work in attempt.work]
            stored = iter(self.term.take_download(everything))
            free = self._free_to_choose(everything)
            for seat, theirs in zip(group, read, strict=True):
                seat.flags += ["no-variant-given"] if seat.student.id in free else []
                yield self._due(seat, theirs, stored)

    def _free_to_choose(self, handed_in: list[Work]) -> set[int]:
        answering = {each: {work.student_id for work in handed_in if work.exercise == each} for each in self.exercises}
        return {student for each, ids in answering.items() for student in self.term.variants.never_given(ids, each)}

    def _without_guessed_failures(self, attempts: list[_Read]) -> list[_Read]:
        """Keeps an unreadable zip from replacing readable work on exercises that it may not be for.

        This applies only when staff named no exercises, so that it is unknown what the zip was meant to answer.
        """
        if self.asked or not (guesses := [w for each in attempts for w in each.work if w.exercise not in each.named]):
            return attempts
        spared = {work.exercise for each in attempts for work in each.work if isinstance(work.answer, Source)}
        with self.term.book.reading() as db:
            spared |= {w.exercise for w in guesses if submissions.has_source(db, w.student_id, w.exercise)}
        return [
            each._replace(work=[w for w in each.work if w.exercise not in spared - each.named]) for each in attempts
        ]

    def _due(self, seat: Seat, attempts: list[_Read], stored: Iterator[Submission]) -> list[Job]:
        due: dict[int, Job] = {}
        seat.only = set()
        for handed_in, files, _ in attempts:
            ids = {}
            for work, submission in zip(handed_in, stored, strict=False):
                ids[work.exercise] = submission.id
                if work.written:  # only people mark it
                    continue
                key = self.term.key(work.exercise, submission.variant)
                if not submission.pending and (submission.key_digest, submission.sandbox) == (key.digest, self.sandbox):
                    self.kept += 1
                else:
                    if not submission.pending:
                        self.outdated[submission.id] = submission
                    due[submission.id] = (submission.id, key, work.answer)
            seat.only.update(ids.values())
            seat.files += [(name, ids.get(use, use)) for name, use in files]
        answered = {work.exercise for each in attempts for work in each.work}
        if "absent" not in seat.flags and any(each.id not in answered for each in self.written):
            seat.flags.append("unanswered")
        return list(due.values())

    def _read(self, seat: Seat, attempt: Attempt) -> _Read:
        contents, refused = unzipped(attempt.files)
        layouts = self.term.course.layouts(self.exercises)
        named = _exercises_by_file(candidates_in(contents, self._all_layouts))
        # Accept a file of any name only if all the exercises are answered in one file.
        any_name = self.asked and not named and len({layout.file for layout in layouts.values()}) == 1
        named |= _exercises_by_file(candidates_in(contents, layouts, any_name))
        answers: dict[str, Answer]
        if attempt.refused:
            answers = dict.fromkeys(self.exercises, Unreadable(attempt.label, one_line(attempt.refused, 400)))
            refused = refused if contents else [*refused, (attempt.label, attempt.refused)]
        else:
            answers = answers_in(attempt.files, layouts, any_name and bool(named), self.encoding)

        prose = {each.id: self._written_answer(attempt, each) for each in self.written}
        for question in (each for each in self.written if prose[each.id]):
            for file in files_for(question.path, contents):
                named.setdefault(one_line(file.name), []).append(question.id)

        def use(exercise: str) -> str:
            if exercise in prose:
                return exercise
            answer = answers.get(exercise)
            return answer.reason if isinstance(answer, Unreadable) else exercise if answer else "for another exercise"

        outcomes = {name: [*map(use, exercises)] for name, exercises in named.items()}
        for exercise, answer in answers.items():
            for module in answer.modules if isinstance(answer, Source) else ():
                outcomes.setdefault(module.file, []).append(exercise)
        others = {file.name: self._why_unused(file) for file in contents if one_line(file.name) not in outcomes}
        if None in answers.values() and "misnamed" not in seat.flags:
            seat.flags += (
                ["misnamed"] if any(is_code(name) and why == _MISNAMED for name, why in others.items()) else []
            )

        time = attempt.submitted_at and self.term.policy.in_utc(attempt.submitted_at)
        work = [
            Work(seat.student.id, each, a, time, attempt.marked_late, each in prose)
            for each, a in (answers | prose).items()
            if a
        ]
        files = [(f.name, each) for f in contents for each in outcomes.get(one_line(f.name)) or [others[f.name]]]
        kept = [(one_line(name), one_line(outcome, 500)) for name, outcome in dict.fromkeys([*files, *refused])]
        return _Read(work, kept, set() if attempt.refused else {each for found in named.values() for each in found})

    def _written_answer(self, attempt: Attempt, question: Question) -> Answer:
        if attempt.refused:
            return Unreadable(attempt.label, one_line(attempt.refused, 400))
        beside = self.term.course.assignment(self.term.scope_of[question.id]).questions
        headings = [each.heading for each in beside if each.heading and each.path == question.path]
        return written_answer(attempt.files, question.path, question.id, question.heading, headings, self.encoding)

    @cached_property
    def _all_layouts(self) -> dict[str, Layout]:
        return self.term.course.layouts(self.term.course.ids)

    def _why_unused(self, file: File) -> str:
        layouts = [self._all_layouts[each] for each in self.exercises]
        if any(fit(file.name, path) for path in {path for layout in layouts for path in layout.provided}):
            return "replaced by the course's own copy"
        known = {path for layout in layouts if layout.named for path in (layout.file, *layout.others)}
        return "not needed by any answer" if any(fit(file.name, path) for path in known) else _MISNAMED


def _exercises_by_file(candidates: dict[str, list[File]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for exercise, files in candidates.items():
        for file in files:
            found.setdefault(one_line(file.name), []).append(exercise)
    return found
