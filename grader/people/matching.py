"""Matches listed people to known students: by a shared id, or else by a name that only one of them can have."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import combinations
from typing import NamedTuple

from grader.model.people import FOLDER, LTI, Alias, Person
from grader.model.text import one_line
from grader.people.names import fold, folders_after, name_key, tidy

CROWD = 20  # a name that more people than this share is not used for matching


class Likeness(Enum):
    """Why two people who share no alias may be one. The strongest is first."""

    ZEROS = "the id differs only in leading zeros"
    ADDRESS = "the same name, with another address"
    ID = "the id differs only in leading zeros, but the name is another"
    NAME = "the same name"


class Double(NamedTuple):
    """A possible duplicate: a listed person who seems new, and a similar student who is missing from the list."""

    position: int
    student_id: int
    likeness: Likeness
    is_likely: bool


@dataclass(eq=False)
class Identity:
    """One human: the stored students and the listed people who turn out to be them."""

    name: str
    aliases: set[Alias]
    student_ids: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)  # in the list of people
    former: Collection[Alias] = ()
    by_name: bool = False  # no id joins the student to the list
    namesake: bool = False  # a student who is not listed has this name, and no id shows that they differ
    clash: str = ""  # why the list cannot be right about them
    double: Double | None = None

    def absorb(self, other: "Identity") -> None:
        self.aliases |= other.aliases
        self.student_ids += other.student_ids
        self.positions += other.positions
        self.clash = self.clash or other.clash

    def conflicts(self, other: "Identity") -> set[str]:
        """The kinds of id that both have, with different values. Leading zeros are ignored."""
        ours, theirs = _ids(self.aliases), _ids(other.aliases)
        return ({kind for kind, _ in ours} & {kind for kind, _ in theirs}) - {kind for kind, _ in ours & theirs}

    def likeness(self, other: "Identity") -> Likeness:
        """Why these two may be one person, given that they share a name or an id apart from leading zeros."""
        is_named_alike = name_key(self.name) == name_key(other.name) or not (self._is_named and other._is_named)
        if _ids(self.aliases) & _ids(other.aliases):
            return Likeness.ZEROS if is_named_alike else Likeness.ID
        return Likeness.ADDRESS if self.conflicts(other) == {"email"} else Likeness.NAME

    @property
    def can_sign_in(self) -> bool:
        """Whether they come from an LMS launch.

        A match then opens a student's account, so it needs more than a name.
        """
        return any(kind == LTI for kind, _ in self.aliases)

    @property
    def _is_named(self) -> bool:
        return bool(Person(self.name, tuple(self.aliases)).real_name)


def has_lost_zeros(double: Double) -> bool:
    return double.is_likely and double.likeness is Likeness.ZEROS


def identify(
    students: Mapping[int, Person], people: Sequence[Person], is_same: Callable[[Double], bool] = has_lost_zeros
) -> list[Identity]:
    """Matches the listed `people` with each other and with the known `students`. Returns one Identity for each."""
    everyone = dict.fromkeys(_known(students))
    holders = Counter(alias for each in everyone for alias in each.aliases)
    owners = {alias: each for each in everyone for alias in each.aliases if holders[alias] == 1}
    listed = {alias for person in people for alias in person.aliases}
    for position, person in enumerate(people):
        aliases = {(kind, one_line(value, 400)) for kind, value in person.aliases} or {(FOLDER, tidy(person.name))}
        new = Identity(tidy(person.name), aliases, positions=[position])
        first, *others = [*_sharing_an_alias(new, person, owners, listed), new]
        for other in others:
            first.absorb(other)
            everyone.pop(other, None)
        everyone[first] = None
        owners |= dict.fromkeys(first.aliases, first)
    for newcomer, student in _namesakes_by_elimination(everyone):
        student.absorb(newcomer)
        student.by_name = True
        del everyone[newcomer]
    for newcomer, student, double in _doubles(everyone):
        newcomer.double = student.double = double
        if is_same(double):
            student.absorb(newcomer)
            del everyone[newcomer]
    for alike in _by_name(everyone).values():
        for each in alike:
            each.namesake = any(not other.positions and not each.conflicts(other) for other in alike[:CROWD])
    return [each for each in everyone if each.positions]


def possibly_doubled(students: Mapping[int, Person]) -> set[int]:
    """The known students who may have two entries: alike in name or id, and differing at most in address."""
    alike = (each[:CROWD] for each in _by_name_or_id(_known(students)).values())
    pairs = (pair for each in alike for pair in combinations(each, 2) if pair[0].conflicts(pair[1]) <= {"email"})
    return {
        each.student_ids[0] for one, other in pairs if one.likeness(other) is not Likeness.ID for each in (one, other)
    }


def _known(students: Mapping[int, Person]) -> list[Identity]:
    return [Identity(each.name, set(each.aliases), [key], former=each.former) for key, each in students.items()]


def _sharing_an_alias(
    new: Identity, person: Person, owners: dict[Alias, Identity], listed: set[Alias]
) -> list[Identity]:
    """The identities that share an alias with `new`. An alias that would merge different people is removed from one."""

    def weakness(alias: Alias) -> tuple[bool, bool, bool, Alias]:
        return alias[0] == FOLDER, alias in person.claims, alias in owners[alias].former, alias

    same: list[Identity] = []
    for alias in sorted(filter(owners.__contains__, new.aliases), key=weakness):
        if (owner := owners[alias]) in same or alias not in owner.aliases:
            continue
        conflicts = any(map(owner.conflicts, [new, *same]))
        joins_other_names = any(name_key(each.name) != name_key(owner.name) for each in same)
        is_doubtful = conflicts or bool(_ids(owner.aliases) & _ids(new.aliases))  # lost zeros are for `_doubles`
        if (alias[0] == FOLDER and is_doubtful) or (alias in person.claims and (conflicts or joins_other_names)):
            new.aliases.remove(alias)
        elif alias in owner.former and (conflicts or _is_listed_apart(owner, new, alias[0], listed)):
            owner.aliases -= {alias, *folders_after(alias)} & new.aliases  # it was theirs by mistake
        elif any(map(owner.conflicts, same)):
            new.clash = f"{new.name} is listed with the ids of two students, {same[0].name} and {owner.name}."
            new.aliases.remove(alias)
        else:
            owner.by_name = owner.aliases & new.aliases == {(FOLDER, fold(person.real_name))}
            same.append(owner)
    return same


def _is_listed_apart(owner: Identity, new: Identity, kind: str, listed: set[Alias]) -> bool:
    """Whether the list has the owner too, under their corrected id and another name."""
    current = {alias for alias in owner.aliases if alias[0] == kind and alias not in owner.former}
    return bool(current & listed - new.aliases) and name_key(owner.name) != name_key(new.name)


def _namesakes_by_elimination(everyone: Collection[Identity]) -> list[tuple[Identity, Identity]]:
    """Matches a new person by name when exactly one unlisted student has it, and nobody else new does."""
    unlisted = _by_name([each for each in everyone if not each.positions])
    candidates = {
        newcomer: [each for each in alike if not each.conflicts(newcomer)]
        for newcomer in everyone
        if not (newcomer.student_ids or newcomer.can_sign_in)
        if len(alike := unlisted.get(name_key(newcomer.name), [])) <= CROWD
    }
    claims = Counter(each for found in candidates.values() for each in found)
    pairs = [(newcomer, found[0]) for newcomer, found in candidates.items() if len(found) == 1 == claims[found[0]]]
    return [(newcomer, student) for newcomer, student in pairs if newcomer.likeness(student) is Likeness.NAME]


def _doubles(everyone: Collection[Identity]) -> list[tuple[Identity, Identity, Double]]:
    """Pairs each remaining new person with the unlisted student who is most like them."""
    unlisted = _by_name_or_id([each for each in everyone if not each.positions])
    pairs = {
        (newcomer, student): newcomer.likeness(student)
        for newcomer in everyone
        for key in (() if newcomer.student_ids else _keys(newcomer))
        for student in unlisted.get(key, [])[:CROWD]
    }
    rivals = Counter((each, likeness) for pair, likeness in pairs.items() for each in pair)
    # On a whole class's list, the same name with a new address is likely one person. On a section's, it may not be.
    known = [each for each in everyone if each.student_ids]
    is_whole = 2 * len({each for each in known if each.positions} | {student for _, student in pairs}) > len(known)
    paired: set[Identity] = set()
    found = []
    for (newcomer, student), likeness in sorted(pairs.items(), key=lambda pair: list(Likeness).index(pair[1])):
        if paired.isdisjoint((newcomer, student)):
            paired |= {newcomer, student}
            is_alone = rivals[newcomer, likeness] == rivals[student, likeness] == 1
            has_moved = likeness is Likeness.ADDRESS and is_whole and not newcomer.can_sign_in
            is_likely = is_alone and (likeness is Likeness.ZEROS or has_moved)
            double = Double(newcomer.positions[0], student.student_ids[0], likeness, is_likely)
            found.append((newcomer, student, double))
    return found


def _ids(aliases: Collection[Alias]) -> set[Alias]:
    return {(kind, value.lstrip("0")) for kind, value in aliases if kind != FOLDER}


def _keys(identity: Identity) -> list[Alias]:
    return [("name", name_key(identity.name)), *sorted(_ids(identity.aliases))]


def _by_name_or_id(identities: Collection[Identity]) -> dict[Alias, list[Identity]]:
    alike = defaultdict(list)
    for each in identities:
        for key in _keys(each):
            alike[key].append(each)
    return alike


def _by_name(identities: Collection[Identity]) -> dict[str, list[Identity]]:
    alike = defaultdict(list)
    for each in identities:
        alike[name_key(each.name)].append(each)
    return alike
