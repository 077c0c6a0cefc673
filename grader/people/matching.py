"""Who is who: by a shared alias, else by a name that only one student can have. Namesakes are never merged."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from grader.model.people import FOLDER, Alias, Person
from grader.model.text import one_line
from grader.people.names import name_key, tidy

CROWD = 20  # a name that more share tells nothing


@dataclass(eq=False)
class Identity:
    """One human: the stored students and the listed people who turn out to be them."""

    name: str
    aliases: set[Alias]
    student_ids: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)  # in the list of people
    by_name: bool = False  # no id joins the student to the list
    namesake: bool = False  # a student who is not listed has this name, and no id shows that they differ
    clash: str = ""  # why the list cannot be right about them

    def absorb(self, other: "Identity") -> None:
        self.aliases |= other.aliases
        self.student_ids += other.student_ids
        self.positions += other.positions
        self.clash = self.clash or other.clash

    def differs(self, other: "Identity") -> bool:
        """Both have an id of one kind, and not the same. A spreadsheet may have dropped leading zeros."""
        ours, theirs = ({(kind, value.lstrip("0")) for kind, value in each.aliases} for each in (self, other))
        shared = {kind for kind, _ in ours} & {kind for kind, _ in theirs}
        return bool(shared - {kind for kind, _ in ours & theirs} - {FOLDER})


def identify(students: Mapping[int, Person], people: Sequence[Person]) -> list[Identity]:
    """The identities of the listed `people`, each once. `students` are those who are known, by id."""
    everyone = dict.fromkeys(Identity(each.name, set(each.aliases), [key]) for key, each in students.items())
    holders = Counter(alias for each in everyone for alias in each.aliases)
    owners = {alias: each for each in everyone for alias in each.aliases if holders[alias] == 1}
    for position, person in enumerate(people):
        aliases = {(kind, one_line(value, 400)) for kind, value in person.aliases} or {(FOLDER, tidy(person.name))}
        new = Identity(tidy(person.name), aliases, positions=[position])
        first, *others = [*_sharing_an_alias(new, person.claims, owners), new]
        for other in others:
            first.absorb(other)
            everyone.pop(other, None)
        everyone[first] = None
        owners |= dict.fromkeys(first.aliases, first)
    _match_by_name(everyone)
    for alike in _by_name(everyone).values():
        for each in alike:
            each.namesake = any(not other.positions and not each.differs(other) for other in alike[:CROWD])
    return [each for each in everyone if each.positions]


def _sharing_an_alias(new: Identity, claims: Collection[Alias], owners: dict[Alias, Identity]) -> list[Identity]:
    same: list[Identity] = []
    owned = filter(owners.__contains__, new.aliases)
    for alias in sorted(owned, key=lambda alias: (alias[0] == FOLDER, alias in claims, alias)):
        if (owner := owners[alias]) in same:
            continue
        conflicts = any(map(owner.differs, [new, *same]))
        joins_strangers = any(name_key(each.name) != name_key(owner.name) for each in same)
        if (alias[0] == FOLDER and conflicts) or (alias in claims and (conflicts or joins_strangers)):
            new.aliases.remove(alias)
        elif any(map(owner.differs, same)):
            new.clash = f"{new.name} is listed with the ids of two students, {same[0].name} and {owner.name}."
            new.aliases.remove(alias)
        else:
            owner.by_name = all(name_key(value) == name_key(owner.name) for _, value in owner.aliases & new.aliases)
            same.append(owner)
    return same


def _match_by_name(everyone: dict[Identity, None]) -> None:
    """Joins a listed person to a student who is not listed, if each is the other's only possible namesake."""
    unclaimed = _by_name([each for each in everyone if not each.positions])
    candidates = {
        stranger: [each for each in alike if not each.differs(stranger)]
        for stranger in everyone
        if not stranger.student_ids and len(alike := unclaimed.get(name_key(stranger.name), [])) <= CROWD
    }
    claims = Counter(each for found in candidates.values() for each in found)
    for stranger, found in candidates.items():
        if len(found) == 1 and claims[found[0]] == 1:
            found[0].absorb(stranger)
            found[0].by_name = True
            del everyone[stranger]


def _by_name(identities: Collection[Identity]) -> dict[str, list[Identity]]:
    alike = defaultdict(list)
    for each in identities:
        alike[name_key(each.name)].append(each)
    return alike
