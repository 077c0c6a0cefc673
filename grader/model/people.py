"""A student as an outside system names them."""

from msgspec import Struct


class Person(Struct, frozen=True):
    """Each alias is a kind and a value, such as ("canvas", "1001") or ("email", "student-a@example.org").

    Two people who share an alias are one. A name is no alias, since there are namesakes.
    """

    name: str
    aliases: tuple[tuple[str, str], ...]
