"""Symptoms that need no authoring: they are read off the numbers of any exercise."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from grader.diagnosis.factors import VARIES, off_by_factors
from grader.diagnosis.known import known_mistake, known_mistake_and_a_factor
from grader.diagnosis.samples import Sample
from grader.diagnosis.symptom import Symptom, predicts
from grader.diagnosis.view import View
from grader.kinds.arrays import Array, as_array
from grader.model.key import Key

Samples = Sequence[Sample]


def explain_output(view: View, found: Samples) -> list[Symptom]:
    """What is certain about one output, given all its cases. Empty if nothing is."""
    with np.errstate(all="ignore"):
        general = (
            _general(view.key, found) if all(s.got is not None and s.expected.rule == "close" for s in found) else []
        )
        known = known_mistake(view, found)
        if known and [symptom.mistake for symptom in general] == [known.mistake]:
            # The numbers supply the headline, and the author the words that follow it.
            headline = general[0].headline if general[0].cause != VARIES else ""
            return [replace(known, headline=headline, note=known.note or general[0].note, cause=general[0].cause)]
        if known:
            return [known]
        return general or (known_mistake_and_a_factor(view.key, found) if found[0].expected.wrt else [])


def _general(key: Key, found: Samples) -> list[Symptom]:
    if not found[0].expected.wrt:
        return _first(found, _not_finite) or off_by_factors(key, found) or _first(found, _rearranged)
    return (
        _first(found, _not_finite, _zero, _upstream_ignored)
        or off_by_factors(key, found)
        or _first(found, _swapped, _rearranged, _transposed_factor, _wrong_axis, _overwritten, _skipped, _one_side)
    )


def _first(found: Samples, *tests: Callable[[Samples], Symptom | None]) -> list[Symptom]:
    return next(([symptom] for test in tests if (symptom := test(found))), [])


def _got(sample: Sample) -> Array:
    assert sample.got is not None
    return sample.got


def _not_finite(found: Samples) -> Symptom | None:
    if all(not np.isfinite(_got(sample)).all() for sample in found if sample.wrong):
        note = "NaN and infinity come from an overflow in exp, the log of 0, or a division by 0."
        return Symptom("not-finite", "holds NaN or infinity", note)
    return None


def _zero(found: Samples) -> Symptom | None:
    """Exactly zero. What is zero but for rounding has been computed, and may be a sum that cancels."""
    if all(_got(sample).size and not _got(sample).any() for sample in found):
        return Symptom("missing-gradient", "is always zero", "No gradient arrives there in any case.")
    return None


def _upstream_ignored(found: Samples) -> Symptom | None:
    headline = "does not depend on the incoming gradient"
    if predicts(lambda sample: sample.lookalike("upstream-ones"), found):
        return Symptom("upstream-ignored", headline, "Your numbers would be right if `dout` were all ones.")
    pairs = [(a, b) for a, b in itertools.pairwise(found) if _differ_only_in_dout(a, b)]
    if len(pairs) > 1 and all(np.array_equal(_got(a), _got(b)) for a, b in pairs):
        return Symptom(
            "upstream-ignored", headline, "With another `dout` and the same inputs, your result is the same."
        )
    return None


def _differ_only_in_dout(a: Sample, b: Sample) -> bool:
    same = (np.array_equal(x, b.inputs.get(name, ())) for name, x in a.inputs.items() if name != "dout")
    return "dout" in a.inputs and a.right.shape == b.right.shape and all(same) and bool(a.right.any())


def _swapped(found: Samples) -> Symptom | None:
    for other, expected in found[0].case.expected.items():

        def theirs(sample: Sample, other: str = other) -> Array | None:
            return as_array(sample.case.expected[other].value) if other in sample.case.expected else None

        if expected.wrt and other != found[0].name and predicts(theirs, found):
            note = "That is so in every case, and not only in this one."
            return Symptom("swapped-operands", f"is the one that belongs to `{expected.wrt}`", note)
    return None


def _rearranged(found: Samples) -> Symptom | None:
    ranks = {sample.right.ndim for sample in found}
    if any(_got(sample).size != sample.right.size for sample in found):
        return None

    def poured(order: tuple[int, ...], sample: Sample) -> Array:
        return sample.right.transpose(order or range(sample.right.ndim)).reshape(_got(sample).shape)

    for order in list(itertools.permutations(range(min(ranks))))[1:24] if len(ranks) == 1 else ():
        if predicts(partial(poured, order), found):
            note = "Your rows match the expected columns. With equal sizes, the shapes hide this."
            return Symptom("misplaced-transpose", "has the right numbers in the wrong places", note)
    if predicts(partial(poured, ()), found):
        flipped = all(_got(sample).shape == sample.right.shape[::-1] for sample in found)
        note = "Read in order, your numbers are the expected ones."
        return Symptom(
            "misplaced-transpose" if flipped else "wrong-shape",
            "has the right numbers in the wrong shape",
            note,
        )
    return None


def _wrong_axis(found: Samples) -> Symptom | None:
    """A sum along any axis, all axes or none leaves the same total."""
    misshapen = any(_got(sample).shape != sample.right.shape for sample in found)
    reduces = all(sample.right.ndim == 1 < np.ndim(sample.inputs.get("dout", 0)) for sample in found)

    def totals_agree(sample: Sample) -> Array:
        """If both are sums, if theirs is a mean, and if both are means."""
        got, right = _got(sample), sample.right
        counts = np.array([got.size, np.size(sample.inputs.get("dout", got)), right.size]) / got.size
        return np.asarray(np.abs(got.sum() * counts - right.sum()) <= sample.tolerance.sum() + 1e-4 * np.abs(got).sum())

    if not (misshapen or reduces) or not all(_got(sample).size for sample in found):
        return None
    if np.all([totals_agree(sample) for sample in found], axis=0).any():
        shown = next(sample for sample in found if sample.wrong)
        got, right = _got(shown), shown.right
        is_unsummed = got.ndim > right.ndim or (got.ndim == right.ndim > 1 and got.size > right.size)
        how = "is not summed over an axis that it should be" if is_unsummed else "is summed along the wrong axis"
        headline = how if got.ndim else "is summed over every axis"
        return Symptom("wrong-axis", headline, "The right contributions are all there, but grouped in the wrong way.")
    return None


def _transposed_factor(found: Samples) -> Symptom | None:
    """Told on the square cases, where it runs. A vector is excluded: there it is a sum along the wrong axis."""
    square = [s for s in found if s.case.stage and s.right.ndim > 1 and len(set(s.case.sizes.values())) == 1]
    labels = dict.fromkeys(label for sample in square for label in sample.case.lookalikes)

    def guess(label: str, flip: bool, sample: Sample) -> Array | None:
        if (array := sample.lookalike(label)) is None or array.shape != sample.right.shape:
            return None
        if label.startswith("without:"):  # one term is transposed, and the other is as it should be
            return np.asarray(array.swapaxes(-1, -2).reshape(array.shape) + sample.right - array)
        return array.swapaxes(-1, -2) if flip else array

    for label, flip in itertools.product(labels, (False, True)):
        if label.startswith(("transposed:", "without:")) and predicts(partial(guess, label, flip), square):
            note = "Your numbers are those of the right product with a factor transposed."
            return Symptom("misplaced-transpose", "multiplies along the wrong axes", note)
    return None


def _overwritten(found: Samples) -> Symptom | None:
    for which in ("last", "first"):
        if predicts(partial(Sample.lookalike, name=f"{which}-share"), found):
            note = f"Where several rows of `dout` contribute to one element, yours holds the {which} alone."
            return Symptom("overwritten-gradient", "keeps only one of its contributions", note)
    return None


def _skipped(found: Samples) -> Symptom | None:
    elementwise = all(np.shape(sample.inputs.get("dout", ())) == sample.right.shape for sample in found)
    if elementwise and predicts(lambda s: np.asarray(s.inputs["dout"]) if "dout" in s.inputs else None, found):
        note = "Your result is the incoming gradient, unchanged."
        return Symptom("activation-skipped", "leaves out the function's own derivative", note)
    return None


def _one_side(found: Samples) -> Symptom | None:
    if any(_got(sample).shape != sample.right.shape for sample in found):
        return None
    wrong = np.concatenate([~(np.abs(_got(s) - s.right) <= s.tolerance).ravel() for s in found])
    for name in found[0].inputs:
        if all(
            np.shape(sample.inputs.get(name, ())) == sample.right.shape and name in sample.inputs for sample in found
        ):
            values = np.concatenate([np.ravel(sample.inputs[name]) for sample in found])
            for side, mask in (("negative", values < 0), ("positive", values > 0)) if values.dtype.kind == "f" else ():
                if wrong.sum() > 1 and mask[wrong].all() and (~mask).sum() > 1:
                    note = f"Wherever `{name}` is not {side}, your numbers are right."
                    return Symptom("wrong-local-derivative", f"is wrong only where `{name}` is {side}", note)
    return None
