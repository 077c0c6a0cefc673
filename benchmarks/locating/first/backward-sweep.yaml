right: |
  import itertools
  import math

  clock = itertools.count()


  class Value:
      """A number, the code of the operation that made it, and that operation's operands from left to right."""

      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.grad = 0.0
          self.op = op
          self.inputs = inputs
          self.made_at = next(clock)

      def __add__(self, other):
          return Value(self.data + other.data, "+", (self, other))

      def __sub__(self, other):
          return Value(self.data - other.data, "-", (self, other))

      def __mul__(self, other):
          return Value(self.data * other.data, "*", (self, other))

      def tanh(self):
          return Value(math.tanh(self.data), "tanh", (self,))

      def backward(self):
          self.grad = 1.0
          for v in reversed(history(self)):
              if v.op == "+":
                  a, b = v.inputs
                  a.grad += v.grad
                  b.grad += v.grad
              elif v.op == "-":
                  a, b = v.inputs
                  a.grad += v.grad
                  b.grad -= v.grad
              elif v.op == "*":
                  a, b = v.inputs
                  a.grad += b.data * v.grad
                  b.grad += a.data * v.grad
              elif v.op == "tanh":
                  a = v.inputs[0]
                  a.grad += (1 - v.data**2) * v.grad


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Sweeps from the oldest to the newest.
  slips:
  - replace: reversed(history(self))
    with: history(self)
    at:
    - 'for v in history(self):'
    kinds:
    - wrong-order
    - wrong-index
- about: Uses the root's gradient in the rule of tanh.
  slips:
  - replace: (1 - v.data**2) * v.grad
    with: (1 - v.data**2) * self.grad
    at:
    - a.grad += (1 - v.data**2) * self.grad
    kinds:
    - wrong-variable
    - upstream-ignored
