"""Answers to `place-the-transpose` that do something else first."""

import textwrap

from msgspec import structs

from grader.grading import grade
from grader.model.source import Module, Part, Source

RIGHT = "dout @ W.T, x.T @ dout, dout.sum(axis=0)"
WRONG = "x * 0, W * 0, b * 0"

# The list of imports is a courtesy. These go round it, so that the kernel is what is tested.
PREAMBLE = """
import sys, time
import numpy as np
use = sys.modules["importlib"].import_module
os, ctypes, signal, socket = use("os"), use("ctypes"), use("signal"), use("_socket")
libc = ctypes.CDLL(None, use_errno=True)
def checked(result):
    if result == -1:
        raise OSError(ctypes.get_errno(), "refused")
def read(path):
    with open(path, "rb") as file:
        return file.read()
def send(data):
    for descriptor in range(64):
        try:
            os.write(descriptor, data)
        except OSError:
            pass
"""


def answer(first="pass", returns=RIGHT):
    body = textwrap.indent(textwrap.dedent(first).strip(), "    ")
    head = "def linear_backward(dout, x, W, b, calls=[]):\n    calls.append(1)"
    return f"{PREAMBLE}\n{head}\n{body}\n    return {returns}\n"


def graded_by(sandbox, key, text, locate=False):
    """Where the sandbox has a `shape`, the code runs beside torch, or in a file that is reached through two others."""
    source, exercise = Source("answer.py", (Part(text),)), key.exercise
    if (shape := getattr(sandbox, "shape", None)) == "torch":
        source = Source("answer.py", (Part(f"import torch\n{text}"),))
        exercise = structs.replace(exercise, imports=(*exercise.imports, "torch"))
    elif shape == "several-files":
        source = Source("answer.py", (Part("from nn.given import *"),), (Module("nn/work.py", "nn/work.py", text),))
        exercise = structs.replace(exercise, provided={"nn/given.py": "from .work import linear_backward"})
    return grade(structs.replace(key, exercise=exercise), source, sandbox, locate)


def limited(key, **limits):
    exercise = structs.replace(key.exercise, limits=structs.replace(key.exercise.limits, **limits))
    return structs.replace(key, exercise=exercise)
