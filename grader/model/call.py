"""What the sandbox is asked to do on one case. It holds inputs, and never an expected value."""

from typing import Any, Literal

from msgspec import Struct

Path = tuple[str | int, ...]  # into nested dicts, lists and objects: ("params", "W1")
Packed = Any  # a tree of arrays and plain values as JSON can hold it: see sandbox/inside/wire.py


class Step(Struct, frozen=True, omit_defaults=True):
    """Call one function with some of the variables, name what it returns, and send back some outputs.

    The variables start as the inputs. `out, cache = forward(x)` is
    Step("forward", takes=("x",), gives=("out", "cache"), reads={"out": ("out",)}).
    """

    function: str
    # Whose function it is: a name in the student's file, a method of the object that an earlier step made,
    # a function of driver.py, or one of ours in sandbox/inside/steps.py.
    of: Literal["student", "object", "driver", "grader"] = "student"
    takes: tuple[str, ...] = ()  # passed by position
    named: tuple[str, ...] = ()  # passed by name
    gives: tuple[str, ...] = ()
    reads: dict[str, Path] = {}
    lone: bool = False  # the result is one gradient, so `(dx,)` is accepted for `dx`


class Program(Struct, frozen=True, omit_defaults=True):
    """A graph to build from an engine's class. See sandbox/inside/engine.py."""

    engine: str
    operations: list[list[Any]]
    optional: tuple[str, ...] = ()  # methods whose absence excuses the case
    nodes: bool = False  # also send each node's value and gradient
    again: bool = False  # if no gradient arrives, run again with gradients preset, to see which rules run


class Upstream(Struct, frozen=True):
    """The gradient that arrives at the output, under the name that the course gives it."""

    name: str
    value: Packed


class Call(Struct, frozen=True, omit_defaults=True):
    inputs: dict[str, Packed]
    upstream: Upstream | None = None
    steps: tuple[Step, ...] = ()
    program: Program | None = None  # in place of steps
    tensor: str = ""  # arrays go in as this class of the course's framework, or as "torch" tensors
    tracked: tuple[Path, ...] = ()  # the tensors that need a gradient
    trace: bool = False  # also send the names of the student's functions that ran
    measured: tuple[str, ...] = ()  # in an experiment, where no mark is at stake: have the driver measure these at once
