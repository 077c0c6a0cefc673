"""An explanation of one wrong output."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from grader.diagnosis.comparison import Comparison
from grader.model.key import Hypothesis
from grader.values.arrays import Array

Prediction = Callable[[Comparison], Array | None]


class Cause(Enum):
    ZERO = auto()  # no gradient arrives
    UNEXPLAINED = auto()  # all that is known is that the rule is wrong
    VARYING_FACTOR = auto()
    OWN_FORWARD = auto()  # the gradients are right for the student's own wrong forward, which explains them all


@dataclass(frozen=True)
class Symptom:
    mistake: str | None
    headline: str  # completes a sentence that starts with the output's name
    note: str = ""
    advice: str = ""
    cause: Cause | str = ""  # two outputs with the same mistake and cause share one bug. Text is only compared
    known: Hypothesis | None = None  # the exercise's own mistake that this is
    factor: float | None = None  # the constant by which the whole output is off


def predicts(prediction: Prediction, found: Sequence[Comparison], everywhere: bool = True) -> bool:
    """Whether a guess reproduces the student's numbers on every case.

    The passed cases count too, which rules out similar mistakes. Unless `everywhere`, the guess may return None on some
    cases.
    """
    explained = []
    for one in found:
        if (candidate := prediction(one)) is None and not everywhere:
            continue
        if not one.equals(candidate):
            return False
        explained.append(one)
    wrong = [one for one in found if one.wrong]
    needs_full_size = not all(one.is_thin for one in wrong)
    # A case where the student is very nearly right is no evidence: any guess that is right there would fit.
    telling = (one for one in explained if one.wrong and not one.is_nearly_right)
    return any(not one.is_thin or not needs_full_size for one in telling)
