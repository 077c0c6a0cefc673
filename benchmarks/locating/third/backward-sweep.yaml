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

      def hand_on(self):
          g = self.grad
          left, right = self.inputs[0], self.inputs[-1]
          match self.op:
              case "+" | "-":
                  sign = 1 if self.op == "+" else -1
                  left.grad += g
                  right.grad += sign * g
              case "*":
                  left.grad += g * right.data
                  right.grad += g * left.data
              case "tanh":
                  y = self.data
                  left.grad += g * (1 - y) * (1 + y)

      def backward(self):
          todo = [v for v in history(self) if v.inputs]
          self.grad = 1.0
          while todo:
              todo.pop().hand_on()


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: The sign goes to both operands of a subtraction.
  slips:
  - replace: |
      left.grad += g
    with: |
      left.grad += sign * g
    at:
    - left.grad += sign * g
    kinds:
    - wrong-sign
- about: The oldest operation has no turn; the sweep starts from the value of the result.
  slips:
  - replace: 'while todo:'
    with: 'while len(todo) > 1:'
    at:
    - 'while len(todo) > 1:'
    kinds:
    - wrong-index
    - wrong-condition
    - missing-gradient
    - missing-node
  - replace: self.grad = 1.0
    with: self.grad = self.data
    at:
    - self.grad = self.data
    kinds:
    - wrong-scale
    - wrong-variable
