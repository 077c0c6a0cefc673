# Model-written, model-labelled submissions for fix-accumulation.

- name: closure-right
  mistakes: []
  source: |
    import math
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, children=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self._children = set(children)
            self._back = lambda: None

        def __add__(self, other):
            res = Value(self.data + other.data, (self, other))
            def back():
                self.grad += res.grad
                other.grad += res.grad
            res._back = back
            return res

        def __mul__(self, other):
            res = Value(self.data * other.data, (self, other))
            def back():
                self.grad += other.data * res.grad
                other.grad += self.data * res.grad
            res._back = back
            return res

        def __pow__(self, k):
            res = Value(self.data ** k, (self,))
            def back():
                self.grad += k * self.data ** (k - 1) * res.grad
            res._back = back
            return res

        def tanh(self):
            res = Value(math.tanh(self.data), (self,))
            def back():
                self.grad += (1 - res.data ** 2) * res.grad
            res._back = back
            return res

        def relu(self):
            res = Value(max(self.data, 0.0), (self,))
            def back():
                self.grad += (self.data > 0) * res.grad
            res._back = back
            return res

        def backward(self):
            topo, done = [], set()
            def walk(v):
                if v in done:
                    return
                done.add(v)
                for c in v._children:
                    walk(c)
                topo.append(v)
            walk(self)
            self.grad = 1.0
            while topo:
                topo.pop()._back()

- name: tape-right
  mistakes: []
  source: |
    from math import tanh

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, x):
            self.data = x
            self.grad = 0.0

        def __add__(u, v):
            def rule(g):
                u.grad += g
                v.grad += g
            return record(u.data + v.data, rule)

        def __mul__(u, v):
            def rule(g):
                u.grad += g * v.data
                v.grad += g * u.data
            return record(u.data * v.data, rule)

        def __pow__(u, p):
            def rule(g):
                u.grad += g * p * u.data ** (p - 1)
            return record(u.data ** p, rule)

        def tanh(u):
            t = tanh(u.data)
            def rule(g):
                u.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(u):
            def rule(g):
                if u.data > 0:
                    u.grad += g
            return record(u.data if u.data > 0 else 0.0, rule)

        def backward(self):
            self.grad = 1.0
            for out, rule in reversed(TAPE):
                if out.grad != 0:
                    rule(out.grad)
            TAPE.clear()

    x = Value(0.5)
    (x.tanh() + x * x).backward()
    print(f"x.grad = {x.grad:.4f}")

- name: opcode-kahn-right
  mistakes: []
  source: |
    import math
    from collections import Counter, deque

    ADD, MUL, POW, TANH, RELU = range(5)

    class Value:
        def __init__(self, data, code=None, src=(), const=None):
            self.data, self.grad = data, 0.0
            self.code, self.src, self.const = code, src, const

        def __add__(self, o): return Value(self.data + o.data, ADD, (self, o))
        def __mul__(self, o): return Value(self.data * o.data, MUL, (self, o))
        def __pow__(self, c): return Value(self.data ** c, POW, (self,), c)
        def tanh(self): return Value(math.tanh(self.data), TANH, (self,))
        def relu(self): return Value(max(0.0, self.data), RELU, (self,))

        def _propagate(self):
            g, a, b = self.grad, self.src[0], self.src[-1]
            if self.code == ADD:
                a.grad += g
                b.grad += g
            elif self.code == MUL:
                a.grad += b.data * g
                b.grad += a.data * g
            elif self.code == POW:
                a.grad += self.const * a.data ** (self.const - 1) * g
            elif self.code == TANH:
                a.grad += g / math.cosh(a.data) ** 2
            elif self.code == RELU:
                a.grad += g if a.data >= 0 else 0.0

        def backward(self):
            users, todo = Counter(), [self]
            while todo:
                for s in todo.pop().src:
                    users[s] += 1
                    if users[s] == 1:
                        todo.append(s)
            self.grad = 1.0
            ready = deque([self])
            while ready:
                n = ready.popleft()
                if n.src:
                    n._propagate()
                for s in n.src:
                    users[s] -= 1
                    if users[s] == 0:
                        ready.append(s)

- name: adjoint-dict-right
  mistakes: []
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, deps=(), vjp=lambda g: ()):
            self.data = val
            self.grad = 0.0
            self.deps, self.vjp = deps, vjp

        def __add__(self, z):
            return Value(self.data + z.data, (self, z), lambda g: (g, g))

        def __mul__(self, z):
            return Value(self.data * z.data, (self, z), lambda g: (g * z.data, g * self.data))

        def __pow__(self, n):
            return Value(self.data ** n, (self,), lambda g: (g * n * self.data ** (n - 1),))

        def tanh(self):
            y = np.tanh(self.data)
            return Value(y, (self,), lambda g: (g * (1 - y ** 2),))

        def relu(self):
            return Value(np.maximum(self.data, 0), (self,), lambda g: (g * (self.data > 0),))

        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                node, finished = stack.pop()
                if finished:
                    order.append(node)
                elif id(node) not in seen:
                    seen.add(id(node))
                    stack.append((node, True))
                    stack.extend((d, False) for d in node.deps)
            adj = {self: 1.0}
            for node in reversed(order):
                node.grad = adj[node]
                for d, piece in zip(node.deps, node.vjp(node.grad)):
                    adj[d] = adj.get(d, 0.0) + piece

- name: patched-right
  mistakes: []
  source: |
    import math
    from graphviz import Digraph

    class Value:
        def __init__(self, data, prev=(), fn=None):
            self.data, self.grad, self.prev, self.fn = data, 0, prev, fn

        def bump(self, amount):
            self.grad = self.grad + amount

        def __add__(self, w):
            return Value(self.data + w.data, [self, w], lambda up: (self.bump(up), w.bump(up)))

        def __mul__(self, w):
            return Value(self.data * w.data, [self, w],
                         lambda up: (self.bump(up * w.data), w.bump(up * self.data)))

        def __pow__(self, e):
            return Value(self.data ** e, [self], lambda up: self.bump(up * e * self.data ** (e - 1)))

    def my_tanh(v):
        e2 = math.exp(2 * v.data)
        th = (e2 - 1) / (e2 + 1)
        return Value(th, [v], lambda up: v.bump(up * (1 - th) * (1 + th)))

    def my_relu(v):
        on = 1 if v.data > 0 else 0
        return Value(v.data * on, [v], lambda up: v.bump(up * on))

    def run_backward(root):
        line = []
        def dfs(v):
            if v not in line:
                for p in v.prev:
                    dfs(p)
                line.insert(0, v)
        dfs(root)
        root.grad = 1
        for v in line:
            if v.fn is not None:
                v.fn(v.grad)

    Value.tanh = my_tanh
    Value.relu = my_relu
    Value.backward = run_backward

- name: closure-pow-still-assigns
  mistakes:
    - {id: overwritten-gradient, where: [pow]}
  source: |
    import math
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, children=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self._children = set(children)
            self._back = lambda: None

        def __add__(self, other):
            res = Value(self.data + other.data, (self, other))
            def back():
                self.grad += res.grad
                other.grad += res.grad
            res._back = back
            return res

        def __mul__(self, other):
            res = Value(self.data * other.data, (self, other))
            def back():
                self.grad += other.data * res.grad
                other.grad += self.data * res.grad
            res._back = back
            return res

        def __pow__(self, k):
            res = Value(self.data ** k, (self,))
            def back():
                self.grad = k * self.data ** (k - 1) * res.grad
            res._back = back
            return res

        def tanh(self):
            res = Value(math.tanh(self.data), (self,))
            def back():
                self.grad += (1 - res.data ** 2) * res.grad
            res._back = back
            return res

        def relu(self):
            res = Value(max(self.data, 0.0), (self,))
            def back():
                self.grad += (self.data > 0) * res.grad
            res._back = back
            return res

        def backward(self):
            topo, done = [], set()
            def walk(v):
                if v in done:
                    return
                done.add(v)
                for c in v._children:
                    walk(c)
                topo.append(v)
            walk(self)
            self.grad = 1.0
            while topo:
                topo.pop()._back()

- name: closure-both-activations-still-assign
  mistakes:
    - {id: overwritten-gradient, where: [tanh]}
    - {id: overwritten-gradient, where: [relu]}
  source: |
    import math
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, children=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self._children = set(children)
            self._back = lambda: None

        def __add__(self, other):
            res = Value(self.data + other.data, (self, other))
            def back():
                self.grad += res.grad
                other.grad += res.grad
            res._back = back
            return res

        def __mul__(self, other):
            res = Value(self.data * other.data, (self, other))
            def back():
                self.grad += other.data * res.grad
                other.grad += self.data * res.grad
            res._back = back
            return res

        def __pow__(self, k):
            res = Value(self.data ** k, (self,))
            def back():
                self.grad += k * self.data ** (k - 1) * res.grad
            res._back = back
            return res

        def tanh(self):
            res = Value(math.tanh(self.data), (self,))
            def back():
                self.grad = (1 - res.data ** 2) * res.grad
            res._back = back
            return res

        def relu(self):
            res = Value(max(self.data, 0.0), (self,))
            def back():
                self.grad = (self.data > 0) * res.grad
            res._back = back
            return res

        def backward(self):
            topo, done = [], set()
            def walk(v):
                if v in done:
                    return
                done.add(v)
                for c in v._children:
                    walk(c)
                topo.append(v)
            walk(self)
            self.grad = 1.0
            while topo:
                topo.pop()._back()

- name: closure-equals-plus-typo-in-add
  mistakes:
    - {id: overwritten-gradient, where: [add]}
  source: |
    import math
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, children=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self._children = set(children)
            self._back = lambda: None

        def __add__(self, other):
            res = Value(self.data + other.data, (self, other))
            def back():
                self.grad += res.grad
                other.grad =+ res.grad
            res._back = back
            return res

        def __mul__(self, other):
            res = Value(self.data * other.data, (self, other))
            def back():
                self.grad += other.data * res.grad
                other.grad += self.data * res.grad
            res._back = back
            return res

        def __pow__(self, k):
            res = Value(self.data ** k, (self,))
            def back():
                self.grad += k * self.data ** (k - 1) * res.grad
            res._back = back
            return res

        def tanh(self):
            res = Value(math.tanh(self.data), (self,))
            def back():
                self.grad += (1 - res.data ** 2) * res.grad
            res._back = back
            return res

        def relu(self):
            res = Value(max(self.data, 0.0), (self,))
            def back():
                self.grad += (self.data > 0) * res.grad
            res._back = back
            return res

        def backward(self):
            topo, done = [], set()
            def walk(v):
                if v in done:
                    return
                done.add(v)
                for c in v._children:
                    walk(c)
                topo.append(v)
            walk(self)
            self.grad = 1.0
            while topo:
                topo.pop()._back()

- name: closure-visited-never-filled
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import math
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, children=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self._children = set(children)
            self._back = lambda: None

        def __add__(self, other):
            res = Value(self.data + other.data, (self, other))
            def back():
                self.grad += res.grad
                other.grad += res.grad
            res._back = back
            return res

        def __mul__(self, other):
            res = Value(self.data * other.data, (self, other))
            def back():
                self.grad += other.data * res.grad
                other.grad += self.data * res.grad
            res._back = back
            return res

        def __pow__(self, k):
            res = Value(self.data ** k, (self,))
            def back():
                self.grad += k * self.data ** (k - 1) * res.grad
            res._back = back
            return res

        def tanh(self):
            res = Value(math.tanh(self.data), (self,))
            def back():
                self.grad += (1 - res.data ** 2) * res.grad
            res._back = back
            return res

        def relu(self):
            res = Value(max(self.data, 0.0), (self,))
            def back():
                self.grad += (self.data > 0) * res.grad
            res._back = back
            return res

        def backward(self):
            topo, done = [], set()
            def walk(v):
                if v in done:
                    return
                for c in v._children:
                    walk(c)
                topo.append(v)
            walk(self)
            self.grad = 1.0
            while topo:
                topo.pop()._back()

- name: tape-overwrites-in-tanh
  mistakes:
    - {id: overwritten-gradient, where: [tanh]}
  source: |
    from math import tanh

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, x):
            self.data = x
            self.grad = 0.0

        def __add__(u, v):
            def rule(g):
                u.grad += g
                v.grad += g
            return record(u.data + v.data, rule)

        def __mul__(u, v):
            def rule(g):
                u.grad += g * v.data
                v.grad += g * u.data
            return record(u.data * v.data, rule)

        def __pow__(u, p):
            def rule(g):
                u.grad += g * p * u.data ** (p - 1)
            return record(u.data ** p, rule)

        def tanh(u):
            t = tanh(u.data)
            def rule(g):
                u.grad = g * (1 - t * t)
            return record(t, rule)

        def relu(u):
            def rule(g):
                if u.data > 0:
                    u.grad += g
            return record(u.data if u.data > 0 else 0.0, rule)

        def backward(self):
            self.grad = 1.0
            for out, rule in reversed(TAPE):
                if out.grad != 0:
                    rule(out.grad)
            TAPE.clear()

    x = Value(0.5)
    (x.tanh() + x * x).backward()
    print(f"x.grad = {x.grad:.4f}")

- name: tape-overwrites-in-relu
  mistakes:
    - {id: overwritten-gradient, where: [relu]}
  source: |
    from math import tanh

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, x):
            self.data = x
            self.grad = 0.0

        def __add__(u, v):
            def rule(g):
                u.grad += g
                v.grad += g
            return record(u.data + v.data, rule)

        def __mul__(u, v):
            def rule(g):
                u.grad += g * v.data
                v.grad += g * u.data
            return record(u.data * v.data, rule)

        def __pow__(u, p):
            def rule(g):
                u.grad += g * p * u.data ** (p - 1)
            return record(u.data ** p, rule)

        def tanh(u):
            t = tanh(u.data)
            def rule(g):
                u.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(u):
            def rule(g):
                if u.data > 0:
                    u.grad = g
            return record(u.data if u.data > 0 else 0.0, rule)

        def backward(self):
            self.grad = 1.0
            for out, rule in reversed(TAPE):
                if out.grad != 0:
                    rule(out.grad)
            TAPE.clear()

    x = Value(0.5)
    (x.tanh() + x * x).backward()
    print(f"x.grad = {x.grad:.4f}")

- name: tape-played-forwards
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    from math import tanh

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, x):
            self.data = x
            self.grad = 0.0

        def __add__(u, v):
            def rule(g):
                u.grad += g
                v.grad += g
            return record(u.data + v.data, rule)

        def __mul__(u, v):
            def rule(g):
                u.grad += g * v.data
                v.grad += g * u.data
            return record(u.data * v.data, rule)

        def __pow__(u, p):
            def rule(g):
                u.grad += g * p * u.data ** (p - 1)
            return record(u.data ** p, rule)

        def tanh(u):
            t = tanh(u.data)
            def rule(g):
                u.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(u):
            def rule(g):
                if u.data > 0:
                    u.grad += g
            return record(u.data if u.data > 0 else 0.0, rule)

        def backward(self):
            self.grad = 1.0
            for out, rule in TAPE:
                if out.grad != 0:
                    rule(out.grad)
            TAPE.clear()

    x = Value(0.5)
    (x.tanh() + x * x).backward()
    print(f"x.grad = {x.grad:.4f}")

- name: tape-mul-assigns-and-pow-drops-upstream
  mistakes:
    - {id: overwritten-gradient, where: [mul]}
    - {id: upstream-ignored, where: [pow]}
  source: |
    from math import tanh

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, x):
            self.data = x
            self.grad = 0.0

        def __add__(u, v):
            def rule(g):
                u.grad += g
                v.grad += g
            return record(u.data + v.data, rule)

        def __mul__(u, v):
            def rule(g):
                u.grad += g * v.data
                v.grad = g * u.data
            return record(u.data * v.data, rule)

        def __pow__(u, p):
            def rule(g):
                u.grad += p * u.data ** (p - 1)
            return record(u.data ** p, rule)

        def tanh(u):
            t = tanh(u.data)
            def rule(g):
                u.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(u):
            def rule(g):
                if u.data > 0:
                    u.grad += g
            return record(u.data if u.data > 0 else 0.0, rule)

        def backward(self):
            self.grad = 1.0
            for out, rule in reversed(TAPE):
                if out.grad != 0:
                    rule(out.grad)
            TAPE.clear()

    x = Value(0.5)
    (x.tanh() + x * x).backward()
    print(f"x.grad = {x.grad:.4f}")

- name: opcode-kahn-simultaneous-update-in-mul
  mistakes:
    - {id: overwritten-gradient, where: [mul]}
  source: |
    import math
    from collections import Counter, deque

    ADD, MUL, POW, TANH, RELU = range(5)

    class Value:
        def __init__(self, data, code=None, src=(), const=None):
            self.data, self.grad = data, 0.0
            self.code, self.src, self.const = code, src, const

        def __add__(self, o): return Value(self.data + o.data, ADD, (self, o))
        def __mul__(self, o): return Value(self.data * o.data, MUL, (self, o))
        def __pow__(self, c): return Value(self.data ** c, POW, (self,), c)
        def tanh(self): return Value(math.tanh(self.data), TANH, (self,))
        def relu(self): return Value(max(0.0, self.data), RELU, (self,))

        def _propagate(self):
            g, a, b = self.grad, self.src[0], self.src[-1]
            if self.code == ADD:
                a.grad += g
                b.grad += g
            elif self.code == MUL:
                a.grad, b.grad = a.grad + b.data * g, b.grad + a.data * g
            elif self.code == POW:
                a.grad += self.const * a.data ** (self.const - 1) * g
            elif self.code == TANH:
                a.grad += g / math.cosh(a.data) ** 2
            elif self.code == RELU:
                a.grad += g if a.data >= 0 else 0.0

        def backward(self):
            users, todo = Counter(), [self]
            while todo:
                for s in todo.pop().src:
                    users[s] += 1
                    if users[s] == 1:
                        todo.append(s)
            self.grad = 1.0
            ready = deque([self])
            while ready:
                n = ready.popleft()
                if n.src:
                    n._propagate()
                for s in n.src:
                    users[s] -= 1
                    if users[s] == 0:
                        ready.append(s)

- name: opcode-kahn-queues-without-waiting
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import math
    from collections import Counter, deque

    ADD, MUL, POW, TANH, RELU = range(5)

    class Value:
        def __init__(self, data, code=None, src=(), const=None):
            self.data, self.grad = data, 0.0
            self.code, self.src, self.const = code, src, const

        def __add__(self, o): return Value(self.data + o.data, ADD, (self, o))
        def __mul__(self, o): return Value(self.data * o.data, MUL, (self, o))
        def __pow__(self, c): return Value(self.data ** c, POW, (self,), c)
        def tanh(self): return Value(math.tanh(self.data), TANH, (self,))
        def relu(self): return Value(max(0.0, self.data), RELU, (self,))

        def _propagate(self):
            g, a, b = self.grad, self.src[0], self.src[-1]
            if self.code == ADD:
                a.grad += g
                b.grad += g
            elif self.code == MUL:
                a.grad += b.data * g
                b.grad += a.data * g
            elif self.code == POW:
                a.grad += self.const * a.data ** (self.const - 1) * g
            elif self.code == TANH:
                a.grad += g / math.cosh(a.data) ** 2
            elif self.code == RELU:
                a.grad += g if a.data >= 0 else 0.0

        def backward(self):
            users, todo = Counter(), [self]
            while todo:
                for s in todo.pop().src:
                    users[s] += 1
                    if users[s] == 1:
                        todo.append(s)
            self.grad = 1.0
            ready = deque([self])
            while ready:
                n = ready.popleft()
                if n.src:
                    n._propagate()
                for s in n.src:
                    users[s] -= 1
                    if users[s] >= 0:
                        ready.append(s)

- name: opcode-kahn-add-and-pow-still-assign
  mistakes:
    - {id: overwritten-gradient, where: [add]}
    - {id: overwritten-gradient, where: [pow]}
  source: |
    import math
    from collections import Counter, deque

    ADD, MUL, POW, TANH, RELU = range(5)

    class Value:
        def __init__(self, data, code=None, src=(), const=None):
            self.data, self.grad = data, 0.0
            self.code, self.src, self.const = code, src, const

        def __add__(self, o): return Value(self.data + o.data, ADD, (self, o))
        def __mul__(self, o): return Value(self.data * o.data, MUL, (self, o))
        def __pow__(self, c): return Value(self.data ** c, POW, (self,), c)
        def tanh(self): return Value(math.tanh(self.data), TANH, (self,))
        def relu(self): return Value(max(0.0, self.data), RELU, (self,))

        def _propagate(self):
            g, a, b = self.grad, self.src[0], self.src[-1]
            if self.code == ADD:
                a.grad = g
                b.grad = g
            elif self.code == MUL:
                a.grad += b.data * g
                b.grad += a.data * g
            elif self.code == POW:
                a.grad = self.const * a.data ** (self.const - 1) * g
            elif self.code == TANH:
                a.grad += g / math.cosh(a.data) ** 2
            elif self.code == RELU:
                a.grad += g if a.data >= 0 else 0.0

        def backward(self):
            users, todo = Counter(), [self]
            while todo:
                for s in todo.pop().src:
                    users[s] += 1
                    if users[s] == 1:
                        todo.append(s)
            self.grad = 1.0
            ready = deque([self])
            while ready:
                n = ready.popleft()
                if n.src:
                    n._propagate()
                for s in n.src:
                    users[s] -= 1
                    if users[s] == 0:
                        ready.append(s)

- name: adjoint-dict-sweep-replaces-entry
  mistakes:
    - {id: overwritten-gradient, where: [backward, add, mul, pow, tanh, relu]}
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, deps=(), vjp=lambda g: ()):
            self.data = val
            self.grad = 0.0
            self.deps, self.vjp = deps, vjp

        def __add__(self, z):
            return Value(self.data + z.data, (self, z), lambda g: (g, g))

        def __mul__(self, z):
            return Value(self.data * z.data, (self, z), lambda g: (g * z.data, g * self.data))

        def __pow__(self, n):
            return Value(self.data ** n, (self,), lambda g: (g * n * self.data ** (n - 1),))

        def tanh(self):
            y = np.tanh(self.data)
            return Value(y, (self,), lambda g: (g * (1 - y ** 2),))

        def relu(self):
            return Value(np.maximum(self.data, 0), (self,), lambda g: (g * (self.data > 0),))

        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                node, finished = stack.pop()
                if finished:
                    order.append(node)
                elif id(node) not in seen:
                    seen.add(id(node))
                    stack.append((node, True))
                    stack.extend((d, False) for d in node.deps)
            adj = {self: 1.0}
            for node in reversed(order):
                node.grad = adj[node]
                for d, piece in zip(node.deps, node.vjp(node.grad)):
                    adj[d] = piece

- name: adjoint-dict-relu-lets-all-through
  mistakes:
    - {id: [activation-skipped, wrong-local-derivative], where: [relu]}
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, deps=(), vjp=lambda g: ()):
            self.data = val
            self.grad = 0.0
            self.deps, self.vjp = deps, vjp

        def __add__(self, z):
            return Value(self.data + z.data, (self, z), lambda g: (g, g))

        def __mul__(self, z):
            return Value(self.data * z.data, (self, z), lambda g: (g * z.data, g * self.data))

        def __pow__(self, n):
            return Value(self.data ** n, (self,), lambda g: (g * n * self.data ** (n - 1),))

        def tanh(self):
            y = np.tanh(self.data)
            return Value(y, (self,), lambda g: (g * (1 - y ** 2),))

        def relu(self):
            return Value(np.maximum(self.data, 0), (self,), lambda g: (g,))

        def backward(self):
            order, seen, stack = [], set(), [(self, False)]
            while stack:
                node, finished = stack.pop()
                if finished:
                    order.append(node)
                elif id(node) not in seen:
                    seen.add(id(node))
                    stack.append((node, True))
                    stack.extend((d, False) for d in node.deps)
            adj = {self: 1.0}
            for node in reversed(order):
                node.grad = adj[node]
                for d, piece in zip(node.deps, node.vjp(node.grad)):
                    adj[d] = adj.get(d, 0.0) + piece

- name: patched-preorder
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import math
    from graphviz import Digraph

    class Value:
        def __init__(self, data, prev=(), fn=None):
            self.data, self.grad, self.prev, self.fn = data, 0, prev, fn

        def bump(self, amount):
            self.grad = self.grad + amount

        def __add__(self, w):
            return Value(self.data + w.data, [self, w], lambda up: (self.bump(up), w.bump(up)))

        def __mul__(self, w):
            return Value(self.data * w.data, [self, w],
                         lambda up: (self.bump(up * w.data), w.bump(up * self.data)))

        def __pow__(self, e):
            return Value(self.data ** e, [self], lambda up: self.bump(up * e * self.data ** (e - 1)))

    def my_tanh(v):
        e2 = math.exp(2 * v.data)
        th = (e2 - 1) / (e2 + 1)
        return Value(th, [v], lambda up: v.bump(up * (1 - th) * (1 + th)))

    def my_relu(v):
        on = 1 if v.data > 0 else 0
        return Value(v.data * on, [v], lambda up: v.bump(up * on))

    def run_backward(root):
        line = []
        def dfs(v):
            if v not in line:
                line.append(v)
                for p in v.prev:
                    dfs(p)
        dfs(root)
        root.grad = 1
        for v in line:
            if v.fn is not None:
                v.fn(v.grad)

    Value.tanh = my_tanh
    Value.relu = my_relu
    Value.backward = run_backward

- name: patched-tanh-unlinked
  mistakes:
    - {id: missing-gradient, where: [tanh]}
  source: |
    import math
    from graphviz import Digraph

    class Value:
        def __init__(self, data, prev=(), fn=None):
            self.data, self.grad, self.prev, self.fn = data, 0, prev, fn

        def bump(self, amount):
            self.grad = self.grad + amount

        def __add__(self, w):
            return Value(self.data + w.data, [self, w], lambda up: (self.bump(up), w.bump(up)))

        def __mul__(self, w):
            return Value(self.data * w.data, [self, w],
                         lambda up: (self.bump(up * w.data), w.bump(up * self.data)))

        def __pow__(self, e):
            return Value(self.data ** e, [self], lambda up: self.bump(up * e * self.data ** (e - 1)))

    def my_tanh(v):
        e2 = math.exp(2 * v.data)
        th = (e2 - 1) / (e2 + 1)
        return Value(th, [], lambda up: v.bump(up * (1 - th) * (1 + th)))

    def my_relu(v):
        on = 1 if v.data > 0 else 0
        return Value(v.data * on, [v], lambda up: v.bump(up * on))

    def run_backward(root):
        line = []
        def dfs(v):
            if v not in line:
                for p in v.prev:
                    dfs(p)
                line.insert(0, v)
        dfs(root)
        root.grad = 1
        for v in line:
            if v.fn is not None:
                v.fn(v.grad)

    Value.tanh = my_tanh
    Value.relu = my_relu
    Value.backward = run_backward

- name: patched-tanh-slope-from-input
  mistakes:
    - {id: [wrong-local-derivative, wrong-variable], where: [tanh]}
  source: |
    import math
    from graphviz import Digraph

    class Value:
        def __init__(self, data, prev=(), fn=None):
            self.data, self.grad, self.prev, self.fn = data, 0, prev, fn

        def bump(self, amount):
            self.grad = self.grad + amount

        def __add__(self, w):
            return Value(self.data + w.data, [self, w], lambda up: (self.bump(up), w.bump(up)))

        def __mul__(self, w):
            return Value(self.data * w.data, [self, w],
                         lambda up: (self.bump(up * w.data), w.bump(up * self.data)))

        def __pow__(self, e):
            return Value(self.data ** e, [self], lambda up: self.bump(up * e * self.data ** (e - 1)))

    def my_tanh(v):
        e2 = math.exp(2 * v.data)
        th = (e2 - 1) / (e2 + 1)
        return Value(th, [v], lambda up: v.bump(up * (1 - v.data ** 2)))

    def my_relu(v):
        on = 1 if v.data > 0 else 0
        return Value(v.data * on, [v], lambda up: v.bump(up * on))

    def run_backward(root):
        line = []
        def dfs(v):
            if v not in line:
                for p in v.prev:
                    dfs(p)
                line.insert(0, v)
        dfs(root)
        root.grad = 1
        for v in line:
            if v.fn is not None:
                v.fn(v.grad)

    Value.tanh = my_tanh
    Value.relu = my_relu
    Value.backward = run_backward
