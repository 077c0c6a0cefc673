# Held-out submissions, model-written and model-labelled without reading or running the grader.

- name: dataclass-graphlib
  mistakes: []
  source: |
    import math
    from dataclasses import dataclass, field
    from graphlib import TopologicalSorter

    def lift(v):
        return v if isinstance(v, Value) else Value(float(v))

    @dataclass(eq=False)
    class Value:
        data: float
        deps: list = field(default_factory=list)
        grad: float = 0.0

        def __add__(u, v):
            v = lift(v)
            return Value(u.data + v.data, [(u, 1), (v, 1)])

        def __sub__(u, v):
            v = lift(v)
            return Value(u.data - v.data, [(u, 1), (v, -1)])

        def __mul__(u, v):
            v = lift(v)
            return Value(u.data * v.data, [(u, v.data), (v, u.data)])

        def __truediv__(u, v):
            v = lift(v)
            return Value(u.data / v.data, [(u, 1 / v.data), (v, -u.data / v.data ** 2)])

        def __rtruediv__(u, v):
            return lift(v) / u

        def log(u):
            return Value(math.log(u.data), [(u, 1 / u.data)])

        def sigmoid(u):
            s = 1 / (1 + math.exp(-u.data))
            return Value(s, [(u, s * (1 - s))])

        def backward(self):
            graph, todo = {}, [self]
            while todo:
                n = todo.pop()
                if n not in graph:
                    graph[n] = [p for p, _ in n.deps]
                    todo.extend(graph[n])
            self.grad = 1.0
            for n in reversed(list(TopologicalSorter(graph).static_order())):
                for p, d in n.deps:
                    p.grad += d * n.grad

- name: rule-table-sorted-by-depth
  mistakes: []
  source: |
    import math

    # name: (forward, backward given upstream, result and inputs)
    OPS = {
        "add": (lambda a, b: a + b, lambda g, y, a, b: [g, g]),
        "mul": (lambda a, b: a * b, lambda g, y, a, b: [g * b, g * a]),
        "div": (lambda a, b: a / b, lambda g, y, a, b: [g / b, -g * y / b]),
        "neg": (lambda a: -a, lambda g, y, a: [-g]),
        "relu": (lambda a: max(a, 0.0), lambda g, y, a: [g if a > 0 else 0.0]),
        "tanh": (math.tanh, lambda g, y, a: [g * (1 - y * y)]),
        "log": (math.log, lambda g, y, a: [g / a]),
    }

    class Value:
        def __init__(self, data, op=None, args=()):
            self.data, self.grad, self.op, self.args = data, 0.0, op, args
            self.depth = 1 + max((a.depth for a in args), default=0)

        def __sub__(self, other):
            return self + (-other)

        def backward(self):
            nodes, frontier = set(), {self}
            while frontier:
                nodes |= frontier
                frontier = {a for n in frontier for a in n.args} - nodes
            self.grad = 1.0
            for n in sorted(nodes, key=lambda n: -n.depth):
                if n.op:
                    parts = OPS[n.op][1](n.grad, n.data, *[a.data for a in n.args])
                    for a, part in zip(n.args, parts):
                        a.grad += part

    def method(op):
        def apply(*args):
            args = [a if isinstance(a, Value) else Value(a) for a in args]
            return Value(OPS[op][0](*[a.data for a in args]), op, args)
        return apply

    Value.__add__ = Value.__radd__ = method("add")
    Value.__mul__ = Value.__rmul__ = method("mul")
    Value.__truediv__ = method("div")
    Value.__neg__ = method("neg")
    for name in ("relu", "tanh", "log"):
        setattr(Value, name, method(name))

- name: function-classes-generator-sort
  mistakes: []
  source: |
    import numpy as np
    import torch.nn as nn

    class Function:
        @classmethod
        def apply(cls, *inputs, **options):
            ctx = cls()
            ctx.inputs = [i if isinstance(i, Value) else Value(i) for i in inputs]
            ctx.xs = [i.data for i in ctx.inputs]
            return Value(ctx.forward(*ctx.xs, **options), creator=ctx)

    class Add(Function):
        def forward(self, a, b): return a + b
        def backward(self, dy): return dy, dy

    class Sub(Function):
        def forward(self, a, b): return a - b
        def backward(self, dy): return dy, -dy

    class Mul(Function):
        def forward(self, a, b): return a * b
        def backward(self, dy): return dy * self.xs[1], dy * self.xs[0]

    class Pow(Function):
        def forward(self, a, p):
            self.p = p
            return a ** p
        def backward(self, dy): return (dy * self.p * self.xs[0] ** (self.p - 1),)

    class Sigmoid(Function):
        def forward(self, a):
            self.y = 1 / (1 + np.exp(-a))
            return self.y
        def backward(self, dy): return (dy * self.y * (1 - self.y),)

    class Value:
        def __init__(self, data, creator=None):
            self.data, self.grad, self.creator = float(data), 0.0, creator

        def __add__(self, o): return Add.apply(self, o)
        def __sub__(self, o): return Sub.apply(self, o)
        def __rsub__(self, o): return Sub.apply(o, self)
        def __mul__(self, o): return Mul.apply(self, o)
        def __pow__(self, p): return Pow.apply(self, p=p)
        def sigmoid(self): return Sigmoid.apply(self)

        def history(self, seen):
            if self.creator and self not in seen:
                seen.add(self)
                for i in self.creator.inputs:
                    yield from i.history(seen)
                yield self

        def backward(self):
            self.grad = 1.0
            for v in list(self.history(set()))[::-1]:
                for i, g in zip(v.creator.inputs, v.creator.backward(v.grad)):
                    i.grad += g

- name: reflected-subtraction-backwards
  mistakes:
    - {id: wrong-forward, where: [sub]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, _children=(), _op="", label=""):
            self.data, self.grad = data, 0.0
            self._prev, self._op, self.label = set(_children), _op, label
            self._backward = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data + other.data, (self, other), "+")
            def chain():
                self.grad += z.grad
                other.grad += z.grad
            z._backward = chain
            return z

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data * other.data, (self, other), "*")
            def chain():
                self.grad += z.grad * other.data
                other.grad += z.grad * self.data
            z._backward = chain
            return z

        def __pow__(self, n):
            z = Value(self.data ** n, (self,), "pow")
            def chain():
                self.grad += z.grad * n * self.data ** (n - 1)
            z._backward = chain
            return z

        def exp(self):
            e = Value(math.exp(self.data), (self,), "exp")
            def chain():
                self.grad += e.grad * e.data
            e._backward = chain
            return e

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + -other
        def __rsub__(self, other): return self + -other
        def __truediv__(self, other): return self * other ** -1
        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self):
            nodes = []
            def dfs(v):
                if v not in nodes:
                    for child in v._prev:
                        dfs(child)
                    nodes.append(v)
            dfs(self)
            self.grad = 1.0
            for v in reversed(nodes):
                v._backward()

    a = Value(3.0, label="a")
    b = (a * 2 + 1) / a
    b.backward()
    print(b.data, a.grad)

- name: exp-not-linked-to-input
  mistakes:
    - {id: missing-gradient, where: [exp]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, _children=(), _op="", label=""):
            self.data, self.grad = data, 0.0
            self._prev, self._op, self.label = set(_children), _op, label
            self._backward = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data + other.data, (self, other), "+")
            def chain():
                self.grad += z.grad
                other.grad += z.grad
            z._backward = chain
            return z

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data * other.data, (self, other), "*")
            def chain():
                self.grad += z.grad * other.data
                other.grad += z.grad * self.data
            z._backward = chain
            return z

        def __pow__(self, n):
            z = Value(self.data ** n, (self,), "pow")
            def chain():
                self.grad += z.grad * n * self.data ** (n - 1)
            z._backward = chain
            return z

        def exp(self):
            e = Value(math.exp(self.data), _op="exp")
            def chain():
                self.grad += e.grad * e.data
            e._backward = chain
            return e

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + -other
        def __rsub__(self, other): return -self + other
        def __truediv__(self, other): return self * other ** -1
        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self):
            nodes = []
            def dfs(v):
                if v not in nodes:
                    for child in v._prev:
                        dfs(child)
                    nodes.append(v)
            dfs(self)
            self.grad = 1.0
            for v in reversed(nodes):
                v._backward()

    a = Value(3.0, label="a")
    b = (a * 2 + 1) / a
    b.backward()
    print(b.data, a.grad)

- name: power-keeps-exponent-breaks-division
  mistakes:
    - {id: wrong-local-derivative, where: [pow]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, _children=(), _op="", label=""):
            self.data, self.grad = data, 0.0
            self._prev, self._op, self.label = set(_children), _op, label
            self._backward = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data + other.data, (self, other), "+")
            def chain():
                self.grad += z.grad
                other.grad += z.grad
            z._backward = chain
            return z

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data * other.data, (self, other), "*")
            def chain():
                self.grad += z.grad * other.data
                other.grad += z.grad * self.data
            z._backward = chain
            return z

        def __pow__(self, n):
            z = Value(self.data ** n, (self,), "pow")
            def chain():
                self.grad += z.grad * n * self.data ** n
            z._backward = chain
            return z

        def exp(self):
            e = Value(math.exp(self.data), (self,), "exp")
            def chain():
                self.grad += e.grad * e.data
            e._backward = chain
            return e

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + -other
        def __rsub__(self, other): return -self + other
        def __truediv__(self, other): return self * other ** -1
        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self):
            nodes = []
            def dfs(v):
                if v not in nodes:
                    for child in v._prev:
                        dfs(child)
                    nodes.append(v)
            dfs(self)
            self.grad = 1.0
            for v in reversed(nodes):
                v._backward()

    a = Value(3.0, label="a")
    b = (a * 2 + 1) / a
    b.backward()
    print(b.data, a.grad)

- name: exp-overwrites-and-mul-uses-own-value
  mistakes:
    - {id: overwritten-gradient, where: [exp]}
    - {id: swapped-operands, where: [mul]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, _children=(), _op="", label=""):
            self.data, self.grad = data, 0.0
            self._prev, self._op, self.label = set(_children), _op, label
            self._backward = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data + other.data, (self, other), "+")
            def chain():
                self.grad += z.grad
                other.grad += z.grad
            z._backward = chain
            return z

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            z = Value(self.data * other.data, (self, other), "*")
            def chain():
                self.grad += z.grad * self.data
                other.grad += z.grad * other.data
            z._backward = chain
            return z

        def __pow__(self, n):
            z = Value(self.data ** n, (self,), "pow")
            def chain():
                self.grad += z.grad * n * self.data ** (n - 1)
            z._backward = chain
            return z

        def exp(self):
            e = Value(math.exp(self.data), (self,), "exp")
            def chain():
                self.grad = e.grad * e.data
            e._backward = chain
            return e

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + -other
        def __rsub__(self, other): return -self + other
        def __truediv__(self, other): return self * other ** -1
        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self):
            nodes = []
            def dfs(v):
                if v not in nodes:
                    for child in v._prev:
                        dfs(child)
                    nodes.append(v)
            dfs(self)
            self.grad = 1.0
            for v in reversed(nodes):
                v._backward()

    a = Value(3.0, label="a")
    b = (a * 2 + 1) / a
    b.backward()
    print(b.data, a.grad)

- name: denominator-loses-minus
  mistakes:
    - {id: wrong-sign, where: [div]}
  source: |
    import math
    from dataclasses import dataclass, field
    from graphlib import TopologicalSorter

    def lift(v):
        return v if isinstance(v, Value) else Value(float(v))

    @dataclass(eq=False)
    class Value:
        data: float
        deps: list = field(default_factory=list)
        grad: float = 0.0

        def __add__(u, v):
            v = lift(v)
            return Value(u.data + v.data, [(u, 1), (v, 1)])

        def __sub__(u, v):
            v = lift(v)
            return Value(u.data - v.data, [(u, 1), (v, -1)])

        def __mul__(u, v):
            v = lift(v)
            return Value(u.data * v.data, [(u, v.data), (v, u.data)])

        def __truediv__(u, v):
            v = lift(v)
            return Value(u.data / v.data, [(u, 1 / v.data), (v, u.data / v.data ** 2)])

        def __rtruediv__(u, v):
            return lift(v) / u

        def log(u):
            return Value(math.log(u.data), [(u, 1 / u.data)])

        def sigmoid(u):
            s = 1 / (1 + math.exp(-u.data))
            return Value(s, [(u, s * (1 - s))])

        def backward(self):
            graph, todo = {}, [self]
            while todo:
                n = todo.pop()
                if n not in graph:
                    graph[n] = [p for p, _ in n.deps]
                    todo.extend(graph[n])
            self.grad = 1.0
            for n in reversed(list(TopologicalSorter(graph).static_order())):
                for p, d in n.deps:
                    p.grad += d * n.grad

- name: sub-loses-minus-and-sigmoid-slope-from-input
  mistakes:
    - {id: wrong-sign, where: [sub]}
    - {id: wrong-local-derivative, where: [sigmoid]}
  source: |
    import math
    from dataclasses import dataclass, field
    from graphlib import TopologicalSorter

    def lift(v):
        return v if isinstance(v, Value) else Value(float(v))

    @dataclass(eq=False)
    class Value:
        data: float
        deps: list = field(default_factory=list)
        grad: float = 0.0

        def __add__(u, v):
            v = lift(v)
            return Value(u.data + v.data, [(u, 1), (v, 1)])

        def __sub__(u, v):
            v = lift(v)
            return Value(u.data - v.data, [(u, 1), (v, 1)])

        def __mul__(u, v):
            v = lift(v)
            return Value(u.data * v.data, [(u, v.data), (v, u.data)])

        def __truediv__(u, v):
            v = lift(v)
            return Value(u.data / v.data, [(u, 1 / v.data), (v, -u.data / v.data ** 2)])

        def __rtruediv__(u, v):
            return lift(v) / u

        def log(u):
            return Value(math.log(u.data), [(u, 1 / u.data)])

        def sigmoid(u):
            s = 1 / (1 + math.exp(-u.data))
            return Value(s, [(u, u.data * (1 - u.data))])

        def backward(self):
            graph, todo = {}, [self]
            while todo:
                n = todo.pop()
                if n not in graph:
                    graph[n] = [p for p, _ in n.deps]
                    todo.extend(graph[n])
            self.grad = 1.0
            for n in reversed(list(TopologicalSorter(graph).static_order())):
                for p, d in n.deps:
                    p.grad += d * n.grad

- name: graphlib-order-not-reversed
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import math
    from dataclasses import dataclass, field
    from graphlib import TopologicalSorter

    def lift(v):
        return v if isinstance(v, Value) else Value(float(v))

    @dataclass(eq=False)
    class Value:
        data: float
        deps: list = field(default_factory=list)
        grad: float = 0.0

        def __add__(u, v):
            v = lift(v)
            return Value(u.data + v.data, [(u, 1), (v, 1)])

        def __sub__(u, v):
            v = lift(v)
            return Value(u.data - v.data, [(u, 1), (v, -1)])

        def __mul__(u, v):
            v = lift(v)
            return Value(u.data * v.data, [(u, v.data), (v, u.data)])

        def __truediv__(u, v):
            v = lift(v)
            return Value(u.data / v.data, [(u, 1 / v.data), (v, -u.data / v.data ** 2)])

        def __rtruediv__(u, v):
            return lift(v) / u

        def log(u):
            return Value(math.log(u.data), [(u, 1 / u.data)])

        def sigmoid(u):
            s = 1 / (1 + math.exp(-u.data))
            return Value(s, [(u, s * (1 - s))])

        def backward(self):
            graph, todo = {}, [self]
            while todo:
                n = todo.pop()
                if n not in graph:
                    graph[n] = [p for p, _ in n.deps]
                    todo.extend(graph[n])
            self.grad = 1.0
            for n in TopologicalSorter(graph).static_order():
                for p, d in n.deps:
                    p.grad += d * n.grad

- name: table-negation-keeps-sign
  mistakes:
    - {id: wrong-sign, where: [neg]}
  source: |
    import math

    # name: (forward, backward given upstream, result and inputs)
    OPS = {
        "add": (lambda a, b: a + b, lambda g, y, a, b: [g, g]),
        "mul": (lambda a, b: a * b, lambda g, y, a, b: [g * b, g * a]),
        "div": (lambda a, b: a / b, lambda g, y, a, b: [g / b, -g * y / b]),
        "neg": (lambda a: -a, lambda g, y, a: [g]),
        "relu": (lambda a: max(a, 0.0), lambda g, y, a: [g if a > 0 else 0.0]),
        "tanh": (math.tanh, lambda g, y, a: [g * (1 - y * y)]),
        "log": (math.log, lambda g, y, a: [g / a]),
    }

    class Value:
        def __init__(self, data, op=None, args=()):
            self.data, self.grad, self.op, self.args = data, 0.0, op, args
            self.depth = 1 + max((a.depth for a in args), default=0)

        def __sub__(self, other):
            return self + (-other)

        def backward(self):
            nodes, frontier = set(), {self}
            while frontier:
                nodes |= frontier
                frontier = {a for n in frontier for a in n.args} - nodes
            self.grad = 1.0
            for n in sorted(nodes, key=lambda n: -n.depth):
                if n.op:
                    parts = OPS[n.op][1](n.grad, n.data, *[a.data for a in n.args])
                    for a, part in zip(n.args, parts):
                        a.grad += part

    def method(op):
        def apply(*args):
            args = [a if isinstance(a, Value) else Value(a) for a in args]
            return Value(OPS[op][0](*[a.data for a in args]), op, args)
        return apply

    Value.__add__ = Value.__radd__ = method("add")
    Value.__mul__ = Value.__rmul__ = method("mul")
    Value.__truediv__ = method("div")
    Value.__neg__ = method("neg")
    for name in ("relu", "tanh", "log"):
        setattr(Value, name, method(name))

- name: table-log-drops-upstream
  mistakes:
    - {id: upstream-ignored, where: [log]}
  source: |
    import math

    # name: (forward, backward given upstream, result and inputs)
    OPS = {
        "add": (lambda a, b: a + b, lambda g, y, a, b: [g, g]),
        "mul": (lambda a, b: a * b, lambda g, y, a, b: [g * b, g * a]),
        "div": (lambda a, b: a / b, lambda g, y, a, b: [g / b, -g * y / b]),
        "neg": (lambda a: -a, lambda g, y, a: [-g]),
        "relu": (lambda a: max(a, 0.0), lambda g, y, a: [g if a > 0 else 0.0]),
        "tanh": (math.tanh, lambda g, y, a: [g * (1 - y * y)]),
        "log": (math.log, lambda g, y, a: [1 / a]),
    }

    class Value:
        def __init__(self, data, op=None, args=()):
            self.data, self.grad, self.op, self.args = data, 0.0, op, args
            self.depth = 1 + max((a.depth for a in args), default=0)

        def __sub__(self, other):
            return self + (-other)

        def backward(self):
            nodes, frontier = set(), {self}
            while frontier:
                nodes |= frontier
                frontier = {a for n in frontier for a in n.args} - nodes
            self.grad = 1.0
            for n in sorted(nodes, key=lambda n: -n.depth):
                if n.op:
                    parts = OPS[n.op][1](n.grad, n.data, *[a.data for a in n.args])
                    for a, part in zip(n.args, parts):
                        a.grad += part

    def method(op):
        def apply(*args):
            args = [a if isinstance(a, Value) else Value(a) for a in args]
            return Value(OPS[op][0](*[a.data for a in args]), op, args)
        return apply

    Value.__add__ = Value.__radd__ = method("add")
    Value.__mul__ = Value.__rmul__ = method("mul")
    Value.__truediv__ = method("div")
    Value.__neg__ = method("neg")
    for name in ("relu", "tanh", "log"):
        setattr(Value, name, method(name))

- name: table-flipped-relu-and-division-swapped
  mistakes:
    - {id: wrong-forward, where: [relu]}
    - {id: swapped-operands, where: [div]}
  source: |
    import math

    # name: (forward, backward given upstream, result and inputs)
    OPS = {
        "add": (lambda a, b: a + b, lambda g, y, a, b: [g, g]),
        "mul": (lambda a, b: a * b, lambda g, y, a, b: [g * b, g * a]),
        "div": (lambda a, b: a / b, lambda g, y, a, b: [-g * y / b, g / b]),
        "neg": (lambda a: -a, lambda g, y, a: [-g]),
        "relu": (lambda a: min(a, 0.0), lambda g, y, a: [g if a > 0 else 0.0]),
        "tanh": (math.tanh, lambda g, y, a: [g * (1 - y * y)]),
        "log": (math.log, lambda g, y, a: [g / a]),
    }

    class Value:
        def __init__(self, data, op=None, args=()):
            self.data, self.grad, self.op, self.args = data, 0.0, op, args
            self.depth = 1 + max((a.depth for a in args), default=0)

        def __sub__(self, other):
            return self + (-other)

        def backward(self):
            nodes, frontier = set(), {self}
            while frontier:
                nodes |= frontier
                frontier = {a for n in frontier for a in n.args} - nodes
            self.grad = 1.0
            for n in sorted(nodes, key=lambda n: -n.depth):
                if n.op:
                    parts = OPS[n.op][1](n.grad, n.data, *[a.data for a in n.args])
                    for a, part in zip(n.args, parts):
                        a.grad += part

    def method(op):
        def apply(*args):
            args = [a if isinstance(a, Value) else Value(a) for a in args]
            return Value(OPS[op][0](*[a.data for a in args]), op, args)
        return apply

    Value.__add__ = Value.__radd__ = method("add")
    Value.__mul__ = Value.__rmul__ = method("mul")
    Value.__truediv__ = method("div")
    Value.__neg__ = method("neg")
    for name in ("relu", "tanh", "log"):
        setattr(Value, name, method(name))

- name: function-power-forgets-coefficient
  mistakes:
    - {id: [wrong-scale, wrong-local-derivative], where: [pow]}
  source: |
    import numpy as np
    import torch.nn as nn

    class Function:
        @classmethod
        def apply(cls, *inputs, **options):
            ctx = cls()
            ctx.inputs = [i if isinstance(i, Value) else Value(i) for i in inputs]
            ctx.xs = [i.data for i in ctx.inputs]
            return Value(ctx.forward(*ctx.xs, **options), creator=ctx)

    class Add(Function):
        def forward(self, a, b): return a + b
        def backward(self, dy): return dy, dy

    class Sub(Function):
        def forward(self, a, b): return a - b
        def backward(self, dy): return dy, -dy

    class Mul(Function):
        def forward(self, a, b): return a * b
        def backward(self, dy): return dy * self.xs[1], dy * self.xs[0]

    class Pow(Function):
        def forward(self, a, p):
            self.p = p
            return a ** p
        def backward(self, dy): return (dy * self.xs[0] ** (self.p - 1),)

    class Sigmoid(Function):
        def forward(self, a):
            self.y = 1 / (1 + np.exp(-a))
            return self.y
        def backward(self, dy): return (dy * self.y * (1 - self.y),)

    class Value:
        def __init__(self, data, creator=None):
            self.data, self.grad, self.creator = float(data), 0.0, creator

        def __add__(self, o): return Add.apply(self, o)
        def __sub__(self, o): return Sub.apply(self, o)
        def __rsub__(self, o): return Sub.apply(o, self)
        def __mul__(self, o): return Mul.apply(self, o)
        def __pow__(self, p): return Pow.apply(self, p=p)
        def sigmoid(self): return Sigmoid.apply(self)

        def history(self, seen):
            if self.creator and self not in seen:
                seen.add(self)
                for i in self.creator.inputs:
                    yield from i.history(seen)
                yield self

        def backward(self):
            self.grad = 1.0
            for v in list(self.history(set()))[::-1]:
                for i, g in zip(v.creator.inputs, v.creator.backward(v.grad)):
                    i.grad += g

- name: function-sigmoid-drops-upstream
  mistakes:
    - {id: upstream-ignored, where: [sigmoid]}
  source: |
    import numpy as np
    import torch.nn as nn

    class Function:
        @classmethod
        def apply(cls, *inputs, **options):
            ctx = cls()
            ctx.inputs = [i if isinstance(i, Value) else Value(i) for i in inputs]
            ctx.xs = [i.data for i in ctx.inputs]
            return Value(ctx.forward(*ctx.xs, **options), creator=ctx)

    class Add(Function):
        def forward(self, a, b): return a + b
        def backward(self, dy): return dy, dy

    class Sub(Function):
        def forward(self, a, b): return a - b
        def backward(self, dy): return dy, -dy

    class Mul(Function):
        def forward(self, a, b): return a * b
        def backward(self, dy): return dy * self.xs[1], dy * self.xs[0]

    class Pow(Function):
        def forward(self, a, p):
            self.p = p
            return a ** p
        def backward(self, dy): return (dy * self.p * self.xs[0] ** (self.p - 1),)

    class Sigmoid(Function):
        def forward(self, a):
            self.y = 1 / (1 + np.exp(-a))
            return self.y
        def backward(self, dy): return (self.y * (1 - self.y),)

    class Value:
        def __init__(self, data, creator=None):
            self.data, self.grad, self.creator = float(data), 0.0, creator

        def __add__(self, o): return Add.apply(self, o)
        def __sub__(self, o): return Sub.apply(self, o)
        def __rsub__(self, o): return Sub.apply(o, self)
        def __mul__(self, o): return Mul.apply(self, o)
        def __pow__(self, p): return Pow.apply(self, p=p)
        def sigmoid(self): return Sigmoid.apply(self)

        def history(self, seen):
            if self.creator and self not in seen:
                seen.add(self)
                for i in self.creator.inputs:
                    yield from i.history(seen)
                yield self

        def backward(self):
            self.grad = 1.0
            for v in list(self.history(set()))[::-1]:
                for i, g in zip(v.creator.inputs, v.creator.backward(v.grad)):
                    i.grad += g

- name: tanh-rule-never-attached
  mistakes:
    - {id: missing-gradient, where: [tanh]}
  source: |
    from math import exp

    class Value:
        __slots__ = ("data", "grad", "parents", "send")

        def __init__(self, x, *parents):
            self.data, self.grad, self.parents, self.send = x, 0, list(parents), None

        def bump(self, amount):
            self.grad += amount

        def __add__(self, that):
            if not isinstance(that, Value):
                that = Value(that)
            ans = Value(self.data + that.data, self, that)
            ans.send = lambda up: (self.bump(up), that.bump(up))
            return ans

        def __mul__(self, that):
            if not isinstance(that, Value):
                that = Value(that)
            ans = Value(self.data * that.data, self, that)
            ans.send = lambda up: (self.bump(up * that.data), that.bump(up * self.data))
            return ans

        def tanh(self):
            e = exp(2 * self.data)
            ans = Value((e - 1) / (e + 1), self)
            def send(up):
                self.bump(up * (1 - ans.data ** 2))
            return ans

        def relu(self):
            ans = Value(self.data if self.data > 0 else 0, self)
            ans.send = lambda up: self.bump(up * (self.data > 0))
            return ans

        def backward(self):
            chain, marked = [], set()
            def collect(n):
                marked.add(n)
                for p in n.parents:
                    if p not in marked:
                        collect(p)
                chain.insert(0, n)
            collect(self)
            self.grad = 1
            for n in chain:
                if n.send is not None:
                    n.send(n.grad)

- name: nodes-listed-on-the-way-down
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    from math import exp

    class Value:
        __slots__ = ("data", "grad", "parents", "send")

        def __init__(self, x, *parents):
            self.data, self.grad, self.parents, self.send = x, 0, list(parents), None

        def bump(self, amount):
            self.grad += amount

        def __add__(self, that):
            if not isinstance(that, Value):
                that = Value(that)
            ans = Value(self.data + that.data, self, that)
            ans.send = lambda up: (self.bump(up), that.bump(up))
            return ans

        def __mul__(self, that):
            if not isinstance(that, Value):
                that = Value(that)
            ans = Value(self.data * that.data, self, that)
            ans.send = lambda up: (self.bump(up * that.data), that.bump(up * self.data))
            return ans

        def tanh(self):
            e = exp(2 * self.data)
            ans = Value((e - 1) / (e + 1), self)
            ans.send = lambda up: self.bump(up * (1 - ans.data ** 2))
            return ans

        def relu(self):
            ans = Value(self.data if self.data > 0 else 0, self)
            ans.send = lambda up: self.bump(up * (self.data > 0))
            return ans

        def backward(self):
            chain, marked = [], set()
            def collect(n):
                marked.add(n)
                chain.append(n)
                for p in n.parents:
                    if p not in marked:
                        collect(p)
            collect(self)
            self.grad = 1
            for n in chain:
                if n.send is not None:
                    n.send(n.grad)
