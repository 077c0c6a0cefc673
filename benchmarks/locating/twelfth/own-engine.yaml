right: |
  import math


  class Block:
      """One block of a signal-flow diagram: an output, and a gain for each input."""


  class Sum(Block):
      def output(self, a, b):
          return a + b

      def gains(self, y, a, b):
          return 1.0, 1.0


  class Product(Block):
      def output(self, a, b):
          return a * b

      def gains(self, y, a, b):
          return b, a


  class Ratio(Block):
      def output(self, a, b):
          return a / b

      def gains(self, y, a, b):
          return 1 / b, -y / b


  class Exp(Block):
      def output(self, a):
          return math.exp(a)

      def gains(self, y, a):
          return (y,)


  class Log(Block):
      def output(self, a):
          return math.log(a)

      def gains(self, y, a):
          return (1 / a,)


  def connect(block, *signals):
      signals = [s if isinstance(s, Value) else Value(s) for s in signals]
      out = Value(block.output(*[s.data for s in signals]))
      out.block = block
      out.sources = signals
      out.level = 1 + max(s.level for s in signals)
      return out


  class Value:
      def __init__(self, data):
          self.data = data
          self.grad = 0.0
          self.block = None
          self.sources = []
          self.level = 0

      def __add__(self, other):
          return connect(Sum(), self, other)

      def __mul__(self, other):
          return connect(Product(), self, other)

      def __truediv__(self, other):
          return connect(Ratio(), self, other)

      def __rtruediv__(self, other):
          return connect(Ratio(), other, self)

      __radd__ = __add__
      __rmul__ = __mul__

      def __neg__(self):
          return self * -1.0

      def __sub__(self, other):
          return self + (-other)

      def exp(self):
          return connect(Exp(), self)

      def log(self):
          return connect(Log(), self)

      def backward(self):
          nodes = [self]
          for node in nodes:
              for s in node.sources:
                  if s not in nodes:
                      nodes.append(s)
          nodes.sort(key=lambda node: node.level, reverse=True)

          self.grad = 1.0
          for node in nodes:
              if node.block is None:
                  continue
              gains = node.block.gains(node.data, *[s.data for s in node.sources])
              for s, k in zip(node.sources, gains):
                  s.grad += k * node.grad
wrong:
- about: A node's level comes from its shallowest operand, so the sweep is out of order.
  slips:
  - replace: 1 + max(s.level
    with: 1 + min(s.level
    at:
    - out.level = 1 + min(s.level for s in signals)
    kinds:
    - wrong-order
- about: The slope of log uses the output.
  slips:
  - replace: (1 / a,)
    with: (1 / y,)
    at:
    - return (1 / y,)
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Reflected division keeps the operands' order, and the slope of exp is its input.
  slips:
  - replace: connect(Ratio(), other, self)
    with: connect(Ratio(), self, other)
    at:
    - return connect(Ratio(), self, other)
    kinds:
    - swapped-operands
    - wrong-forward
  - replace: return (y,)
    with: return (a,)
    at:
    - return (a,)
    kinds:
    - wrong-variable
    - wrong-local-derivative
