"""`grader.check_gradient`: the grader's verdict, cause and line for anybody's own code, in their own process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from grader.debugger.passes import Passes, precise
from grader.gradcheck.check import check_arrays
from grader.model.report import Finding


@dataclass(frozen=True)
class GradientCheck:
    """The verdict and its reason. If one element is to blame, the other fields name it."""

    verdict: Literal["right", "wrong", "undecided"]
    message: str
    input: int | None = None
    index: tuple[int, ...] | None = None
    yours: float | None = None
    expected: float | None = None
    _passes: Passes | None = field(default=None, repr=False, compare=False)

    @property
    def mistake(self) -> str | None:
        return self._finding.mistake if self._finding else None

    @property
    def line(self) -> int | None:
        return self._finding.line if self._finding else None

    @cached_property
    def _finding(self) -> Finding | None:
        """The cause and the line. Found only on demand, since that runs the functions many times."""
        from grader.debugger.explaining import explained

        return explained(self._passes) if self._passes and self.verdict == "wrong" else None

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        from grader.reports.text import render_cause

        return "\n".join([f"{self.verdict}: {self.message}", *(render_cause(self._finding) if self._finding else ())])

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out the caller's functions, which may not pickle."""
        return vars(self) | {"_passes": None}


def check_gradient(
    forward: Callable[..., Any], backward: Callable[..., Any], *inputs: Any, seed: int = 0
) -> GradientCheck:
    """Check `backward(dout, *inputs)`, which returns one gradient an input, against `forward(*inputs)`.

    Inputs are arrays, tensors or numbers, or dicts and lists of them. The gradient of a label or a setting may be
    None. If `forward` returns (out, cache), `backward(dout, cache)` will do too. The result is true only if its
    verdict is "right". Print it to see the cause and the line.

    >>> check_gradient(np.sin, lambda dout, x: (dout * np.cos(x),), np.arange(3.0)).verdict
    'right'
    """
    with np.errstate(all="ignore"), precise():
        outcomes: list[GradientCheck | Exception] = []
        for passes in Passes.readings(forward, backward, inputs):
            try:
                if result := _checked(passes, seed):
                    return result
                outcomes.append(result)
            except Exception as error:
                outcomes.append(error)
    if results := [each for each in outcomes if isinstance(each, GradientCheck)]:
        return results[0]
    raise next(each for each in outcomes if isinstance(each, Exception))


def _checked(passes: Passes, seed: int) -> GradientCheck:
    found = check_arrays(passes.forward, passes.backward, passes.leaves, np.random.default_rng(seed))
    message, position = found.message, None
    if found.input is not None:
        message, position = message.replace("{}", passes.label(found.input)), int(passes.paths[found.input][0])
    if found.verdict == "right" and (settings := passes.settings()):
        message += f". Taken for settings, and not checked: {', '.join(settings)}"
    return GradientCheck(found.verdict, message, position, found.element, found.yours, found.expected, passes)
