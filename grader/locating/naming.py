"""Chooses the mistake that a finding names, from both the numbers and the repair."""

from msgspec import structs

from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.locating.changes import CHANGES
from grader.model.experiment import Edit
from grader.model.report import Finding

CATCH_ALLS = ("wrong-local-derivative", "wrong-forward")
_OF_GRADIENTS = ("wrong-local-derivative", "missing-gradient", "stale-gradient")
_WITHOUT_GRADIENTS = {"operands": "wrong-record"} | dict.fromkeys(("brackets", "call", "function"), "wrong-forward")


def named(view: View, lead: Lead, finding: Finding, edit: Edit) -> Finding:
    """The finding already has the edit's line."""
    change, mistake = CHANGES[edit.change], _undone_by(view, lead, edit, finding.code)
    if mistake not in view.key.catalogue or mistake == finding.mistake:
        return finding
    if lead.plain and change.is_decisive and finding.mistake != "wrong-shape":  # the numbers only looked like another
        finding = structs.replace(finding, message=lead.plain, mistake=None, note="")
    if finding.mistake is None:
        return structs.replace(finding, mistake=mistake, advice=view.advice(mistake))
    if finding.mistake in CATCH_ALLS and change.is_telling:  # an author's own advice stays
        is_generic = finding.advice == view.advice(finding.mistake)
        return structs.replace(finding, mistake=mistake, advice=view.advice(mistake) if is_generic else finding.advice)
    if lead.plain and edit.change == "variable" and finding.mistake == "missing-gradient":  # a 0 read by mistake
        return structs.replace(finding, advice=view.advice(mistake))
    return finding


def _undone_by(view: View, lead: Lead, edit: Edit, code: str) -> str | None:
    case, mistake = view.key.cases[lead.position or 0], CHANGES[edit.change].mistake
    if (
        (upstream := case.call.upstream)
        and edit.splice[2].endswith(f"* {upstream.name})")
        and upstream.name not in code
        and edit.change != "term"
    ):
        return "upstream-ignored"
    if mistake not in _OF_GRADIENTS or any(each.wrt for each in case.expected.values()):
        return mistake
    return _WITHOUT_GRADIENTS.get(edit.change) if view.key.exercise.kind in ("output", "step") else None
