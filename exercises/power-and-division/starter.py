class Value:
    """A number that remembers how it was computed."""

    def __init__(self, data, inputs=()):
        self.data = data
        self.grad = 0.0  # dL/d(this value), once L.backward() has run
        self.inputs = inputs
        self.rule = lambda: None  # passes this value's gradient on to its inputs

    # TODO: `+` works between values. Let `other` be a plain number too.
    def __add__(self, other):
        out = Value(self.data + other.data, (self, other))

        def rule():
            self.grad += out.grad
            other.grad += out.grad

        out.rule = rule
        return out

    def __mul__(self, other):
        # TODO: copy your product in from mul_backward.py, and let `other` be a plain number here too.
        raise NotImplementedError

    def __pow__(self, n):
        # TODO: self ** n, for a plain number n.
        raise NotImplementedError

    def __neg__(self):
        # TODO: -self
        raise NotImplementedError

    def __sub__(self, other):
        # TODO: self - other
        raise NotImplementedError

    def __truediv__(self, other):
        # TODO: self / other
        raise NotImplementedError

    # TODO: Python calls these four when a plain number is on the left: 3 - a is a.__rsub__(3).
    def __radd__(self, other):
        raise NotImplementedError

    def __rsub__(self, other):
        raise NotImplementedError

    def __rmul__(self, other):
        raise NotImplementedError

    def __rtruediv__(self, other):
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
