"""Computes `measured` outputs from what an answer returned, without its code, which could claim any number."""

import numpy as np

from grader.model.call import Call, Step
from grader.model.observation import Output, Result
from grader.sandbox.inside import wire
from grader.values.arrays import Array, as_array, as_output
from grader.values.outputs import NUMERIC
from grader.values.trees import arguments_of

SHARE, SCALE = "share kept", "out / x where kept"
SLOPE_KEPT, SLOPE_DROPPED = "dx / dout where kept", "dx / dout where dropped"


def measuring(call: Call, result: Result, measured: tuple[str, ...]) -> Call:
    """The call that has the driver's `measure` work out `measured`."""
    returned = {name: as_array(o) for name, o in result.outputs.items() if o.form in NUMERIC}
    inputs = wire.packed({"returned": returned, **arguments_of(call)})
    reads = {name: (name,) for name in measured}
    return Call(inputs, steps=(Step("measure", "driver", named=tuple(inputs), gives=measured, reads={**reads}),))


@np.errstate(all="ignore")  # an answer may return infinities
def measure_dropout(call: Call, result: Result, measured: tuple[str, ...]) -> Result:
    """Measures a dropout: the share kept, the scale, and the gradient at kept and dropped elements.

    The mask is read from the zeros in the output. The forward's output is divided by x, and the backward's by the
    upstream.
    """
    arguments, ratios = arguments_of(call), []
    for step in (step for step in call.steps if step.reads):
        given = next(x for name in step.takes if isinstance(x := arguments.get(name), np.ndarray))
        got = result.outputs.get(next(iter(step.reads)))
        if got is None or got.form not in NUMERIC or got.shape != given.shape:
            return Result()
        ratios.append(as_array(got) / given)
    kept, slopes = ratios[0] != 0, ratios[-1]
    found = {
        SHARE: as_output(kept.mean()),
        SCALE: _common(ratios[0][kept]),
        SLOPE_KEPT: _common(slopes[kept]),
        SLOPE_DROPPED: as_output(np.abs(slopes[~kept]).max(initial=0)),
    }
    return Result({name: found[name] for name in measured})


def _common(ratios: Array) -> Output:
    """The value that all the ratios share, or a description if they differ."""
    if ratios.size and np.ptp(ratios) <= 1e-5 * np.abs(ratios).max():
        return as_output(ratios.mean())
    return Output(
        "other", text="different from one element to the next" if ratios.size else "not defined, since nothing is kept"
    )
