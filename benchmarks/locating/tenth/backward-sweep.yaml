right: |
  import itertools
  import math

  clock = itertools.count()


  def local_slopes(node):
      """d(node)/d(operand), one per operand"""
      if node.op == "+":
          return [1.0, 1.0]
      if node.op == "-":
          return [1.0, -1.0]
      if node.op == "*":
          left, right = node.inputs
          return [right.data, left.data]
      if node.op == "tanh":
          return [1 - node.data * node.data]
      return []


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

      def backward(self):
          self.grad = 1.0
          todo = history(self)
          while todo:
              node = todo.pop()
              for operand, slope in zip(node.inputs, local_slopes(node)):
                  operand.grad += slope * node.grad


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Multiplies by the root's gradient instead of the current node's.
  slips:
  - replace: slope * node.grad
    with: slope * self.grad
    at:
    - operand.grad += slope * self.grad
    kinds:
    - wrong-variable
    - upstream-ignored
- about: Subtraction is recorded with the code of addition, and tanh is applied a second time in its slope.
  slips:
  - replace: other.data, "-",
    with: other.data, "+",
    at:
    - return Value(self.data - other.data, "+", (self, other))
    kinds:
    - wrong-record
    - wrong-sign
  - replace: 1 - node.data * node.data
    with: 1 - math.tanh(node.data) ** 2
    at:
    - return [1 - math.tanh(node.data) ** 2]
    kinds:
    - wrong-local-derivative
    - wrong-variable
