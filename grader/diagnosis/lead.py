"""A finding, with the failing case and output from which to search for its line."""

from typing import NamedTuple

from msgspec.structs import replace

from grader.model.report import Finding
from grader.model.text import listed


class Lead(NamedTuple):
    finding: Finding
    position: int | None = None  # of a public case that fails
    output: str | None = None  # None if it raises
    others: tuple[str, ...] = ()  # outputs or operations that seem to be wrong for the same reason
    plain: str = ""  # a headline that names no mistake. Empty if the author's own is named, which stands

    def unlocated(self) -> Finding:
        """The finding to show when no line was found. It says that this bug may also cause the other wrong outputs."""
        if not (names := [f"`{name}`" for name in dict.fromkeys(self.others) if name != self.finding.where]):
            return self.finding
        return replace(
            self.finding,
            note=f"{self.finding.note} Fix this first: it may cause the errors in {listed(names)}.".strip(),
        )

    @property
    def can_be_located(self) -> bool:
        """Whether to search for the line. Code that is missing, or fails to parse or import, cannot be traced."""
        is_absent = self.finding.mistake == "not-implemented" or self.finding.error.startswith(
            ("Syntax", "Indentation", "Import", "ModuleNotFound")
        )
        return self.position is not None and not is_absent
