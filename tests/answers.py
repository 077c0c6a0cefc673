"""Right answers in a student's style, for tests to dress up or to break."""

import json

LINEAR = """\
import numpy as np

def linear_backward(dout, x, W, b):
    dx = dout @ W.T
    dW = x.T @ dout
    db = dout.sum(axis=0)
    return dx, dW, db
"""

ENGINE = """\
import math

class Value:
    def __init__(self, data, children=()):
        self.data = data
        self.grad = 0
        self.children = set(children)
        self.rule = lambda: None

    def __add__(self, other):
        out = Value(self.data + other.data, (self, other))
        def rule():
            self.grad += out.grad
            other.grad += out.grad
        out.rule = rule
        return out

    def __mul__(self, other):
        out = Value(self.data * other.data, (self, other))
        def rule():
            self.grad += other.data * out.grad
            other.grad += self.data * out.grad
        out.rule = rule
        return out

    def __pow__(self, n):
        out = Value(self.data ** n, (self,))
        def rule():
            self.grad += n * self.data ** (n - 1) * out.grad
        out.rule = rule
        return out

    def tanh(self):
        out = Value(math.tanh(self.data), (self,))
        def rule():
            self.grad += (1 - out.data ** 2) * out.grad
        out.rule = rule
        return out

    def relu(self):
        out = Value(max(self.data, 0), (self,))
        def rule():
            self.grad += (self.data > 0) * out.grad
        out.rule = rule
        return out

    def backward(self):
        order, seen = [], set()
        def visit(v):
            if v not in seen:
                seen.add(v)
                for child in v.children:
                    visit(child)
                order.append(v)
        visit(self)
        self.grad = 1
        for v in reversed(order):
            v.rule()
"""


def edited(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def notebook(*cells):
    """A cell that starts with "md:" is Markdown."""
    made = [
        {"cell_type": "markdown" if text.startswith("md:") else "code", "metadata": {}, "source": text.splitlines(True)}
        for text in cells
    ]
    return json.dumps({"nbformat": 4, "nbformat_minor": 0, "metadata": {}, "cells": made})
