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
          nodes = history(self)
          while len(nodes) > 0:
              node = nodes.pop()
              if node.op == "":
                  continue
              left = node.inputs[0]
              if node.op == "tanh":
                  left.grad += (1 - node.data * node.data) * node.grad
                  continue
              right = node.inputs[1]
              if node.op == "+":
                  left.grad += node.grad
                  right.grad += node.grad
              elif node.op == "-":
                  left.grad += node.grad
                  right.grad -= node.grad
              elif node.op == "*":
                  left.grad += right.data * node.grad
                  right.grad += left.data * node.grad


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: "Stops the whole sweep at the first input that it meets."
  slips:
  - replace: "if node.op == \"\":\n                continue"
    with: "if node.op == \"\":\n                break"
    at:
    - "break"
    - "if node.op == \"\":"
    kinds: [missing-node, missing-gradient]
- about: "Squares the input of tanh rather than its output, and adds where a subtraction should take away."
  slips:
  - replace: "1 - node.data * node.data"
    with: "1 - left.data * left.data"
    at:
    - "left.grad += (1 - left.data * left.data) * node.grad"
    kinds: [wrong-variable, wrong-local-derivative]
  - replace: "right.grad -= node.grad"
    with: "right.grad += node.grad"
    at:
    - "right.grad += node.grad"
    kinds: [wrong-sign, wrong-local-derivative]
