"""A student as an outside system names them."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct


class Person(Struct, frozen=True):
    """Each alias is a kind and a value, such as ("canvas", "1001") or ("email", "student-a@example.org").

    Two people who share an alias are one. A name is no alias, since there are namesakes.
    """

    name: str
    aliases: tuple[tuple[str, str], ...]
    claims: tuple[tuple[str, str], ...] = ()  # ids that the student typed, which yield to any other alias


def words(text: str) -> list[str]:
    """Less case, accents and punctuation, which each system treats in its own way."""
    plain = (each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(plain)))


@lru_cache(2**15)
def name_key(name: str) -> str:
    """`Núñez, José` and `jose_nunez` are one name. `team-1-2` and `team-2-1` are two."""
    return " ".join(sorted(words(name), key=lambda word: word if word.isalpha() else "")) or name
