"""The state behind `check --watch`: which exercise is open, which ones pass, and resetting one to its starter."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from grader.cli.progress import Memory, digest, place_of
from grader.course.course import Syllabus
from grader.model.errors import UserError
from grader.model.exercise import Exercise
from grader.model.report import ExerciseReport
from grader.model.source import Answer, Part, Source
from grader.sandbox.job import Sandbox
from grader.selfcheck import check_answers, find_answers


class Session:
    def __init__(self, course: Syllabus, path: Path, chosen: Sequence[str], sandbox: Sandbox, encoding: str | None):
        self._course, self.path, self.sandbox = course, path, sandbox
        self.memory = Memory()
        self._chosen, self._encoding, self._place = chosen, encoding, place_of(path)
        self._graded: dict[str, tuple[Answer, ExerciseReport]] = {}
        self.answers = find_answers(course, path, chosen, encoding)
        self._variants = course.following(self.answers).chosen_variants
        self.current = self.memory.read().current.get(self._place, "")
        if self.current not in self.answers:
            self._open(self._unfinished(self.ids) or self.ids[-1])

    @property
    def course(self) -> Syllabus:
        """With the variants that the files name."""
        return self._course.with_variants(self._variants)

    @property
    def ids(self) -> list[str]:
        return [each for each in self.course.ids if each in self.answers]

    @property
    def exercise(self) -> Exercise:
        return self.course.exercise(self.current)

    def reread(self) -> bool:
        """Reads the files again, and returns whether any answer changed. Editing another exercise opens it."""
        # A file that vanishes keeps its place: an editor may be about to put it back.
        found = dict.fromkeys(self.answers) | self._found()
        # A file that loses its first line keeps its variant.
        self._variants = {**self._variants, **self._course.following(found).chosen_variants}
        changed = [each for each in found if found[each] != self.answers.get(each)]
        edited = [each for each in changed if _parts(found[each]) not in (None, _parts(self.answers.get(each)))]
        edited = [each for each in edited if not self._is_starter(each, found[each])]
        self.answers = found
        if len({self.course.layout(each).file for each in edited}) == 1 and self.current not in changed:
            self._open(edited[0] if len(edited) == 1 else self._unfinished(edited) or edited[0])
        return bool(changed)

    def report(self, exercise_id: str) -> ExerciseReport:
        answer, known = self.answers[exercise_id], self._graded.get(exercise_id)
        if known and known[0] == answer and known[1].status != "grader-fault":
            return known[1]
        (report,) = check_answers(self.course, {exercise_id: answer}, self.sandbox).exercises
        self._graded[exercise_id] = answer, report
        with self.memory.changing() as progress:
            progress.passed.setdefault(self._place, {})[exercise_id] = (
                digest(answer) if report.status == "passed" else ""
            )
        return report

    def passed(self) -> list[str]:
        """The exercises whose present answers are known to pass. Grades nothing."""
        digests = self.memory.read().passed.get(self._place, {})
        return [each for each in self.ids if digests.get(each) == digest(self.answers[each])]

    def standings(self) -> dict[str, str]:
        passed = self.passed()
        return {each: "passed" if each in passed else self._status(each) for each in self.ids}

    def advance(self) -> bool:
        """Opens the next exercise that does not pass, going round to any that were skipped."""
        at = self.ids.index(self.current)
        if following := self._unfinished(self.ids[at + 1 :] + self.ids[:at]):
            self._open(following)
        return following is not None

    def script(self) -> Path:
        """The file that a reset would write."""
        answer = self.answers[self.current]
        file = self.path / (answer.file if answer else self.exercise.file) if self.path.is_dir() else self.path
        if file.suffix.lower() != ".py" or not file.parent.is_dir() or file.is_symlink():
            raise UserError("Only a plain .py file can be reset. `grader start DIR` gives you fresh starters.")
        if not self.course.starter(self.current):
            raise UserError("This exercise has no starter to go back to.")
        return file

    def folders(self) -> set[Path]:
        """The folders to watch when the path is one file: its own, and those of the files that it imports."""
        folder = self.path.resolve().parent
        modules = (each for answer in self.answers.values() if isinstance(answer, Source) for each in answer.modules)
        return {folder, *filter(Path.is_dir, ((folder / each.file).parent.resolve() for each in modules))}

    def reset(self) -> Path | None:
        """Puts the starter back. Returns the backup of the student's work, if there was any."""
        file = self.script()
        backup = _back_up(file) if file.exists() else None
        file.write_text(self.course.starter(self.current), encoding="utf-8")
        self.reread()
        return backup

    def _found(self) -> dict[str, Answer]:
        try:
            return find_answers(self.course, self.path, self._chosen, self._encoding)
        except (UserError, FileNotFoundError):
            return {}

    def _open(self, exercise_id: str) -> None:
        with self.memory.changing() as progress:
            self.current = progress.current[self._place] = exercise_id

    def _unfinished(self, ids: list[str]) -> str | None:
        passed = self.passed()
        return next((each for each in ids if each not in passed and self._status(each) != "passed"), None)

    def _status(self, exercise_id: str) -> str:
        untouched = self._is_starter(exercise_id, self.answers[exercise_id])
        return "untouched" if untouched else self.report(exercise_id).status

    def _is_starter(self, exercise_id: str, answer: Answer) -> bool:
        return _parts(answer) == (Part(self.course.starter(exercise_id)),)


def _parts(answer: Answer) -> tuple[Part, ...] | None:
    return answer.parts if isinstance(answer, Source) else None


def _back_up(file: Path) -> Path:
    """Copies the file to the first free name like `answer.py.1.bak`, which is never taken for an answer."""
    names = (file.with_name(f"{file.name}.{n}.bak") for n in count(1))
    backup = next(name for name in names if not name.exists())
    with backup.open("xb") as copy:
        copy.write(file.read_bytes())
    return backup
