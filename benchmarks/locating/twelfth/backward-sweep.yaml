right: |
  import itertools
  import math

  clock = itertools.count()


  class Value:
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

      def sensitivities(self):
          """d(self)/d(operand), one for each operand"""
          match self.op:
              case "+":
                  return [1.0, 1.0]
              case "-":
                  return [1.0, -1.0]
              case "*":
                  lhs, rhs = self.inputs
                  return [rhs.data, lhs.data]
              case "tanh":
                  return [1.0 - self.data * self.data]
          return []

      def backward(self):
          stack = history(self)
          self.grad = 1.0
          while stack:
              node = stack.pop()
              for operand, gain in zip(node.inputs, node.sensitivities()):
                  operand.grad += gain * node.grad


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Takes the values from the oldest to the newest.
  slips:
  - replace: stack.pop()
    with: stack.pop(0)
    at:
    - node = stack.pop(0)
    kinds:
    - wrong-order
- about: The copied subtraction records the code of an addition, and the tanh slope lacks its square.
  slips:
  - replace: other.data, "-",
    with: other.data, "+",
    at:
    - return Value(self.data - other.data, "+", (self, other))
    kinds:
    - wrong-record
    - wrong-sign
  - replace: 1.0 - self.data * self.data
    with: 1.0 - self.data
    at:
    - return [1.0 - self.data]
    kinds:
    - wrong-local-derivative
