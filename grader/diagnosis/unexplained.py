"""Shows just the failing case, when a point is lost and no diagnosis applies. An author's own stages can cause that."""

from grader.diagnosis.evidence import describe_case, evidence
from grader.diagnosis.lead import Lead
from grader.diagnosis.samples import samples
from grader.diagnosis.view import View
from grader.model.report import Finding
from grader.model.text import listed


def bare_facts(view: View) -> list[Lead]:
    lost = [name for name, status in view.verdict.statuses.items() if status != "passed"]
    for i in view.positions:
        for name in view.verdict.wrong.get(i, ()):
            (sample,) = samples(view, [i], name)
            subject = f"the gradient of `{sample.expected.wrt}`" if sample.expected.wrt else f"`{name}`"
            facts = evidence(view, sample)
            finding = Finding(f"{subject} is wrong", where=sample.expected.check, advice=view.advice(None), **facts)
            return [Lead(view.at(finding, None), i, name)]

    # No value is wrong, so every case of some stage was excused.
    excused = (case for case in view.key.cases if case.may and not case.fresh and lost[0] in case.checks)
    finding = Finding(
        f"nothing shows that {listed([f'`{name}`' for name in lost], 'or')} works",
        where=lost[0],
        case=next(map(describe_case, excused), ""),
        note="A case may raise an error or lack a method, but a check is earned only by cases that run.",
        advice="Run this case yourself, and fix what stops it.",
    )
    return [Lead(view.at(finding, None))]
