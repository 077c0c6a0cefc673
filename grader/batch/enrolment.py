"""Builds a batch's class list from the download, the roster and the sheet of times."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from grader.batch.group_work import partners_of, store_submitters, with_members
from grader.course.policy import Policy
from grader.gradebook import enrolment
from grader.lms.download import Attempt, Download, labelled
from grader.model.people import Person
from grader.term import Term
from grader.term.class_list import Seat, seat_students


def seat_download(term: Term, download: Download, roster: Sequence[Person], exercises: list[str]) -> list[Seat]:
    """One row of the class list for each student in the download, in one of its groups, or on the roster."""
    listed = term.roster.take(roster, exercises=exercises, revive=False) if roster else []
    download = with_members(term, download, list(zip(roster, listed, strict=True)), exercises)
    people = list(dict.fromkeys(person for attempt in download.attempts for person in attempt.people))
    enrolled = dict(zip(people, term.roster.admit(people, exercises), strict=True))
    store_submitters(term, download, enrolled, exercises)
    present, on_roster = {each.id for each in enrolled.values()}, {each.id for each in listed}
    expected = {each.id: each for each in (*listed, *partners_of(term, present, exercises))}
    absent = [each for each in expected.values() if each.id not in present and not each.dropped]

    attempts = [
        replace(attempt, people=(enrolled[person].person,), label=person.name if attempt.people[1:] else attempt.label)
        for attempt in download.attempts
        for person in attempt.people
    ]
    attempts += [Attempt(seat.label, (seat.student.person,), []) for seat in seat_students(absent)]
    by_person = {each.person: each for each in (*absent, *enrolled.values())}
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
        seats.append(Seat(student, label, theirs, raised, set()))
    return seats


def apply_times(seats: list[Seat], times: Sequence[tuple[Person, datetime]], policy: Policy) -> list[Person]:
    """Gives each student's last attempt their latest time from the sheet, unless it has a time already.

    Returns the people in the sheet who match no student.
    """
    found = enrolment.recognise([seat.student for seat in seats], people := list(dict.fromkeys(p for p, _ in times)))
    ids = {people[position]: student_id for position, student_id in found.items()}
    in_order = sorted(times, key=lambda row: policy.in_utc(row[1]))
    latest = {ids[person]: time for person, time in in_order if person in ids}
    for seat in seats:
        if seat.attempts[-1].submitted_at is None:
            seat.attempts[-1] = replace(seat.attempts[-1], submitted_at=latest.get(seat.student.id))
    return [person for person in people if person not in ids]
