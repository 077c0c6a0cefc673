"""A student's files for one exercise, as they stand, and the rule by which a save may replace one."""

from collections.abc import Mapping
from functools import cached_property

import sqlalchemy as sa
from flask import abort

from grader.gradebook import submissions
from grader.gradebook.tables import now
from grader.model.exercise import Exercise
from grader.model.source import Source
from grader.model.variants import is_for_practice
from grader.submission.files import MB
from grader.submission.reading import MAX_CODE
from grader.web import editor_files
from grader.web.drafts import Drafts, Origin, Version, bytes_saved
from grader.web.limits import DAY, DRAFT_BYTES_A_DAY
from grader.web.site import me, site


class Stale(Exception):
    """The text came from a page that had not seen the `newer` version. It is set aside."""

    def __init__(self, exercise: Exercise, newer: Version, code: str):
        self.exercise, self.newer, self.code = exercise, newer, code


class Workspace:
    def __init__(self, exercise: Exercise):
        self.exercise = exercise
        self._siblings = {each.id: each for each in editor_files.siblings(site().term, exercise)}
        self.drafts = Drafts(me().id, {_draft_name(each): each.file for each in self._siblings.values()})

    @cached_property
    def starters(self) -> dict[str, str]:
        return editor_files.starters(site().term, self.exercise)

    def files(self) -> dict[str, Version]:
        """By path, the exercise's own first: the newest draft, or else what was last handed in, or the starter."""
        with site().book.reading() as db:
            drafts, handed_in = self.drafts.newest(db), self._handed_in(db)
        found = {path: Version(0, path, "starter", None, code) for path, code in self.starters.items()}
        found |= handed_in | drafts
        # The course's other files are shown only once they are needed. A student's own always are.
        others = site().course.layout(self.exercise.id).others
        return {path: each for path, each in found.items() if path in self.starters or path not in others}

    def save(self, seen: Version, base: int, code: str, origin: Origin = "typed") -> int:
        """Saves a text that was made from version `base` of a file, and returns its version. Raises Stale.

        `seen` is that file as `files` gave it.
        """
        check_room(code)
        with site().book.writing() as db:
            newest = self.drafts.newest(db).get(seen.path, seen)
            if code == newest.code and newest.id > 0:  # as when a save is sent again after a lost reply
                return newest.id
            if base == newest.id or code == newest.code:
                return self.drafts.add(db, _draft_name(self.exercise), seen.path, code, origin)
            if not self.drafts.holds(db, seen.path, code, since=base):
                self.drafts.add(db, _draft_name(self.exercise), seen.path, code, "set-aside")
        raise Stale(self.exercise, newest, code)

    def replace(self, codes: Mapping[str, str], origin: Origin) -> None:
        """Makes these texts, by path, the drafts. What they replace stays among the versions."""
        check_room(*codes.values())
        with site().book.writing() as db:
            newest = self.drafts.newest(db)
            for path, code in codes.items():
                if path not in newest or newest[path].code != code:
                    self.drafts.add(db, _draft_name(self.exercise), path, code, origin)

    def take(self, source: Source, origin: Origin) -> None:
        self.replace({path: text.code for path, text in editor_files.texts_of(source, self.exercise).items()}, origin)

    def sharing_its_file(self) -> list[Exercise]:
        """The other open exercises that are answered in this one's file."""
        others = (each for each in self._siblings.values() if each.id != self.exercise.id)
        return [each for each in others if each.file == self.exercise.file and site().schedule.is_open(each.id)]

    def has_drafts(self) -> bool:
        with site().book.reading() as db:
            return bool(self.drafts.newest(db))

    def _handed_in(self, db: sa.Connection) -> dict[str, Version]:
        """The files last handed in, as versions. Each has its submission's id negated, so a save can be based on it."""
        if is_for_practice(self.exercise.variant):
            return {}
        attempts = [each for each in submissions.of_students(db, [me().student_id]) if each.exercise in self._siblings]
        last = {each.exercise: each for each in attempts}.values()
        answers = submissions.answers_of(db, [each.id for each in last])
        return {
            path: Version(-attempt.id, path, "attempt", attempt.submitted_at, text.code)
            for attempt in attempts
            if isinstance(source := answers.get(attempt.id), Source)
            for path, text in editor_files.texts_of(source, self._siblings[attempt.exercise]).items()
        }


def check_room(*codes: str) -> None:
    if any(len(code.encode()) > MAX_CODE for code in codes):
        abort(422, f"The code is larger than the limit of {MAX_CODE // MB} MB, so it was not saved.")
    with site().book.reading() as db:
        if bytes_saved(db, me().id, now() - DAY) > DRAFT_BYTES_A_DAY:
            abort(429, f"The limit is {DRAFT_BYTES_A_DAY // MB} MB of drafts a day. Keep a copy of your own.")


def _draft_name(exercise: Exercise) -> str:
    """Each practice problem has drafts of its own. No id has a space."""
    return f"{exercise.id} {exercise.variant}" if is_for_practice(exercise.variant) else exercise.id
