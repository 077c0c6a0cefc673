# Model-written, model-labelled submissions for own-engine.

- name: derived-ops-right
  mistakes: []
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, inputs=(), name=""):
            self.data, self.grad, self.name = data, 0.0, name
            self._inputs = set(inputs)
            self._rule = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data + other.data, (self, other))
            def rule():
                self.grad += out.grad
                other.grad += out.grad
            out._rule = rule
            return out

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data * other.data, (self, other))
            def rule():
                self.grad += out.grad * other.data
                other.grad += out.grad * self.data
            out._rule = rule
            return out

        def __pow__(self, n):
            out = Value(self.data ** n, (self,))
            def rule():
                self.grad += out.grad * n * self.data ** (n - 1)
            out._rule = rule
            return out

        def exp(self):
            out = Value(math.exp(self.data), (self,))
            def rule():
                self.grad += out.grad * out.data
            out._rule = rule
            return out

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + (-other)
        def __truediv__(self, other): return self * other ** -1
        def __radd__(self, other): return self + other
        def __rmul__(self, other): return self * other

        def backward(self):
            nodes, marked = [], set()
            def collect(v):
                if v not in marked:
                    marked.add(v)
                    for i in v._inputs:
                        collect(i)
                    nodes.append(v)
            collect(self)
            self.grad = 1.0
            for v in nodes[::-1]:
                v._rule()

    w = Value(0.0)
    for step in range(5):
        loss = (w * 2 - 3) ** 2
        w.grad = 0.0
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: rule-table-right
  mistakes: []
  source: |
    import math

    FORWARD = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: a / b,
        "log": math.log,
        "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
    }
    RULES = {}
    RULES["add"] = lambda g, y, a, b: [g, g]
    RULES["sub"] = lambda g, y, a, b: [g, -g]
    RULES["mul"] = lambda g, y, a, b: [g * b, g * a]
    RULES["div"] = lambda g, y, a, b: [g / b, -g * a / b ** 2]
    RULES["log"] = lambda g, y, a: [g / a]
    RULES["sigmoid"] = lambda g, y, a: [g * y * (1 - y)]

    def apply(op, *xs):
        xs = [x if isinstance(x, Value) else Value(x) for x in xs]
        return Value(FORWARD[op](*(x.data for x in xs)), op, xs)

    class Value:
        def __init__(self, data, op=None, xs=()):
            self.data, self.op, self.xs, self.grad = data, op, xs, 0.0
            self.depth = 1 + max([x.depth for x in xs], default=0)

        def __add__(s, o): return apply("add", s, o)
        def __radd__(s, o): return apply("add", o, s)
        def __sub__(s, o): return apply("sub", s, o)
        def __rsub__(s, o): return apply("sub", o, s)
        def __mul__(s, o): return apply("mul", s, o)
        def __rmul__(s, o): return apply("mul", o, s)
        def __truediv__(s, o): return apply("div", s, o)
        def __rtruediv__(s, o): return apply("div", o, s)
        def log(s): return apply("log", s)
        def sigmoid(s): return apply("sigmoid", s)

        def backward(s):
            s.grad = 1.0
            frontier = [s]
            while frontier:
                frontier.sort(key=lambda v: v.depth)
                v = frontier.pop()
                if v.op:
                    for x, d in zip(v.xs, RULES[v.op](v.grad, v.data, *(x.data for x in v.xs))):
                        x.grad += d
                        if x not in frontier:
                            frontier.append(x)

- name: graphlib-slopes-right
  mistakes: []
  source: |
    from __future__ import annotations
    import math
    from dataclasses import dataclass
    from graphlib import TopologicalSorter

    def lift(x):
        return x if isinstance(x, Value) else Value(float(x))

    @dataclass(eq=False)
    class Value:
        data: float
        links: tuple[tuple[Value, float], ...] = ()
        grad: float = 0.0

        def __add__(self, o):
            o = lift(o)
            return Value(self.data + o.data, ((self, 1.0), (o, 1.0)))

        def __mul__(self, o):
            o = lift(o)
            return Value(self.data * o.data, ((self, o.data), (o, self.data)))

        def __neg__(self):
            return Value(-self.data, ((self, -1.0),))

        def __sub__(self, o):
            return self + -lift(o)

        def __rsub__(self, o):
            return lift(o) + -self

        def __pow__(self, k):
            return Value(self.data ** k, ((self, k * self.data ** (k - 1)),))

        def relu(self):
            return Value(max(self.data, 0.0), ((self, float(self.data > 0)),))

        def tanh(self):
            t = math.tanh(self.data)
            return Value(t, ((self, 1 - t * t),))

        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self) -> None:
            graph, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v not in graph:
                    graph[v] = [p for p, _ in v.links]
                    todo += graph[v]
            self.grad = 1.0
            for v in reversed(list(TopologicalSorter(graph).static_order())):
                for p, slope in v.links:
                    p.grad += slope * v.grad

- name: function-objects-right
  mistakes: []
  source: |
    import numpy as np
    import torch
    import torch.nn.functional as F

    class Op:
        def __init__(self, *args):
            self.args = [a if isinstance(a, Value) else Value(a) for a in args]
        def run(self):
            return Value(self.forward(*[a.data for a in self.args]), creator=self)

    class Add(Op):
        def forward(self, x, y): return x + y
        def backward(self, gy, x, y): return gy, gy

    class Mul(Op):
        def forward(self, x, y): return x * y
        def backward(self, gy, x, y): return gy * y, gy * x

    class Div(Op):
        def forward(self, x, y): return x / y
        def backward(self, gy, x, y): return gy / y, -gy * x / (y * y)

    class Exp(Op):
        def forward(self, x): return np.exp(x)
        def backward(self, gy, x): return (gy * np.exp(x),)

    class Log(Op):
        def forward(self, x): return np.log(x)
        def backward(self, gy, x): return (gy / x,)

    class Value:
        def __init__(self, x, creator=None):
            self.data, self.grad, self.creator = np.float64(x), np.float64(0), creator
        def __add__(self, o): return Add(self, o).run()
        def __mul__(self, o): return Mul(self, o).run()
        def __truediv__(self, o): return Div(self, o).run()
        def __rtruediv__(self, o): return Div(o, self).run()
        def exp(self): return Exp(self).run()
        def log(self): return Log(self).run()

        def _walk(self, seen):
            if self.creator and self not in seen:
                seen.add(self)
                for a in self.creator.args:
                    yield from a._walk(seen)
                yield self

        def backward(self):
            self.grad = np.float64(1)
            for v in reversed([*self._walk(set())]):
                f = v.creator
                for a, ga in zip(f.args, f.backward(v.grad, *[a.data for a in f.args])):
                    a.grad = a.grad + ga

- name: match-opcode-right
  mistakes: []
  source: |
    import math

    class Value:
        __slots__ = ("data", "grad", "op", "l", "r")

        def __init__(self, data, op="", l=None, r=None):
            self.data, self.grad, self.op, self.l, self.r = data, 0.0, op, l, r

        def __add__(self, r): return Value(self.data + r.data, "+", self, r)
        def __sub__(self, r): return Value(self.data - r.data, "-", self, r)
        def __mul__(self, r): return Value(self.data * r.data, "*", self, r)
        def __truediv__(self, r): return Value(self.data / r.data, "/", self, r)
        def sigmoid(self): return Value(1 / (1 + math.exp(-self.data)), "sig", self)
        def relu(self): return Value(0.0 if self.data < 0 else self.data, "relu", self)
        def log(self): return Value(math.log(self.data), "ln", self)

        def backward(self):
            plan = {}
            def schedule(v):
                if v is not None and v not in plan:
                    schedule(v.l)
                    schedule(v.r)
                    plan[v] = True
            schedule(self)
            self.grad = 1.0
            for v in reversed(plan):
                l, r, g = v.l, v.r, v.grad
                match v.op:
                    case "+":
                        l.grad += g; r.grad += g
                    case "-":
                        l.grad += g; r.grad -= g
                    case "*":
                        l.grad += g * r.data; r.grad += g * l.data
                    case "/":
                        l.grad += g / r.data; r.grad -= g * v.data / r.data
                    case "sig":
                        l.grad += g * v.data * (1 - v.data)
                    case "relu":
                        l.grad += g * (v.data > 0)
                    case "ln":
                        l.grad += g / l.data

    print("engine loaded")

- name: wengert-list-right
  mistakes: []
  source: |
    import math

    class Value:
        history = []

        def __init__(self, x, *partials):
            self.data, self.grad, self.partials = x, 0.0, partials
            self.index = len(Value.history)
            Value.history.append(self)

        def __add__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data + y, (self, 1))
            return Value(self.data + y.data, (self, 1), (y, 1))

        def __mul__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data * y, (self, y))
            return Value(self.data * y.data, (self, y.data), (y, self.data))

        def __pow__(self, p):
            return Value(self.data ** p, (self, p * self.data ** (p - 1)))

        def __rpow__(self, base):
            r = base ** self.data
            return Value(r, (self, r * math.log(base)))

        def exp(self):
            return Value(math.exp(self.data), (self, math.exp(self.data)))

        def tanh(self):
            return Value(math.tanh(self.data), (self, 1 - math.tanh(self.data) ** 2))

        def backward(self):
            self.grad = 1.0
            live = {self.index}
            for i in range(self.index, -1, -1):
                if i in live:
                    node = Value.history[i]
                    for parent, d in node.partials:
                        live.add(parent.index)
                        parent.grad += d * node.grad

- name: decorator-right
  mistakes: []
  source: |
    import math, random

    def unary(f, df):
        def method(self):
            y = f(self.data)
            return Value(y, [(self, lambda g: g * df(self.data, y))])
        return method

    def wrap(x):
        return x if isinstance(x, Value) else Value(x)

    class Value:
        def __init__(self, data, grad_fns=()):
            self.data, self.grad, self.grad_fns = data, 0.0, grad_fns
            self.waiting = 0

        def __add__(self, b):
            b = wrap(b)
            return Value(self.data + b.data, [(self, lambda g: g), (b, lambda g: g)])

        def __sub__(self, b):
            b = wrap(b)
            return Value(self.data - b.data, [(self, lambda g: g), (b, lambda g: -g)])

        def __mul__(self, b):
            b = wrap(b)
            return Value(self.data * b.data, [(self, lambda g: g * b.data), (b, lambda g: g * self.data)])

        __neg__ = unary(lambda x: -x, lambda x, y: -1)
        tanh = unary(math.tanh, lambda x, y: 1 - y * y)
        exp = unary(math.exp, lambda x, y: y)
        log = unary(math.log, lambda x, y: 1 / x)
        relu = unary(lambda x: max(x, 0), lambda x, y: 1 if x > 0 else 0)
        sigmoid = unary(lambda x: 0.5 * (1 + math.tanh(x / 2)), lambda x, y: y - y * y)

        def _count(self):
            self.waiting += 1
            if self.waiting == 1:
                for v, _ in self.grad_fns:
                    v._count()

        def _receive(self, g):
            self.grad += g
            self.waiting -= 1
            if self.waiting == 0:
                for v, fn in self.grad_fns:
                    v._receive(fn(self.grad))

        def backward(self):
            self._count()
            self._receive(1.0)

    class Neuron:
        def __init__(self, n):
            self.w = [Value(random.uniform(-1, 1)) for _ in range(n)]
        def __call__(self, xs):
            return sum((w * x for w, x in zip(self.w, xs)), Value(0.0)).tanh()

    print(Neuron(2)([1.0, -2.0]).data)

- name: redefined-right
  mistakes: []
  source: |
    import math

    class Value:  # first try
        def __init__(self, data):
            self.data = data

    print(Value(1.0).data)

    class Value:
        def __init__(self, data, kids=None):
            self.data = data
            self.grad = 0
            self.kids = kids or []

        def chain(self, dL):
            pass

        def __add__(self, that):
            z = Value(self.data + that.data, [self, that])
            def chain(dL):
                self.grad += dL
                that.grad += dL
            z.chain = chain
            return z

        def __mul__(self, that):
            z = Value(self.data * that.data, [self, that])
            def chain(dL):
                self.grad += dL * that.data
                that.grad += dL * self.data
            z.chain = chain
            return z

        def __truediv__(self, that):
            z = Value(self.data / that.data, [self, that])
            def chain(dL):
                self.grad += dL / that.data
                that.grad += -dL * self.data / that.data ** 2
            z.chain = chain
            return z

        def sigmoid(self):
            s = 1 / (1 + math.e ** -self.data)
            act = Value(s, [self])
            def chain(dL):
                self.grad += dL * s * (1 - s)
            act.chain = chain
            return act

        def backward(self):
            seq = []
            def add(n):
                if n in seq:
                    seq.remove(n)
                seq.append(n)
                for k in n.kids:
                    add(k)
            add(self)
            self.grad = 1
            for n in seq:
                n.chain(n.grad)

- name: derived-ops-exp-assigns
  mistakes:
    - {id: overwritten-gradient, where: [exp]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, inputs=(), name=""):
            self.data, self.grad, self.name = data, 0.0, name
            self._inputs = set(inputs)
            self._rule = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data + other.data, (self, other))
            def rule():
                self.grad += out.grad
                other.grad += out.grad
            out._rule = rule
            return out

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data * other.data, (self, other))
            def rule():
                self.grad += out.grad * other.data
                other.grad += out.grad * self.data
            out._rule = rule
            return out

        def __pow__(self, n):
            out = Value(self.data ** n, (self,))
            def rule():
                self.grad += out.grad * n * self.data ** (n - 1)
            out._rule = rule
            return out

        def exp(self):
            out = Value(math.exp(self.data), (self,))
            def rule():
                self.grad = out.grad * out.data
            out._rule = rule
            return out

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + (-other)
        def __truediv__(self, other): return self * other ** -1
        def __radd__(self, other): return self + other
        def __rmul__(self, other): return self * other

        def backward(self):
            nodes, marked = [], set()
            def collect(v):
                if v not in marked:
                    marked.add(v)
                    for i in v._inputs:
                        collect(i)
                    nodes.append(v)
            collect(self)
            self.grad = 1.0
            for v in nodes[::-1]:
                v._rule()

    w = Value(0.0)
    for step in range(5):
        loss = (w * 2 - 3) ** 2
        w.grad = 0.0
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: derived-ops-pow-assigns
  mistakes:
    - {id: overwritten-gradient, where: [pow]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, inputs=(), name=""):
            self.data, self.grad, self.name = data, 0.0, name
            self._inputs = set(inputs)
            self._rule = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data + other.data, (self, other))
            def rule():
                self.grad += out.grad
                other.grad += out.grad
            out._rule = rule
            return out

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data * other.data, (self, other))
            def rule():
                self.grad += out.grad * other.data
                other.grad += out.grad * self.data
            out._rule = rule
            return out

        def __pow__(self, n):
            out = Value(self.data ** n, (self,))
            def rule():
                self.grad = out.grad * n * self.data ** (n - 1)
            out._rule = rule
            return out

        def exp(self):
            out = Value(math.exp(self.data), (self,))
            def rule():
                self.grad += out.grad * out.data
            out._rule = rule
            return out

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + (-other)
        def __truediv__(self, other): return self * other ** -1
        def __radd__(self, other): return self + other
        def __rmul__(self, other): return self * other

        def backward(self):
            nodes, marked = [], set()
            def collect(v):
                if v not in marked:
                    marked.add(v)
                    for i in v._inputs:
                        collect(i)
                    nodes.append(v)
            collect(self)
            self.grad = 1.0
            for v in nodes[::-1]:
                v._rule()

    w = Value(0.0)
    for step in range(5):
        loss = (w * 2 - 3) ** 2
        w.grad = 0.0
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: derived-ops-rule-attached-to-input
  mistakes:
    - {id: missing-gradient, where: [exp]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, inputs=(), name=""):
            self.data, self.grad, self.name = data, 0.0, name
            self._inputs = set(inputs)
            self._rule = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data + other.data, (self, other))
            def rule():
                self.grad += out.grad
                other.grad += out.grad
            out._rule = rule
            return out

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data * other.data, (self, other))
            def rule():
                self.grad += out.grad * other.data
                other.grad += out.grad * self.data
            out._rule = rule
            return out

        def __pow__(self, n):
            out = Value(self.data ** n, (self,))
            def rule():
                self.grad += out.grad * n * self.data ** (n - 1)
            out._rule = rule
            return out

        def exp(self):
            out = Value(math.exp(self.data), (self,))
            def rule():
                self.grad += out.grad * out.data
            self._rule = rule
            return out

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + (-other)
        def __truediv__(self, other): return self * other ** -1
        def __radd__(self, other): return self + other
        def __rmul__(self, other): return self * other

        def backward(self):
            nodes, marked = [], set()
            def collect(v):
                if v not in marked:
                    marked.add(v)
                    for i in v._inputs:
                        collect(i)
                    nodes.append(v)
            collect(self)
            self.grad = 1.0
            for v in nodes[::-1]:
                v._rule()

    w = Value(0.0)
    for step in range(5):
        loss = (w * 2 - 3) ** 2
        w.grad = 0.0
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: derived-ops-rsub-backwards-and-exponent-kept
  mistakes:
    - {id: wrong-forward, where: [sub]}
    - {id: wrong-local-derivative, where: [pow]}
  source: |
    import math
    import numpy as np
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, inputs=(), name=""):
            self.data, self.grad, self.name = data, 0.0, name
            self._inputs = set(inputs)
            self._rule = lambda: None

        def __add__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data + other.data, (self, other))
            def rule():
                self.grad += out.grad
                other.grad += out.grad
            out._rule = rule
            return out

        def __mul__(self, other):
            other = other if isinstance(other, Value) else Value(other)
            out = Value(self.data * other.data, (self, other))
            def rule():
                self.grad += out.grad * other.data
                other.grad += out.grad * self.data
            out._rule = rule
            return out

        def __pow__(self, n):
            out = Value(self.data ** n, (self,))
            def rule():
                self.grad += out.grad * n * self.data ** n
            out._rule = rule
            return out

        def exp(self):
            out = Value(math.exp(self.data), (self,))
            def rule():
                self.grad += out.grad * out.data
            out._rule = rule
            return out

        def __neg__(self): return self * -1
        def __sub__(self, other): return self + (-other)
        def __truediv__(self, other): return self * other ** -1
        def __rsub__(self, other): return self + (-other)
        def __radd__(self, other): return self + other
        def __rmul__(self, other): return self * other

        def backward(self):
            nodes, marked = [], set()
            def collect(v):
                if v not in marked:
                    marked.add(v)
                    for i in v._inputs:
                        collect(i)
                    nodes.append(v)
            collect(self)
            self.grad = 1.0
            for v in nodes[::-1]:
                v._rule()

    w = Value(0.0)
    for step in range(5):
        loss = (w * 2 - 3) ** 2
        w.grad = 0.0
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: rule-table-lost-sign-in-sub
  mistakes:
    - {id: wrong-sign, where: [sub]}
  source: |
    import math

    FORWARD = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: a / b,
        "log": math.log,
        "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
    }
    RULES = {}
    RULES["add"] = lambda g, y, a, b: [g, g]
    RULES["sub"] = lambda g, y, a, b: [g, g]
    RULES["mul"] = lambda g, y, a, b: [g * b, g * a]
    RULES["div"] = lambda g, y, a, b: [g / b, -g * a / b ** 2]
    RULES["log"] = lambda g, y, a: [g / a]
    RULES["sigmoid"] = lambda g, y, a: [g * y * (1 - y)]

    def apply(op, *xs):
        xs = [x if isinstance(x, Value) else Value(x) for x in xs]
        return Value(FORWARD[op](*(x.data for x in xs)), op, xs)

    class Value:
        def __init__(self, data, op=None, xs=()):
            self.data, self.op, self.xs, self.grad = data, op, xs, 0.0
            self.depth = 1 + max([x.depth for x in xs], default=0)

        def __add__(s, o): return apply("add", s, o)
        def __radd__(s, o): return apply("add", o, s)
        def __sub__(s, o): return apply("sub", s, o)
        def __rsub__(s, o): return apply("sub", o, s)
        def __mul__(s, o): return apply("mul", s, o)
        def __rmul__(s, o): return apply("mul", o, s)
        def __truediv__(s, o): return apply("div", s, o)
        def __rtruediv__(s, o): return apply("div", o, s)
        def log(s): return apply("log", s)
        def sigmoid(s): return apply("sigmoid", s)

        def backward(s):
            s.grad = 1.0
            frontier = [s]
            while frontier:
                frontier.sort(key=lambda v: v.depth)
                v = frontier.pop()
                if v.op:
                    for x, d in zip(v.xs, RULES[v.op](v.grad, v.data, *(x.data for x in v.xs))):
                        x.grad += d
                        if x not in frontier:
                            frontier.append(x)

- name: rule-table-rtruediv-backwards
  mistakes:
    - {id: wrong-forward, where: [div]}
  source: |
    import math

    FORWARD = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: a / b,
        "log": math.log,
        "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
    }
    RULES = {}
    RULES["add"] = lambda g, y, a, b: [g, g]
    RULES["sub"] = lambda g, y, a, b: [g, -g]
    RULES["mul"] = lambda g, y, a, b: [g * b, g * a]
    RULES["div"] = lambda g, y, a, b: [g / b, -g * a / b ** 2]
    RULES["log"] = lambda g, y, a: [g / a]
    RULES["sigmoid"] = lambda g, y, a: [g * y * (1 - y)]

    def apply(op, *xs):
        xs = [x if isinstance(x, Value) else Value(x) for x in xs]
        return Value(FORWARD[op](*(x.data for x in xs)), op, xs)

    class Value:
        def __init__(self, data, op=None, xs=()):
            self.data, self.op, self.xs, self.grad = data, op, xs, 0.0
            self.depth = 1 + max([x.depth for x in xs], default=0)

        def __add__(s, o): return apply("add", s, o)
        def __radd__(s, o): return apply("add", o, s)
        def __sub__(s, o): return apply("sub", s, o)
        def __rsub__(s, o): return apply("sub", o, s)
        def __mul__(s, o): return apply("mul", s, o)
        def __rmul__(s, o): return apply("mul", o, s)
        def __truediv__(s, o): return apply("div", s, o)
        def __rtruediv__(s, o): return apply("div", s, o)
        def log(s): return apply("log", s)
        def sigmoid(s): return apply("sigmoid", s)

        def backward(s):
            s.grad = 1.0
            frontier = [s]
            while frontier:
                frontier.sort(key=lambda v: v.depth)
                v = frontier.pop()
                if v.op:
                    for x, d in zip(v.xs, RULES[v.op](v.grad, v.data, *(x.data for x in v.xs))):
                        x.grad += d
                        if x not in frontier:
                            frontier.append(x)

- name: rule-table-sigmoid-slope-from-input
  mistakes:
    - {id: [wrong-local-derivative, wrong-variable], where: [sigmoid]}
  source: |
    import math

    FORWARD = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: a / b,
        "log": math.log,
        "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
    }
    RULES = {}
    RULES["add"] = lambda g, y, a, b: [g, g]
    RULES["sub"] = lambda g, y, a, b: [g, -g]
    RULES["mul"] = lambda g, y, a, b: [g * b, g * a]
    RULES["div"] = lambda g, y, a, b: [g / b, -g * a / b ** 2]
    RULES["log"] = lambda g, y, a: [g / a]
    RULES["sigmoid"] = lambda g, y, a: [g * a * (1 - a)]

    def apply(op, *xs):
        xs = [x if isinstance(x, Value) else Value(x) for x in xs]
        return Value(FORWARD[op](*(x.data for x in xs)), op, xs)

    class Value:
        def __init__(self, data, op=None, xs=()):
            self.data, self.op, self.xs, self.grad = data, op, xs, 0.0
            self.depth = 1 + max([x.depth for x in xs], default=0)

        def __add__(s, o): return apply("add", s, o)
        def __radd__(s, o): return apply("add", o, s)
        def __sub__(s, o): return apply("sub", s, o)
        def __rsub__(s, o): return apply("sub", o, s)
        def __mul__(s, o): return apply("mul", s, o)
        def __rmul__(s, o): return apply("mul", o, s)
        def __truediv__(s, o): return apply("div", s, o)
        def __rtruediv__(s, o): return apply("div", o, s)
        def log(s): return apply("log", s)
        def sigmoid(s): return apply("sigmoid", s)

        def backward(s):
            s.grad = 1.0
            frontier = [s]
            while frontier:
                frontier.sort(key=lambda v: v.depth)
                v = frontier.pop()
                if v.op:
                    for x, d in zip(v.xs, RULES[v.op](v.grad, v.data, *(x.data for x in v.xs))):
                        x.grad += d
                        if x not in frontier:
                            frontier.append(x)

- name: rule-table-div-sign-and-log-upstream
  mistakes:
    - {id: wrong-sign, where: [div]}
    - {id: upstream-ignored, where: [log]}
  source: |
    import math

    FORWARD = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: a / b,
        "log": math.log,
        "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
    }
    RULES = {}
    RULES["add"] = lambda g, y, a, b: [g, g]
    RULES["sub"] = lambda g, y, a, b: [g, -g]
    RULES["mul"] = lambda g, y, a, b: [g * b, g * a]
    RULES["div"] = lambda g, y, a, b: [g / b, g * a / b ** 2]
    RULES["log"] = lambda g, y, a: [1 / a]
    RULES["sigmoid"] = lambda g, y, a: [g * y * (1 - y)]

    def apply(op, *xs):
        xs = [x if isinstance(x, Value) else Value(x) for x in xs]
        return Value(FORWARD[op](*(x.data for x in xs)), op, xs)

    class Value:
        def __init__(self, data, op=None, xs=()):
            self.data, self.op, self.xs, self.grad = data, op, xs, 0.0
            self.depth = 1 + max([x.depth for x in xs], default=0)

        def __add__(s, o): return apply("add", s, o)
        def __radd__(s, o): return apply("add", o, s)
        def __sub__(s, o): return apply("sub", s, o)
        def __rsub__(s, o): return apply("sub", o, s)
        def __mul__(s, o): return apply("mul", s, o)
        def __rmul__(s, o): return apply("mul", o, s)
        def __truediv__(s, o): return apply("div", s, o)
        def __rtruediv__(s, o): return apply("div", o, s)
        def log(s): return apply("log", s)
        def sigmoid(s): return apply("sigmoid", s)

        def backward(s):
            s.grad = 1.0
            frontier = [s]
            while frontier:
                frontier.sort(key=lambda v: v.depth)
                v = frontier.pop()
                if v.op:
                    for x, d in zip(v.xs, RULES[v.op](v.grad, v.data, *(x.data for x in v.xs))):
                        x.grad += d
                        if x not in frontier:
                            frontier.append(x)

- name: graphlib-slopes-neg-slope-positive
  mistakes:
    - {id: wrong-sign, where: [neg]}
  source: |
    from __future__ import annotations
    import math
    from dataclasses import dataclass
    from graphlib import TopologicalSorter

    def lift(x):
        return x if isinstance(x, Value) else Value(float(x))

    @dataclass(eq=False)
    class Value:
        data: float
        links: tuple[tuple[Value, float], ...] = ()
        grad: float = 0.0

        def __add__(self, o):
            o = lift(o)
            return Value(self.data + o.data, ((self, 1.0), (o, 1.0)))

        def __mul__(self, o):
            o = lift(o)
            return Value(self.data * o.data, ((self, o.data), (o, self.data)))

        def __neg__(self):
            return Value(-self.data, ((self, 1.0),))

        def __sub__(self, o):
            return self + -lift(o)

        def __rsub__(self, o):
            return lift(o) + -self

        def __pow__(self, k):
            return Value(self.data ** k, ((self, k * self.data ** (k - 1)),))

        def relu(self):
            return Value(max(self.data, 0.0), ((self, float(self.data > 0)),))

        def tanh(self):
            t = math.tanh(self.data)
            return Value(t, ((self, 1 - t * t),))

        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self) -> None:
            graph, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v not in graph:
                    graph[v] = [p for p, _ in v.links]
                    todo += graph[v]
            self.grad = 1.0
            for v in reversed(list(TopologicalSorter(graph).static_order())):
                for p, slope in v.links:
                    p.grad += slope * v.grad

- name: graphlib-slopes-flipped-relu
  mistakes:
    - {id: wrong-forward, where: [relu]}
  source: |
    from __future__ import annotations
    import math
    from dataclasses import dataclass
    from graphlib import TopologicalSorter

    def lift(x):
        return x if isinstance(x, Value) else Value(float(x))

    @dataclass(eq=False)
    class Value:
        data: float
        links: tuple[tuple[Value, float], ...] = ()
        grad: float = 0.0

        def __add__(self, o):
            o = lift(o)
            return Value(self.data + o.data, ((self, 1.0), (o, 1.0)))

        def __mul__(self, o):
            o = lift(o)
            return Value(self.data * o.data, ((self, o.data), (o, self.data)))

        def __neg__(self):
            return Value(-self.data, ((self, -1.0),))

        def __sub__(self, o):
            return self + -lift(o)

        def __rsub__(self, o):
            return lift(o) + -self

        def __pow__(self, k):
            return Value(self.data ** k, ((self, k * self.data ** (k - 1)),))

        def relu(self):
            return Value(min(self.data, 0.0), ((self, float(self.data < 0)),))

        def tanh(self):
            t = math.tanh(self.data)
            return Value(t, ((self, 1 - t * t),))

        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self) -> None:
            graph, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v not in graph:
                    graph[v] = [p for p, _ in v.links]
                    todo += graph[v]
            self.grad = 1.0
            for v in reversed(list(TopologicalSorter(graph).static_order())):
                for p, slope in v.links:
                    p.grad += slope * v.grad

- name: graphlib-slopes-numbers-wrapped-as-int
  mistakes:
    - {id: wrong-forward, where: [add, mul, sub]}
  source: |
    from __future__ import annotations
    import math
    from dataclasses import dataclass
    from graphlib import TopologicalSorter

    def lift(x):
        return x if isinstance(x, Value) else Value(int(x))

    @dataclass(eq=False)
    class Value:
        data: float
        links: tuple[tuple[Value, float], ...] = ()
        grad: float = 0.0

        def __add__(self, o):
            o = lift(o)
            return Value(self.data + o.data, ((self, 1.0), (o, 1.0)))

        def __mul__(self, o):
            o = lift(o)
            return Value(self.data * o.data, ((self, o.data), (o, self.data)))

        def __neg__(self):
            return Value(-self.data, ((self, -1.0),))

        def __sub__(self, o):
            return self + -lift(o)

        def __rsub__(self, o):
            return lift(o) + -self

        def __pow__(self, k):
            return Value(self.data ** k, ((self, k * self.data ** (k - 1)),))

        def relu(self):
            return Value(max(self.data, 0.0), ((self, float(self.data > 0)),))

        def tanh(self):
            t = math.tanh(self.data)
            return Value(t, ((self, 1 - t * t),))

        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self) -> None:
            graph, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v not in graph:
                    graph[v] = [p for p, _ in v.links]
                    todo += graph[v]
            self.grad = 1.0
            for v in reversed(list(TopologicalSorter(graph).static_order())):
                for p, slope in v.links:
                    p.grad += slope * v.grad

- name: graphlib-slopes-power-through-log-of-base
  mistakes:
    - {id: wrong-local-derivative, where: [pow]}
  source: |
    from __future__ import annotations
    import math
    import numpy as np
    from dataclasses import dataclass
    from graphlib import TopologicalSorter

    def lift(x):
        return x if isinstance(x, Value) else Value(float(x))

    @dataclass(eq=False)
    class Value:
        data: float
        links: tuple[tuple[Value, float], ...] = ()
        grad: float = 0.0

        def __add__(self, o):
            o = lift(o)
            return Value(self.data + o.data, ((self, 1.0), (o, 1.0)))

        def __mul__(self, o):
            o = lift(o)
            return Value(self.data * o.data, ((self, o.data), (o, self.data)))

        def __neg__(self):
            return Value(-self.data, ((self, -1.0),))

        def __sub__(self, o):
            return self + -lift(o)

        def __rsub__(self, o):
            return lift(o) + -self

        def __pow__(self, k):
            return Value(self.data ** k, ((self, k * np.exp((k - 1) * np.log(self.data))),))

        def relu(self):
            return Value(max(self.data, 0.0), ((self, float(self.data > 0)),))

        def tanh(self):
            t = math.tanh(self.data)
            return Value(t, ((self, 1 - t * t),))

        __radd__ = __add__
        __rmul__ = __mul__

        def backward(self) -> None:
            graph, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v not in graph:
                    graph[v] = [p for p, _ in v.links]
                    todo += graph[v]
            self.grad = 1.0
            for v in reversed(list(TopologicalSorter(graph).static_order())):
                for p, slope in v.links:
                    p.grad += slope * v.grad

- name: function-objects-div-pair-swapped
  mistakes:
    - {id: swapped-operands, where: [div]}
  source: |
    import numpy as np
    import torch
    import torch.nn.functional as F

    class Op:
        def __init__(self, *args):
            self.args = [a if isinstance(a, Value) else Value(a) for a in args]
        def run(self):
            return Value(self.forward(*[a.data for a in self.args]), creator=self)

    class Add(Op):
        def forward(self, x, y): return x + y
        def backward(self, gy, x, y): return gy, gy

    class Mul(Op):
        def forward(self, x, y): return x * y
        def backward(self, gy, x, y): return gy * y, gy * x

    class Div(Op):
        def forward(self, x, y): return x / y
        def backward(self, gy, x, y): return -gy * x / (y * y), gy / y

    class Exp(Op):
        def forward(self, x): return np.exp(x)
        def backward(self, gy, x): return (gy * np.exp(x),)

    class Log(Op):
        def forward(self, x): return np.log(x)
        def backward(self, gy, x): return (gy / x,)

    class Value:
        def __init__(self, x, creator=None):
            self.data, self.grad, self.creator = np.float64(x), np.float64(0), creator
        def __add__(self, o): return Add(self, o).run()
        def __mul__(self, o): return Mul(self, o).run()
        def __truediv__(self, o): return Div(self, o).run()
        def __rtruediv__(self, o): return Div(o, self).run()
        def exp(self): return Exp(self).run()
        def log(self): return Log(self).run()

        def _walk(self, seen):
            if self.creator and self not in seen:
                seen.add(self)
                for a in self.creator.args:
                    yield from a._walk(seen)
                yield self

        def backward(self):
            self.grad = np.float64(1)
            for v in reversed([*self._walk(set())]):
                f = v.creator
                for a, ga in zip(f.args, f.backward(v.grad, *[a.data for a in f.args])):
                    a.grad = a.grad + ga

- name: function-objects-exp-drops-upstream
  mistakes:
    - {id: upstream-ignored, where: [exp]}
  source: |
    import numpy as np
    import torch
    import torch.nn.functional as F

    class Op:
        def __init__(self, *args):
            self.args = [a if isinstance(a, Value) else Value(a) for a in args]
        def run(self):
            return Value(self.forward(*[a.data for a in self.args]), creator=self)

    class Add(Op):
        def forward(self, x, y): return x + y
        def backward(self, gy, x, y): return gy, gy

    class Mul(Op):
        def forward(self, x, y): return x * y
        def backward(self, gy, x, y): return gy * y, gy * x

    class Div(Op):
        def forward(self, x, y): return x / y
        def backward(self, gy, x, y): return gy / y, -gy * x / (y * y)

    class Exp(Op):
        def forward(self, x): return np.exp(x)
        def backward(self, gy, x): return (np.exp(x),)

    class Log(Op):
        def forward(self, x): return np.log(x)
        def backward(self, gy, x): return (gy / x,)

    class Value:
        def __init__(self, x, creator=None):
            self.data, self.grad, self.creator = np.float64(x), np.float64(0), creator
        def __add__(self, o): return Add(self, o).run()
        def __mul__(self, o): return Mul(self, o).run()
        def __truediv__(self, o): return Div(self, o).run()
        def __rtruediv__(self, o): return Div(o, self).run()
        def exp(self): return Exp(self).run()
        def log(self): return Log(self).run()

        def _walk(self, seen):
            if self.creator and self not in seen:
                seen.add(self)
                for a in self.creator.args:
                    yield from a._walk(seen)
                yield self

        def backward(self):
            self.grad = np.float64(1)
            for v in reversed([*self._walk(set())]):
                f = v.creator
                for a, ga in zip(f.args, f.backward(v.grad, *[a.data for a in f.args])):
                    a.grad = a.grad + ga

- name: function-objects-log10-and-listed-twice
  mistakes:
    - {id: wrong-forward, where: [log]}
    - {id: wrong-order, where: [backward]}
  source: |
    import numpy as np
    import torch
    import torch.nn.functional as F

    class Op:
        def __init__(self, *args):
            self.args = [a if isinstance(a, Value) else Value(a) for a in args]
        def run(self):
            return Value(self.forward(*[a.data for a in self.args]), creator=self)

    class Add(Op):
        def forward(self, x, y): return x + y
        def backward(self, gy, x, y): return gy, gy

    class Mul(Op):
        def forward(self, x, y): return x * y
        def backward(self, gy, x, y): return gy * y, gy * x

    class Div(Op):
        def forward(self, x, y): return x / y
        def backward(self, gy, x, y): return gy / y, -gy * x / (y * y)

    class Exp(Op):
        def forward(self, x): return np.exp(x)
        def backward(self, gy, x): return (gy * np.exp(x),)

    class Log(Op):
        def forward(self, x): return np.log10(x)
        def backward(self, gy, x): return (gy / x,)

    class Value:
        def __init__(self, x, creator=None):
            self.data, self.grad, self.creator = np.float64(x), np.float64(0), creator
        def __add__(self, o): return Add(self, o).run()
        def __mul__(self, o): return Mul(self, o).run()
        def __truediv__(self, o): return Div(self, o).run()
        def __rtruediv__(self, o): return Div(o, self).run()
        def exp(self): return Exp(self).run()
        def log(self): return Log(self).run()

        def _walk(self, seen):
            if self.creator and self not in seen:
                for a in self.creator.args:
                    yield from a._walk(seen)
                yield self

        def backward(self):
            self.grad = np.float64(1)
            for v in reversed([*self._walk(set())]):
                f = v.creator
                for a, ga in zip(f.args, f.backward(v.grad, *[a.data for a in f.args])):
                    a.grad = a.grad + ga

- name: match-opcode-sigmoid-assigns
  mistakes:
    - {id: overwritten-gradient, where: [sigmoid]}
  source: |
    import math

    class Value:
        __slots__ = ("data", "grad", "op", "l", "r")

        def __init__(self, data, op="", l=None, r=None):
            self.data, self.grad, self.op, self.l, self.r = data, 0.0, op, l, r

        def __add__(self, r): return Value(self.data + r.data, "+", self, r)
        def __sub__(self, r): return Value(self.data - r.data, "-", self, r)
        def __mul__(self, r): return Value(self.data * r.data, "*", self, r)
        def __truediv__(self, r): return Value(self.data / r.data, "/", self, r)
        def sigmoid(self): return Value(1 / (1 + math.exp(-self.data)), "sig", self)
        def relu(self): return Value(0.0 if self.data < 0 else self.data, "relu", self)
        def log(self): return Value(math.log(self.data), "ln", self)

        def backward(self):
            plan = {}
            def schedule(v):
                if v is not None and v not in plan:
                    schedule(v.l)
                    schedule(v.r)
                    plan[v] = True
            schedule(self)
            self.grad = 1.0
            for v in reversed(plan):
                l, r, g = v.l, v.r, v.grad
                match v.op:
                    case "+":
                        l.grad += g; r.grad += g
                    case "-":
                        l.grad += g; r.grad -= g
                    case "*":
                        l.grad += g * r.data; r.grad += g * l.data
                    case "/":
                        l.grad += g / r.data; r.grad -= g * v.data / r.data
                    case "sig":
                        l.grad = g * v.data * (1 - v.data)
                    case "relu":
                        l.grad += g * (v.data > 0)
                    case "ln":
                        l.grad += g / l.data

    print("engine loaded")

- name: match-opcode-relu-case-forgotten
  mistakes:
    - {id: missing-gradient, where: [relu]}
  source: |
    import math

    class Value:
        __slots__ = ("data", "grad", "op", "l", "r")

        def __init__(self, data, op="", l=None, r=None):
            self.data, self.grad, self.op, self.l, self.r = data, 0.0, op, l, r

        def __add__(self, r): return Value(self.data + r.data, "+", self, r)
        def __sub__(self, r): return Value(self.data - r.data, "-", self, r)
        def __mul__(self, r): return Value(self.data * r.data, "*", self, r)
        def __truediv__(self, r): return Value(self.data / r.data, "/", self, r)
        def sigmoid(self): return Value(1 / (1 + math.exp(-self.data)), "sig", self)
        def relu(self): return Value(0.0 if self.data < 0 else self.data, "relu", self)
        def log(self): return Value(math.log(self.data), "ln", self)

        def backward(self):
            plan = {}
            def schedule(v):
                if v is not None and v not in plan:
                    schedule(v.l)
                    schedule(v.r)
                    plan[v] = True
            schedule(self)
            self.grad = 1.0
            for v in reversed(plan):
                l, r, g = v.l, v.r, v.grad
                match v.op:
                    case "+":
                        l.grad += g; r.grad += g
                    case "-":
                        l.grad += g; r.grad -= g
                    case "*":
                        l.grad += g * r.data; r.grad += g * l.data
                    case "/":
                        l.grad += g / r.data; r.grad -= g * v.data / r.data
                    case "sig":
                        l.grad += g * v.data * (1 - v.data)
                    case "ln":
                        l.grad += g / l.data

    print("engine loaded")

- name: match-opcode-sub-sign-and-log-of-output
  mistakes:
    - {id: wrong-sign, where: [sub]}
    - {id: [wrong-local-derivative, wrong-variable], where: [log]}
  source: |
    import math

    class Value:
        __slots__ = ("data", "grad", "op", "l", "r")

        def __init__(self, data, op="", l=None, r=None):
            self.data, self.grad, self.op, self.l, self.r = data, 0.0, op, l, r

        def __add__(self, r): return Value(self.data + r.data, "+", self, r)
        def __sub__(self, r): return Value(self.data - r.data, "-", self, r)
        def __mul__(self, r): return Value(self.data * r.data, "*", self, r)
        def __truediv__(self, r): return Value(self.data / r.data, "/", self, r)
        def sigmoid(self): return Value(1 / (1 + math.exp(-self.data)), "sig", self)
        def relu(self): return Value(0.0 if self.data < 0 else self.data, "relu", self)
        def log(self): return Value(math.log(self.data), "ln", self)

        def backward(self):
            plan = {}
            def schedule(v):
                if v is not None and v not in plan:
                    schedule(v.l)
                    schedule(v.r)
                    plan[v] = True
            schedule(self)
            self.grad = 1.0
            for v in reversed(plan):
                l, r, g = v.l, v.r, v.grad
                match v.op:
                    case "+":
                        l.grad += g; r.grad += g
                    case "-":
                        l.grad += g; r.grad += g
                    case "*":
                        l.grad += g * r.data; r.grad += g * l.data
                    case "/":
                        l.grad += g / r.data; r.grad -= g * v.data / r.data
                    case "sig":
                        l.grad += g * v.data * (1 - v.data)
                    case "relu":
                        l.grad += g * (v.data > 0)
                    case "ln":
                        l.grad += g / v.data

    print("engine loaded")

- name: wengert-list-swapped-reflected-power
  mistakes:
    - {id: wrong-forward, where: [pow]}
  source: |
    import math

    class Value:
        history = []

        def __init__(self, x, *partials):
            self.data, self.grad, self.partials = x, 0.0, partials
            self.index = len(Value.history)
            Value.history.append(self)

        def __add__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data + y, (self, 1))
            return Value(self.data + y.data, (self, 1), (y, 1))

        def __mul__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data * y, (self, y))
            return Value(self.data * y.data, (self, y.data), (y, self.data))

        def __pow__(self, p):
            return Value(self.data ** p, (self, p * self.data ** (p - 1)))

        def __rpow__(self, base):
            return self ** base

        def exp(self):
            return Value(math.exp(self.data), (self, math.exp(self.data)))

        def tanh(self):
            return Value(math.tanh(self.data), (self, 1 - math.tanh(self.data) ** 2))

        def backward(self):
            self.grad = 1.0
            live = {self.index}
            for i in range(self.index, -1, -1):
                if i in live:
                    node = Value.history[i]
                    for parent, d in node.partials:
                        live.add(parent.index)
                        parent.grad += d * node.grad

- name: wengert-list-pow-loses-its-factor
  mistakes:
    - {id: [wrong-scale, wrong-local-derivative], where: [pow]}
  source: |
    import math

    class Value:
        history = []

        def __init__(self, x, *partials):
            self.data, self.grad, self.partials = x, 0.0, partials
            self.index = len(Value.history)
            Value.history.append(self)

        def __add__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data + y, (self, 1))
            return Value(self.data + y.data, (self, 1), (y, 1))

        def __mul__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data * y, (self, y))
            return Value(self.data * y.data, (self, y.data), (y, self.data))

        def __pow__(self, p):
            return Value(self.data ** p, (self, self.data ** (p - 1)))

        def __rpow__(self, base):
            r = base ** self.data
            return Value(r, (self, r * math.log(base)))

        def exp(self):
            return Value(math.exp(self.data), (self, math.exp(self.data)))

        def tanh(self):
            return Value(math.tanh(self.data), (self, 1 - math.tanh(self.data) ** 2))

        def backward(self):
            self.grad = 1.0
            live = {self.index}
            for i in range(self.index, -1, -1):
                if i in live:
                    node = Value.history[i]
                    for parent, d in node.partials:
                        live.add(parent.index)
                        parent.grad += d * node.grad

- name: wengert-list-tanh-slope-negated
  mistakes:
    - {id: wrong-sign, where: [tanh]}
  source: |
    import math

    class Value:
        history = []

        def __init__(self, x, *partials):
            self.data, self.grad, self.partials = x, 0.0, partials
            self.index = len(Value.history)
            Value.history.append(self)

        def __add__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data + y, (self, 1))
            return Value(self.data + y.data, (self, 1), (y, 1))

        def __mul__(self, y):
            if isinstance(y, (int, float)):
                return Value(self.data * y, (self, y))
            return Value(self.data * y.data, (self, y.data), (y, self.data))

        def __pow__(self, p):
            return Value(self.data ** p, (self, p * self.data ** (p - 1)))

        def __rpow__(self, base):
            r = base ** self.data
            return Value(r, (self, r * math.log(base)))

        def exp(self):
            return Value(math.exp(self.data), (self, math.exp(self.data)))

        def tanh(self):
            return Value(math.tanh(self.data), (self, math.tanh(self.data) ** 2 - 1))

        def backward(self):
            self.grad = 1.0
            live = {self.index}
            for i in range(self.index, -1, -1):
                if i in live:
                    node = Value.history[i]
                    for parent, d in node.partials:
                        live.add(parent.index)
                        parent.grad += d * node.grad

- name: decorator-recursion-without-waiting
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import math, random

    def unary(f, df):
        def method(self):
            y = f(self.data)
            return Value(y, [(self, lambda g: g * df(self.data, y))])
        return method

    def wrap(x):
        return x if isinstance(x, Value) else Value(x)

    class Value:
        def __init__(self, data, grad_fns=()):
            self.data, self.grad, self.grad_fns = data, 0.0, grad_fns

        def __add__(self, b):
            b = wrap(b)
            return Value(self.data + b.data, [(self, lambda g: g), (b, lambda g: g)])

        def __sub__(self, b):
            b = wrap(b)
            return Value(self.data - b.data, [(self, lambda g: g), (b, lambda g: -g)])

        def __mul__(self, b):
            b = wrap(b)
            return Value(self.data * b.data, [(self, lambda g: g * b.data), (b, lambda g: g * self.data)])

        __neg__ = unary(lambda x: -x, lambda x, y: -1)
        tanh = unary(math.tanh, lambda x, y: 1 - y * y)
        exp = unary(math.exp, lambda x, y: y)
        log = unary(math.log, lambda x, y: 1 / x)
        relu = unary(lambda x: max(x, 0), lambda x, y: 1 if x > 0 else 0)
        sigmoid = unary(lambda x: 0.5 * (1 + math.tanh(x / 2)), lambda x, y: y - y * y)

        def _receive(self, g):
            self.grad += g
            for v, fn in self.grad_fns:
                v._receive(fn(self.grad))

        def backward(self):
            self._receive(1.0)

    class Neuron:
        def __init__(self, n):
            self.w = [Value(random.uniform(-1, 1)) for _ in range(n)]
        def __call__(self, xs):
            return sum((w * x for w, x in zip(self.w, xs)), Value(0.0)).tanh()

    print(Neuron(2)([1.0, -2.0]).data)

- name: decorator-sigmoid-slope-doubled
  mistakes:
    - {id: wrong-scale, where: [sigmoid]}
  source: |
    import math, random

    def unary(f, df):
        def method(self):
            y = f(self.data)
            return Value(y, [(self, lambda g: g * df(self.data, y))])
        return method

    def wrap(x):
        return x if isinstance(x, Value) else Value(x)

    class Value:
        def __init__(self, data, grad_fns=()):
            self.data, self.grad, self.grad_fns = data, 0.0, grad_fns
            self.waiting = 0

        def __add__(self, b):
            b = wrap(b)
            return Value(self.data + b.data, [(self, lambda g: g), (b, lambda g: g)])

        def __sub__(self, b):
            b = wrap(b)
            return Value(self.data - b.data, [(self, lambda g: g), (b, lambda g: -g)])

        def __mul__(self, b):
            b = wrap(b)
            return Value(self.data * b.data, [(self, lambda g: g * b.data), (b, lambda g: g * self.data)])

        __neg__ = unary(lambda x: -x, lambda x, y: -1)
        tanh = unary(math.tanh, lambda x, y: 1 - y * y)
        exp = unary(math.exp, lambda x, y: y)
        log = unary(math.log, lambda x, y: 1 / x)
        relu = unary(lambda x: max(x, 0), lambda x, y: 1 if x > 0 else 0)
        sigmoid = unary(lambda x: 0.5 * (1 + math.tanh(x / 2)), lambda x, y: 0.5 * (1 - math.tanh(x / 2) ** 2))

        def _count(self):
            self.waiting += 1
            if self.waiting == 1:
                for v, _ in self.grad_fns:
                    v._count()

        def _receive(self, g):
            self.grad += g
            self.waiting -= 1
            if self.waiting == 0:
                for v, fn in self.grad_fns:
                    v._receive(fn(self.grad))

        def backward(self):
            self._count()
            self._receive(1.0)

    class Neuron:
        def __init__(self, n):
            self.w = [Value(random.uniform(-1, 1)) for _ in range(n)]
        def __call__(self, xs):
            return sum((w * x for w, x in zip(self.w, xs)), Value(0.0)).tanh()

    print(Neuron(2)([1.0, -2.0]).data)

- name: decorator-tanh-unsquared-and-neg-detached
  mistakes:
    - {id: wrong-local-derivative, where: [tanh]}
    - {id: missing-gradient, where: [neg]}
  source: |
    import math, random

    def unary(f, df):
        def method(self):
            y = f(self.data)
            return Value(y, [(self, lambda g: g * df(self.data, y))])
        return method

    def wrap(x):
        return x if isinstance(x, Value) else Value(x)

    class Value:
        def __init__(self, data, grad_fns=()):
            self.data, self.grad, self.grad_fns = data, 0.0, grad_fns
            self.waiting = 0

        def __add__(self, b):
            b = wrap(b)
            return Value(self.data + b.data, [(self, lambda g: g), (b, lambda g: g)])

        def __sub__(self, b):
            b = wrap(b)
            return Value(self.data - b.data, [(self, lambda g: g), (b, lambda g: -g)])

        def __mul__(self, b):
            b = wrap(b)
            return Value(self.data * b.data, [(self, lambda g: g * b.data), (b, lambda g: g * self.data)])

        def __neg__(self):
            return Value(-self.data)

        tanh = unary(math.tanh, lambda x, y: 1 - y)
        exp = unary(math.exp, lambda x, y: y)
        log = unary(math.log, lambda x, y: 1 / x)
        relu = unary(lambda x: max(x, 0), lambda x, y: 1 if x > 0 else 0)
        sigmoid = unary(lambda x: 0.5 * (1 + math.tanh(x / 2)), lambda x, y: y - y * y)

        def _count(self):
            self.waiting += 1
            if self.waiting == 1:
                for v, _ in self.grad_fns:
                    v._count()

        def _receive(self, g):
            self.grad += g
            self.waiting -= 1
            if self.waiting == 0:
                for v, fn in self.grad_fns:
                    v._receive(fn(self.grad))

        def backward(self):
            self._count()
            self._receive(1.0)

    class Neuron:
        def __init__(self, n):
            self.w = [Value(random.uniform(-1, 1)) for _ in range(n)]
        def __call__(self, xs):
            return sum((w * x for w, x in zip(self.w, xs)), Value(0.0)).tanh()

    print(Neuron(2)([1.0, -2.0]).data)

- name: redefined-div-assigns
  mistakes:
    - {id: overwritten-gradient, where: [div]}
  source: |
    import math

    class Value:  # first try
        def __init__(self, data):
            self.data = data

    print(Value(1.0).data)

    class Value:
        def __init__(self, data, kids=None):
            self.data = data
            self.grad = 0
            self.kids = kids or []

        def chain(self, dL):
            pass

        def __add__(self, that):
            z = Value(self.data + that.data, [self, that])
            def chain(dL):
                self.grad += dL
                that.grad += dL
            z.chain = chain
            return z

        def __mul__(self, that):
            z = Value(self.data * that.data, [self, that])
            def chain(dL):
                self.grad += dL * that.data
                that.grad += dL * self.data
            z.chain = chain
            return z

        def __truediv__(self, that):
            z = Value(self.data / that.data, [self, that])
            def chain(dL):
                self.grad = dL / that.data
                that.grad = -dL * self.data / that.data ** 2
            z.chain = chain
            return z

        def sigmoid(self):
            s = 1 / (1 + math.e ** -self.data)
            act = Value(s, [self])
            def chain(dL):
                self.grad += dL * s * (1 - s)
            act.chain = chain
            return act

        def backward(self):
            seq = []
            def add(n):
                if n in seq:
                    seq.remove(n)
                seq.append(n)
                for k in n.kids:
                    add(k)
            add(self)
            self.grad = 1
            for n in seq:
                n.chain(n.grad)

- name: redefined-sigmoid-unlinked
  mistakes:
    - {id: missing-gradient, where: [sigmoid]}
  source: |
    import math

    class Value:  # first try
        def __init__(self, data):
            self.data = data

    print(Value(1.0).data)

    class Value:
        def __init__(self, data, kids=None):
            self.data = data
            self.grad = 0
            self.kids = kids or []

        def chain(self, dL):
            pass

        def __add__(self, that):
            z = Value(self.data + that.data, [self, that])
            def chain(dL):
                self.grad += dL
                that.grad += dL
            z.chain = chain
            return z

        def __mul__(self, that):
            z = Value(self.data * that.data, [self, that])
            def chain(dL):
                self.grad += dL * that.data
                that.grad += dL * self.data
            z.chain = chain
            return z

        def __truediv__(self, that):
            z = Value(self.data / that.data, [self, that])
            def chain(dL):
                self.grad += dL / that.data
                that.grad += -dL * self.data / that.data ** 2
            z.chain = chain
            return z

        def sigmoid(self):
            s = 1 / (1 + math.e ** -self.data)
            act = Value(s)
            def chain(dL):
                self.grad += dL * s * (1 - s)
            act.chain = chain
            return act

        def backward(self):
            seq = []
            def add(n):
                if n in seq:
                    seq.remove(n)
                seq.append(n)
                for k in n.kids:
                    add(k)
            add(self)
            self.grad = 1
            for n in seq:
                n.chain(n.grad)

- name: redefined-denominator-not-squared
  mistakes:
    - {id: wrong-local-derivative, where: [div]}
  source: |
    import math

    class Value:  # first try
        def __init__(self, data):
            self.data = data

    print(Value(1.0).data)

    class Value:
        def __init__(self, data, kids=None):
            self.data = data
            self.grad = 0
            self.kids = kids or []

        def chain(self, dL):
            pass

        def __add__(self, that):
            z = Value(self.data + that.data, [self, that])
            def chain(dL):
                self.grad += dL
                that.grad += dL
            z.chain = chain
            return z

        def __mul__(self, that):
            z = Value(self.data * that.data, [self, that])
            def chain(dL):
                self.grad += dL * that.data
                that.grad += dL * self.data
            z.chain = chain
            return z

        def __truediv__(self, that):
            z = Value(self.data / that.data, [self, that])
            def chain(dL):
                self.grad += dL / that.data
                that.grad += -dL * self.data / that.data
            z.chain = chain
            return z

        def sigmoid(self):
            s = 1 / (1 + math.e ** -self.data)
            act = Value(s, [self])
            def chain(dL):
                self.grad += dL * s * (1 - s)
            act.chain = chain
            return act

        def backward(self):
            seq = []
            def add(n):
                if n in seq:
                    seq.remove(n)
                seq.append(n)
                for k in n.kids:
                    add(k)
            add(self)
            self.grad = 1
            for n in seq:
                n.chain(n.grad)

- name: redefined-mul-swapped-and-sigmoid-drops-upstream
  mistakes:
    - {id: swapped-operands, where: [mul]}
    - {id: upstream-ignored, where: [sigmoid]}
  source: |
    import math

    class Value:  # first try
        def __init__(self, data):
            self.data = data

    print(Value(1.0).data)

    class Value:
        def __init__(self, data, kids=None):
            self.data = data
            self.grad = 0
            self.kids = kids or []

        def chain(self, dL):
            pass

        def __add__(self, that):
            z = Value(self.data + that.data, [self, that])
            def chain(dL):
                self.grad += dL
                that.grad += dL
            z.chain = chain
            return z

        def __mul__(self, that):
            z = Value(self.data * that.data, [self, that])
            def chain(dL):
                self.grad += dL * self.data
                that.grad += dL * that.data
            z.chain = chain
            return z

        def __truediv__(self, that):
            z = Value(self.data / that.data, [self, that])
            def chain(dL):
                self.grad += dL / that.data
                that.grad += -dL * self.data / that.data ** 2
            z.chain = chain
            return z

        def sigmoid(self):
            s = 1 / (1 + math.e ** -self.data)
            act = Value(s, [self])
            def chain(dL):
                self.grad += s * (1 - s)
            act.chain = chain
            return act

        def backward(self):
            seq = []
            def add(n):
                if n in seq:
                    seq.remove(n)
                seq.append(n)
                for k in n.kids:
                    add(k)
            add(self)
            self.grad = 1
            for n in seq:
                n.chain(n.grad)
