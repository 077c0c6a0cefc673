"""Calls on torch tensors, and a watch on what is left to autograd. Imported only where a course uses torch."""

import contextlib
import importlib
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np

from .tensors import Framework

torch: Any = importlib.import_module("torch")

T = TypeVar("T")

CALLED = "a call of autograd"
# Nodes that only move numbers about. A right answer may put any of them around its own Function.
_HARMLESS = re.compile(
    r"AccumulateGrad|(Alias|Clone|ToCopy|(Unsafe)?View|Reshape\w*|T|Transpose|Permute|Squeeze|Unsqueeze|Expand)Backward"
)
_MIXED_TYPES = re.compile(r"(?is)(?=.*\bdouble|.*float64)(?=.*\bfloat(32|Tensor)?\b)")

_left_to_autograd: set[str] = set()


class PyTorch(Framework):
    def __init__(self) -> None:
        super().__init__(torch.Tensor)

    def wrap(self, value: Any, is_tracked: bool) -> Any:
        tensor = torch.from_numpy(np.array(value))
        if tensor.is_floating_point():
            tensor = tensor.to(torch.get_default_dtype()).requires_grad_(is_tracked)
        return tensor

    def array(self, tensor: Any) -> Any:
        return tensor.numpy(force=True)

    def backward(self, out: Any, upstream: Any) -> None:
        """Our own use of autograd, which is to call the student's `backward`."""
        _left_to_autograd.update(_built_in_nodes(out))
        engine = torch.autograd.Variable._execution_engine
        engine.ours = True
        out.backward(upstream.reshape(out.shape) if upstream.numel() == 1 else upstream)


def watched(work: Callable[[], T], left_to_autograd: list[str]) -> T:
    """Does the work in float64. Code that makes float32 tensors of its own is right too, and gets float32."""
    try:
        with _watching(torch.float64, left_to_autograd):
            return work()
    except RuntimeError as error:
        if not _MIXED_TYPES.match(str(error)):
            raise
    with _watching(torch.float32, left_to_autograd):
        return work()


class _Engine:
    """Wraps autograd's engine, through which `backward`, `grad` and `torch.func` all go."""

    def __init__(self, real: Any):
        self.real, self.ours = real, False

    def run_backward(self, *arguments: Any, **named: Any) -> Any:
        if not self.ours:
            _left_to_autograd.add(CALLED)
        self.ours = False
        return self.real.run_backward(*arguments, **named)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


@contextlib.contextmanager
def _watching(dtype: Any, found: list[str]) -> Iterator[None]:
    variable, forward_mode = torch.autograd.Variable, torch._C._enter_dual_level
    engine, usual = variable._execution_engine, torch.get_default_dtype()

    def noted_forward_mode() -> Any:
        _left_to_autograd.add(CALLED)
        return forward_mode()

    _left_to_autograd.clear()
    variable._execution_engine, torch._C._enter_dual_level = _Engine(engine), noted_forward_mode
    torch.set_default_dtype(dtype)
    try:
        yield
    finally:
        variable._execution_engine, torch._C._enter_dual_level = engine, forward_mode
        torch.set_default_dtype(usual)
        found[:] = sorted(_left_to_autograd)[:40]


def _built_in_nodes(out: Any) -> set[str]:
    """The operations in the graph whose backward is torch's, and not a Function's."""
    seen, waiting = set(), [out.grad_fn]
    while waiting:
        if (node := waiting.pop()) is not None and node not in seen:
            seen.add(node)
            waiting += (source for source, _ in node.next_functions)
    names = {type(node).__name__ for node in seen if not isinstance(node, torch.autograd.function.BackwardCFunction)}
    return {name.rstrip("0123456789") for name in names if not _HARMLESS.match(name)}


def warm_up() -> None:
    """Runs one backward pass in the zygote. The first one takes a second or more, which each child then saves."""

    def forward(ctx: Any, x: Any) -> Any:
        ctx.save_for_backward(x)
        return x @ x

    methods = {"forward": staticmethod(forward), "backward": staticmethod(lambda ctx, dout: dout.sum(0) + dout)}
    function: Any = type("Square", (torch.autograd.Function,), methods)
    x = torch.ones(2, 2, dtype=torch.float64, requires_grad=True)
    function.apply(x).backward(x.detach())
    torch.func.vjp(torch.nn.Linear(2, 2).double(), x)[1](x)
    repr(x)
