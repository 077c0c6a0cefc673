# Model-written, model-labelled submissions for mul-backward.

- name: closure-right
  mistakes: []
  source: |
    class Value:
        def __init__(self, data, parents=()):
            self.data = data
            self.grad = 0.0
            self.parents = set(parents)
            self.push = lambda: None

        def __add__(self, other):
            out = Value(self.data + other.data, (self, other))
            def push():
                self.grad += out.grad
                other.grad += out.grad
            out.push = push
            return out

        def __mul__(self, other):
            out = Value(self.data * other.data, (self, other))
            def push():
                self.grad += other.data * out.grad
                other.grad += self.data * out.grad
            out.push = push
            return out

        def backward(self):
            order, seen = [], set()
            def visit(v):
                if v not in seen:
                    seen.add(v)
                    for p in v.parents:
                        visit(p)
                    order.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(order):
                v.push()

    a = Value(2.0)
    b = Value(3.0)
    c = a * b + a
    c.backward()
    print("da", a.grad, "db", b.grad)

- name: local-slopes-right
  mistakes: []
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, x, edges=None):
            self.data, self.grad = x, 0
            self.edges = edges or []  # (input, slope)

        def __add__(a, b):
            return Value(a.data + b.data, [(a, 1), (b, 1)])

        def __mul__(a, b):
            return Value(a.data * b.data, [(a, b.data), (b, a.data)])

        def backward(self):
            def send(node, g):
                node.grad += g
                for src, slope in node.edges:
                    send(src, g * slope)
            send(self, 1)

- name: dataclass-right
  mistakes: []
  source: |
    from dataclasses import dataclass, field
    from itertools import count

    _clock = count()

    @dataclass(eq=False)
    class Value:
        data: float
        op: str = "leaf"
        args: tuple = ()
        grad: float = 0.0
        born: int = field(default_factory=lambda: next(_clock))

        def __add__(self, rhs):
            return Value(self.data + rhs.data, "+", (self, rhs))

        def __mul__(self, rhs):
            return Value(self.data * rhs.data, "*", (self, rhs))

        def ancestors(self):
            found = {self}
            for arg in self.args:
                found |= arg.ancestors()
            return found

        def backward(self):
            self.grad = 1.0
            for n in sorted(self.ancestors(), key=lambda v: v.born, reverse=True):
                if n.op == "+":
                    for arg in n.args:
                        arg.grad += n.grad
                elif n.op == "*":
                    left, right = n.args
                    left.grad += n.grad * right.data
                    right.grad += n.grad * left.data

- name: pullback-right
  mistakes: []
  source: |
    def add_pullback(g, x, y):
        return g, g

    def mul_pullback(g, x, y):
        return g * y, g * x

    def postorder(node, acc):
        for kid in node.kids:
            postorder(kid, acc)
        if node not in acc:
            acc.append(node)
        return acc

    class Value:
        def __init__(self, number, kids=(), pullback=None):
            self.data = float(number)
            self.grad = 0.0
            self.kids = list(kids)
            self.pullback = pullback

        def __add__(self, o):
            return Value(self.data + o.data, [self, o], add_pullback)

        def __mul__(self, o):
            return Value(self.data * o.data, [self, o], mul_pullback)

        def backward(self):
            self.grad = 1.0
            for n in postorder(self, [])[::-1]:
                if n.pullback:
                    parts = n.pullback(n.grad, *[k.data for k in n.kids])
                    for k, part in zip(n.kids, parts):
                        k.grad += part

    if __name__ == "__main__":
        print((Value(4) * Value(5)).data)

- name: subclasses-right
  mistakes: []
  source: |
    import numpy as np
    import torch

    class Value:
        inputs = ()
        def __init__(self, v):
            self.data = np.float64(v)
            self.grad = np.float64(0)
        def __add__(self, o): return Sum(self, o)
        def __mul__(self, o): return Product(self, o)
        def step(self): pass
        def height(self):
            return 1 + max((i.height() for i in self.inputs), default=0)
        def backward(self):
            nodes = [self]
            for n in nodes:
                for i in n.inputs:
                    if i not in nodes:
                        nodes.append(i)
            nodes.sort(key=Value.height, reverse=True)
            self.grad = np.float64(1)
            for n in nodes:
                n.step()

    class Sum(Value):
        def __init__(self, p, q):
            super().__init__(p.data + q.data)
            self.inputs = (p, q)
        def step(self):
            for i in self.inputs:
                i.grad = i.grad + self.grad

    class Product(Value):
        def __init__(self, p, q):
            super().__init__(p.data * q.data)
            self.inputs = (p, q)
        def step(self):
            p, q = self.inputs
            p.grad = p.grad + q.data * self.grad
            q.grad = q.grad + p.data * self.grad

- name: closure-gap-left-as-pass
  mistakes:
    - {id: [not-implemented, missing-gradient], where: [mul]}
  source: |
    class Value:
        def __init__(self, data, parents=()):
            self.data = data
            self.grad = 0.0
            self.parents = set(parents)
            self.push = lambda: None

        def __add__(self, other):
            out = Value(self.data + other.data, (self, other))
            def push():
                self.grad += out.grad
                other.grad += out.grad
            out.push = push
            return out

        def __mul__(self, other):
            out = Value(self.data * other.data, (self, other))
            def push():
                pass  # TODO: the product rule
            out.push = push
            return out

        def backward(self):
            order, seen = [], set()
            def visit(v):
                if v not in seen:
                    seen.add(v)
                    for p in v.parents:
                        visit(p)
                    order.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(order):
                v.push()

    a = Value(2.0)
    b = Value(3.0)
    c = a * b + a
    c.backward()
    print("da", a.grad, "db", b.grad)

- name: closure-own-data-as-slope
  mistakes:
    - {id: swapped-operands, where: [mul]}
  source: |
    class Value:
        def __init__(self, data, parents=()):
            self.data = data
            self.grad = 0.0
            self.parents = set(parents)
            self.push = lambda: None

        def __add__(self, other):
            out = Value(self.data + other.data, (self, other))
            def push():
                self.grad += out.grad
                other.grad += out.grad
            out.push = push
            return out

        def __mul__(self, other):
            out = Value(self.data * other.data, (self, other))
            def push():
                self.grad += self.data * out.grad
                other.grad += other.data * out.grad
            out.push = push
            return out

        def backward(self):
            order, seen = [], set()
            def visit(v):
                if v not in seen:
                    seen.add(v)
                    for p in v.parents:
                        visit(p)
                    order.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(order):
                v.push()

    a = Value(2.0)
    b = Value(3.0)
    c = a * b + a
    c.backward()
    print("da", a.grad, "db", b.grad)

- name: closure-grad-where-value-belongs
  mistakes:
    - {id: [wrong-local-derivative, missing-gradient], where: [mul]}
  source: |
    class Value:
        def __init__(self, data, parents=()):
            self.data = data
            self.grad = 0.0
            self.parents = set(parents)
            self.push = lambda: None

        def __add__(self, other):
            out = Value(self.data + other.data, (self, other))
            def push():
                self.grad += out.grad
                other.grad += out.grad
            out.push = push
            return out

        def __mul__(self, other):
            out = Value(self.data * other.data, (self, other))
            def push():
                self.grad += other.grad * out.grad
                other.grad += self.grad * out.grad
            out.push = push
            return out

        def backward(self):
            order, seen = [], set()
            def visit(v):
                if v not in seen:
                    seen.add(v)
                    for p in v.parents:
                        visit(p)
                    order.append(v)
            visit(self)
            self.grad = 1.0
            for v in reversed(order):
                v.push()

    a = Value(2.0)
    b = Value(3.0)
    c = a * b + a
    c.backward()
    print("da", a.grad, "db", b.grad)

- name: closure-assigns-in-mul-and-unreversed
  mistakes:
    - {id: overwritten-gradient, where: [mul]}
    - {id: wrong-order, where: [backward]}
  source: |
    class Value:
        def __init__(self, data, parents=()):
            self.data = data
            self.grad = 0.0
            self.parents = set(parents)
            self.push = lambda: None

        def __add__(self, other):
            out = Value(self.data + other.data, (self, other))
            def push():
                self.grad += out.grad
                other.grad += out.grad
            out.push = push
            return out

        def __mul__(self, other):
            out = Value(self.data * other.data, (self, other))
            def push():
                self.grad = other.data * out.grad
                other.grad = self.data * out.grad
            out.push = push
            return out

        def backward(self):
            order, seen = [], set()
            def visit(v):
                if v not in seen:
                    seen.add(v)
                    for p in v.parents:
                        visit(p)
                    order.append(v)
            visit(self)
            self.grad = 1.0
            for v in order:
                v.push()

    a = Value(2.0)
    b = Value(3.0)
    c = a * b + a
    c.backward()
    print("da", a.grad, "db", b.grad)

- name: local-slopes-resends-running-total
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, x, edges=None):
            self.data, self.grad = x, 0
            self.edges = edges or []  # (input, slope)

        def __add__(a, b):
            return Value(a.data + b.data, [(a, 1), (b, 1)])

        def __mul__(a, b):
            return Value(a.data * b.data, [(a, b.data), (b, a.data)])

        def backward(self):
            def send(node, g):
                node.grad += g
                for src, slope in node.edges:
                    send(src, node.grad * slope)
            send(self, 1)

- name: local-slopes-right-factor-unlinked
  mistakes:
    - {id: missing-gradient, where: [mul]}
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, x, edges=None):
            self.data, self.grad = x, 0
            self.edges = edges or []  # (input, slope)

        def __add__(a, b):
            return Value(a.data + b.data, [(a, 1), (b, 1)])

        def __mul__(a, b):
            return Value(a.data * b.data, [(a, b.data)])

        def backward(self):
            def send(node, g):
                node.grad += g
                for src, slope in node.edges:
                    send(src, g * slope)
            send(self, 1)

- name: local-slopes-mul-copied-from-add
  mistakes:
    - {id: wrong-forward, where: [mul]}
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, x, edges=None):
            self.data, self.grad = x, 0
            self.edges = edges or []  # (input, slope)

        def __add__(a, b):
            return Value(a.data + b.data, [(a, 1), (b, 1)])

        def __mul__(a, b):
            return Value(a.data + b.data, [(a, b.data), (b, a.data)])

        def backward(self):
            def send(node, g):
                node.grad += g
                for src, slope in node.edges:
                    send(src, g * slope)
            send(self, 1)

- name: dataclass-no-chain-rule
  mistakes:
    - {id: upstream-ignored, where: [mul]}
  source: |
    from dataclasses import dataclass, field
    from itertools import count

    _clock = count()

    @dataclass(eq=False)
    class Value:
        data: float
        op: str = "leaf"
        args: tuple = ()
        grad: float = 0.0
        born: int = field(default_factory=lambda: next(_clock))

        def __add__(self, rhs):
            return Value(self.data + rhs.data, "+", (self, rhs))

        def __mul__(self, rhs):
            return Value(self.data * rhs.data, "*", (self, rhs))

        def ancestors(self):
            found = {self}
            for arg in self.args:
                found |= arg.ancestors()
            return found

        def backward(self):
            self.grad = 1.0
            for n in sorted(self.ancestors(), key=lambda v: v.born, reverse=True):
                if n.op == "+":
                    for arg in n.args:
                        arg.grad += n.grad
                elif n.op == "*":
                    left, right = n.args
                    left.grad += right.data
                    right.grad += left.data

- name: dataclass-upstream-added
  mistakes:
    - {id: [wrong-local-derivative, upstream-ignored], where: [mul]}
  source: |
    from dataclasses import dataclass, field
    from itertools import count

    _clock = count()

    @dataclass(eq=False)
    class Value:
        data: float
        op: str = "leaf"
        args: tuple = ()
        grad: float = 0.0
        born: int = field(default_factory=lambda: next(_clock))

        def __add__(self, rhs):
            return Value(self.data + rhs.data, "+", (self, rhs))

        def __mul__(self, rhs):
            return Value(self.data * rhs.data, "*", (self, rhs))

        def ancestors(self):
            found = {self}
            for arg in self.args:
                found |= arg.ancestors()
            return found

        def backward(self):
            self.grad = 1.0
            for n in sorted(self.ancestors(), key=lambda v: v.born, reverse=True):
                if n.op == "+":
                    for arg in n.args:
                        arg.grad += n.grad
                elif n.op == "*":
                    left, right = n.args
                    left.grad += n.grad + right.data
                    right.grad += n.grad + left.data

- name: pullback-gap-raises
  mistakes:
    - {id: not-implemented, where: [mul]}
  source: |
    def add_pullback(g, x, y):
        return g, g

    def mul_pullback(g, x, y):
        raise NotImplementedError("write the rule for mul")

    def postorder(node, acc):
        for kid in node.kids:
            postorder(kid, acc)
        if node not in acc:
            acc.append(node)
        return acc

    class Value:
        def __init__(self, number, kids=(), pullback=None):
            self.data = float(number)
            self.grad = 0.0
            self.kids = list(kids)
            self.pullback = pullback

        def __add__(self, o):
            return Value(self.data + o.data, [self, o], add_pullback)

        def __mul__(self, o):
            return Value(self.data * o.data, [self, o], mul_pullback)

        def backward(self):
            self.grad = 1.0
            for n in postorder(self, [])[::-1]:
                if n.pullback:
                    parts = n.pullback(n.grad, *[k.data for k in n.kids])
                    for k, part in zip(n.kids, parts):
                        k.grad += part

    if __name__ == "__main__":
        print((Value(4) * Value(5)).data)

- name: pullback-swapped-and-listed-twice
  mistakes:
    - {id: swapped-operands, where: [mul]}
    - {id: wrong-order, where: [backward]}
  source: |
    def add_pullback(g, x, y):
        return g, g

    def mul_pullback(g, x, y):
        return g * x, g * y

    def postorder(node, acc):
        for kid in node.kids:
            postorder(kid, acc)
        acc.append(node)
        return acc

    class Value:
        def __init__(self, number, kids=(), pullback=None):
            self.data = float(number)
            self.grad = 0.0
            self.kids = list(kids)
            self.pullback = pullback

        def __add__(self, o):
            return Value(self.data + o.data, [self, o], add_pullback)

        def __mul__(self, o):
            return Value(self.data * o.data, [self, o], mul_pullback)

        def backward(self):
            self.grad = 1.0
            for n in postorder(self, [])[::-1]:
                if n.pullback:
                    parts = n.pullback(n.grad, *[k.data for k in n.kids])
                    for k, part in zip(n.kids, parts):
                        k.grad += part

    if __name__ == "__main__":
        print((Value(4) * Value(5)).data)

- name: pullback-product-passes-gradient-through
  mistakes:
    - {id: wrong-local-derivative, where: [mul]}
  source: |
    def add_pullback(g, x, y):
        return g, g

    def mul_pullback(g, x, y):
        return g, g

    def postorder(node, acc):
        for kid in node.kids:
            postorder(kid, acc)
        if node not in acc:
            acc.append(node)
        return acc

    class Value:
        def __init__(self, number, kids=(), pullback=None):
            self.data = float(number)
            self.grad = 0.0
            self.kids = list(kids)
            self.pullback = pullback

        def __add__(self, o):
            return Value(self.data + o.data, [self, o], add_pullback)

        def __mul__(self, o):
            return Value(self.data * o.data, [self, o], mul_pullback)

        def backward(self):
            self.grad = 1.0
            for n in postorder(self, [])[::-1]:
                if n.pullback:
                    parts = n.pullback(n.grad, *[k.data for k in n.kids])
                    for k, part in zip(n.kids, parts):
                        k.grad += part

    if __name__ == "__main__":
        print((Value(4) * Value(5)).data)

- name: subclasses-product-assigns
  mistakes:
    - {id: overwritten-gradient, where: [mul]}
  source: |
    import numpy as np
    import torch

    class Value:
        inputs = ()
        def __init__(self, v):
            self.data = np.float64(v)
            self.grad = np.float64(0)
        def __add__(self, o): return Sum(self, o)
        def __mul__(self, o): return Product(self, o)
        def step(self): pass
        def height(self):
            return 1 + max((i.height() for i in self.inputs), default=0)
        def backward(self):
            nodes = [self]
            for n in nodes:
                for i in n.inputs:
                    if i not in nodes:
                        nodes.append(i)
            nodes.sort(key=Value.height, reverse=True)
            self.grad = np.float64(1)
            for n in nodes:
                n.step()

    class Sum(Value):
        def __init__(self, p, q):
            super().__init__(p.data + q.data)
            self.inputs = (p, q)
        def step(self):
            for i in self.inputs:
                i.grad = i.grad + self.grad

    class Product(Value):
        def __init__(self, p, q):
            super().__init__(p.data * q.data)
            self.inputs = (p, q)
        def step(self):
            p, q = self.inputs
            p.grad = q.data * self.grad
            q.grad = p.data * self.grad

- name: subclasses-breadth-first
  mistakes:
    - {id: wrong-order, where: [backward]}
  source: |
    import numpy as np
    import torch

    class Value:
        inputs = ()
        def __init__(self, v):
            self.data = np.float64(v)
            self.grad = np.float64(0)
        def __add__(self, o): return Sum(self, o)
        def __mul__(self, o): return Product(self, o)
        def step(self): pass
        def backward(self):
            nodes = [self]
            for n in nodes:
                for i in n.inputs:
                    if i not in nodes:
                        nodes.append(i)
            self.grad = np.float64(1)
            for n in nodes:
                n.step()

    class Sum(Value):
        def __init__(self, p, q):
            super().__init__(p.data + q.data)
            self.inputs = (p, q)
        def step(self):
            for i in self.inputs:
                i.grad = i.grad + self.grad

    class Product(Value):
        def __init__(self, p, q):
            super().__init__(p.data * q.data)
            self.inputs = (p, q)
        def step(self):
            p, q = self.inputs
            p.grad = p.grad + q.data * self.grad
            q.grad = q.grad + p.data * self.grad
