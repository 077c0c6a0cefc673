"""Findings for an engine: the primitive and the operand at fault, or else the sweep."""

from dataclasses import replace

from grader.diagnosis import errors, lines, sweep
from grader.diagnosis.evidence import describe_case, evidence
from grader.diagnosis.graph import graph, table
from grader.diagnosis.rules import UNEXPLAINED, Fault, Rule, spoken
from grader.diagnosis.view import View
from grader.kinds.program import SYMBOLS, operation_of
from grader.model.observation import Place
from grader.model.report import Finding
from grader.model.text import listed

_CAUSE_FIRST = ("forward", "error", "local", "link", "upstream", "reuse", "shared")


def explain(view: View) -> list[Finding]:
    forms: dict[str, list[int]] = {}
    for i in view.positions:
        forms.setdefault(view.key.cases[i].stage.partition("/")[0], []).append(i)
    faults = sweep.on_shared_results(view, forms.pop("backward", []) + forms.pop("further", []))
    for form, positions in forms.items():
        if any(map(view.verdict.failed, positions)):
            faults += Rule(view, form, positions).faults()

    if common := sweep.behind_every_rule(view, faults):
        faults = [common, *(fault for fault in faults if _is_independent(fault, common))]
    built_on = {form: _operations_called(view, form, positions) & forms.keys() for form, positions in forms.items()}
    faults = _merge_shared_lines(view, _blame_primitives(faults, built_on))
    return [_finding(view, fault) for fault in sorted(faults, key=lambda fault: _CAUSE_FIRST.index(fault.aspect))]


def _is_independent(fault: Fault, common: Fault) -> bool:
    if fault.aspect in ("forward", "error"):
        return True
    return common.aspect == "link" and fault.aspect != "link" and fault.symptom.cause not in ("zero", UNEXPLAINED)


def _operations_called(view: View, form: str, positions: list[int]) -> set[str]:
    """The other operations that this one's forward pass goes through."""
    called = {operation_of(name) for i in positions for name in view.seen.results[i].called}
    called |= {name[1:] for name in called if name[1:] in SYMBOLS}  # __rmul__
    return called | {form.partition(":")[0]} if ":" in form else called - {form}


def _blame_primitives(faults: list[Fault], built_on: dict[str, set[str]]) -> list[Fault]:
    """A broken power breaks division. Tell the student about the power."""
    kept: list[Fault] = []
    for fault in sorted(faults, key=lambda fault: (":" in fault.form, len(built_on.get(fault.form, ())))):
        beneath = built_on.get(fault.form, set())
        if fault.form == "backward" and any(old.form == "backward" for old in kept):
            continue
        causes = [old for old in kept if old.form != fault.form and _could_cause(old, fault, beneath)]
        if causes:
            causes[0].also.append(fault.form)
        else:
            kept.append(fault)
    return kept


def _could_cause(old: Fault, new: Fault, beneath: set[str]) -> bool:
    if old.form == "backward":  # an operation that is made of others may share a result inside itself
        return new.symptom.cause == UNEXPLAINED and len(beneath) > 1
    if old.operation not in beneath:
        return False
    if "error" in (old.aspect, new.aspect) or new.aspect == "forward":
        return old.aspect == new.aspect
    if old.aspect == "reuse":
        return new.aspect == "reuse" or new.symptom.cause == UNEXPLAINED
    return new.aspect != "reuse" or old.aspect != "forward"


def _merge_shared_lines(view: View, faults: list[Fault]) -> list[Fault]:
    """Operations that go wrong in the same way at the same line have one fault, in code that they share."""
    groups: dict[object, Fault] = {}
    for fault in faults:
        raised = view.seen.results[fault.position].raised
        what = (raised.type, raised.place or raised.message) if raised else fault.symptom.mistake
        place = _place(view, fault, shared=True)
        first = groups.setdefault((what, place) if place or raised else id(fault), fault)
        if first is not fault:
            first.also.append(fault.form)
    merged = list(groups.values())
    for i, fault in enumerate(merged):
        if {"add", "mul"} <= {fault.form, *fault.also} and fault.aspect not in ("forward", "local"):
            headline = fault.symptom.headline.replace(spoken(fault.form), "every operation")
            merged[i] = replace(fault, form="backward", also=[], symptom=replace(fault.symptom, headline=headline))
    return merged


def _place(view: View, fault: Fault, shared: bool = False) -> Place | None:
    outline, method = view.outline, lines.method_of(fault.form)
    if raised := view.seen.results[fault.position].raised:
        return raised.place
    overwrites = fault.symptom.mistake == "overwritten-gradient"
    if fault.form == "backward":
        return (lines.shared_write(outline) if overwrites else None) or lines.definition(outline, "backward")
    rule = lines.rule_line(outline, method, fault.operation, fault.operand, overwrites)
    if rule and fault.aspect not in ("forward", "link"):
        return rule
    if shared:
        return lines.shared_write(outline) if overwrites else None
    returned = None if fault.aspect == "forward" else lines.rule_elsewhere(outline, method, fault.operation)
    return returned or lines.definition(outline, method, fault.operation)


def _finding(view: View, fault: Fault) -> Finding:
    also = [spoken(form) for form in dict.fromkeys(fault.also)]
    shown = listed([*also[:3], "more"] if len(also) > 4 else also) if also else ""
    inherited = f"The same fault shows in {shown}." if also else ""
    if fault.sample is None:
        case = describe_case(view.key.cases[fault.position])
        near = lines.definition(view.outline, lines.method_of(fault.form))
        return errors.raised_on(view, fault.position, fault.operation, case, inherited, near)

    facts = evidence(view, fault.sample)
    if "grid" not in facts and not any(e.value.shape for e in fault.sample.case.expected.values()):
        facts |= {"rows": table(view, fault.position), "graph": graph(view, fault.position, fault.operation)}
    symptom = fault.symptom
    finding = Finding(
        symptom.headline,
        symptom.mistake,
        fault.operation,
        note=f"{symptom.note} {inherited}".strip(),
        advice=symptom.advice or view.advice(symptom.mistake),
        **facts,
    )
    return view.at(finding, _place(view, fault))
