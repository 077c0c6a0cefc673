right: |
  import itertools
  import math

  clock = itertools.count()


  def local_grads(node):
      """d node / d operand, for each operand."""
      if node.op == "+":
          return [1.0, 1.0]
      elif node.op == "-":
          return [1.0, -1.0]
      elif node.op == "*":
          lhs, rhs = node.inputs
          return [rhs.data, lhs.data]
      elif node.op == "tanh":
          t = node.data
          return [1.0 - t * t]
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
          tape = history(self)
          while tape:
              node = tape.pop()
              for child, d in zip(node.inputs, local_grads(node)):
                  child.grad += d * node.grad


  def history(root):
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Uses the input of tanh for its output.
  slips:
  - replace: t = node.data
    with: t = node.inputs[0].data
    at:
    - t = node.inputs[0].data
    - return [1.0 - t * t]
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Multiplies by the root's gradient.
  slips:
  - replace: d * node.grad
    with: d * self.grad
    at:
    - child.grad += d * self.grad
    kinds:
    - wrong-variable
    - upstream-ignored
