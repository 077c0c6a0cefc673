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
          nodes = history(self)
          self.grad = 1.0
          for i in range(len(nodes) - 1, -1, -1):
              z = nodes[i]
              if not z.op:
                  continue
              values = [x.data for x in z.inputs]
              for x, d in zip(z.inputs, SLOPES[z.op](*values)):
                  x.grad += z.grad * d


  SLOPES = {
      "+": lambda p, q: (1, 1),
      "-": lambda p, q: (1, -1),
      "*": lambda p, q: (q, p),
      "tanh": lambda p: (1 - math.tanh(p) ** 2,),
  }


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
- about: Squares inside the tanh.
  slips:
  - replace: 1 - math.tanh(p) ** 2
    with: 1 - math.tanh(p ** 2)
    at:
    - '"tanh": lambda p: (1 - math.tanh(p ** 2),),'
    kinds:
    - wrong-local-derivative
- about: Multiplies by the operand's own gradient, not the result's.
  slips:
  - replace: x.grad += z.grad * d
    with: x.grad += x.grad * d
    at:
    - x.grad += x.grad * d
    kinds:
    - wrong-variable
    - missing-gradient
    - upstream-ignored
