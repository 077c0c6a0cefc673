"""Which line to point at. A guess from names, made after the numbers have decided what is wrong."""

import itertools
import re
from collections.abc import Sequence

from grader.kinds.program import SYMBOLS
from grader.model.key import Stage
from grader.model.observation import Place, Write

Outline = Sequence[Write]


def method_of(stage: Stage) -> str:
    """`__rsub__` for the reflected form of sub, and `tanh` for tanh."""
    operation = stage.operation
    name = ("r" if stage.form == "reflected" else "") + operation.replace("div", "truediv")
    return f"__{name}__" if operation in SYMBOLS else operation


def definition(outline: Outline, *names: str) -> Place | None:
    """A function of that name; or else where the name is assigned, as in `Value.tanh = f` or a table's entry."""
    defined = (w for name in names for w in reversed(outline) if w.how == "def" and w.target == name)
    assigned = (w for name in names for w in reversed(outline) if not w.within and w.target.split(" ")[-1] == name)
    return next((w.place for w in itertools.chain(defined, assigned)), None)


def returned_line(outline: Outline, function: str, slot: int, slots: int) -> Place | None:
    """Where the `slot`th of the `slots` values that a function returns gets its value."""
    body = _body(outline, function)
    returns = [w for w in body if w.how == "return" and w.within[-1] == function and not w.branch.startswith("key ")]
    return _source_of(body, returns[slot - slots]) if len(returns) >= slots else None


def named_line(outline: Outline, functions: Sequence[str], name: str) -> Place | None:
    """Where something that goes by this output's name gets its value."""
    scope = [w for function in functions for w in _body(outline, function)]
    if entries := [w for w in scope if w.branch == f"key {name}"]:
        return _source_of(scope, entries[-1])
    spellings = {_letters(each) for each in (f"d{name}", f"grad{name}", f"grads{name}", f"{name}grad")}
    writes = [w for w in scope if w.how in ("=", "+=")]
    exact = [w for w in writes if _letters(w.target) in spellings or w.target.endswith(f" {name}")]
    # `W1 = params["W1"]` reads the input, so the bare name counts only when nothing else does.
    return _telling(exact or [w for w in writes if w.target.split(" ")[0] == name])


def _source_of(body: list[Write], returned: Write) -> Place:
    assigned = [w for w in body if w.how in ("=", "+=") and w.target.split(" ")[0] == returned.target]
    return _telling(assigned) or returned.place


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
    entries = [w for w in outline if w.how == "=" and not w.within and w.target.split(" ")[-1] == operation]
    loose = [w for w in outline if w.how == "def" and not w.within and operation in w.target.lower().split("_")]
    chosen = [w for w in returns if w.within[-1] != method] or rules or loose or entries or returns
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
