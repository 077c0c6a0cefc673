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
        out = Value(self.data * other.data, (self, other))

        def rule():
            self.grad += other.data
            other.grad += self.data

        out.rule = rule
        return out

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
