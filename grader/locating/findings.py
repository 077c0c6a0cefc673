"""The diagnosis's findings, each with its line. One repair that mends several makes them one."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from grader.diagnosis.findings import diagnose
from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.locating.bench import Bench, OutOfReach
from grader.locating.search import Budget, Hunt, Repair
from grader.locating.target import Target
from grader.locating.telling import with_repair, without_repair
from grader.model.experiment import Edit
from grader.model.report import Finding
from grader.model.source import Source
from grader.model.text import listed

MAX_HUNTS = 3


class Located(NamedTuple):
    finding: Finding
    owner: str = ""  # the top-level function or class in which a repair was found


def located(view: View, bench_for: Callable[[View], Bench], view_of: Callable[[Source], View] | None) -> list[Located]:
    """`view_of` runs an edited answer on the public cases, so that a second bug can be sought with the first mended."""
    leads, budget, mended = diagnose(view), Budget(), view
    found: list[Located] = []
    unmended: list[Lead] = []
    while leads and len(found) + len(unmended) < MAX_HUNTS and leads[0].can_be_sought and not view.seen.stops:
        lead, *leads = leads
        try:
            hunt = Hunt(Target(bench_for(mended), *_failure_of(lead, mended)), budget)
            if not (repair := hunt.repair()):
                unmended.append(lead._replace(finding=without_repair(view, lead.finding, hunt.target)))
                continue
            finding = with_repair(view, lead, hunt.reading, repair)
            owner = hunt.reading.traced.spots[repair.spot].owner
        except (OutOfReach, LookupError, ValueError):  # the answer can send anything at all
            leads = [lead, *leads]
            break
        same = [each for each in unmended + leads if each.position is not None and not _still_fails(each, repair)]
        unmended, leads = ([each for each in some if each not in same] for some in (unmended, leads))
        found.append(Located(_accounting_for(finding, [*lead.others, *(e.finding.where for e in same)], repair), owner))
        if not repair.left or not view_of:
            break
        mended = view_of(_patched(mended.source, repair.edit))
        if not any(each.position is not None for each in leads):  # the second bug hid behind the first
            leads = [*(_after(each, finding) for each in diagnose(mended)[:1] if each.can_be_sought), *leads]
    return [*_joined(found), *(Located(each.unlocated()) for each in unmended + leads)]


def _joined(found: list[Located]) -> list[Located]:
    """The same slip on two lines, such as one for each operand, is one finding."""
    kept: dict[object, Located] = {}
    for each in found:
        new = each.finding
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


def _failure_of(lead: Lead, view: View) -> tuple[int, str | None]:
    assert lead.position is not None
    if lead.position in view.verdict.raised:
        return lead.position, None
    wrong = view.verdict.wrong[lead.position]
    return lead.position, lead.output if lead.output in wrong else wrong[0]


def _still_fails(lead: Lead, repair: Repair) -> bool:
    return any(position == lead.position and lead.output in (None, name) for position, name in repair.left)


def _accounting_for(finding: Finding, names: list[str | None], repair: Repair) -> Finding:
    left = {name for _, name in repair.left}
    others = [f"`{name}`" for name in dict.fromkeys(names) if name and name != finding.where and name not in left]
    also = f" The same bug spoils {listed([*others[:3], 'more'] if len(others) > 4 else others)}." if others else ""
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
