"""A student as an outside system names them."""

from msgspec import Struct

Alias = tuple[str, str]  # a kind and a value, such as ("canvas", "1001") or ("email", "student-a@example.org")

FOLDER = "folder"  # the kind of a folder's name. Somebody typed it, so it yields to any real id.
LTI = "lti"  # the kind of a user's key in an LMS. That user can sign in as the student who has it.


class Person(Struct, frozen=True):
    """Two people who share an alias are one. A name is no alias, since there are namesakes."""

    name: str  # one of their ids, if no name is known
    aliases: tuple[Alias, ...]
    claims: tuple[Alias, ...] = ()  # ids that the student typed, which yield to any other alias
    former: tuple[Alias, ...] = ()  # of the aliases, those that were corrected. They still find the student.
    group: str = ""  # as a sheet's column of groups says

    def id_of(self, kind: str) -> str:
        """The one to show and to write to, or nothing."""
        return next((alias[1] for alias in self.aliases if alias[0] == kind and alias not in self.former), "")

    @property
    def address(self) -> str:
        return self.id_of("email")

    @property
    def number(self) -> str:
        """The id that staff know them by."""
        return self.id_of("student-id") or self.id_of("login")

    @property
    def real_name(self) -> str:
        """Nothing, if an id stands in for it. `Sam` is a name, even beside the user name `sam`."""
        name = self.name if self.name.isalpha() else self.name.casefold()
        return "" if any(kind != FOLDER and value == name for kind, value in self.aliases) else self.name
