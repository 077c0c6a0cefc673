"""A student's answer to one exercise, as text."""

from msgspec import Struct

LIVE_NOTEBOOK = "this notebook"  # stands for the file's name when the cells come from a running kernel


class Part(Struct, frozen=True):
    """A whole script, or one code cell with its position in the notebook, counted from 1."""

    text: str
    cell: int | None = None


class Module(Struct, frozen=True):
    """Another of the student's files, which the answer may import."""

    path: str  # where imports find it
    file: str  # its name as it was handed in
    text: str


class Source(Struct, frozen=True, omit_defaults=True):
    """An answer's code. Gradebooks store it as JSON and detect repeats by that JSON, so a new field needs a default."""

    file: str
    parts: tuple[Part, ...]
    modules: tuple[Module, ...] = ()
    root: str = ""  # the folder, among the modules' paths, that stands for the top of the course's tree
    shared: bool = False  # the file answers other exercises too

    def all_parts(self) -> list[tuple[str, Part]]:
        """Each part with its file, in the order in which a Place counts them."""
        return [*((self.file, part) for part in self.parts), *((each.file, Part(each.text)) for each in self.modules)]


class Unreadable(Struct, frozen=True):
    """Something was handed in, but there is no one source to grade."""

    file: str
    reason: str


Answer = Source | Unreadable | None
