"""Recognises an output that is right except for a factor, on all of it or on one term, such as the regulariser."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from grader.diagnosis.comparison import Comparison
from grader.diagnosis.symptom import Cause, Prediction, Symptom, predicts
from grader.model.key import Hypothesis, Mistake
from grader.values.arrays import Array

ByCase = dict[int, Array]  # by the id of a comparison


@dataclass(frozen=True)
class Factor:
    words: str  # of its size alone: "2 times too large"; empty for 1
    sign: int
    size: Callable[[Comparison], float]
    constant: float | None = None  # its size, if that is the same on every case

    def on(self, one: Comparison) -> float:
        return self.sign * self.size(one)


def off_by_factors(
    mistakes: Sequence[Mistake], found: Sequence[Comparison], base: Prediction = lambda one: one.right
) -> list[Symptom]:
    """The symptoms, if the student's numbers are `base` times a factor. By default `base` is the right output."""
    wholes = {id(one): array for one in found if (array := _fitting(one, base(one))) is not None}
    usable = [s for s in found if s.wrong and id(s) in wholes and np.abs(wholes[id(s)]).max() > 1e-9]
    if len(wholes) < len(found) or not usable:
        return []
    # The factor is guessed on one large case, and then has to hold on all of them.
    clearest = max(usable, key=lambda s: (len(set(s.sizes.values())), s.right.size))
    is_lone = sum(one.right.size for one in usable) == 1  # any one number is some multiple of another
    if (factors := _factors_on([wholes], found, clearest)) and factors[0].sign and not (is_lone and factors[0].words):
        return _symptoms(factors[0])
    for part, terms in _terms(mistakes, found) if clearest.right.size > 2 else ():
        rests = {each: whole - terms[each] for each, whole in wholes.items()}
        if factors := _factors_on([rests, terms], found, clearest):
            return _symptoms(factors[0], part) + _symptoms(factors[1], part, inside=True)
    ratios = [next(_fits(s, [wholes[id(s)]]), [0.0])[0] for s in usable if s.right.size > 3]
    if len(ratios) > 2 and min(ratios) > 0:
        return [Symptom("wrong-scale", "is off by a factor that changes from case to case", cause=Cause.VARYING_FACTOR)]
    return []


def _fitting(one: Comparison, array: Array | None) -> Array | None:
    """The array, if it and the student's are finite and of the right shape."""
    both = (array, one.got)
    return array if all(a is not None and a.shape == one.right.shape and np.isfinite(a).all() for a in both) else None


def _terms(mistakes: Sequence[Mistake], found: Sequence[Comparison]) -> Iterator[tuple[str, ByCase]]:
    """Yields each term of the output, with its description.

    A term is what disappears when a weight such as `reg` is 0, or what a known `missing-term` mistake leaves out.
    """
    named = {h: f"the term with `{h.inputs[0]}`" for one in found for h in one.alternatives if h.kind == "without"}
    lacking_one = (i for i, each in enumerate(mistakes) if each.id == "missing-term")
    named |= {Hypothesis("mistake", mistake=i): "one of its terms" for i in lacking_one}
    for hypothesis, words in named.items():
        lacking = {id(s): _fitting(s, s.under(hypothesis)) for s in found}
        terms = {id(s): s.right - array for s in found if (array := lacking[id(s)]) is not None}
        if len(terms) == len(found) and any(term.any() for term in terms.values()):
            yield words, terms


def _factors_on(parts: list[ByCase], found: Sequence[Comparison], clearest: Comparison) -> tuple[Factor, ...]:
    def weighted(factors: tuple[Factor, ...], one: Comparison) -> Array:
        return np.asarray(sum(f.on(one) * part[id(one)] for f, part in zip(factors, parts, strict=True)))

    for weights in _fits(clearest, [part[id(clearest)] for part in parts]):
        for factors in itertools.product(*(_factors(weight, clearest) for weight in weights)):
            if predicts(partial(weighted, factors), found):
                return factors
    return ()


def _fits(one: Comparison, columns: list[Array]) -> Iterator[list[float]]:
    """The weights that make these columns add up to the student's numbers, if there are any."""
    assert one.got is not None
    matrix = np.stack([column.ravel() for column in columns], axis=1)
    weights = np.linalg.lstsq(matrix, one.got.ravel(), rcond=None)[0]
    if one.equals((matrix @ weights).reshape(one.got.shape)):
        yield [float(weight) for weight in weights]


def _factors(value: float, one: Comparison) -> Iterator[Factor]:
    """The possible meanings of a factor with this value, simplest first: a constant, a size, an input, a ratio."""
    sign, size = (1 if value > 0 else -1), abs(value)
    if size < 1e-5:
        yield Factor("", 0, lambda s: 0.0)
        return
    if abs(size - 1) < 1e-4:
        yield Factor("", sign, lambda s: 1.0)
    else:
        words = f"{size:.4g} times too large" if size > 1 else f"{1 / size:.4g} times too small"
        yield Factor(words, sign, lambda s: size, size)
    for name, quantity in _quantities(one):
        for words, power in (
            (f"too large by a factor of {name}", 1),
            (f"too small by a factor of {name}", -1),
        ):
            factor = Factor(words, sign, lambda s, q=quantity, p=power: (q(s) or 1.0) ** p)  # type: ignore[misc]
            if abs(factor.size(one) / size - 1) < 1e-4:
                yield factor


def _quantities(one: Comparison) -> Iterator[tuple[str, Callable[[Comparison], float]]]:
    def size_of(axis: str) -> Callable[[Comparison], float]:
        return lambda s: float(s.sizes.get(axis, 1))

    def ratio_of(above: str, below: str) -> Callable[[Comparison], float]:
        return lambda s: s.sizes.get(above, 1) / s.sizes.get(below, 1)

    def input_of(name: str) -> Callable[[Comparison], float]:
        return lambda s: abs(x) if isinstance(x := s.inputs.get(name), float) else float(np.size(x))  # type: ignore[arg-type]

    for axis in one.sizes:
        yield (f"the batch size {axis}" if axis == one.batch_axis else f"the size {axis}"), size_of(axis)
    for name, x in one.inputs.items() if one.inputs_are_factors else ():
        if isinstance(x, float | np.ndarray):
            yield (f"`{name}`" if isinstance(x, float) else f"the number of elements of `{name}`"), input_of(name)
    for above, below in itertools.combinations(one.sizes, 2):
        yield f"the ratio of the sizes {above} and {below}", ratio_of(above, below)


def _symptoms(factor: Factor, part: str = "", inside: bool = False) -> list[Symptom]:
    """The factor is on that `part` of the output if `inside`, and otherwise on all but that part."""
    if factor.sign == 0:
        headline = f"lacks {part}" if inside else f"holds nothing but {part}"
        return [Symptom("missing-term", headline, "What is there is right.", cause=f"{part}{inside}")]
    scope = "" if not part else f" in {part}" if inside else f", apart from {part}"
    # One bug scales the data term of dW and the whole of db, so those two must get the same cause.
    cause = part if inside else ""
    found = []
    if factor.sign < 0:
        note = "" if factor.words else "The sign accounts for the whole difference, in every case."
        found.append(Symptom("wrong-sign", f"has the wrong sign{scope}", note, cause=cause))
    if factor.words:
        whole = factor.constant and factor.sign * factor.constant if not part else None
        note = "That factor accounts for the difference in every case."
        found.append(
            Symptom("wrong-scale", f"is {factor.words}{scope}", note, cause=factor.words + cause, factor=whole)
        )
    return found
