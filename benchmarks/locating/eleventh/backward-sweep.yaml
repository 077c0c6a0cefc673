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
              match node.op, node.inputs:
                  case "+", (lhs, rhs):
                      partials = [1.0, 1.0]
                  case "-", (lhs, rhs):
                      partials = [1.0, -1.0]
                  case "*", (lhs, rhs):
                      partials = [rhs.data, lhs.data]
                  case "tanh", (arg,):
                      partials = [1.0 - node.data * node.data]
                  case _:
                      continue  # leaf
              for operand, partial in zip(node.inputs, partials):
                  operand.grad += partial * node.grad


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Takes the values oldest first.
  slips:
  - replace: node = tape.pop()
    with: node = tape.pop(0)
    at:
    - node = tape.pop(0)
    - tape = history(self)
    kinds:
    - wrong-order
- about: Subtraction's rule is copied from addition, and tanh's slope uses its input.
  slips:
  - replace: '[1.0, -1.0]'
    with: '[1.0, 1.0]'
    at:
    - partials = [1.0, 1.0]
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: node.data * node.data
    with: arg.data * arg.data
    at:
    - partials = [1.0 - arg.data * arg.data]
    kinds:
    - wrong-local-derivative
    - wrong-variable
