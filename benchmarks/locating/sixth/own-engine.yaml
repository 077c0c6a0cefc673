right: |
  from rules import RULES


  def lift(x):
      return x if isinstance(x, Value) else Value(x)


  def apply(name, *args):
      args = [lift(a) for a in args]
      number = RULES[name].forward(*[a.data for a in args])
      return Value(number, name, args)


  class Value:
      def __init__(self, data, op=None, parents=()):
          self.data = data
          self.grad = 0.0
          self.op = op
          self.parents = parents

      def __add__(self, other):
          return apply("add", self, other)

      def __mul__(self, other):
          return apply("mul", self, other)

      def __sub__(self, other):
          return apply("sub", self, other)

      def __truediv__(self, other):
          return apply("div", self, other)

      def __rsub__(self, other):
          return apply("sub", other, self)

      __radd__ = __add__
      __rmul__ = __mul__

      def exp(self):
          return apply("exp", self)

      def log(self):
          return apply("log", self)

      def _topo(self, seen, order):
          if id(self) in seen:
              return
          seen.add(id(self))
          for p in self.parents:
              p._topo(seen, order)
          order.append(self)

      def backward(self):
          order = []
          self._topo(set(), order)
          self.grad = 1.0
          for node in order[::-1]:
              if node.op is None:
                  continue
              shares = RULES[node.op].backward(node.grad, *[p.data for p in node.parents])
              for p, share in zip(node.parents, shares):
                  p.grad += share
others:
  rules.py: |
    import math


    class Add:
        def forward(self, a, b):
            return a + b

        def backward(self, g, a, b):
            return g, g


    class Sub:
        def forward(self, a, b):
            return a - b

        def backward(self, g, a, b):
            return g, -g


    class Mul:
        def forward(self, a, b):
            return a * b

        def backward(self, g, a, b):
            return g * b, g * a


    class Div:
        def forward(self, a, b):
            return a / b

        def backward(self, g, a, b):
            da = g / b
            db = -g * a / (b * b)
            return da, db


    class Exp:
        def forward(self, a):
            return math.exp(a)

        def backward(self, g, a):
            return (g * math.exp(a),)


    class Log:
        def forward(self, a):
            return math.log(a)

        def backward(self, g, a):
            return (g / a,)


    RULES = {"add": Add(), "sub": Sub(), "mul": Mul(), "div": Div(), "exp": Exp(), "log": Log()}
wrong:
- about: Loses the brackets of the denominator.
  slips:
  - replace: / (b * b)
    with: / b * b
    at:
    - db = -g * a / b * b
    kinds:
    - wrong-local-derivative
- about: Never marks a node as seen.
  slips:
  - replace: "        seen.add(id(self))\n"
    with: ''
    at:
    - 'if id(self) in seen:'
    - return
    - 'for p in self.parents:'
    - order.append(self)
    kinds:
    - wrong-order
- about: Does not reflect the subtraction, and drops the upstream in log.
  slips:
  - replace: apply("sub", other, self)
    with: apply("sub", self, other)
    at:
    - return apply("sub", self, other)
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-sign
  - replace: (g / a,)
    with: (1 / a,)
    at:
    - return (1 / a,)
    kinds:
    - upstream-ignored
