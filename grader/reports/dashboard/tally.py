"""The counts behind the dashboard. Of all the reports, only one example of each mistake is kept."""

import re
import statistics
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.model.report import ExerciseReport, Finding, Report
from grader.model.source import Source

BINS = 10
EXCERPT = 3  # lines on each side of the one at fault

Line = tuple[int, str, bool]  # its number, its text, and whether it is marked

_FLAGS = {
    "unreadable": "A file could not be read, and scored zero",
    "damaged": "The stored feedback is damaged. The mark stands, and a forced regrade fixes it",
    "finite-differences": "The answer seems to use finite differences",
    "autograd": "The answer leaves its gradients to autograd",
    "copied-starter": "The answer is another exercise's starter, and earns points",
    "other-variant": "The answer is for a different variant from the student's own",
}


class Student(NamedTuple):
    label: str
    link: str | None


@dataclass(frozen=True)
class StudentWork:
    student: str
    report: Report
    sources: Mapping[str, Source] = field(default_factory=dict)  # by exercise id
    link: str | None = None  # the URL of their report, already quoted
    groups: Mapping[str, Hashable] = field(default_factory=dict)  # by exercise. Partners are no similar pair.
    waiting: frozenset[str] = frozenset()  # the exercises whose answers are not graded yet
    attempt_links: Mapping[str, str] = field(default_factory=dict)  # by exercise, where the answer has its own page

    @property
    def who(self) -> Student:
        return self._linked(self.link)

    def at(self, exercise: str) -> Student:
        return self._linked(self.attempt_links.get(exercise, self.link))

    def _linked(self, link: str | None) -> Student:
        is_script = re.match(r"(?!https?:)[^/?#]*:", link or "")
        return Student(self.student, None if is_script else link)


@dataclass
class Group:
    """Students who went wrong alike."""

    example: Finding
    excerpt: list[Line]
    author: Student
    students: list[Student] = field(default_factory=list)
    messages: Counter[str] = field(default_factory=Counter)

    @property
    def headline(self) -> str:
        return self.messages.most_common(1)[0][0]


@dataclass
class Scores:
    maximum: float = 0.0
    values: list[float] = field(default_factory=list)

    @property
    def median(self) -> float | None:
        return statistics.median(self.values) if self.values else None

    @property
    def mean(self) -> float | None:
        return statistics.fmean(self.values) if self.values else None

    @property
    def bins(self) -> list[int]:
        """By tenths of the maximum, and full marks on their own."""
        tenths = Counter(min(BINS, int(BINS * value / (self.maximum or 1) + 1e-9)) for value in self.values)
        return [tenths[each] for each in range(BINS + 1)]


@dataclass
class ExerciseTally:
    id: str
    title: str
    scores: Scores = field(default_factory=Scores)
    statuses: Counter[str] = field(default_factory=Counter)
    checks: dict[str, Counter[str]] = field(default_factory=dict)
    missing: list[Student] = field(default_factory=list)
    waiting: list[Student] = field(default_factory=list)
    _mistakes: dict[tuple[str | None, str | None], Group] = field(default_factory=dict)
    _behaviours: dict[str, Group] = field(default_factory=dict)

    @property
    def graded(self) -> int:
        return len(self.scores.values)

    @property
    def mistakes(self) -> list[Group]:
        return sorted(self._mistakes.values(), key=lambda group: -len(group.students))

    @property
    def undiagnosed(self) -> list[Group]:
        return sorted(self._behaviours.values(), key=lambda group: -len(group.students))

    def add(self, who: Student, result: ExerciseReport, source: Source | None) -> None:
        self.statuses[result.status] += 1
        self.scores.maximum = max(self.scores.maximum, result.max_score)
        if result.status == "missing":
            self.missing.append(who)
        if result.score is None:
            return
        self.scores.values.append(result.score)
        for check in result.checks:
            self.checks.setdefault(check.name, Counter())[check.status] += 1
        if result.status == "passed" or "unreadable" in result.flags:
            return
        # One misunderstanding may show in five operations. It counts once, where it shows first.
        named = {each.mistake: each for each in reversed(result.findings) if each.mistake}
        for finding in reversed(named.values()):
            key = finding.mistake, finding.where
            self._mistakes[key] = _joined(self._mistakes.get(key), who, finding, source)
        if not named:
            finding = result.findings[0] if result.findings else Finding(result.status)
            alike = result.behaviour or who.label
            self._behaviours[alike] = _joined(self._behaviours.get(alike), who, finding, source)


def _joined(group: Group | None, who: Student, finding: Finding, source: Source | None) -> Group:
    if group is None:
        group = Group(finding, _excerpt(finding, source), who)
    elif finding.line and not group.example.line:  # an example that points at code teaches more
        group.example, group.excerpt, group.author = finding, _excerpt(finding, source), who
    group.students.append(who)
    group.messages[finding.message] += 1
    return group


def _excerpt(finding: Finding, source: Source | None) -> list[Line]:
    if not finding.line:
        return []
    text = (
        next((part.text for file, part in source.all_parts() if finding.is_in(file, part.cell)), "") if source else ""
    )
    near = ((n, line) for n, line in enumerate(text.split("\n"), 1) if abs(n - finding.line) <= EXCERPT)
    lines = [(n, line[:200], n == finding.line) for n, line in near if text]
    return lines or [(finding.line, finding.code, True)]


class Concern(NamedTuple):
    student: Student
    exercise: str
    detail: str


@dataclass
class ClassTally:
    students: list[tuple[Student, float | None]] = field(default_factory=list)
    totals: Scores = field(default_factory=Scores)
    exercises: dict[str, ExerciseTally] = field(default_factory=dict)
    concerns: dict[str, list[Concern]] = field(default_factory=dict)  # by what is the matter
    absent: list[Student] = field(default_factory=list)

    def add(self, entry: StudentWork) -> None:
        who, report = entry.who, entry.report
        is_absent = all(result.status == "missing" for result in report.exercises)
        self.students.append((who, None if is_absent else report.score))
        self.totals.maximum = max(self.totals.maximum, report.max_score)
        if is_absent:  # which is not a zero
            self.absent.append(who)
        elif report.score is not None:
            self.totals.values.append(report.score)
        for result in report.exercises:
            if result.id not in self.exercises:
                self.exercises[result.id] = ExerciseTally(result.id, result.title)
            self.exercises[result.id].add(entry.at(result.id), result, entry.sources.get(result.id))
            first = result.findings[0] if result.findings else Finding("")
            if result.id in entry.waiting:
                self.exercises[result.id].waiting.append(who)
            elif result.status == "grader-fault":
                self._note("The grader failed, so there is no mark", who, result, first.error)
            for flag in result.flags:
                self._note(_FLAGS.get(flag, flag), who, result, first.message if flag == "unreadable" else "")

    def _note(self, matter: str, who: Student, result: ExerciseReport, detail: str) -> None:
        self.concerns.setdefault(matter, []).append(Concern(who, result.id, detail))

    @property
    def students_of_concern(self) -> int:
        return len({concern.student for concerns in self.concerns.values() for concern in concerns})

    @property
    def commonest(self) -> list[tuple[ExerciseTally, int, Group]]:
        """The class's mistakes, commonest first, each with its exercise and its rank there.

        Unstarted work is left out.
        """
        ranked = ((each, *pair) for each in self.exercises.values() for pair in enumerate(each.mistakes, 1))
        begun = (found for found in ranked if found[2].example.mistake != "not-implemented")
        return sorted(begun, key=lambda found: -len(found[2].students))
