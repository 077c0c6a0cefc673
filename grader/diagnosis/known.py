"""The exercise's own mistakes: a student has made one when their numbers are its numbers."""

from collections.abc import Sequence
from dataclasses import replace

from grader.diagnosis.factors import off_by_factors
from grader.diagnosis.samples import Sample
from grader.diagnosis.symptom import Prediction, Symptom, predicts
from grader.diagnosis.view import View
from grader.kinds.outputs import NUMERIC
from grader.model.key import Key


def known_mistake(view: View, found: Sequence[Sample], only: str | None = None) -> Symptom | None:
    """None if two mistakes with different ids fit equally well."""
    key = view.key
    matches = [i for i in _suspects(key, found) if only in (None, key.mistakes[i].id) and _matches(i, found)]
    if len(matches) > 1:
        likeness = {i: _likeness(view, i) for i in matches}
        matches = [i for i in matches if likeness[i] == max(likeness.values())]
    return _symptom(key, matches[0]) if len({key.mistakes[i].id for i in matches}) == 1 else None


def in_the_author_s_words(view: View, found: Sequence[Sample], symptom: Symptom) -> Symptom:
    """With the advice of the known mistake that has this id and these numbers, if there is one."""
    known = known_mistake(view, found, symptom.mistake) if symptom.mistake else None
    return (
        replace(symptom, advice=known.advice or symptom.advice, note=symptom.note or known.note) if known else symptom
    )


def known_mistake_and_a_factor(key: Key, found: Sequence[Sample]) -> list[Symptom]:
    """Two mistakes in one output."""
    for i in _suspects(key, found):
        if key.mistakes[i].id not in ("wrong-scale", "wrong-sign", "wrong-forward"):
            usable = [sample for sample in found if _result_of(i)(sample) is not None]
            if usable and (factors := off_by_factors(key, usable, _result_of(i))):
                return [_symptom(key, i), *factors]
    return []


def _suspects(key: Key, found: Sequence[Sample]) -> list[int]:
    touched = {label for s in found for label, outputs in s.case.lookalikes.items() if s.name in outputs}
    return [i for i in range(len(key.mistakes)) if f"mistake:{i}" in touched]


def _result_of(mistake: int) -> Prediction:
    return lambda sample: sample.under(f"mistake:{mistake}")


def _matches(mistake: int, found: Sequence[Sample]) -> bool:
    if all(sample.expected.value.form in NUMERIC and sample.expected.rule == "close" for sample in found):
        return predicts(_result_of(mistake), found, everywhere=False)
    for sample in found:  # data, orders and bounds
        theirs = sample.case.lookalikes.get(f"mistake:{mistake}", {}).get(sample.name)
        if sample.wrong != (theirs is not None):
            return False
        if theirs and theirs != sample.output and not sample.equals(sample.lookalike(f"mistake:{mistake}")):
            return False
    return True


def _likeness(view: View, mistake: int) -> int:
    """On how many cases the student and the mistake get the same outputs wrong."""
    cases, verdict = view.key.cases, view.verdict
    return sum(
        set(cases[i].expected if i in verdict.raised else verdict.wrong.get(i, ()))
        == cases[i].lookalikes.get(f"mistake:{mistake}", {}).keys()
        for i in view.positions
    )


def _symptom(key: Key, i: int) -> Symptom:
    mistake = key.mistakes[i]
    return Symptom(mistake.id, "", mistake.says, mistake.advice, known=f"mistake:{i}")
