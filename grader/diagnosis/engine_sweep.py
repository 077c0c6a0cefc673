"""Bugs in an engine's sweep (the loop in `backward()` that visits the nodes), as opposed to bugs in one operation."""

import math

import numpy as np

from grader.diagnosis.engine_graph import nodes_of
from grader.diagnosis.engine_operations import SWEEP, Bug, form_of
from grader.diagnosis.known_mistakes import with_authors_advice
from grader.diagnosis.samples import Sample, hypotheses, samples
from grader.diagnosis.symptom import Cause, Symptom
from grader.diagnosis.view import View
from grader.values.outputs import floats


def behind_every_rule(view: View, bugs: list[Bug]) -> Bug | None:
    """One bug in the sweep, if every operation fails in the same way."""
    for aspect in ("local", "link"):
        tested = {form_of(view.key.cases[i].stage) for i in view.positions if view.key.cases[i].aspect == aspect}
        alike = [bug for bug in bugs if bug.aspect == aspect]
        spared = tested - {bug.form for bug in alike}
        spared -= {bug.form for bug in bugs if bug.aspect in ("forward", "error", "local")}
        if (
            len(alike) > 1
            and not spared
            and (symptom := (_at_the_start if aspect == "local" else _one_step)(view, alike))
        ):
            first = alike[0]
            found = samples(view, [first.position], first.sample.name) if first.sample else []
            return Bug(
                SWEEP, aspect, first.position, with_authors_advice(hypotheses(view), found, symptom), first.sample
            )
    return None


def _at_the_start(view: View, alike: list[Bug]) -> Symptom | None:
    nodes = nodes_of(view, alike[0].position)
    seed = float(nodes[0][-1, 1]) if nodes else 1.0
    advice = "Work out what dL/dL is, and find the line of your `backward()` that sets it."
    if all(bug.symptom.cause == Cause.ZERO for bug in alike):
        note = (
            "L's own gradient is still 0, so there is nothing to pass on." if seed == 0 else "No rule has any effect."
        )
        return Symptom("missing-gradient", "`backward()` leaves every gradient at 0", note, advice if seed == 0 else "")
    if seed not in (0, 1):
        mistake = "wrong-sign" if seed == -1 else "wrong-scale"
        return Symptom(
            mistake, "`backward()` starts from the wrong gradient", f"L's own gradient is {seed:.4g}.", advice
        )
    if all(math.isclose(bug.symptom.factor or 0, 2, rel_tol=1e-4) for bug in alike):
        return Symptom("wrong-order", "`backward()` runs every rule twice", "Each gradient is twice what it should be.")
    return None


def _one_step(view: View, alike: list[Bug]) -> Symptom | None:
    if any(bug.symptom.cause != Cause.ZERO for bug in alike):
        return None
    headline = "the gradient travels only one step back from L"
    again = view.seen.results[alike[0].position].outputs.get("again")
    reached, kept = floats(again.data) if again and again.form == "float64" and again.shape == (2,) else (0, 0)
    if reached:
        return Symptom("wrong-order", headline, "The deeper rules do run, but each before its gradient has arrived.")
    # The second run starts with preset gradients. If the engine reset them, it shows nothing about deeper rules.
    advice = "Print the list of nodes that your sweep visits, and compare it with the graph."
    return Symptom("missing-gradient" if kept > 8 else None, headline, "Every rule is right on its own.", advice)


def on_shared_results(view: View, positions: list[int]) -> list[Bug]:
    """Bugs that show only on larger graphs. Every operation in these cases is right, so the order is suspect."""
    cases = view.key.cases
    if raised := [i for i in positions if i in view.verdict.raised]:
        return [Bug(SWEEP, "error", raised[0], Symptom(None, ""))]
    found = [sample for i in positions for name in cases[i].expected for sample in samples(view, [i], name)]
    if not (wrong := [sample for sample in found if sample.wrong]):
        return []
    sample = wrong[0]
    if sample.name == "value":
        symptom = Symptom("wrong-forward", "the value of a larger graph is wrong")
    elif sample.case.aspect == "shared":
        symptom = _out_of_order(view, sample, [each for each in found if each.name == sample.name])
    elif sample.case.aspect == "equal":
        advice = "Check how your sweep decides that it has met a node before."
        symptom = Symptom(None, "gradients go wrong when two different results have equal values", "", advice)
    elif sample.case.aspect == "late":
        advice = "Print the nodes in the order that they are visited. Does your code assume that inputs are made first?"
        symptom = Symptom("wrong-order", "gradients go wrong when an input is made after an operation", "", advice)
    else:
        symptom = Symptom(None, "gradients are right on small graphs and wrong on a larger one")
    return [Bug(SWEEP, "shared", sample.position, symptom, sample)]


def _out_of_order(view: View, sample: Sample, found: list[Sample]) -> Symptom:
    too_large = sample.got is not None and np.abs(sample.got).sum() > np.abs(sample.right).sum()
    how = "more than once" if too_large else "before it is complete"
    note = "Each rule is right on its own, and so are graphs in which no result is shared."
    symptom = Symptom("wrong-order", f"a result that is used twice passes its gradient on {how}", note)
    return with_authors_advice(hypotheses(view), found, symptom)
