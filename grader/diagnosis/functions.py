"""Findings for the kinds that call a function: one for each bug, however many outputs it makes wrong."""

from dataclasses import dataclass, field, replace
from typing import Literal

from grader.diagnosis import errors
from grader.diagnosis.evidence import (
    describe_case,
    describe_flaw,
    describe_output,
    evidence,
    flaw_in_order,
    right_for_own_forward,
)
from grader.diagnosis.explain import explain as explain_output
from grader.diagnosis.lead import Lead
from grader.diagnosis.patterns import pattern
from grader.diagnosis.samples import Sample, first_wrong, hypotheses, samples
from grader.diagnosis.symptom import Cause, Symptom
from grader.diagnosis.view import View
from grader.kinds.measuring import SLOPE_DROPPED, SLOPE_KEPT
from grader.model.observation import Raised
from grader.model.report import Finding, PathOutput
from grader.values.outputs import Flaw

_HEADLINES = {
    "wrong-forward": "is wrong in the forward pass",
    "overwritten-gradient": "keeps only one of its contributions",
    "upstream-ignored": "does not use the incoming gradient",
    "swapped-operands": "gets the gradient of another input",
    "missing-gradient": "does not get its gradient",
    "wrong-sign": "has a wrong sign in it",
    "wrong-scale": "has a wrong factor in it",
    "misplaced-transpose": "has its axes, or those of a factor, in the wrong order",
    "wrong-axis": "is reduced along the wrong axis",
    "activation-skipped": "leaves out the activation's derivative",
    "wrong-shape": "has the wrong shape",
    "wrong-index": "takes some of its numbers from the wrong places",
    "wrong-variable": "is computed from the wrong variable",
    "missing-term": "lacks one of its terms",
    "wrong-local-derivative": "uses the wrong derivative",
}
_FLAWS = {"reversed": "wrong-order", "repeated": "wrong-order", "missing": "missing-node"}


@dataclass
class Bug:
    sample: Sample
    symptom: Symptom
    alike: list[str] = field(default_factory=list)  # outputs with the same symptom
    following: list[str] = field(default_factory=list)  # wrong outputs further from the loss
    crash: int | None = None  # a case on which the same bug raises

    @property
    def where(self) -> str:
        return self.sample.expected.check


def explain(view: View) -> list[Lead]:
    bugs: list[Bug] = []
    for found in _wrong_outputs(view):
        sample = first_wrong(found)
        for symptom in _symptoms(view, found):
            _add_bug(view, bugs, Bug(sample, symptom))
    raised = crashes(view, bugs)
    return [*(_finding(view, bug, is_root=bug is bugs[0]) for bug in bugs), *raised]


def _wrong_outputs(view: View) -> list[list[Sample]]:
    """All the cases of each wrong output: values before gradients, and those nearest the loss first."""
    cases, positions = view.key.cases, view.positions
    wrong = {
        (cases[i].expected[n].check, n): cases[i].expected[n] for i in positions for n in view.verdict.wrong.get(i, ())
    }
    order = [*(name for layer in view.key.exercise.path for name in layer), *view.key.exercise.points]
    return [
        [sample for sample in samples(view, positions, name) if sample.expected.check == check]
        for check, name in sorted(
            wrong, key=lambda pair: (wrong[pair].wrt is not None, order.index(pair[0]) if pair[0] in order else -1)
        )
    ]


def _symptoms(view: View, found: list[Sample]) -> list[Symptom]:
    sample = first_wrong(found)
    is_gradient, said = sample.expected.wrt is not None, describe_output(sample.output)
    if said == "None" and all(describe_output(each.output) == "None" for each in found):
        outputs = view.seen.results[sample.position].outputs
        gradients = [outputs.get(name) for name, each in sample.case.expected.items() if each.wrt]
        if not is_gradient or all(describe_output(output) == "None" for output in gradients):
            advice = "Follow every path through the function to its `return`, and look at what is returned there."
            return [Symptom("not-implemented", "is None", "Nothing is computed for it, or it is not returned.", advice)]
        return [Symptom("missing-gradient", "is None or absent")]

    symptoms = explain_output(found, hypotheses(view))
    if view.key.exercise.kind != "output" and not sample.case.measured and not is_gradient:
        closer = symptoms[0] if symptoms else Symptom(None, "")
        note = f"It {closer.headline}." if closer.headline and not closer.advice else closer.note or pattern(found)
        if right_for_own_forward(view, sample):
            note += " Your gradients are right for your own forward pass, so fix the forward pass first."
            return [Symptom("wrong-forward", "", note.strip(), closer.advice, Cause.OWN_FORWARD, closer.known)]
        return [Symptom("wrong-forward", "", note, closer.advice, closer.cause, closer.known)]
    flaw = flaw_in_order(sample)
    if not symptoms and _uses_another_mask(view, sample):
        return [Symptom("mask-not-kept", "")]
    if symptoms:
        return [replace(each, headline=describe_flaw(flaw)) if flaw else each for each in symptoms]
    return [Symptom(_FLAWS.get(flaw.kind) if flaw else None, _plain_facts(sample, said, flaw), pattern(found))]


def _uses_another_mask(view: View, sample: Sample) -> bool:
    """Whether a dropout's backward pass uses a different mask from its forward pass."""
    return sample.name == SLOPE_KEPT and sample.got is None and SLOPE_DROPPED in view.verdict.wrong[sample.position]


def _plain_facts(sample: Sample, said: str, flaw: Flaw | None) -> str:
    if flaw:
        return describe_flaw(flaw)
    if sample.expected.rule == "below":
        return "is not below its bound"
    if sample.got is None and sample.expected.rule == "close":
        return f"is {said[:40]}" + ("" if sample.case.measured else ", where numbers were expected")
    if sample.got is not None and sample.got.shape != sample.right.shape:
        return "has the wrong shape"
    return "does not match the measured slope" if sample.expected.wrt else "is not what was expected"


def _add_bug(view: View, bugs: list[Bug], new: Bug) -> None:
    """Adds a bug, unless an earlier one accounts for it."""
    layers = {name: depth for depth, layer in enumerate(view.key.exercise.path) for name in layer}
    symptom, name = new.symptom, new.sample.name
    for old in (old for old in bugs if old.sample is not new.sample):
        same_known = symptom.known and symptom.known == old.symptom.known
        if old.sample.name not in new.sample.case.expected or old.sample.name == name:  # another call
            if same_known:
                old.alike.append(new.where)
                return
            continue
        same_symptom = symptom.mistake and (symptom.mistake, symptom.cause) == (
            old.symptom.mistake,
            old.symptom.cause,
        )
        if same_known or (same_symptom and (layers or symptom.mistake in ("not-implemented", "swapped-operands"))):
            old.alike.append(name)
            return
        is_downstream = old.symptom.mistake == "wrong-forward" or layers.get(old.where, 99) <= layers.get(new.where, -1)
        if old.symptom.cause == Cause.OWN_FORWARD or (symptom.mistake in (None, "wrong-forward") and is_downstream):
            old.following.append(name)
            return
    if symptom.mistake == "wrong-forward" and new.sample.expected.wrt:  # the gradient of a forward that is not theirs
        new.symptom = Symptom("wrong-local-derivative", "belongs to a slightly different forward pass")
    bugs.append(new)


def crashes(view: View, bugs: list[Bug]) -> list[Lead]:
    """A finding for each distinct error, up to three, unless one of the `bugs` already explains it."""
    first: dict[object, tuple[int, Raised]] = {}
    for i in view.positions:
        if (raised := view.seen.results[i].raised) and view.key.cases[i].checks:
            first.setdefault(raised.identity if raised.stop else (raised.type, raised.place), (i, raised))
    findings = []
    for i, raised in first.values():
        case, checks = view.key.cases[i], view.key.cases[i].checks
        if bug := _bug_behind(view, [f for f in bugs if f.where in checks], i, raised):
            bug.crash = i if bug.crash is None else bug.crash
            continue
        ran = any(j not in view.verdict.raised and view.key.cases[j].checks == checks for j in view.positions)
        note = "The same code runs on other cases, so look at what is special about this one." if ran else ""
        if (paid := view.verdict.paid_for_crash) in checks:
            note += f" A crash costs the points of the smallest check, here `{paid}`."
        where = next(iter(checks)) if len(checks) == 1 else None
        if raised.type == "NotImplementedError":
            where = next((each.check for each in case.expected.values() if each.wrt), where)
        findings.append(errors.raised_on(view, i, where, describe_case(case), note.strip()))
    return findings[:3]


def _bug_behind(view: View, bugs: list[Bug], position: int, raised: Raised) -> Bug | None:
    """The bug that also explains this error: a shape bug gives wrong numbers on equal sizes, and raises on others."""
    case = view.key.cases[position]
    if raised.type != "ValueError" or len(set(case.sizes.values())) < 2:
        return None
    shapes = (None, "misplaced-transpose", "wrong-axis")
    if not (bug := next((f for f in bugs if f.symptom.mistake in shapes or _raises_too(f, view, position)), None)):
        return None
    if bug.symptom.mistake is None and any(word in raised.message for word in ("matmul", "not aligned")):
        note = "The product runs only when the sizes happen to be equal."
        bug.symptom = Symptom("misplaced-transpose", "", note)
    return bug


def _raises_too(bug: Bug, view: View, position: int) -> bool:
    stored = view.key.cases[position].under(bug.symptom.known) if bug.symptom.known else {}
    return any(output.form == "other" for output in stored.values())


def _finding(view: View, bug: Bug, is_root: bool) -> Lead:
    sample, symptom = bug.sample, bug.symptom
    notes = [symptom.note]
    if bug.crash is not None:
        notes.append(f"With {view.key.cases[bug.crash].label}, the code raises ValueError.")
    finding = Finding(
        _headline(view, bug),
        symptom.mistake,
        bug.where,
        note=" ".join(filter(None, notes)),
        advice=symptom.advice or view.advice(symptom.mistake),
        path=_path(view, bug) if is_root else (),
        **evidence(view, sample),
    )
    is_settled = symptom.known or symptom.mistake == "wrong-forward"
    plain = "" if is_settled else _headline(view, replace(bug, symptom=Symptom(None, "is wrong")))
    return Lead(view.at(finding, None), sample.position, sample.name, (*bug.alike, *bug.following), plain)


def _headline(view: View, bug: Bug) -> str:
    name, symptom = bug.sample.name, bug.symptom
    if not (predicate := symptom.headline or _HEADLINES.get(symptom.mistake or "")):
        says = view.key.catalogue[symptom.mistake or ""].says  # an id of the course's own
        return f"`{bug.where}`: {says[:1].lower()}{says[1:].removesuffix('.')}"
    subject = f"the gradient of `{name}`" if bug.sample.expected.wrt == name else f"`{name}`"
    return f"{subject} {predicate}" if bug.where == name else f"`{bug.where}`: {subject} {predicate}"


def _path(view: View, bug: Bug) -> tuple[PathOutput, ...]:
    def state(name: str) -> Literal["right", "first-wrong", "wrong"]:
        if name == bug.where:
            return "first-wrong"
        return "wrong" if view.verdict.statuses[name] == "failed" else "right"

    return tuple(
        PathOutput(name, depth, state(name)) for depth, layer in enumerate(view.key.exercise.path) for name in layer
    )
