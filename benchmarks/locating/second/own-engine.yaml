right: |
  from rules import BACKWARD, FORWARD


  def make(op, *args):
      args = [a if isinstance(a, Value) else Value(a) for a in args]
      return Value(FORWARD[op](*[a.data for a in args]), op, args)


  class Value:
      def __init__(self, data, op=None, args=()):
          self.data = data
          self.grad = 0.0
          self.op = op
          self.args = args
          self.depth = 1 + max((a.depth for a in args), default=0)

      def __add__(self, o):
          return make("add", self, o)

      def __sub__(self, o):
          return make("sub", self, o)

      def __mul__(self, o):
          return make("mul", self, o)

      def __truediv__(self, o):
          return make("div", self, o)

      def tanh(self):
          return make("tanh", self)

      def sigmoid(self):
          return make("sigmoid", self)

      def relu(self):
          return make("relu", self)

      def backward(self):
          nodes, stack = set(), [self]
          while stack:
              n = stack.pop()
              if n not in nodes:
                  nodes.add(n)
                  stack.extend(n.args)
          self.grad = 1.0
          for n in sorted(nodes, key=lambda v: -v.depth):
              if n.op is None:
                  continue
              shares = BACKWARD[n.op](n.grad, n.data, *[a.data for a in n.args])
              for arg, share in zip(n.args, shares):
                  arg.grad += share
others:
  rules.py: |
    import math

    FORWARD = {
        "add": lambda a, b: a + b,
        "sub": lambda a, b: a - b,
        "mul": lambda a, b: a * b,
        "div": lambda a, b: a / b,
        "tanh": math.tanh,
        "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
        "relu": lambda a: max(a, 0.0),
    }

    # g: incoming gradient, z: result
    BACKWARD = {
        "add": lambda g, z, a, b: [g, g],
        "sub": lambda g, z, a, b: [g, -g],
        "mul": lambda g, z, a, b: [g * b, g * a],
        "div": lambda g, z, a, b: [g / b, -g * z / b],
        "tanh": lambda g, z, a: [g * (1 - z**2)],
        "sigmoid": lambda g, z, a: [g * z * (1 - z)],
        "relu": lambda g, z, a: [g if a > 0 else 0.0],
    }
wrong:
- about: The depth follows the shallower operand.
  slips:
  - replace: 1 + max(
    with: 1 + min(
    at:
    - self.depth = 1 + min((a.depth for a in args), default=0)
    kinds:
    - wrong-order
- about: The sigmoid's slope is written with its input.
  slips:
  - replace: '[g * z * (1 - z)]'
    with: '[g * a * (1 - a)]'
    at:
    - '"sigmoid": lambda g, z, a: [g * a * (1 - a)],'
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: The divisor lacks its minus; relu passes its value on as its slope.
  slips:
  - replace: -g * z / b
    with: g * z / b
    at:
    - '"div": lambda g, z, a, b: [g / b, g * z / b],'
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: '[g if a > 0 else 0.0]'
    with: '[g * z if a > 0 else 0.0]'
    at:
    - '"relu": lambda g, z, a: [g * z if a > 0 else 0.0],'
    kinds:
    - wrong-local-derivative
