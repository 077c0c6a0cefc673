"""Who is in a batch: the download's people, joined with the roster and the times, each under one label."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

import sqlalchemy as sa

from grader.course.policy import Policy
from grader.gradebook import students
from grader.lms.download import Attempt, Download
from grader.lms.labels import labelled
from grader.model.people import Person
from grader.term.class_list import Seat, seat_students


def seat_download(db: sa.Connection, download: Download, roster: Sequence[Person], exercises: list[str]) -> list[Seat]:
    """Each member of a group has a seat."""
    listed = students.enrol(db, roster, exercises, roster=True) if roster else []
    people = list(dict.fromkeys(person for attempt in download.attempts for person in attempt.people))
    enrolled = dict(zip(people, students.enrol(db, people, exercises), strict=True))
    present, on_roster = {each.id for each in enrolled.values()}, {each.id for each in listed}
    absent = list({each.id: each for each in listed if each.id not in present}.values())

    attempts = [
        replace(attempt, people=(enrolled[person].person,), label=person.name if attempt.people[1:] else attempt.label)
        for attempt in download.attempts
        for person in attempt.people
    ]
    attempts += [Attempt(seat.label, (seat.student.person,), []) for seat in seat_students(absent)]
    by_person = {each.person: each for each in (*absent, *enrolled.values())}
    teams = {enrolled[p].id: each.label for each in download.attempts for p in each.people if each.people[1:]}
    disputed = {each.id for person, each in enrolled.items() if set(person.claims) - set(each.person.aliases)}
    seats = []
    for label, same in groupby(labelled(attempts, download.system in ("folders", "files")), lambda each: each.label):
        theirs = list(same)
        student = by_person[theirs[0].people[0]]
        flags = {
            "absent": student.id not in present,
            "not-on-roster": bool(roster) and student.id not in on_roster,
            "namesake": student.namesake,
            "disputed-id": student.id in disputed,
            "handed-in-twice": len([each for each in theirs if not each.submitted_at]) > 1,
        }
        raised = [flag for flag, applies in flags.items() if applies]
        seats.append(Seat(student, label, theirs, raised, set(), teams.get(student.id)))
    return seats


def apply_times(seats: list[Seat], times: Sequence[tuple[Person, datetime]], policy: Policy) -> list[Person]:
    """A student's latest time goes to their last attempt, if that has none. Returns whose rows fit nobody."""
    found = students.recognise([seat.student for seat in seats], people := list(dict.fromkeys(p for p, _ in times)))
    ids = {people[position]: student_id for position, student_id in found.items()}
    in_order = sorted(times, key=lambda row: policy.in_utc(row[1]))
    latest = {ids[person]: time for person, time in in_order if person in ids}
    for seat in seats:
        if seat.attempts[-1].submitted_at is None:
            seat.attempts[-1] = replace(seat.attempts[-1], submitted_at=latest.get(seat.student.id))
    return [person for person in people if person not in ids]
