"""All the findings of one exercise, the root cause first."""

from dataclasses import replace

from grader.diagnosis import errors
from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.model.report import Finding


def diagnose(view: View) -> list[Lead]:
    if view.seen.loaded.raised:
        return [Lead(errors.not_loaded(view, view.seen.loaded.raised))]
    unfinished = [errors.cut_short(view)] if view.seen.is_cut_short else []
    leads = [*_explain(view), *map(Lead, [*_on_fresh_cases_only(view), *unfinished])]
    if not leads and set(view.verdict.statuses.values()) != {"passed"}:
        from grader.diagnosis.unexplained import bare_facts  # late, since it brings numpy

        return bare_facts(view)
    return leads


def _explain(view: View) -> list[Lead]:
    if not any(map(view.verdict.failed, view.positions)):
        return []
    # Imported late: they bring numpy, which a right answer does not have to wait for.
    if view.key.exercise.kind == "engine":
        from grader.diagnosis.engines import explain
    elif view.key.exercise.kind == "step":
        from grader.diagnosis.optimisers import explain
    else:
        from grader.diagnosis.functions import explain
    return explain(view)


def _failing_checks(view: View, position: int) -> set[str]:
    case = view.key.cases[position]
    if position in view.verdict.raised:
        return {name for name in case.checks if view.verdict.statuses[name] != "passed"}
    return {case.expected[name].check for name in view.verdict.wrong.get(position, ())}


def _on_fresh_cases_only(view: View) -> list[Finding]:
    """Findings for the checks that pass every public case and fail a fresh one.

    All their text comes from the key. Code that has seen a fresh input could leak it through a number, a message or a
    line number.
    """
    hidden = replace(view, fresh=True)
    told = {name for i in view.positions for name in _failing_checks(view, i)}
    untold = [(i, sorted(_failing_checks(view, i) - told)) for i in hidden.positions]
    first_failures = {name: i for i, names in reversed(untold) for name in names}
    if not first_failures:
        return []
    named = {finding.where: finding.mistake for finding, *_ in reversed(_explain(hidden))}
    findings = []
    for check in (name for name in view.key.exercise.points if name in first_failures):
        case = view.key.cases[first_failures[check]]
        where = case.stage.operation if case.stage and case.aspect else check
        mistake = named.get(where)
        shows = f" {view.key.catalogue[mistake].says}" if mistake in view.key.catalogue else ""
        raised = view.seen.results[first_failures[check]].raised
        how = "is wrong" if not raised else "is stopped" if raised.stop else "raises an error"
        if raised and raised.stop:
            shows = f" On this one, {errors.why_stopped(view, raised.stop)[0]}."
        findings.append(
            Finding(
                f"`{check}` passes the public cases but {how} on a fresh one",
                mistake,
                where,
                view.source.file,
                case=case.label,
                note=f"Fresh cases are of the same kinds as the public ones, and their numbers stay secret.{shows}",
                advice=view.advice(mistake),
            )
        )
    return findings
