"""Grades and searches a sample answer in the zygote, so that its children start with the work of first use done.

First calls import helpers, fill caches and specialise bytecode. The sample is our own, so it leaves no secret behind.
"""

import gc
import io
import json
from typing import Any

import numpy as np

from . import hashing, wire
from .cases import describe, open_lab, run_case
from .child import Channel
from .lab.experiments import Lab
from .loader import Submission

ROUNDS = 10  # Python specialises a function at about its eighth call

_ANSWER = """
import numpy as np

class Node:
    def __init__(self, data, parents=()):
        self.data, self.grad, self.parents = data, 0.0, set(parents)
    def __add__(self, other):
        return Node(self.data + other.data, (self, other))
    def backward(self):
        for parent in self.parents:
            parent.grad += 1.0

def layer(x, dout):
    hidden = np.maximum(x @ x.T, 0)
    out = np.exp(hidden).mean(axis=0) + np.einsum("ij->j", x)
    dx = np.zeros_like(x)
    for i in range(x.shape[0]):
        dx[i, :] = dout.reshape(-1) * hidden.sum(axis=1, keepdims=True)[i]
    return out, dx

print(f"{np.random.default_rng(0).normal(size=2)}")
"""
_STEP = {"function": "layer", "takes": ["x", "dout"], "gives": ["out", "dx"], "reads": {"out": ["out"], "dx": ["dx"]}}
_CALLS = [
    json.dumps(call)
    for call in (
        {
            "inputs": {"x": wire.packed(np.eye(2))},
            "upstream": {"name": "dout", "value": wire.packed(np.ones(2))},
            "steps": [_STEP],
        },
        {"inputs": {"a": 1.0}, "program": {"engine": "Node", "operations": [["__add__", 0, 0]], "nodes": True}},
    )
]


def warm_up() -> None:
    channel = Channel(io.BytesIO())
    channel.send({"raised": describe(ValueError(str(np.eye(2))))})
    for _ in range(ROUNDS):
        submission = Submission([(None, _ANSWER)], ["layer", "Node"], ["numpy"])
        submission.load()
        hashing.steady(submission.classes())
        for call in _CALLS:
            channel.send(run_case(submission, None, wire.decode(call)))
    with (lab := open_lab(submission, None)).runner.guarded():
        _search(lab)
    gc.collect()
    gc.freeze()  # see child.prepare


def _search(lab: Lab) -> None:
    def ask(experiment: str, **details: Any) -> Any:
        return lab.answer({"experiment": experiment, **details})

    ask("give", calls=list(enumerate(_CALLS)))
    ask("trace", case=1)
    traced = ask("trace", case=0, value="out")
    ask("substitute", case=0, value="out", into=range(len(traced["events"])))
    for spot in traced["spots"]:
        for tier in (1, 2):
            where = (0, spot["offset"])
            if ask("search", case=0, wanted=["dx"], spot=where, tier=tier, changes=(), work=2000)["tried"]:
                (edit,) = ask("describe", numbers=[0])
                ask("confirm", cases=[0], repair=(0, *edit["splice"]))
