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
          for node in history(self)[::-1]:
              slopes = node.local_slopes()
              for operand, slope in zip(node.inputs, slopes):
                  operand.grad += slope * node.grad

      def local_slopes(self):
          nums = [v.data for v in self.inputs]
          if self.op == "+":
              return [1.0, 1.0]
          elif self.op == "-":
              return [1.0, -1.0]
          elif self.op == "*":
              return [nums[1], nums[0]]
          elif self.op == "tanh":
              return [1 - self.data * self.data]
          return []


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: "Used tanh's input where its output is due."
  slips:
  - replace: "1 - self.data * self.data"
    with: "1 - nums[0] * nums[0]"
    at: ["return [1 - nums[0] * nums[0]]"]
    kinds: ["wrong-variable", "wrong-local-derivative"]
- about: "Walked the history oldest first."
  slips:
  - replace: "history(self)[::-1]"
    with: "history(self)"
    at: ["for node in history(self):"]
    kinds: ["wrong-order"]
