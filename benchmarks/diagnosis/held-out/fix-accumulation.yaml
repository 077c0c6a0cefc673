# Held-out submissions, model-written and model-labelled without reading or running the grader.

- name: global-tape
  mistakes: []
  source: |
    import math

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, data):
            self.data = data
            self.grad = 0.0

        def __add__(x, y):
            def rule(g):
                x.grad += g
                y.grad += g
            return record(x.data + y.data, rule)

        def __mul__(x, y):
            def rule(g):
                x.grad += g * y.data
                y.grad += g * x.data
            return record(x.data * y.data, rule)

        def __pow__(x, k):
            def rule(g):
                x.grad += g * k * x.data ** (k - 1)
            return record(x.data ** k, rule)

        def tanh(x):
            t = math.tanh(x.data)
            def rule(g):
                x.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(x):
            def rule(g):
                x.grad += g if x.data > 0 else 0.0
            return record(max(x.data, 0.0), rule)

        def backward(self):
            self.grad = 1.0
            while TAPE:
                out, rule = TAPE.pop()
                rule(out.grad)

- name: pullbacks-kahn-sort
  mistakes: []
  source: |
    from collections import Counter, deque
    from math import tanh
    import torch

    class Value:
        def __init__(self, data, inputs=(), pullback=lambda g: ()):
            self.data, self.grad = data, 0.0
            self.inputs, self.pullback = inputs, pullback

        def __add__(self, w):
            return Value(self.data + w.data, (self, w), lambda g: (g, g))

        def __mul__(self, w):
            return Value(self.data * w.data, (self, w), lambda g: (g * w.data, g * self.data))

        def __pow__(self, n):
            return Value(self.data ** n, (self,), lambda g: (g * n * self.data ** (n - 1),))

        def tanh(self):
            y = tanh(self.data)
            return Value(y, (self,), lambda g: (g - g * y * y,))

        def relu(self):
            on = self.data > 0
            return Value(self.data * on, (self,), lambda g: (g * on,))

        def backward(self):
            waiting, stack = Counter(), [self]
            while stack:
                for p in stack.pop().inputs:
                    waiting[p] += 1
                    if waiting[p] == 1:
                        stack.append(p)
            self.grad = 1.0
            ready = deque([self])
            while ready:
                node = ready.popleft()
                for p, g in zip(node.inputs, node.pullback(node.grad)):
                    p.grad += g
                    waiting[p] -= 1
                    if waiting[p] == 0:
                        ready.append(p)

- name: match-on-op-iterative-sort
  mistakes: []
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, op=None, src=None, extra=None):
            self.data = val
            self.grad = 0
            self.op, self.src, self.extra = op, src or [], extra

        def __add__(self, other): return Value(self.data + other.data, "+", [self, other])
        def __mul__(self, other): return Value(self.data * other.data, "*", [self, other])
        def __pow__(self, c): return Value(self.data ** c, "^", [self], c)
        def tanh(self): return Value(np.tanh(self.data), "tanh", [self])
        def relu(self): return Value(np.maximum(self.data, 0), "relu", [self])

        def step(self):
            if not self.src:
                return
            a, b = self.src[0], self.src[-1]
            match self.op:
                case "+":
                    a.grad += self.grad
                    b.grad += self.grad
                case "*":
                    a.grad += b.data * self.grad
                    b.grad += a.data * self.grad
                case "^":
                    a.grad += self.extra * a.data ** (self.extra - 1) * self.grad
                case "tanh":
                    a.grad += (1 - self.data ** 2) * self.grad
                case "relu":
                    a.grad += (a.data > 0) * self.grad

        def backward(self):
            self.grad = 1
            done, seen, stack = [], set(), [(self, False)]
            while stack:
                v, leaving = stack.pop()
                if leaving:
                    done.append(v)
                elif id(v) not in seen:
                    seen.add(id(v))
                    stack.append((v, True))
                    stack.extend((s, False) for s in v.src)
            for v in reversed(done):
                v.step()

    if __name__ == "__main__":
        x = Value(0.5)
        (x.tanh() + x * x).backward()
        print(x.grad)

- name: tape-overwrites-in-tanh
  mistakes:
    - {id: overwritten-gradient, where: [tanh]}
  source: |
    import math

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, data):
            self.data = data
            self.grad = 0.0

        def __add__(x, y):
            def rule(g):
                x.grad += g
                y.grad += g
            return record(x.data + y.data, rule)

        def __mul__(x, y):
            def rule(g):
                x.grad += g * y.data
                y.grad += g * x.data
            return record(x.data * y.data, rule)

        def __pow__(x, k):
            def rule(g):
                x.grad += g * k * x.data ** (k - 1)
            return record(x.data ** k, rule)

        def tanh(x):
            t = math.tanh(x.data)
            def rule(g):
                x.grad = g * (1 - t * t)
            return record(t, rule)

        def relu(x):
            def rule(g):
                x.grad += g if x.data > 0 else 0.0
            return record(max(x.data, 0.0), rule)

        def backward(self):
            self.grad = 1.0
            while TAPE:
                out, rule = TAPE.pop()
                rule(out.grad)

- name: tape-overwrites-right-factor-only
  mistakes:
    - {id: overwritten-gradient, where: [mul]}
  source: |
    import math

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, data):
            self.data = data
            self.grad = 0.0

        def __add__(x, y):
            def rule(g):
                x.grad += g
                y.grad += g
            return record(x.data + y.data, rule)

        def __mul__(x, y):
            def rule(g):
                x.grad += g * y.data
                y.grad = g * x.data
            return record(x.data * y.data, rule)

        def __pow__(x, k):
            def rule(g):
                x.grad += g * k * x.data ** (k - 1)
            return record(x.data ** k, rule)

        def tanh(x):
            t = math.tanh(x.data)
            def rule(g):
                x.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(x):
            def rule(g):
                x.grad += g if x.data > 0 else 0.0
            return record(max(x.data, 0.0), rule)

        def backward(self):
            self.grad = 1.0
            while TAPE:
                out, rule = TAPE.pop()
                rule(out.grad)

- name: tape-relu-overwrites-and-power-drops-upstream
  mistakes:
    - {id: overwritten-gradient, where: [relu]}
    - {id: upstream-ignored, where: [pow]}
  source: |
    import math

    TAPE = []

    def record(number, rule):
        out = Value(number)
        TAPE.append((out, rule))
        return out

    class Value:
        def __init__(self, data):
            self.data = data
            self.grad = 0.0

        def __add__(x, y):
            def rule(g):
                x.grad += g
                y.grad += g
            return record(x.data + y.data, rule)

        def __mul__(x, y):
            def rule(g):
                x.grad += g * y.data
                y.grad += g * x.data
            return record(x.data * y.data, rule)

        def __pow__(x, k):
            def rule(g):
                x.grad += k * x.data ** (k - 1)
            return record(x.data ** k, rule)

        def tanh(x):
            t = math.tanh(x.data)
            def rule(g):
                x.grad += g * (1 - t * t)
            return record(t, rule)

        def relu(x):
            def rule(g):
                x.grad = g if x.data > 0 else 0.0
            return record(max(x.data, 0.0), rule)

        def backward(self):
            self.grad = 1.0
            while TAPE:
                out, rule = TAPE.pop()
                rule(out.grad)

- name: kahn-sweep-assigns
  mistakes:
    - {id: overwritten-gradient, where: [backward, add, mul, pow, tanh, relu]}
  source: |
    from collections import Counter, deque
    from math import tanh
    import torch

    class Value:
        def __init__(self, data, inputs=(), pullback=lambda g: ()):
            self.data, self.grad = data, 0.0
            self.inputs, self.pullback = inputs, pullback

        def __add__(self, w):
            return Value(self.data + w.data, (self, w), lambda g: (g, g))

        def __mul__(self, w):
            return Value(self.data * w.data, (self, w), lambda g: (g * w.data, g * self.data))

        def __pow__(self, n):
            return Value(self.data ** n, (self,), lambda g: (g * n * self.data ** (n - 1),))

        def tanh(self):
            y = tanh(self.data)
            return Value(y, (self,), lambda g: (g - g * y * y,))

        def relu(self):
            on = self.data > 0
            return Value(self.data * on, (self,), lambda g: (g * on,))

        def backward(self):
            waiting, stack = Counter(), [self]
            while stack:
                for p in stack.pop().inputs:
                    waiting[p] += 1
                    if waiting[p] == 1:
                        stack.append(p)
            self.grad = 1.0
            ready = deque([self])
            while ready:
                node = ready.popleft()
                for p, g in zip(node.inputs, node.pullback(node.grad)):
                    p.grad = g
                    waiting[p] -= 1
                    if waiting[p] == 0:
                        ready.append(p)

- name: breadth-first-sweep
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    from collections import deque
    from math import tanh
    import torch

    class Value:
        def __init__(self, data, inputs=(), pullback=lambda g: ()):
            self.data, self.grad = data, 0.0
            self.inputs, self.pullback = inputs, pullback

        def __add__(self, w):
            return Value(self.data + w.data, (self, w), lambda g: (g, g))

        def __mul__(self, w):
            return Value(self.data * w.data, (self, w), lambda g: (g * w.data, g * self.data))

        def __pow__(self, n):
            return Value(self.data ** n, (self,), lambda g: (g * n * self.data ** (n - 1),))

        def tanh(self):
            y = tanh(self.data)
            return Value(y, (self,), lambda g: (g - g * y * y,))

        def relu(self):
            on = self.data > 0
            return Value(self.data * on, (self,), lambda g: (g * on,))

        def backward(self):
            self.grad = 1.0
            queue, seen = deque([self]), {self}
            while queue:
                node = queue.popleft()
                for p, g in zip(node.inputs, node.pullback(node.grad)):
                    p.grad += g
                    if p not in seen:
                        seen.add(p)
                        queue.append(p)

- name: match-overwrites-in-power
  mistakes:
    - {id: overwritten-gradient, where: [pow]}
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, op=None, src=None, extra=None):
            self.data = val
            self.grad = 0
            self.op, self.src, self.extra = op, src or [], extra

        def __add__(self, other): return Value(self.data + other.data, "+", [self, other])
        def __mul__(self, other): return Value(self.data * other.data, "*", [self, other])
        def __pow__(self, c): return Value(self.data ** c, "^", [self], c)
        def tanh(self): return Value(np.tanh(self.data), "tanh", [self])
        def relu(self): return Value(np.maximum(self.data, 0), "relu", [self])

        def step(self):
            if not self.src:
                return
            a, b = self.src[0], self.src[-1]
            match self.op:
                case "+":
                    a.grad += self.grad
                    b.grad += self.grad
                case "*":
                    a.grad += b.data * self.grad
                    b.grad += a.data * self.grad
                case "^":
                    a.grad = self.extra * a.data ** (self.extra - 1) * self.grad
                case "tanh":
                    a.grad += (1 - self.data ** 2) * self.grad
                case "relu":
                    a.grad += (a.data > 0) * self.grad

        def backward(self):
            self.grad = 1
            done, seen, stack = [], set(), [(self, False)]
            while stack:
                v, leaving = stack.pop()
                if leaving:
                    done.append(v)
                elif id(v) not in seen:
                    seen.add(id(v))
                    stack.append((v, True))
                    stack.extend((s, False) for s in v.src)
            for v in reversed(done):
                v.step()

    if __name__ == "__main__":
        x = Value(0.5)
        (x.tanh() + x * x).backward()
        print(x.grad)

- name: recursion-in-place-of-a-sort
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, op=None, src=None, extra=None):
            self.data = val
            self.grad = 0
            self.op, self.src, self.extra = op, src or [], extra

        def __add__(self, other): return Value(self.data + other.data, "+", [self, other])
        def __mul__(self, other): return Value(self.data * other.data, "*", [self, other])
        def __pow__(self, c): return Value(self.data ** c, "^", [self], c)
        def tanh(self): return Value(np.tanh(self.data), "tanh", [self])
        def relu(self): return Value(np.maximum(self.data, 0), "relu", [self])

        def step(self):
            if not self.src:
                return
            a, b = self.src[0], self.src[-1]
            match self.op:
                case "+":
                    a.grad += self.grad
                    b.grad += self.grad
                case "*":
                    a.grad += b.data * self.grad
                    b.grad += a.data * self.grad
                case "^":
                    a.grad += self.extra * a.data ** (self.extra - 1) * self.grad
                case "tanh":
                    a.grad += (1 - self.data ** 2) * self.grad
                case "relu":
                    a.grad += (a.data > 0) * self.grad

        def backward(self):
            self.grad = 1
            self.spread()

        def spread(self):
            self.step()
            for s in self.src:
                s.spread()

- name: match-tanh-slope-from-input-and-add-assigns
  mistakes:
    - {id: [wrong-local-derivative, wrong-variable], where: [tanh]}
    - {id: overwritten-gradient, where: [add]}
  source: |
    import numpy as np

    class Value:
        def __init__(self, val, op=None, src=None, extra=None):
            self.data = val
            self.grad = 0
            self.op, self.src, self.extra = op, src or [], extra

        def __add__(self, other): return Value(self.data + other.data, "+", [self, other])
        def __mul__(self, other): return Value(self.data * other.data, "*", [self, other])
        def __pow__(self, c): return Value(self.data ** c, "^", [self], c)
        def tanh(self): return Value(np.tanh(self.data), "tanh", [self])
        def relu(self): return Value(np.maximum(self.data, 0), "relu", [self])

        def step(self):
            if not self.src:
                return
            a, b = self.src[0], self.src[-1]
            match self.op:
                case "+":
                    a.grad = self.grad
                    b.grad = self.grad
                case "*":
                    a.grad += b.data * self.grad
                    b.grad += a.data * self.grad
                case "^":
                    a.grad += self.extra * a.data ** (self.extra - 1) * self.grad
                case "tanh":
                    a.grad += (1 - a.data ** 2) * self.grad
                case "relu":
                    a.grad += (a.data > 0) * self.grad

        def backward(self):
            self.grad = 1
            done, seen, stack = [], set(), [(self, False)]
            while stack:
                v, leaving = stack.pop()
                if leaving:
                    done.append(v)
                elif id(v) not in seen:
                    seen.add(id(v))
                    stack.append((v, True))
                    stack.extend((s, False) for s in v.src)
            for v in reversed(done):
                v.step()

    if __name__ == "__main__":
        x = Value(0.5)
        (x.tanh() + x * x).backward()
        print(x.grad)

- name: helpers-overwrite-in-relu
  mistakes:
    - {id: overwritten-gradient, where: [relu]}
  source: |
    import math
    from graphviz import Digraph

    def add_back(out, a, b):
        a.grad = a.grad + out.grad
        b.grad = b.grad + out.grad

    def mul_back(out, a, b):
        a.grad = a.grad + out.grad * b.data
        b.grad = b.grad + out.grad * a.data

    def pow_back(out, a, p):
        a.grad = a.grad + out.grad * p * a.data ** (p - 1)

    def tanh_back(out, a):
        a.grad = a.grad + out.grad * (1 - out.data ** 2)

    def relu_back(out, a):
        if out.data > 0:
            a.grad = out.grad

    class Value:
        def __init__(self, data, rule=None, *args):
            self.data, self.grad, self.rule, self.args = data, 0.0, rule, args
            self.children = {a for a in args if isinstance(a, Value)}

        def __add__(self, o): return Value(self.data + o.data, add_back, self, o)
        def __mul__(self, o): return Value(self.data * o.data, mul_back, self, o)
        def __pow__(self, p): return Value(self.data ** p, pow_back, self, p)
        def tanh(self): return Value(math.tanh(self.data), tanh_back, self)
        def relu(self): return Value(max(0.0, self.data), relu_back, self)

        def backward(self):
            topo, visited = [], set()
            def visit(v):
                if v not in visited:
                    visited.add(v)
                    for c in v.children:
                        visit(c)
                    topo.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(topo):
                if v.rule:
                    v.rule(v, *v.args)

    w = Value(1.5)
    for step in range(3):
        w.grad = 0.0
        loss = (w * Value(2.0) + Value(-1.0)) ** 2
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: helpers-sort-appends-twice
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import math
    from graphviz import Digraph

    def add_back(out, a, b):
        a.grad = a.grad + out.grad
        b.grad = b.grad + out.grad

    def mul_back(out, a, b):
        a.grad = a.grad + out.grad * b.data
        b.grad = b.grad + out.grad * a.data

    def pow_back(out, a, p):
        a.grad = a.grad + out.grad * p * a.data ** (p - 1)

    def tanh_back(out, a):
        a.grad = a.grad + out.grad * (1 - out.data ** 2)

    def relu_back(out, a):
        if out.data > 0:
            a.grad = a.grad + out.grad

    class Value:
        def __init__(self, data, rule=None, *args):
            self.data, self.grad, self.rule, self.args = data, 0.0, rule, args
            self.children = {a for a in args if isinstance(a, Value)}

        def __add__(self, o): return Value(self.data + o.data, add_back, self, o)
        def __mul__(self, o): return Value(self.data * o.data, mul_back, self, o)
        def __pow__(self, p): return Value(self.data ** p, pow_back, self, p)
        def tanh(self): return Value(math.tanh(self.data), tanh_back, self)
        def relu(self): return Value(max(0.0, self.data), relu_back, self)

        def backward(self):
            topo, visited = [], set()
            def visit(v):
                if v not in visited:
                    visited.add(v)
                    for c in v.children:
                        visit(c)
                topo.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(topo):
                if v.rule:
                    v.rule(v, *v.args)

    w = Value(1.5)
    for step in range(3):
        w.grad = 0.0
        loss = (w * Value(2.0) + Value(-1.0)) ** 2
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)

- name: helpers-relu-passes-everything
  mistakes:
    - {id: [activation-skipped, wrong-local-derivative], where: [relu]}
  source: |
    import math
    from graphviz import Digraph

    def add_back(out, a, b):
        a.grad = a.grad + out.grad
        b.grad = b.grad + out.grad

    def mul_back(out, a, b):
        a.grad = a.grad + out.grad * b.data
        b.grad = b.grad + out.grad * a.data

    def pow_back(out, a, p):
        a.grad = a.grad + out.grad * p * a.data ** (p - 1)

    def tanh_back(out, a):
        a.grad = a.grad + out.grad * (1 - out.data ** 2)

    def relu_back(out, a):
        if out.data >= 0:
            a.grad = a.grad + out.grad

    class Value:
        def __init__(self, data, rule=None, *args):
            self.data, self.grad, self.rule, self.args = data, 0.0, rule, args
            self.children = {a for a in args if isinstance(a, Value)}

        def __add__(self, o): return Value(self.data + o.data, add_back, self, o)
        def __mul__(self, o): return Value(self.data * o.data, mul_back, self, o)
        def __pow__(self, p): return Value(self.data ** p, pow_back, self, p)
        def tanh(self): return Value(math.tanh(self.data), tanh_back, self)
        def relu(self): return Value(max(0.0, self.data), relu_back, self)

        def backward(self):
            topo, visited = [], set()
            def visit(v):
                if v not in visited:
                    visited.add(v)
                    for c in v.children:
                        visit(c)
                    topo.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(topo):
                if v.rule:
                    v.rule(v, *v.args)

    w = Value(1.5)
    for step in range(3):
        w.grad = 0.0
        loss = (w * Value(2.0) + Value(-1.0)) ** 2
        loss.backward()
        w.data -= 0.05 * w.grad
        print(step, loss.data)
