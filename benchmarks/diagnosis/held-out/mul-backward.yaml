# Held-out submissions, model-written and model-labelled without reading or running the grader.

- name: closures-with-demo
  mistakes: []
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, kids=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self.kids = set(kids)
            self.back = lambda: None

        def __add__(self, rhs):
            res = Value(self.data + rhs.data, (self, rhs))
            def back():
                self.grad += res.grad
                rhs.grad += res.grad
            res.back = back
            return res

        def __mul__(self, rhs):
            res = Value(self.data * rhs.data, (self, rhs))
            def back():
                self.grad += rhs.data * res.grad
                rhs.grad += self.data * res.grad
            res.back = back
            return res

        def backward(self):
            order, seen = [], set()
            def walk(v):
                if v not in seen:
                    seen.add(v)
                    for k in v.kids:
                        walk(k)
                    order.append(v)
            walk(self)
            self.grad = 1.0
            for v in order[::-1]:
                v.back()

    p = Value(2.0, label="p")
    q = Value(-3.0, label="q")
    print("product", (p * q).data)

- name: slopes-pushed-along-every-path
  mistakes: []
  source: |
    from dataclasses import dataclass

    @dataclass(eq=False)
    class Value:
        data: float
        edges: tuple = ()  # (parent, local slope)
        grad: float = 0.0

        def __add__(a, b):
            return Value(a.data + b.data, ((a, 1.0), (b, 1.0)))

        def __mul__(a, b):
            return Value(a.data * b.data, ((a, b.data), (b, a.data)))

        def backward(self):
            def push(node, g):
                node.grad += g
                for parent, slope in node.edges:
                    push(parent, g * slope)
            push(self, 1.0)

- name: function-objects-numpy-scalars
  mistakes: []
  source: |
    import numpy as np

    class Plus:
        def forward(self, u, v):
            return u + v
        def backward(self, g):
            return g, g

    class Times:
        def forward(self, u, v):
            self.u, self.v = u, v
            return u * v
        def backward(self, g):
            return g * self.v, g * self.u

    def postorder(node, acc):
        if not any(node is m for m in acc):
            for arg in node.args:
                postorder(arg, acc)
            acc.append(node)
        return acc

    class Value:
        def __init__(self, number, fn=None, args=()):
            self.data, self.grad = np.float64(number), np.float64(0)
            self.fn, self.args = fn, args

        def call(self, fn, other):
            return Value(fn.forward(self.data, other.data), fn, [self, other])

        def __add__(self, other):
            return self.call(Plus(), other)

        def __mul__(self, other):
            return self.call(Times(), other)

        def backward(self):
            self.grad = np.float64(1)
            for node in reversed(postorder(self, [])):
                if node.fn:
                    for arg, g in zip(node.args, node.fn.backward(node.grad)):
                        arg.grad += g

- name: closure-gap-left-as-pass
  mistakes:
    - {id: not-implemented, where: [mul]}
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, kids=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self.kids = set(kids)
            self.back = lambda: None

        def __add__(self, rhs):
            res = Value(self.data + rhs.data, (self, rhs))
            def back():
                self.grad += res.grad
                rhs.grad += res.grad
            res.back = back
            return res

        def __mul__(self, rhs):
            res = Value(self.data * rhs.data, (self, rhs))
            def back():
                # TODO: send res.grad back to both factors
                pass
            res.back = back
            return res

        def backward(self):
            order, seen = [], set()
            def walk(v):
                if v not in seen:
                    seen.add(v)
                    for k in v.kids:
                        walk(k)
                    order.append(v)
            walk(self)
            self.grad = 1.0
            for v in order[::-1]:
                v.back()

    p = Value(2.0, label="p")
    q = Value(-3.0, label="q")
    print("product", (p * q).data)

- name: closure-adds-upstream-to-slope
  mistakes:
    - {id: [upstream-ignored, wrong-local-derivative], where: [mul]}
  source: |
    import matplotlib.pyplot as plt

    class Value:
        def __init__(self, data, kids=(), label=""):
            self.data, self.grad, self.label = data, 0.0, label
            self.kids = set(kids)
            self.back = lambda: None

        def __add__(self, rhs):
            res = Value(self.data + rhs.data, (self, rhs))
            def back():
                self.grad += res.grad
                rhs.grad += res.grad
            res.back = back
            return res

        def __mul__(self, rhs):
            res = Value(self.data * rhs.data, (self, rhs))
            def back():
                self.grad += rhs.data + res.grad
                rhs.grad += self.data + res.grad
            res.back = back
            return res

        def backward(self):
            order, seen = [], set()
            def walk(v):
                if v not in seen:
                    seen.add(v)
                    for k in v.kids:
                        walk(k)
                    order.append(v)
            walk(self)
            self.grad = 1.0
            for v in order[::-1]:
                v.back()

    p = Value(2.0, label="p")
    q = Value(-3.0, label="q")
    print("product", (p * q).data)

- name: edges-use-own-value
  mistakes:
    - {id: swapped-operands, where: [mul]}
  source: |
    from dataclasses import dataclass

    @dataclass(eq=False)
    class Value:
        data: float
        edges: tuple = ()  # (parent, local slope)
        grad: float = 0.0

        def __add__(a, b):
            return Value(a.data + b.data, ((a, 1.0), (b, 1.0)))

        def __mul__(a, b):
            return Value(a.data * b.data, ((a, a.data), (b, b.data)))

        def backward(self):
            def push(node, g):
                node.grad += g
                for parent, slope in node.edges:
                    push(parent, g * slope)
            push(self, 1.0)

- name: edges-forget-right-factor
  mistakes:
    - {id: missing-gradient, where: [mul]}
  source: |
    from dataclasses import dataclass

    @dataclass(eq=False)
    class Value:
        data: float
        edges: tuple = ()  # (parent, local slope)
        grad: float = 0.0

        def __add__(a, b):
            return Value(a.data + b.data, ((a, 1.0), (b, 1.0)))

        def __mul__(a, b):
            return Value(a.data * b.data, ((a, b.data),))

        def backward(self):
            def push(node, g):
                node.grad += g
                for parent, slope in node.edges:
                    push(parent, g * slope)
            push(self, 1.0)

- name: opcodes-assign-in-mul
  mistakes:
    - {id: overwritten-gradient, where: [mul]}
  source: |
    ADD, MUL = 1, 2

    class Value:
        count = 0

        def __init__(self, x, op=0, left=None, right=None):
            self.data = x
            self.grad = 0
            self.op, self.left, self.right = op, left, right
            Value.count += 1
            self.n = Value.count

        def __add__(self, o):
            return Value(self.data + o.data, ADD, self, o)

        def __mul__(self, o):
            return Value(self.data * o.data, MUL, self, o)

        def backward(self):
            found, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v.op and v.n not in found:
                    found[v.n] = v
                    todo += [v.left, v.right]
            self.grad = 1
            for n in sorted(found, reverse=True):
                v = found[n]
                if v.op == ADD:
                    v.left.grad += v.grad
                    v.right.grad += v.grad
                elif v.op == MUL:
                    v.left.grad = v.grad * v.right.data
                    v.right.grad = v.grad * v.left.data

- name: opcodes-grad-in-place-of-data
  mistakes:
    - {id: wrong-local-derivative, where: [mul]}
  source: |
    ADD, MUL = 1, 2

    class Value:
        count = 0

        def __init__(self, x, op=0, left=None, right=None):
            self.data = x
            self.grad = 0
            self.op, self.left, self.right = op, left, right
            Value.count += 1
            self.n = Value.count

        def __add__(self, o):
            return Value(self.data + o.data, ADD, self, o)

        def __mul__(self, o):
            return Value(self.data * o.data, MUL, self, o)

        def backward(self):
            found, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v.op and v.n not in found:
                    found[v.n] = v
                    todo += [v.left, v.right]
            self.grad = 1
            for n in sorted(found, reverse=True):
                v = found[n]
                if v.op == ADD:
                    v.left.grad += v.grad
                    v.right.grad += v.grad
                elif v.op == MUL:
                    v.left.grad += v.grad * v.right.grad
                    v.right.grad += v.grad * v.left.grad

- name: function-returns-bare-slopes
  mistakes:
    - {id: upstream-ignored, where: [mul]}
  source: |
    import numpy as np

    class Plus:
        def forward(self, u, v):
            return u + v
        def backward(self, g):
            return g, g

    class Times:
        def forward(self, u, v):
            self.u, self.v = u, v
            return u * v
        def backward(self, g):
            return self.v, self.u

    def postorder(node, acc):
        if not any(node is m for m in acc):
            for arg in node.args:
                postorder(arg, acc)
            acc.append(node)
        return acc

    class Value:
        def __init__(self, number, fn=None, args=()):
            self.data, self.grad = np.float64(number), np.float64(0)
            self.fn, self.args = fn, args

        def call(self, fn, other):
            return Value(fn.forward(self.data, other.data), fn, [self, other])

        def __add__(self, other):
            return self.call(Plus(), other)

        def __mul__(self, other):
            return self.call(Times(), other)

        def backward(self):
            self.grad = np.float64(1)
            for node in reversed(postorder(self, [])):
                if node.fn:
                    for arg, g in zip(node.args, node.fn.backward(node.grad)):
                        arg.grad += g

- name: opcodes-own-value-and-add-assigns
  mistakes:
    - {id: swapped-operands, where: [mul]}
    - {id: overwritten-gradient, where: [add]}
  source: |
    ADD, MUL = 1, 2

    class Value:
        count = 0

        def __init__(self, x, op=0, left=None, right=None):
            self.data = x
            self.grad = 0
            self.op, self.left, self.right = op, left, right
            Value.count += 1
            self.n = Value.count

        def __add__(self, o):
            return Value(self.data + o.data, ADD, self, o)

        def __mul__(self, o):
            return Value(self.data * o.data, MUL, self, o)

        def backward(self):
            found, todo = {}, [self]
            while todo:
                v = todo.pop()
                if v.op and v.n not in found:
                    found[v.n] = v
                    todo += [v.left, v.right]
            self.grad = 1
            for n in sorted(found, reverse=True):
                v = found[n]
                if v.op == ADD:
                    v.left.grad = v.grad
                    v.right.grad = v.grad
                elif v.op == MUL:
                    v.left.grad += v.grad * v.left.data
                    v.right.grad += v.grad * v.right.data
