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
          for k in range(len(nodes) - 1, -1, -1):
              z = nodes[k]
              match z.op, z.inputs:
                  case "+", (p, q):
                      p.grad += z.grad
                      q.grad += z.grad
                  case "-", (left, right):
                      left.grad += z.grad
                      right.grad -= z.grad
                  case "*", (a, b):
                      a.grad += b.data * z.grad
                      b.grad += a.data * z.grad
                  case "tanh", (x,):
                      x.grad += (1 - z.data**2) * z.grad


  def history(root):
      """`root` and every value behind it, in the order in which they were made."""
      found, waiting = {root}, [root]
      while waiting:
          new = set(waiting.pop().inputs) - found
          found |= new
          waiting += new
      return sorted(found, key=lambda value: value.made_at)
wrong:
  - about: "Uses the root's gradient in the tanh rule."
    slips:
      - replace: "x.grad += (1 - z.data**2) * z.grad"
        with: "x.grad += (1 - z.data**2) * self.grad"
        at: ["x.grad += (1 - z.data**2) * self.grad"]
        kinds: ["wrong-variable", "upstream-ignored"]
  - about: "Writes =- for -=, and gives the right factor its own number."
    slips:
      - replace: "right.grad -= z.grad"
        with: "right.grad = -z.grad"
        at: ["right.grad = -z.grad"]
        kinds: ["overwritten-gradient"]
      - replace: "b.grad += a.data * z.grad"
        with: "b.grad += b.data * z.grad"
        at: ["b.grad += b.data * z.grad"]
        kinds: ["swapped-operands", "wrong-variable", "wrong-local-derivative"]
