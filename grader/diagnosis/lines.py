"""Which line to point at. A guess from names, made after the numbers have decided what is wrong."""

import re
from collections.abc import Sequence

from grader.kinds.program import SYMBOLS
from grader.model.observation import Place, Write

Outline = Sequence[Write]


def method_of(form: str) -> str:
    """`__rsub__` for "sub:reflected", and `tanh` for "tanh"."""
    operation, _, variant = form.partition(":")
    name = ("r" if variant == "reflected" else "") + operation.replace("div", "truediv")
    return f"__{name}__" if operation in SYMBOLS else operation


def definition(outline: Outline, *names: str) -> Place | None:
    return next((w.place for name in names for w in reversed(outline) if w.how == "def" and w.target == name), None)


def output_line(outline: Outline, functions: Sequence[str], name: str, slot: int, slots: int) -> Place | None:
    """Where the output `name`, the `slot`th of `slots` returned values, gets its value."""
    for function in functions:
        body = _body(outline, function)
        returns = [w for w in body if w.how == "return" and w.within[-1] == function]
        in_order = [w for w in returns if not w.branch.startswith("key ")][-slots:]
        returned = [w for w in returns if w.branch == f"key {name}"] or in_order[slot : slot + 1] * (
            len(in_order) == slots
        )
        for write in returned[-1:]:
            assigned = [w for w in body if w.how in ("=", "+=") and w.target.split(" ")[0] == write.target]
            return _telling(assigned) or write.place
    spellings = {_letters(each) for each in (name, f"d{name}", f"grad{name}", f"grads{name}", f"{name}grad")}
    scope = [w for function in functions for w in _body(outline, function)] or outline
    writes = [w for w in scope if w.how in ("=", "+=")]
    # `W1 = params["W1"]` reads the input, so the bare name counts only when nothing else does.
    exact = [w for w in writes if _letters(w.target) in spellings - {_letters(name)} or w.target.endswith(f" {name}")]
    return _telling(exact) or _telling([w for w in writes if w.target == name][-1:]) or definition(outline, *functions)


def rule_line(outline: Outline, method: str, operation: str, operand: int, overwrites: bool) -> Place | None:
    """Where an operation's backward rule writes the gradient of an operand, if it has such a line."""
    writes = [w for w in _body(outline, method) if _writes_gradient(w)]
    if not writes:  # rules kept apart from the forward pass: in a switch, or in functions of their own
        words = {operation, SYMBOLS.get(operation, operation)}
        writes = [w for w in outline if _writes_gradient(w) and words & _words(w)][-2:]
    if overwrites:
        writes = [w for w in writes if w.how == "="] or writes
    own = [w for w in writes if w.target.startswith("self ")]
    if own and len(own) < len(writes):
        return (own if operand == 0 else [w for w in writes if w not in own])[0].place
    return writes[min(operand, len(writes) - 1)].place if writes else None


def rule_elsewhere(outline: Outline, method: str, operation: str) -> Place | None:
    """For a rule that returns its shares: its own function, or else the last line of the operation."""
    named = [
        w for w in outline if w.how == "return" and w.within and {operation} < _words(w) and w.within[-1] != method
    ]
    rules = [w for w in named if re.search("back|pull|grad|vjp|rule", " ".join(_words(w)))]
    returns = [w for w in _body(outline, method) if w.how == "return"]
    chosen = [w for w in returns if w.within[-1] != method] or rules or returns
    return chosen[-1].place if chosen else None


def shared_write(outline: Outline) -> Place | None:
    """The one plain assignment through which every operation's gradient passes."""
    writes = [w for w in outline if _writes_gradient(w) and w.how == "=" and w.within]
    writes = [w for w in writes if not re.search("init|zero|reset", w.within[-1])]
    writes = [w for w in writes if w.target != "self grad" or w.within[-1] != "backward"]
    return writes[-1].place if writes else None


def _body(outline: Outline, function: str) -> list[Write]:
    """Of the last definition, which is the one that counts."""
    start = max((i for i, w in enumerate(outline) if w.how == "def" and w.target == function), default=len(outline))
    return [w for w in outline[start:] if function in w.within]


def _telling(writes: list[Write]) -> Place | None:
    """The last plain assignment, unless a loop then fills the array that it made."""
    filled = [w for w in writes if w.target.count(" ") > writes[0].target.count(" ")]
    chosen = filled or [w for w in writes if w.how == "="] or writes
    return chosen[-1].place if chosen else None


def _writes_gradient(write: Write) -> bool:
    return write.how in ("=", "+=") and " " in write.target and "grad" in write.target.lower()


def _words(write: Write) -> set[str]:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", " ".join([write.branch, *write.within]))
    return set(re.split(r"[ _]+", text.lower()))


def _letters(text: str) -> str:
    return re.sub(r"[ _]", "", text).lower()
