"""Names the mistake behind one wrong output.

Most are recognised from the numbers alone, with no help from the author.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from grader.diagnosis.comparison import Comparison, Hypotheses
from grader.diagnosis.factors import off_by_factors
from grader.diagnosis.known_mistakes import known_mistake, known_mistake_and_a_factor
from grader.diagnosis.symptom import Cause, Symptom, predicts
from grader.model.key import Hypothesis
from grader.values.arrays import Array, as_array

Comparisons = Sequence[Comparison]


def explain(found: Comparisons, hypotheses: Hypotheses) -> list[Symptom]:
    """The symptoms that hold on every case of one output. Empty if none does."""
    with np.errstate(all="ignore"):
        general = (
            _general(hypotheses, found) if all(s.got is not None and s.expected.rule == "close" for s in found) else []
        )
        known = known_mistake(hypotheses, found)
        if known and [symptom.mistake for symptom in general] == [known.mistake]:
            # The numbers supply the headline, and the author the words that follow it.
            headline = general[0].headline if general[0].cause != Cause.VARYING_FACTOR else ""
            return [
                replace(
                    known,
                    headline=headline,
                    note=known.note or general[0].note,
                    cause=general[0].cause,
                    factor=general[0].factor,
                )
            ]
        if known:
            return [known]
        return general or (known_mistake_and_a_factor(hypotheses, found) if found[0].expected.wrt else [])


def _general(hypotheses: Hypotheses, found: Comparisons) -> list[Symptom]:
    if not found[0].expected.wrt:
        return _first(found, _not_finite) or off_by_factors(hypotheses.mistakes, found) or _first(found, _rearranged)
    return (
        _first(found, _not_finite, _zero, _upstream_ignored)
        or off_by_factors(hypotheses.mistakes, found)
        or _first(found, _swapped, _rearranged, _transposed_factor, _wrong_axis, _overwritten, _skipped, _one_side)
    )


def _first(found: Comparisons, *tests: Callable[[Comparisons], Symptom | None]) -> list[Symptom]:
    return next(([symptom] for test in tests if (symptom := test(found))), [])


def _got(one: Comparison) -> Array:
    assert one.got is not None
    return one.got


def _not_finite(found: Comparisons) -> Symptom | None:
    if all(not np.isfinite(_got(one)).all() for one in found if one.wrong):
        note = "NaN and infinity come from an overflow in exp, the log of 0, or a division by 0."
        return Symptom("not-finite", "holds NaN or infinity", note)
    return None


def _zero(found: Comparisons) -> Symptom | None:
    """Recognises a gradient that is exactly zero.

    One that is only nearly zero was computed, and may be a sum that cancels.
    """
    if all(_got(one).size and not _got(one).any() for one in found):
        return Symptom("missing-gradient", "is always zero", "No gradient arrives there in any case.")
    return None


def _upstream_ignored(found: Comparisons) -> Symptom | None:
    headline = "does not depend on the incoming gradient"
    name = found[0].upstream_name
    if predicts(lambda one: one.stored(Hypothesis("upstream-ones")), found):
        return Symptom("upstream-ignored", headline, f"Your numbers would be right if `{name}` were all ones.")
    pairs = [(a, b) for a, b in itertools.pairwise(found) if _differ_only_in_upstream(a, b)]
    if len(pairs) > 1 and all(np.array_equal(_got(a), _got(b)) for a, b in pairs):
        return Symptom(
            "upstream-ignored", headline, f"With another `{name}` and the same inputs, your result is the same."
        )
    return None


def _differ_only_in_upstream(a: Comparison, b: Comparison) -> bool:
    same = (_same(x, b.inputs.get(name, ())) for name, x in a.inputs.items() if name != a.upstream_name)
    return a.upstream is not None and a.right.shape == b.right.shape and all(same) and bool(a.right.any())


def _same(a: object, b: object) -> bool:
    return (
        np.array_equal(a, b)
        if isinstance(a, np.ndarray) and isinstance(b, np.ndarray)
        else type(a) is type(b) and a == b
    )


def _swapped(found: Comparisons) -> Symptom | None:
    """Recognises the gradient of another input, returned in this one's place."""
    for other, expected in found[0].beside.items():

        def theirs(one: Comparison, other: str = other) -> Array | None:
            return as_array(one.beside[other].value) if other in one.beside else None

        if expected.wrt and other != found[0].name and predicts(theirs, found):
            note = "This holds in every case, not only in this one."
            return Symptom("swapped-operands", f"is the one that belongs to `{expected.wrt}`", note)
    return None


def _rearranged(found: Comparisons) -> Symptom | None:
    """Recognises the right numbers, transposed or reshaped."""
    ranks = {one.right.ndim for one in found}
    if any(_got(one).size != one.right.size for one in found):
        return None

    def poured(order: tuple[int, ...], one: Comparison) -> Array:
        return one.right.transpose(order or range(one.right.ndim)).reshape(_got(one).shape)

    for order in list(itertools.permutations(range(min(ranks))))[1:24] if len(ranks) == 1 else ():
        moves_numbers = any(not np.array_equal(poured(order, one), poured((), one)) for one in found)
        if moves_numbers and predicts(partial(poured, order), found):
            note = "Your rows match the expected columns. With equal sizes, the shapes hide this."
            return Symptom("misplaced-transpose", "has the right numbers in the wrong places", note)
    if predicts(partial(poured, ()), found):
        flipped = all(_got(one).shape == one.right.shape[::-1] for one in found)
        note = "Read in order, your numbers are the expected ones."
        return Symptom(
            "misplaced-transpose" if flipped else "wrong-shape",
            "has the right numbers in the wrong shape",
            note,
        )
    return None


def _wrong_axis(found: Comparisons) -> Symptom | None:
    """Recognises a sum over the wrong axis: the grand total is the same whichever axes are summed."""
    misshapen = any(_got(one).shape != one.right.shape for one in found)
    reduces = all(one.right.ndim == 1 < np.ndim(one.upstream) for one in found)

    def totals_agree(one: Comparison) -> Array:
        """Whether the totals match: if both are sums, if only the student's is a mean, and if both are means."""
        got, right = _got(one), one.right
        counts = np.array([got.size, np.size(got if one.upstream is None else one.upstream), right.size]) / got.size
        return np.asarray(np.abs(got.sum() * counts - right.sum()) <= one.tolerance.sum() + 1e-4 * np.abs(got).sum())

    if not (misshapen or reduces) or not all(_got(one).size for one in found):
        return None
    if np.all([totals_agree(one) for one in found], axis=0).any():
        shown = next(one for one in found if one.wrong)
        got, right = _got(shown), shown.right
        is_unsummed = got.ndim > right.ndim or (got.ndim == right.ndim > 1 and got.size > right.size)
        how = "is not summed over an axis that it should be" if is_unsummed else "is summed along the wrong axis"
        headline = how if got.ndim else "is summed over every axis"
        return Symptom("wrong-axis", headline, "The right contributions are all there, but grouped in the wrong way.")
    return None


def _transposed_factor(found: Comparisons) -> Symptom | None:
    """Recognises a matrix product with a transposed factor, on the square cases, where it does not raise.

    Vectors are left to `_wrong_axis`.
    """
    square = [s for s in found if not s.is_thin and s.right.ndim > 1 and len(set(s.sizes.values())) == 1]
    hypotheses = dict.fromkeys(each for one in square for each in one.alternatives)

    def guess(hypothesis: Hypothesis, flip: bool, one: Comparison) -> Array | None:
        if (array := one.stored(hypothesis)) is None or array.shape != one.right.shape:
            return None
        if hypothesis.kind == "without":  # one term is transposed, and the other is as it should be
            return np.asarray(array.swapaxes(-1, -2).reshape(array.shape) + one.right - array)
        return array.swapaxes(-1, -2) if flip else array

    for each, flip in itertools.product(hypotheses, (False, True)):
        if each.kind in ("transposed", "without") and predicts(partial(guess, each, flip), square):
            note = "Your numbers are those of the right product with a factor transposed."
            return Symptom("misplaced-transpose", "multiplies along the wrong axes", note)
    return None


def _overwritten(found: Comparisons) -> Symptom | None:
    """Recognises `=` in place of `+=`: only the first or the last contribution is kept."""
    for which, hypothesis in (("last", Hypothesis("last-share")), ("first", Hypothesis("first-share"))):
        if predicts(partial(Comparison.stored, hypothesis=hypothesis), found):
            rows = f"several rows of `{found[0].upstream_name}`"
            note = f"Where {rows} contribute to one element, yours holds the {which} alone."
            return Symptom("overwritten-gradient", "keeps only one of its contributions", note)
    return None


def _skipped(found: Comparisons) -> Symptom | None:
    """Recognises an incoming gradient that is passed on unchanged."""
    elementwise = all(one.upstream is not None and np.shape(one.upstream) == one.right.shape for one in found)
    if elementwise and predicts(lambda s: np.asarray(s.upstream), found):
        note = "Your result is the incoming gradient, unchanged."
        return Symptom("activation-skipped", "leaves out the function's own derivative", note)
    return None


def _one_side(found: Comparisons) -> Symptom | None:
    """Recognises a gradient that is wrong only for negative inputs, or only for positive ones."""
    if any(_got(one).shape != one.right.shape for one in found):
        return None
    wrong = np.concatenate([~(np.abs(_got(s) - s.right) <= s.tolerance).ravel() for s in found])
    for name in found[0].inputs:
        if all(
            isinstance(x := one.inputs.get(name), float | np.ndarray) and np.shape(x) == one.right.shape
            for one in found
        ):
            values = np.concatenate([np.ravel(one.inputs[name]) for one in found])
            for side, mask in (("negative", values < 0), ("positive", values > 0)) if values.dtype.kind == "f" else ():
                if wrong.sum() > 1 and mask[wrong].all() and (~mask).sum() > 1:
                    note = f"Wherever `{name}` is not {side}, your numbers are right."
                    return Symptom("wrong-local-derivative", f"is wrong only where `{name}` is {side}", note)
    return None
