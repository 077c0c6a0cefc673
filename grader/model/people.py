"""A student as an outside system names them."""

from msgspec import Struct

Alias = tuple[str, str]  # a kind and a value, such as ("canvas", "1001") or ("email", "student-a@example.org")

FOLDER = "folder"  # the kind of a folder's name. Somebody typed it, so any real id overrules it.
LTI = "lti"  # the kind of a user's key in an LMS. That user can sign in as the student who has it.


class Person(Struct, frozen=True):
    """Someone as a file names them. Records that share an alias are one person; sharing a name is not enough."""

    name: str  # one of their ids, if no name is known
    aliases: tuple[Alias, ...]
    claims: tuple[Alias, ...] = ()  # ids that the student typed, which any other alias overrules
    former: tuple[Alias, ...] = ()  # of the aliases, those that were corrected. They still find the student.
    group: str = ""  # as a sheet's column of groups says

    def id_of(self, kind: str) -> str:
        """Their current id of this kind, or ""."""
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
        """The name, or "" if it is only one of their ids. `Sam` counts as a name, even with the user name `sam`."""
        name = self.name if self.name.isalpha() else self.name.casefold()
        return "" if any(kind != FOLDER and value == name for kind, value in self.aliases) else self.name
