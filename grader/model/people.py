"""A student as an outside system names them."""

from msgspec import Struct

Alias = tuple[str, str]  # a kind and a value, such as ("canvas", "1001") or ("email", "student-a@example.org")

FOLDER = "folder"  # the kind of a folder's name. Somebody typed it, so it yields to any real id.


class Person(Struct, frozen=True):
    """Two people who share an alias are one. A name is no alias, since there are namesakes."""

    name: str  # one of their ids, if no name is known
    aliases: tuple[Alias, ...]
    claims: tuple[Alias, ...] = ()  # ids that the student typed, which yield to any other alias
