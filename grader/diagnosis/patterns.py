"""Where an output is wrong and where it is right, for when no mistake can be named."""

from collections.abc import Iterator, Sequence

import numpy as np

from grader.diagnosis.comparison import Comparison

LEAST_CASES = 3  # on each side of a pattern, so that it is no accident


def pattern(found: Sequence[Comparison]) -> str:
    """A sentence on where the output is wrong, true of every case. Empty if there is no such pattern."""
    if any(one.got is None or one.got.shape != one.right.shape or one.expected.rule != "close" for one in found):
        return ""
    with np.errstate(all="ignore"):
        return next(_along_axes(found), "") or next(_by_settings(found), "")


def _along_axes(found: Sequence[Comparison]) -> Iterator[str]:
    for axis, name in enumerate(found[0].expected.axes or ()):
        if not name or any(one.expected.axes[axis : axis + 1] != (name,) for one in found):
            continue
        long = [one for one in found if one.wrong and one.right.shape[axis] > 2]
        if len(long) < LEAST_CASES:
            continue
        if all(one.equals(np.flip(one.right, axis)) for one in found):
            yield f"Your numbers are the right ones, in reverse order along {name}."
        wrong = [_wrong_along(one, axis) for one in found if one.wrong]
        for end, at, rest in (("first", 0, slice(1, None)), ("last", -1, slice(-1))):
            if not any(each[rest].any() for each in wrong):
                yield f"Only the {end} position along {name} is wrong, in every case."
            if not any(each[at] for each in wrong):
                yield f"The {end} position along {name} is right, in every case."


def _wrong_along(one: Comparison, axis: int) -> np.ndarray[tuple[int, ...], np.dtype[np.bool_]]:
    assert one.got is not None
    wrong = np.moveaxis(~(np.abs(one.got - one.right) <= one.tolerance), axis, 0)
    return np.asarray(wrong.reshape(len(wrong), -1).any(axis=1))


def _by_settings(found: Sequence[Comparison]) -> Iterator[str]:
    """Patterns in the settings, such as: right when `stride` is 1, and wrong otherwise."""
    for name in (name for name, x in found[0].inputs.items() if isinstance(x, int | str)):
        right, wrong = ([repr(one.inputs.get(name)) for one in found if one.wrong == side] for side in (False, True))
        if min(len(right), len(wrong)) < LEAST_CASES:
            continue
        if len(set(right)) == 1 and right[0] not in wrong:
            yield f"It is right whenever `{name}` is {right[0]}, and wrong otherwise."
        elif len(set(wrong)) == 1 and set(right) != set(wrong):
            yield f"It goes wrong only when `{name}` is {wrong[0]}."
        elif plain := [each for each in ("0", "1") if right.count(each) >= LEAST_CASES and each not in wrong]:
            yield f"It is right whenever `{name}` is {plain[0]}."
