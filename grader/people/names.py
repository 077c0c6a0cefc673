"""How names and ids are cleaned and compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from grader.model.people import FOLDER, LTI, Alias, Person
from grader.model.text import one_line

_PLACEHOLDERS = {"", "-", "--", "—", "?", "n/a", "#n/a", "none", "null", "unknown", "tbd"}
# Letters that Unicode does not take apart into a base and an accent.
_BASE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def person(name: str, aliases: Iterable[Alias]) -> Person:
    """Makes a Person with cleaned ids.

    Placeholders such as N/A are dropped, or they would merge everyone who has one.
    """
    folded = dict.fromkeys((kind, fold(value)) for kind, value in aliases)
    return Person(tidy(name), tuple(alias for alias in folded if not is_placeholder(alias[1])))


def is_placeholder(text: str) -> bool:
    return fold(text) in _PLACEHOLDERS


def tidy(text: str) -> str:
    return one_line(unicodedata.normalize("NFC", " ".join(text.split())), 300)


def fold(text: str) -> str:
    return tidy(text).casefold()


def words(text: str) -> list[str]:
    """The words of a text without case, accents and punctuation, which each system treats differently."""
    plain = (each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(plain)))


@lru_cache(2**15)
def name_key(name: str) -> str:
    """A key for comparing names: `Núñez, José` equals `jose_nunez`, but `team-1-2` differs from `team-2-1`."""
    return " ".join(sorted(words(name), key=lambda word: word if word.isalpha() else "")) or name


def folders_after(alias: Alias) -> list[Alias]:
    """The folders that may be named after an id: the whole of it, or an address up to its @."""
    return [(FOLDER, alias[1]), (FOLDER, alias[1].partition("@")[0])]


def alphabetical(name: str) -> tuple[list[str], str]:
    """A key to sort by: Élodie comes before Zoë, and `Group 2` before `Group 10`."""
    return [word.zfill(20) if word.isdigit() else word for word in _plain_words(name)], name


def is_found_by(search: str, student: Person) -> bool:
    """Whether each word of the search is part of their name or of an id."""
    known = " ".join(_plain_words(" ".join([student.name, *(value for _, value in student.aliases)])))
    return all(" ".join(_plain_words(word)) in known for word in search.split())


def described(student: Person) -> str:
    current = [alias for alias in student.aliases if alias not in student.former]
    ids = [alias for alias in current if alias[0] not in (FOLDER, LTI)] or current
    return ", ".join(f"{kind} {value}" for kind, value in ids) or "known by name only"


def _plain_words(text: str) -> list[str]:
    return words(text.casefold().translate(_BASE_LETTERS))
