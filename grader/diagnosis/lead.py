"""A finding, with the failure from which its line can be sought."""

from typing import NamedTuple

from grader.model.report import Finding


class Lead(NamedTuple):
    finding: Finding
    position: int | None = None  # of a public case that fails
    output: str | None = None  # None if it raises
    others: tuple[str, ...] = ()  # outputs or operations that seem to be wrong for the same reason
    plain: str = ""  # a headline that names no mistake. Empty if the author's own is named, which stands

    @property
    def can_be_sought(self) -> bool:
        """Code that is absent, or does not parse, has no values to trace."""
        is_absent = self.finding.mistake == "not-implemented" or self.finding.error.startswith(
            ("Syntax", "Indentation")
        )
        return self.position is not None and not is_absent
