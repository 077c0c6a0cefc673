"""How names and ids are cleaned and compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from grader.model.people import Alias, Person
from grader.model.text import one_line

_PLACEHOLDERS = {"", "-", "--", "—", "?", "n/a", "#n/a", "none", "null", "unknown", "tbd"}


def person(name: str, aliases: Iterable[Alias]) -> Person:
    """A placeholder such as N/A is no alias: it would make one person of everyone who has it."""
    folded = dict.fromkeys((kind, fold(value)) for kind, value in aliases)
    return Person(tidy(name), tuple(alias for alias in folded if alias[1] not in _PLACEHOLDERS))


def tidy(text: str) -> str:
    return one_line(unicodedata.normalize("NFC", " ".join(text.split())), 300)


def fold(text: str) -> str:
    return tidy(text).casefold()


def words(text: str) -> list[str]:
    """Less case, accents and punctuation, which each system treats in its own way."""
    plain = (each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(plain)))


@lru_cache(2**15)
def name_key(name: str) -> str:
    """`Núñez, José` and `jose_nunez` are one name. `team-1-2` and `team-2-1` are two."""
    return " ".join(sorted(words(name), key=lambda word: word if word.isalpha() else "")) or name
