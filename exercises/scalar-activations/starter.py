import math


class Value:
    """A number that remembers how it was computed."""

    def __init__(self, data, inputs=()):
        self.data = data
        self.grad = 0.0  # dL/d(this value), once L.backward() has run
        self.inputs = inputs
        self.rule = lambda: None  # passes this value's gradient on to its inputs

    def __add__(self, other):
        out = Value(self.data + other.data, (self, other))

        def rule():
            self.grad += out.grad
            other.grad += out.grad

        out.rule = rule
        return out

    def __mul__(self, other):
        # TODO: copy your product in from mul_backward.py.
        raise NotImplementedError

    def exp(self):
        out = Value(math.exp(self.data), (self,))

        def rule():
            self.grad += out.data * out.grad

        out.rule = rule
        return out

    def tanh(self):
        # TODO: the value and its rule. math.tanh computes the value.
        raise NotImplementedError

    def sigmoid(self):
        # TODO: the value and its rule.
        raise NotImplementedError

    def relu(self):
        # TODO: the value and its rule.
        raise NotImplementedError

    def backward(self):
        order, seen = [], set()

        def visit(value):
            if value not in seen:
                seen.add(value)
                for source in value.inputs:
                    visit(source)
                order.append(value)

        visit(self)
        self.grad = 1.0
        for value in reversed(order):
            value.rule()
