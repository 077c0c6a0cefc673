"""Right but for a factor: on the whole output, or on one of two terms such as the data's and the regulariser's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from grader.diagnosis.samples import Sample
from grader.diagnosis.symptom import Prediction, Symptom, predicts
from grader.gradcheck.surface import Array

VARIES = "a factor that varies"


@dataclass(frozen=True)
class Factor:
    words: str  # of its size alone: "2 times too large"; empty for 1
    sign: int
    size: Callable[[Sample], float]

    def on(self, sample: Sample) -> float:
        return self.sign * self.size(sample)


def off_by_factors(found: Sequence[Sample], base: Prediction = lambda sample: sample.right) -> list[Symptom]:
    parts = {
        s.position: b for s in found if s.got is not None and (b := base(s)) is not None and b.shape == s.got.shape
    }
    if len(parts) < len(found) or any(parts[s.position].shape != s.right.shape for s in found):
        return []
    # The factor is guessed on one large case, and then has to hold on all of them.
    usable = [s for s in found if s.wrong and np.isfinite(s.got).all() and np.abs(parts[s.position]).max() > 1e-9]  # type: ignore[arg-type]
    usable = [s for s in usable if np.isfinite(parts[s.position]).all()]
    if not usable:
        return []
    clearest = max(usable, key=lambda s: (len(set(s.case.sizes.values())), s.right.size))

    for (guess,) in _fits(clearest, [parts[clearest.position]]):
        for factor in _factors(guess, clearest):
            if factor.sign and predicts(lambda s, f=factor: f.on(s) * parts[s.position], found):  # type: ignore[misc]
                return _symptoms(factor)
    for name in (label.partition(":")[2] for label in clearest.case.lookalikes if label.startswith("without:")):
        if symptoms := _on_terms(found, clearest, parts, name):
            return symptoms
    ratios = [next(_fits(s, [parts[s.position]]), [0.0])[0] for s in usable if s.right.size > 3]
    if len(ratios) > 2 and min(ratios) > 0:
        return [Symptom("wrong-scale", "is right but for a factor, which changes from case to case", cause=VARIES)]
    return []


def _on_terms(found: Sequence[Sample], clearest: Sample, parts: dict[int, Array], name: str) -> list[Symptom]:
    terms = {s.position: s.right - b for s in found if (b := s.lookalike(f"without:{name}")) is not None}
    if len(terms) < len(found) or clearest.right.size < 3 or not all(np.isfinite(t).all() for t in terms.values()):
        return []
    term = terms[clearest.position]
    for on_rest, on_term in _fits(clearest, [parts[clearest.position] - term, term]):
        for rest in _factors(on_rest, clearest):
            for own in _factors(on_term, clearest):

                def guess(s: Sample, rest: Factor = rest, own: Factor = own) -> Array:
                    return np.asarray(
                        rest.on(s) * (parts[s.position] - terms[s.position]) + own.on(s) * terms[s.position]
                    )

                if predicts(guess, found):
                    return _symptoms(rest, name) + _symptoms(own, name, inside=True)
    return []


def _fits(sample: Sample, columns: list[Array]) -> Iterator[list[float]]:
    """The weights that make these columns add up to the student's numbers, if there are any."""
    assert sample.got is not None
    matrix = np.stack([column.ravel() for column in columns], axis=1)
    weights = np.linalg.lstsq(matrix, sample.got.ravel(), rcond=None)[0]
    if sample.equals((matrix @ weights).reshape(sample.got.shape)):
        yield [float(weight) for weight in weights]


def _factors(value: float, sample: Sample) -> Iterator[Factor]:
    """What a factor with this value on this case could be, the plainest first."""
    sign, size = (1 if value > 0 else -1), abs(value)
    if size < 1e-5:
        yield Factor("", 0, lambda s: 0.0)
        return
    if abs(size - 1) < 1e-4:
        yield Factor("", sign, lambda s: 1.0)
    else:
        words = f"{size:.4g} times too large" if size > 1 else f"{1 / size:.4g} times too small"
        yield Factor(words, sign, lambda s: size)
    for name, quantity in _quantities(sample):
        for words, power in (
            (f"too large by a factor of {name}", 1),
            (f"too small by a factor of {name}", -1),
        ):
            factor = Factor(words, sign, lambda s, q=quantity, p=power: (q(s) or 1.0) ** p)  # type: ignore[misc]
            if abs(factor.size(sample) / size - 1) < 1e-4:
                yield factor


def _quantities(sample: Sample) -> Iterator[tuple[str, Callable[[Sample], float]]]:
    def size_of(axis: str) -> Callable[[Sample], float]:
        return lambda s: float(s.case.sizes.get(axis, 1))

    def input_of(name: str) -> Callable[[Sample], float]:
        return lambda s: abs(x) if isinstance(x := s.inputs.get(name), float) else float(np.size(x))  # type: ignore[arg-type]

    for axis in sample.case.sizes:
        yield ("the batch size N" if axis == "N" else f"the size {axis}"), size_of(axis)
    for name, x in sample.inputs.items() if not sample.case.program else ():
        if isinstance(x, float | np.ndarray):
            yield (
                (f"`{name}`" if isinstance(x, float) else f"the number of elements of `{name}`"),
                input_of(name),
            )


def _symptoms(factor: Factor, term: str = "", inside: bool = False) -> list[Symptom]:
    """The factor is on the term with the input `term` if `inside`, and otherwise on all but that term."""
    part = f"the term with `{term}`"
    if factor.sign == 0:
        headline = f"lacks {part}" if inside else f"holds nothing but {part}"
        return [Symptom("missing-term", headline, "What is there is right.", cause=f"{term}{inside}")]
    scope = "" if not term else f" in {part}" if inside else f", apart from {part}"
    cause = term * inside  # a factor on the data's part of a weight's gradient is that on the whole of its bias's
    found = []
    if factor.sign < 0:
        note = "" if factor.words else "The sign accounts for the whole difference, in every case."
        found.append(Symptom("wrong-sign", f"has the wrong sign{scope}", note, cause=cause))
    if factor.words:
        note = "That factor accounts for the difference in every case."
        found.append(Symptom("wrong-scale", f"is {factor.words}{scope}", note, cause=factor.words + cause))
    return found
