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

      def backward(self):
          self.grad = 1.0
          stack = history(self)
          while stack:
              node = stack.pop()
              for child, slope in zip(node.inputs, partials(node)):
                  child.grad += slope * node.grad


  def partials(node):
      match node.op:
          case "+":
              return [1.0, 1.0]
          case "-":
              return [1.0, -1.0]
          case "*":
              lhs, rhs = node.inputs
              return [rhs.data, lhs.data]
          case "tanh":
              return [1.0 - node.data**2]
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
- about: "Takes the values from the front of the history, oldest first."
  slips:
  - replace: "stack.pop()"
    with: "stack.pop(0)"
    at:
    - "node = stack.pop(0)"
    - "stack = history(self)"
    kinds: [wrong-order]
- about: "Copies the rule of + for -, and applies tanh a second time in its slope."
  slips:
  - replace: "[1.0, -1.0]"
    with: "[1, 1]"
    at:
    - "return [1, 1]"
    kinds: [wrong-sign, wrong-local-derivative]
  - replace: "1.0 - node.data**2"
    with: "1.0 - math.tanh(node.data)**2"
    at:
    - "return [1.0 - math.tanh(node.data)**2]"
    kinds: [wrong-local-derivative, wrong-variable]
