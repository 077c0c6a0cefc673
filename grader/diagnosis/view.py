"""What a diagnosis may look at: either the public cases or the fresh ones, never both."""

from dataclasses import dataclass
from typing import Any

from msgspec import structs

from grader.judge import Judgement, judge
from grader.model.key import Key
from grader.model.observation import Observation, Place
from grader.model.report import Finding
from grader.model.source import Source
from grader.model.text import one_line
from grader.observe import observe
from grader.sandbox.job import Sandbox


@dataclass(frozen=True)
class View:
    key: Key
    source: Source
    seen: Observation
    verdict: Judgement
    fresh: bool = False

    @property
    def positions(self) -> list[int]:
        """The finished cases that count."""
        counted = self.verdict.counted
        return [i for i in sorted(self.seen.results) if i in counted and self.key.cases[i].fresh == self.fresh]

    def advice(self, mistake: str | None) -> str:
        if mistake in self.key.catalogue:
            return self.key.catalogue[mistake].advice
        return "Work such a case on paper, and print your intermediate values to see where the two part ways."

    def at(self, finding: Finding, place: Place | None, columns: tuple[int, int] | None = None) -> Finding:
        """Adds the student's file, line and code to a finding.

        The place comes from the sandbox, so it is checked first.
        """
        changes: dict[str, Any] = {"file": self.source.file}
        if place and place.part < len(parts := self.source.all_parts()):
            file, part = parts[place.part]
            if 0 < place.line <= len(lines := part.text.split("\n")):
                text = lines[place.line - 1]
                indent = len(text) - len(text.lstrip())
                changes |= {"file": file, "cell": part.cell, "line": place.line, "code": one_line(text.strip())}
                if columns and text.isascii() and indent <= columns[0] < columns[1] <= len(text) + 1:
                    changes["columns"] = (columns[0] - indent, columns[1] - indent)
        return structs.replace(finding, **changes)


def view_of(key: Key, source: Source, sandbox: Sandbox) -> View:
    """Runs the answer on the key's cases, and judges what it returned."""
    seen = observe(key, source, sandbox)
    return View(key, source, seen, judge(key, seen))
