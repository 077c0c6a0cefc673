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
          tape = history(self)
          while tape:
              node = tape.pop()
              g = node.grad
              match node.op, node.inputs:
                  case "+", (lhs, rhs):
                      lhs.grad += g
                      rhs.grad += g
                  case "-", (lhs, rhs):
                      lhs.grad += g
                      rhs.grad -= g
                  case "*", (lhs, rhs):
                      lhs.grad += g * rhs.data
                      rhs.grad += g * lhs.data
                  case "tanh", (arg,):
                      arg.grad += g * (1 - node.data**2)


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Takes the turns from the oldest value to the newest.
  slips:
  - replace: node = tape.pop()
    with: node = tape.pop(0)
    at:
    - node = tape.pop(0)
    - tape = history(self)
    kinds:
    - wrong-order
- about: The subtraction records the code of an addition, and tanh's slope is taken from its input.
  slips:
  - replace: other.data, "-", (self, other))
    with: other.data, "+", (self, other))
    at:
    - return Value(self.data - other.data, "+", (self, other))
    kinds:
    - wrong-record
    - wrong-sign
  - replace: (1 - node.data**2)
    with: (1 - arg.data**2)
    at:
    - arg.grad += g * (1 - arg.data**2)
    kinds:
    - wrong-variable
    - wrong-local-derivative
