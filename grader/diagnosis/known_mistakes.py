"""Recognises the mistakes that an exercise lists, by comparing the student's outputs with each mistake's outputs."""

from collections.abc import Sequence
from dataclasses import replace

from grader.diagnosis.comparison import Comparison, Hypotheses
from grader.diagnosis.factors import off_by_factors
from grader.diagnosis.symptom import Prediction, Symptom, predicts
from grader.model.key import Hypothesis
from grader.values.outputs import NUMERIC


def known_mistake(known: Hypotheses, found: Sequence[Comparison], only: str | None = None) -> Symptom | None:
    """The listed mistake that gives the student's numbers. None if there is none, or if two ids fit equally well."""
    ids = {each: known.mistakes[each.mistake].id for each in _suspects(found)}
    matches = [each for each in ids if only in (None, ids[each]) and _matches(each, found)]
    if len(matches) > 1:
        likeness = {each: known.likeness(each) for each in matches}
        matches = [each for each in matches if likeness[each] == max(likeness.values())]
    return _symptom(known, matches[0]) if len({ids[each] for each in matches}) == 1 else None


def with_authors_advice(known: Hypotheses, found: Sequence[Comparison], symptom: Symptom) -> Symptom:
    """Adds the author's advice to a symptom, if a listed mistake has the same id and the same numbers."""
    same = known_mistake(known, found, symptom.mistake) if symptom.mistake else None
    return replace(symptom, advice=same.advice or symptom.advice, note=symptom.note or same.note) if same else symptom


def known_mistake_and_a_factor(known: Hypotheses, found: Sequence[Comparison]) -> list[Symptom]:
    """Recognises a listed mistake combined with a wrong factor or sign."""
    for suspect in _suspects(found):
        if known.mistakes[suspect.mistake].id not in ("wrong-scale", "wrong-sign", "wrong-forward"):
            usable = [one for one in found if one.under(suspect) is not None]
            if usable and (factors := off_by_factors(known.mistakes, usable, _result_of(suspect))):
                return [_symptom(known, suspect), *factors]
    return []


def _suspects(found: Sequence[Comparison]) -> list[Hypothesis]:
    touched = {each for one in found for each in one.alternatives if each.kind == "mistake"}
    return sorted(touched, key=lambda each: each.mistake)


def _result_of(mistake: Hypothesis) -> Prediction:
    return lambda one: one.under(mistake)


def _matches(mistake: Hypothesis, found: Sequence[Comparison]) -> bool:
    if all(one.expected.value.form in NUMERIC and one.expected.rule == "close" for one in found):
        return predicts(_result_of(mistake), found, everywhere=False)
    for one in found:  # data, orders and bounds
        theirs = one.alternatives.get(mistake)
        if one.wrong != (theirs is not None):
            return False
        if theirs and theirs != one.output and not one.equals(one.stored(mistake)):
            return False
    return True


def _symptom(known: Hypotheses, hypothesis: Hypothesis) -> Symptom:
    mistake = known.mistakes[hypothesis.mistake]
    return Symptom(mistake.id, "", mistake.says, mistake.advice, known=hypothesis)
