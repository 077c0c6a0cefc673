"""An explanation of one wrong output."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grader.diagnosis.samples import Sample
from grader.kinds.arrays import Array

Prediction = Callable[[Sample], Array | None]


@dataclass(frozen=True)
class Symptom:
    mistake: str | None
    headline: str  # completes a sentence that starts with the output's name
    note: str = ""
    advice: str = ""
    cause: str = ""  # two outputs with the same mistake and cause share one fault
    known: str = ""  # the label of the exercise's own mistake that this is, such as "mistake:2"


def predicts(prediction: Prediction, found: Sequence[Sample], everywhere: bool = True) -> bool:
    """Whether a guess gives the student's numbers on every case, the passed ones too. That is what rules out
    its look-alikes. Unless `everywhere`, the guess may be silent on some cases."""
    explained = []
    for sample in found:
        if (candidate := prediction(sample)) is None and not everywhere:
            continue
        if not sample.equals(candidate):
            return False
        explained.append(sample)
    wrong = [sample for sample in found if sample.wrong]
    needs_full_size = any(sample.case.stage for sample in wrong)
    # Numbers that are all but right would fit any guess that is itself right on that case.
    telling = (sample for sample in explained if sample.wrong and not sample.is_nearly_right)
    return any(sample.case.stage or not needs_full_size for sample in telling)
