"""The diagnosis's findings, each with its line. Findings that one repair fixes are merged into one."""

import contextlib
import math
from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from grader.diagnosis.findings import diagnose
from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.locating.bench import Bench, OutOfReach
from grader.locating.repairs import Budget, Repair
from grader.locating.search import BugSearch
from grader.locating.target import Target, failure_of
from grader.locating.telling import with_repair, without_repair
from grader.model.experiment import Edit
from grader.model.report import Finding
from grader.model.source import Source
from grader.model.text import listed

MAX_SEARCHES = 3
FIRST_LOOK, LATER_LOOK, SECOND_HALF = 300_000, 60_000, 70_000  # units of work


class Located(NamedTuple):
    finding: Finding
    owner: str = ""  # the top-level function or class in which a repair was found


def located(view: View, bench_for: Callable[[View], Bench], view_of: Callable[[Source], View] | None) -> list[Located]:
    """`view_of` runs an edited answer on the public cases, to look for a second bug once the first is fixed."""
    locator = _Locator(view, bench_for, view_of)
    if not view.seen.stops:
        with contextlib.suppress(OutOfReach, LookupError, ValueError):  # the answer can send anything at all
            locator.seek()
    unfixed = [lead._replace(finding=_suspecting(view, lead, search)) for lead, search in locator.unfixed]
    return [*_joined(locator.found), *(Located(each.unlocated()) for each in unfixed + locator.leads)]


def _suspecting(view: View, lead: Lead, search: BugSearch) -> Finding:
    try:
        return without_repair(view, lead.finding, search.target)
    except (LookupError, ValueError):
        return lead.finding


class _Locator:
    def __init__(self, view: View, bench_for: Callable[[View], Bench], view_of: Callable[[Source], View] | None):
        self.leads = diagnose(view)
        self.found: list[Located] = []
        self.unfixed: list[tuple[Lead, BugSearch]] = []
        self._view = self._fixed = view
        self._bench_for, self._view_of, self._budget = bench_for, view_of, Budget()

    def seek(self) -> None:
        """Each lead gets a short search before any gets a long one, so that a hard bug does not hide an easy one."""
        while self.leads and self.leads[0].can_be_located and len(self.found) + len(self.unfixed) < MAX_SEARCHES:
            if not self._fixed.verdict.failed(self.leads[0].position or 0):  # an earlier repair fixed it too
                self.leads.pop(0)
                continue
            search = self._search_for(self.leads[0], self._fixed)
            repair = search.repair(LATER_LOOK) if self.unfixed else self._repair(search, self.leads[0], FIRST_LOOK)
            self.unfixed.append((lead := self.leads.pop(0), search))
            if repair and not self._accept(lead, search, repair):
                return
        for lead, search in self.unfixed[:1]:
            if (repair := self._repair(search, lead, math.inf)) and self._accept(lead, search, repair):
                self.seek()

    def _search_for(self, lead: Lead, view: View) -> BugSearch:
        earlier = [search for _, search in self.unfixed if search.bench.view is view]
        return BugSearch(Target(self._bench_for(view), *failure_of(lead, view)), self._budget, earlier)

    def _repair(self, search: BugSearch, lead: Lead, work: float) -> Repair | None:
        """Finds a repair. If one output has two bugs, accepts an edit after which a second edit fixes that output."""
        if (repair := search.repair(work)) or not self._view_of:
            return repair
        for half in search.halves() if self._budget.work > 0 else ():
            halfway, before = self._view_of(_patched(search.bench.view.source, half.edit)), self._budget.work
            rest = [each for each in diagnose(halfway) if each.can_be_located]
            rest.sort(key=lambda each: each.output != lead.output)
            if not rest or halfway.seen.stops:
                continue
            if (other := self._search_for(rest[0], halfway).repair(SECOND_HALF)) and search.target.is_fixed(other.left):
                self._budget.work = before  # the second bug gets a search of its own later
                return half
        return None

    def _accept(self, lead: Lead, search: BugSearch, repair: Repair) -> bool:
        """Records the repair as a finding. Returns whether to look for another bug."""
        finding = with_repair(self._view, lead, search.reading, repair, search.tied_with(repair))
        self.unfixed = [each for each in self.unfixed if each[1] is not search]
        others = [*(each for each, _ in self.unfixed), *self.leads]
        same = [each for each in others if each.position is not None and not _still_fails(each, repair)]
        self.unfixed = [each for each in self.unfixed if each[0] not in same]
        self.leads = [each for each in self.leads if each not in same]
        finding = _accounting_for(finding, [*lead.others, *(each.finding.where for each in same)], repair)
        self.found.append(Located(finding, search.reading.traced.spots[repair.spot].owner))
        if not repair.left or not self._view_of:
            return False
        if search.bench.view is self._fixed:  # otherwise the edit is of a text that has changed since
            self._fixed = self._view_of(_patched(self._fixed.source, repair.edit))
            if not self.unfixed and not any(each.position is not None for each in self.leads):
                hidden = (each for each in diagnose(self._fixed)[:1] if each.can_be_located)  # behind the first bug
                self.leads = [*(_after(each, finding) for each in hidden), *self.leads]
        return True


def _joined(found: list[Located]) -> list[Located]:
    """Merges the findings for one mistake on two lines, as for each operand, and for two repairs of one line."""
    kept: dict[object, Located] = {}
    for each in found:
        if _subject(new := each.finding) in (_subject(old.finding) for old in kept.values()):
            continue
        first = kept.setdefault((new.mistake or id(new), new.where, new.file, new.cell), each)
        if first is not each and new.line != first.finding.line:
            trail = f"{first.finding.trail} Line {new.line} has a bug of the same kind."
            listing = tuple(
                structs.replace(e, state="first-wrong") if e.line == new.line else e for e in first.finding.listing
            )
            kept[new.mistake, new.where, new.file, new.cell] = first._replace(
                finding=structs.replace(first.finding, trail=trail, listing=listing)
            )
    return list(kept.values())


def _subject(finding: Finding) -> tuple[object, ...]:
    return finding.where, finding.file, finding.cell, finding.line


def _still_fails(lead: Lead, repair: Repair) -> bool:
    return any(position == lead.position and lead.output in (None, name) for position, name in repair.left)


def _accounting_for(finding: Finding, names: list[str | None], repair: Repair) -> Finding:
    left = {name for _, name in repair.left}
    others = [f"`{name}`" for name in dict.fromkeys(names) if name and name != finding.where and name not in left]
    also = f" The same bug affects {listed([*others[:3], 'more'] if len(others) > 4 else others)}." if others else ""
    return structs.replace(finding, trail=finding.trail + also)


def _after(lead: Lead, first: Finding) -> Lead:
    note = f"These are your numbers once line {first.line} is right. {lead.finding.note}".strip()
    return lead._replace(finding=structs.replace(lead.finding, note=note))


def _patched(source: Source, edit: Edit) -> Source:
    part = edit.place.part
    lines = source.all_parts()[part][1].text.split("\n")
    (first, start), (last, end) = edit.between
    lines[first - 1 : last] = [lines[first - 1][:start] + edit.splice[2] + lines[last - 1][end:]]
    text, count = "\n".join(lines), len(source.parts)
    parts = tuple(structs.replace(each, text=text) if i == part else each for i, each in enumerate(source.parts))
    modules = tuple(
        structs.replace(each, text=text) if i == part else each for i, each in enumerate(source.modules, count)
    )
    return structs.replace(source, parts=parts, modules=modules)
