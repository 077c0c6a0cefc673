"""Findings for an optimiser: the first step that goes wrong, and how it moves."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from grader.diagnosis.evidence import describe_output, evidence
from grader.diagnosis.factors import off_by_factors
from grader.diagnosis.functions import crashes
from grader.diagnosis.known_mistakes import known_mistake
from grader.diagnosis.lead import Lead
from grader.diagnosis.samples import Sample, first_wrong, hypotheses, samples
from grader.diagnosis.symptom import Symptom
from grader.diagnosis.view import View
from grader.model.report import Finding
from grader.model.text import listed
from grader.values.arrays import as_array, as_output

_CARRIED = "Print the state after each step. Does each step keep its state for the next one?"
_ON_PAPER = "Take one number through one step on paper, and print each of your values beside it."


def explain(view: View) -> list[Lead]:
    cases = view.key.cases
    wrong = {name: cases[i].expected[name] for i in view.positions for name in view.verdict.wrong.get(i, ())}
    earliest = min((each.after_step for each in wrong.values()), default=0)
    names = [name for name, each in wrong.items() if each.after_step == earliest]
    # What goes wrong later follows from this, and so do the other parameters that the same rule moves.
    others = [f"`{wrong[name].moves}`" for name in names[1:]]
    findings = [_finding(view, samples(view, view.positions, name), others) for name in names[:1]]
    return [*findings, *crashes(view, [])]


def _finding(view: View, found: list[Sample], others: list[str]) -> Lead:
    sample = first_wrong(found)
    step, moved = sample.expected.after_step, sample.expected.moves
    with np.errstate(all="ignore"):
        symptom, known = _symptom(view, found), known_mistake(hypotheses(view), found)
    notes = [known.note if known else "", symptom.note]
    if step > 1:
        right = "Step 1 is" if step == 2 else f"Steps 1 to {step - 1} are"
        notes.append(f"{right} right, so look at the state that is kept between steps.")
    if others:
        notes.append(f"This step also gets {listed(others[:6])} wrong.")
    mistake = known.mistake if known else symptom.mistake
    advice = (known and (known.advice or view.advice(mistake))) or (_CARRIED if step > 1 else _ON_PAPER)
    headline = f"step {step} {symptom.headline.format(moved=f'`{moved}`')}"
    note = " ".join(filter(None, notes))
    finding = Finding(headline, mistake, sample.expected.check, note=note, advice=advice, **evidence(view, sample))
    return Lead(view.at(finding, None), sample.position, sample.name)


def _symptom(view: View, found: list[Sample]) -> Symptom:
    sample = first_wrong(found)
    if (said := describe_output(sample.output)) == "None":
        return Symptom("not-implemented", "gives None for {moved}")
    if sample.got is None or sample.got.shape != sample.right.shape:
        return Symptom(None if sample.got is None else "wrong-shape", "gives {moved} the wrong form", f"It is {said}.")
    if not np.isfinite(sample.got).all():
        return Symptom("not-finite", "puts NaN or infinity in {moved}")
    moves = [move for each in found if (move := _move(each))]
    if len(moves) == len(found) and all(each.equals(np.zeros_like(each.right)) for each in moves):
        return Symptom(
            None, "does not move {moved}", "The new value must be returned, or stored where the old one was."
        )
    for factor in off_by_factors((), moves)[:1] if len(moves) == len(found) else ():
        if factor.mistake == "wrong-sign":
            return Symptom(factor.mistake, "moves {moved} the wrong way")
        return Symptom(factor.mistake, "moves {moved} the wrong distance", f"The move {factor.headline}.")
    return Symptom(None, "moves {moved} to the wrong place")


def _move(sample: Sample) -> Sample | None:
    """The same comparison for the step's update (new value minus old). The earlier steps are known to be right."""
    expected = sample.expected
    earlier = (
        e for e in sample.beside.values() if (e.moves, e.after_step + 1) == (expected.moves, expected.after_step)
    )
    before = next((as_array(each.value) for each in earlier), sample.inputs.get(expected.moves))
    if before is None or sample.got is None or not sample.got.shape == sample.right.shape == np.shape(before):
        return None
    expected = structs.replace(expected, value=as_output(sample.right - before))
    return replace(sample, output=as_output(sample.got - before), expected=expected, alternatives={})
