"""Who is who: by a shared alias, else by a name that only one student can have. Namesakes are never merged."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from grader.model.errors import UserError
from grader.model.people import Person, name_key
from grader.model.text import one_line

Alias = tuple[str, str]

FOLDER = "folder"  # somebody typed it, so it yields to any real id
CROWD = 20  # a name that more share tells nothing


@dataclass(eq=False)
class Identity:
    """One human: the stored students and the listed people who turn out to be them."""

    name: str
    aliases: set[Alias]
    student_ids: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)  # in the list of people
    namesake: bool = False

    def absorb(self, other: "Identity") -> None:
        self.aliases |= other.aliases
        self.student_ids += other.student_ids
        self.positions += other.positions

    def differs(self, other: "Identity") -> bool:
        """Both have an id of one kind, and not the same."""
        shared = {kind for kind, _ in self.aliases} & {kind for kind, _ in other.aliases}
        return bool(shared - {kind for kind, _ in self.aliases & other.aliases} - {FOLDER})


def tidy(text: str) -> str:
    return one_line(text.strip(), 400)


def identify(stored: Iterable[Identity], people: Sequence[Person]) -> list[Identity]:
    """The identities of the people, each once."""
    everyone = dict.fromkeys(stored)
    owners = {alias: each for each in everyone for alias in each.aliases}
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
            raise UserError(f"{new.name} is listed with the ids of two students, {same[0].name} and {owner.name}.")
        else:
            same.append(owner)
    return same


def _match_by_name(everyone: dict[Identity, None]) -> None:
    """A stranger is a student who is otherwise absent from the list, if neither could be anyone else."""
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
            del everyone[stranger]


def _by_name(identities: Collection[Identity]) -> dict[str, list[Identity]]:
    alike = defaultdict(list)
    for each in identities:
        alike[name_key(each.name)].append(each)
    return alike
