"""Findings for an autograd engine: which operation and operand is wrong, or else what is wrong with `backward()`."""

from grader.diagnosis import engine_sweep, errors
from grader.diagnosis.engine_graph import graph, table
from grader.diagnosis.engine_operations import SWEEP, Bug, Operation, form_of, spoken
from grader.diagnosis.evidence import describe_case, evidence
from grader.diagnosis.lead import Lead
from grader.diagnosis.symptom import Cause
from grader.diagnosis.view import View
from grader.kinds.program import SYMBOLS, operation_of
from grader.model.key import Stage
from grader.model.report import Finding
from grader.model.text import listed

_CAUSE_FIRST = ("forward", "error", "local", "link", "upstream", "reuse", "shared")


def explain(view: View) -> list[Lead]:
    forms: dict[Stage, list[int]] = {}
    for i in view.positions:
        forms.setdefault(form_of(view.key.cases[i].stage), []).append(i)
    bugs = engine_sweep.on_shared_results(view, forms.pop(SWEEP, []) + forms.pop(Stage("further"), []))
    for form, positions in forms.items():
        if any(map(view.verdict.failed, positions)):
            bugs += Operation(view, form, positions).bugs()

    if common := engine_sweep.behind_every_rule(view, bugs):
        bugs = [common, *(bug for bug in bugs if _is_independent(bug, common))]
    built_on = {form: _operations_called(view, form, positions) & forms.keys() for form, positions in forms.items()}
    bugs = _merge_errors(view, _blame_primitives(bugs, built_on))
    return [_finding(view, bug) for bug in sorted(bugs, key=_urgency)]


def _urgency(bug: Bug) -> tuple[bool, int]:
    """A key to sort by. Bugs in `+`, `*` or `backward()` come first, since every other test relies on those."""
    blocks_others = bug.form in (Stage("add"), Stage("mul")) or (bug.form == SWEEP and bug.aspect != "shared")
    return not blocks_others, _CAUSE_FIRST.index(bug.aspect)


def _is_independent(bug: Bug, common: Bug) -> bool:
    """Whether a bug needs its own finding even though `common`, a bug in `backward()`, is reported."""
    if bug.aspect in ("forward", "error"):
        return True
    return common.aspect == "link" and bug.aspect != "link" and bug.symptom.cause not in (Cause.ZERO, Cause.UNEXPLAINED)


def _operations_called(view: View, form: Stage, positions: list[int]) -> set[Stage]:
    """The other operations that this one's forward pass goes through."""
    called = {operation_of(name.rpartition(".")[2]) for i in positions for name in view.seen.results[i].called}
    called |= {name[1:] for name in called if name[1:] in SYMBOLS}  # __rmul__
    return set(map(Stage, called | {form.operation} if form.form else called - {form.operation}))


def _blame_primitives(bugs: list[Bug], built_on: dict[Stage, set[Stage]]) -> list[Bug]:
    """Merges each bug into that of an operation it is built on: if `/` uses a broken `**`, report `**`."""
    kept: list[Bug] = []
    for bug in sorted(bugs, key=lambda bug: (bool(bug.form.form), len(built_on.get(bug.form, ())))):
        beneath = built_on.get(bug.form, set())
        if bug.form == SWEEP and any(old.form == SWEEP for old in kept):
            continue
        causes = [old for old in kept if old.form != bug.form and _could_cause(old, bug, beneath)]
        if causes:
            causes[0].also.append(bug.form)
        else:
            kept.append(bug)
    return kept


def _could_cause(old: Bug, new: Bug, beneath: set[Stage]) -> bool:
    if old.form == SWEEP:  # an operation that is made of others may share a result inside itself
        return new.symptom.cause == Cause.UNEXPLAINED and len(beneath) > 1
    if Stage(old.operation) not in beneath:
        return False
    if "error" in (old.aspect, new.aspect):  # errors are one bug only if they are the same error
        return False
    if new.aspect == "forward":
        return old.aspect == new.aspect
    if old.aspect == "reuse":
        return new.aspect == "reuse" or new.symptom.cause == Cause.UNEXPLAINED
    return new.aspect != "reuse" or old.aspect != "forward"


def _merge_errors(view: View, bugs: list[Bug]) -> list[Bug]:
    """Operations that raise the same error at the same line have one bug, in code that they share."""
    groups: dict[object, Bug] = {}
    for bug in bugs:
        raised = view.seen.results[bug.position].raised
        first = groups.setdefault(raised.identity if raised else id(bug), bug)
        if first is not bug:
            first.also.append(bug.form)
    return list(groups.values())


def _finding(view: View, bug: Bug) -> Lead:
    also = [spoken(form) for form in dict.fromkeys(bug.also)]
    shown = listed([*also[:3], "more"] if len(also) > 4 else also) if also else ""
    inherited = f"The same bug also affects {shown}." if also else ""
    if bug.sample is None:
        case = describe_case(view.key.cases[bug.position])
        return errors.raised_on(view, bug.position, bug.operation, case, inherited)

    facts = evidence(view, bug.sample)
    if "grid" not in facts and not any(e.value.shape for e in bug.sample.case.expected.values()):
        facts |= {"rows": table(view, bug.position), "graph": graph(view, bug.position, bug.operation)}
    symptom = bug.symptom
    finding = Finding(
        symptom.headline,
        symptom.mistake,
        bug.operation,
        note=f"{symptom.note} {inherited}".strip(),
        advice=symptom.advice or view.advice(symptom.mistake),
        **facts,
    )
    is_open = (symptom.cause == Cause.UNEXPLAINED and not symptom.advice) or symptom.cause == Cause.ZERO
    plain = symptom.headline if is_open and not symptom.known else ""
    return Lead(view.at(finding, None), bug.position, bug.sample.name, plain=plain)
