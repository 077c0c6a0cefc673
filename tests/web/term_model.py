"""A term's rules in their simplest form, for test_histories.py. It shares no code with the grader."""

from dataclasses import dataclass, field
from fractions import Fraction

DUE, PERCENT = 10, 10  # a day of January, and what each day after it costs
ASSIGNMENTS = {"one": ["double", "why"], "two": ["triple", "style"]}
WORTH = {"why": 4, "style": 2}


@dataclass
class Student:
    id: int
    address: str
    dropped: bool = False
    groups: dict = field(default_factory=dict)  # by assignment


@dataclass(eq=False)
class Attempt:
    owner: int
    part: str
    hour: int  # of January
    text: str
    factor: int = 0  # by which its code multiplies
    score: int | None = None
    items: dict = field(default_factory=dict)  # by question: those of the rubric that were ticked


class Model:
    def __init__(self, counts, slip_days):
        self.counts, self.slip_days = counts, slip_days
        self.students, self.merged, self.attempts = {}, {}, []  # students by number, and whom each double became
        self.overrides, self.extensions = [], []  # each a student's number, a part or assignment, and a value
        self.exercises = {"double": (2, 2), "triple": (3, 3)}  # the right factor, and the points
        self.rubrics = {"why": {"paths": 3, "example": 1}, "style": {"names": 1, "layout": 1}}
        self.released = set()

    def enrolled(self):
        return [number for number, each in self.students.items() if not each.dropped]

    def grade(self, attempt):
        factor, points = self.exercises[attempt.part]
        attempt.score = points if attempt.factor == factor else 0

    def regrade(self, owners):
        for each in self.attempts:
            if each.owner in owners and each.part in self.exercises:
                self.grade(each)

    def merge(self, kept, double):
        student, other = self.students[kept], self.students.pop(double)
        student.groups, student.dropped = other.groups | student.groups, student.dropped and other.dropped
        self.merged = {each: kept if into == double else into for each, into in self.merged.items()} | {double: kept}
        for each in self.attempts:
            each.owner = kept if each.owner == double else each.owner
        for decisions in (self.overrides, self.extensions):
            decisions[:] = [(kept if who == double else who, *rest) for who, *rest in decisions]

    def team(self, number, assignment):
        name = self.students[number].groups.get(assignment)
        return {each for each, other in self.students.items() if name and other.groups.get(assignment) == name} | {
            number
        }

    def marks(self, number):
        """By part: the attempt that counts, and the mark, which is None until a person gives it."""
        found, left = {}, self.slip_days
        for assignment in ASSIGNMENTS:
            choices = [self._marks(number, assignment, spent) for spent in range(left + 1)]
            best = max(choices, key=lambda choice: sum(hope for _, _, hope in choice.values()))
            left -= choices.index(best)
            found |= {part: (attempt, mark) for part, (attempt, mark, _) in best.items()}
        return found

    def _marks(self, number, assignment, slip_days):
        team, found = self.team(number, assignment), {}
        due = max(latest(self.extensions, each, assignment) or DUE for each in team)

        def kept(attempt):
            return max(0, 1 - Fraction(PERCENT, 100) * max(0, attempt.hour // 24 + 1 - due - slip_days))

        for part in ASSIGNMENTS[assignment]:
            attempts = [each for each in self.attempts if each.owner in team and each.part == part]
            if part == "style":
                attempts = [each for each, _, _ in [found.get("triple", (None,) * 3)] if each]
            elif part != "why" and self.counts == "best":
                attempts.sort(key=lambda each: each.score * kept(each))
            attempt, mark, hope = attempts[-1] if attempts else None, None, 0
            if attempt and part in WORTH:
                hope = WORTH[part] * kept(attempt)
                if items := attempt.items.get(part):
                    mark = min(WORTH[part], sum(self.rubrics[part][each] for each in items)) * kept(attempt)
            elif attempt:
                mark = hope = attempt.score * kept(attempt)
            if (override := latest(self.overrides, number, part)) is not None:
                mark, hope = override, hope if part in WORTH else override
            if attempt or mark is not None:
                found[part] = attempt, mark, hope
        return found


def latest(decisions, number, subject):
    return next((value for who, what, value in reversed(decisions) if (who, what) == (number, subject)), None)
