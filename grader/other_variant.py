"""Detects an answer to a different variant from the student's own. It runs no code, and changes no mark."""

from msgspec.structs import replace

from grader.diagnosis.view import View
from grader.model.observation import Output
from grader.model.report import ExerciseReport, Finding
from grader.model.variants import named_by
from grader.values.outputs import NUMERIC, floats

FLAG = MISTAKE = "other-variant"
ALIKE = 1e-4  # of the largest element, which leaves room for float32


def variant_answered(view: View) -> int:
    """The other variant whose solution returns what this answer does, on a case that it fails. 0 if there is none."""
    for position in view.verdict.wrong:
        case, outputs = view.key.cases[position], view.seen.results[position].outputs
        for number, theirs in case.other_variants.items():
            if all(_is_alike(outputs.get(name), theirs.get(name)) for name in case.expected):
                return number
    return 0


def finding_of(view: View, answered: int) -> Finding:
    message = f"this is the answer to variant {answered}, and it is graded as variant {view.key.exercise.variant}"
    return Finding(message, MISTAKE, file=view.source.file, advice=view.advice(MISTAKE))


def with_variant(report: ExerciseReport, view: View, answered: int) -> ExerciseReport:
    """Says which variant was graded. A wrong answer that belongs to another, by its numbers or its name, is flagged."""
    if not (own := view.key.exercise.variant):
        return report
    named, note = named_by(view.source, report.id), f"Graded as variant {own}."
    if is_misnamed := report.status != "passed" and named not in (0, own):
        note = f"Graded as variant {own}, but your file says that it is for variant {named}, which is another problem."
    flags = (*report.flags, FLAG) if answered or is_misnamed else report.flags
    return replace(report, variant=own, notes=(note, *report.notes), flags=flags)


def _is_alike(yours: Output | None, theirs: Output | None) -> bool:
    if not (yours and theirs and yours.form in NUMERIC and theirs.form in NUMERIC):
        return yours == theirs
    got, wanted = floats(yours.data), floats(theirs.data)
    leeway = ALIKE * max(map(abs, wanted), default=0)
    return len(got) == len(wanted) and all(abs(a - b) <= leeway for a, b in zip(got, wanted, strict=True))
