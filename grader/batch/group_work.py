"""Group work in a download, which may be filed under the group's name, all its members, or just one of them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from grader.gradebook import enrolment, students
from grader.gradebook.groups import exercise_scope
from grader.gradebook.students import Student
from grader.lms.download import Download
from grader.lms.moodle import team_key
from grader.model.people import Person
from grader.people.names import name_key
from grader.term import Term


def with_members(
    term: Term, download: Download, roster: Sequence[tuple[Person, Student]], exercises: list[str]
) -> Download:
    """Replaces each group's name in the download with its members.

    A roster's group is stored only if the download names it, since that column may hold tutorial sections instead.
    """
    stored = {name: members for (_, name), members in _groups(term, exercises).items()}
    listed = defaultdict(list)
    for person, student in roster:
        listed[person.group].append(student)
    if not (members := stored | {name: theirs for name, theirs in listed.items() if name}):
        return download
    with term.book.reading() as db:
        everyone = {each.id: each for each in students.everyone(db, exercises)}
    people = list(dict.fromkeys(each.people[0] for each in download.attempts if not each.people[1:]))
    known = enrolment.recognise(list(everyone.values()), people)
    in_groups = {each.id for theirs in members.values() for each in theirs}

    def is_student(position: int) -> bool:
        """An earlier batch, which did not know the group, may have enrolled its name as a student."""
        found = everyone.get(known.get(position, 0))
        return bool(found and (found.id in in_groups or name_key(found.person.name) != name_key(people[position].name)))

    spellings = _by_spelling(members)
    named = {
        person: name
        for position, person in enumerate(people)
        if (name := spellings.get(team_key(person.name))) and not is_student(position)
    }
    from_roster = {each.id: name for name in named.values() for each in listed.get(name, ())}
    term.groups.place(from_roster, list(dict.fromkeys(term.scope_of[each] for each in exercises)), list_moves=False)
    attempts = []
    for attempt in download.attempts:
        if name := named.get(attempt.people[0]):
            theirs = tuple(dict.fromkeys(everyone[each.id].person for each in members[name]))
            attempt = replace(attempt, people=theirs, label=theirs[0].name)
        attempts.append(attempt)
    return replace(download, attempts=attempts)


def store_submitters(term: Term, download: Download, enrolled: Mapping[Person, Student], exercises: list[str]) -> None:
    """Stores Gradescope's groups for these exercises only, since students pick partners for each hand-in."""
    if download.system == "gradescope":
        names = {
            enrolled[p].id: each.label if each.people[1:] else "" for each in download.attempts for p in each.people
        }
        term.groups.place(names, [exercise_scope(each) for each in exercises], list_moves=False)


def partners_of(term: Term, student_ids: set[int], exercises: list[str]) -> list[Student]:
    groups = _groups(term, exercises).values()
    return [each for members in groups if any(member.id in student_ids for member in members) for each in members]


def _groups(term: Term, exercises: list[str]) -> dict[tuple[str, str], list[Student]]:
    scopes = {scope for each in exercises for scope in (term.scope_of[each], exercise_scope(each))}
    return {group: members for group, members in term.groups.members().items() if group.scope in scopes}


def _by_spelling(names: Collection[str]) -> dict[str, str]:
    """Maps each way that a download may spell a group's name to that name, or to "" if it fits several.

    Canvas, for example, drops the spaces.
    """
    found: dict[str, str] = {}
    for spell in (lambda name: team_key(name).replace(" ", ""), team_key):
        alike = defaultdict(list)
        for name in names:
            alike[spell(name)].append(name)
        found |= {spelling: fitting[0] if len(fitting) == 1 else "" for spelling, fitting in alike.items()}
    return found
