"""What the instructor reads when a batch ends."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from grader.batch.report_files import REPORTS
from grader.batch.run import Batch, Outcome
from grader.model.text import counted, one_line
from grader.term.roster_preview import RosterPreview

NAMED = 5  # students, for each flag

_SYSTEMS = {"folders": "a folder each", "files": "a file each"}


def summary(batch: Batch, outcome: Outcome) -> str:
    return "\n".join([*_counts(batch, outcome), "", *_table(batch, outcome), "", *_flags(batch, outcome)])


def places(batch: Batch, outcome: Outcome) -> str:
    files = {"Grades": "grades.csv", "Dashboard": "dashboard.html", "Reports": REPORTS}
    files |= {"Feedback": "feedback.zip"} if outcome.feedback else {}
    return "\n".join(f"{title:<10} {one_line(str(batch.out / name), 1000)}" for title, name in files.items())


def faults(outcome: Outcome) -> int:
    return sum(
        mark.undecided and not mark.incomplete for standing in outcome.class_list for mark in standing.marks.values()
    )


def _counts(batch: Batch, outcome: Outcome) -> Iterator[str]:
    system = _SYSTEMS.get(batch.download.system, batch.download.system.title())
    kept = f", and kept {outcome.kept:,} from an earlier run" if outcome.kept else ""
    sandbox = "none (unconfined)" if outcome.sandbox == "none" else outcome.sandbox
    students = counted(len(outcome.class_list), "student")
    yield f"{students} ({system}). Graded {counted(outcome.graded, 'answer')}{kept}. Sandbox: {sandbox}."
    if outcome.outdated:
        yield f"{outcome.outdated:,} of them had a result already, and the exercise, grader or sandbox has changed."
        yield f"Marks that this changed: {len(outcome.moves):,}."
        yield from (f"  {move.described()}" for move in outcome.moves)


def _table(batch: Batch, outcome: Outcome) -> Iterator[str]:
    width = max(map(len, outcome.exercises))
    yield f"{'':<{width}}  passed  not yet  missing  mean score"
    for exercise in (each for each in outcome.exercises if each not in batch.course.questions):
        marks = [standing.marks[exercise] for standing in outcome.class_list]
        statuses, scores = Counter(mark.status for mark in marks), [m.raw for m in marks if m.raw is not None]
        most = batch.course.exercise(exercise).max_score
        mean = f"{sum(scores) / len(scores):.1f} of {most:g}" if scores else "-"
        passed = statuses["passed"]
        yield f"{exercise:<{width}}  {passed:>6}  {len(scores) - passed:>7}  {statuses['missing']:>7}  {mean:>10}"
    for question in (each for each in outcome.exercises if each in batch.course.questions):
        states = Counter(standing.marks[question].status for standing in outcome.class_list)
        marked, unmarked, missing = states["marked"], states["unmarked"], states["missing"]
        yield f"{question:<{width}}  {marked:,} marked, {unmarked:,} to mark, {missing:,} missing"


def _flags(batch: Batch, outcome: Outcome) -> Iterator[str]:
    flagged = defaultdict(list)
    for standing in outcome.class_list:
        for flag in dict.fromkeys(flag.split()[0] for flag in standing.flags):
            flagged[flag].append(standing.seat.label)
    lines = [f"{flag}: {_some(labels)}" for flag, labels in sorted(flagged.items())]
    if outcome.dropped:
        lines.append(f"dropped, so graded but left out: {_some([each.label for each in outcome.dropped])}")
    if outcome.roster:
        lines += _roster(outcome.roster)
        lines += _corrections_kept(batch, outcome)
    if outcome.damaged:
        lines.append(f"damaged feedback, which `gradebook regrade --force --apply` fixes: {_some(outcome.damaged)}")
    if outcome.unmatched_times:
        lines.append(
            f"listed in --times, but matching no student: {_some([each.name for each in outcome.unmatched_times])}"
        )
    unused = sum(isinstance(use, str) for standing in outcome.class_list for _, use in standing.seat.files)
    if unused := unused + len(batch.download.left_out):
        lines.append(f"{counted(unused, 'file')} left out: {batch.out / 'files.csv'} says why")
    if lines:
        yield from ["To look at", *(f"  {one_line(line, 1000)}" for line in lines), ""]


def _roster(taken: RosterPreview) -> Iterator[str]:
    """What importing the roster changed. A batch shows no preview, so it reports this afterwards."""
    notes = {
        "taken for a known student with another id or address": [e.student for e in taken.doubled if e.is_likely],
        "possibly doubled, which `gradebook merge` fixes": [e.student for e in taken.doubled if not e.is_likely],
    }
    yield from (f"{note}: {_some([each.person.name for each in whom])}" for note, whom in notes.items() if whom)
    for student, differences in taken.changed:
        yield f"changed by the roster: {student.person.name} (#{student.id}), {'; '.join(differences)}"


def _corrections_kept(batch: Batch, outcome: Outcome) -> Iterator[str]:
    listed = {each.address for each in batch.roster}
    for person in (standing.seat.student.person for standing in outcome.class_list):
        if old := [value for kind, value in person.former if kind == "email" and value in listed]:
            yield f"the roster still has {old[0]}; the correction stands: {person.name}, {person.address or 'none'}"


def _some(labels: list[str]) -> str:
    return ", ".join(labels[:NAMED]) + (f" and {len(labels) - NAMED:,} more" if len(labels) > NAMED else "")
