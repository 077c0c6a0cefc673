right: |
  import math


  def lift(thing):
      return thing if isinstance(thing, Value) else Value(thing)


  class Value:
      # edges: pairs of (parent, d self / d parent)
      def __init__(self, data, edges=()):
          self.data = data
          self.grad = 0.0
          self.edges = edges

      def __add__(self, rhs):
          rhs = lift(rhs)
          return Value(self.data + rhs.data, [(self, 1.0), (rhs, 1.0)])

      def __mul__(self, rhs):
          rhs = lift(rhs)
          return Value(self.data * rhs.data, [(self, rhs.data), (rhs, self.data)])

      __radd__ = __add__
      __rmul__ = __mul__

      def __neg__(self):
          return self * -1.0

      def __sub__(self, rhs):
          return self + -lift(rhs)

      def __rsub__(self, lhs):
          return lift(lhs) - self

      def __truediv__(self, rhs):
          rhs = lift(rhs)
          d_top = 1.0 / rhs.data
          d_bottom = -self.data / rhs.data ** 2
          return Value(self.data / rhs.data, [(self, d_top), (rhs, d_bottom)])

      def exp(self):
          e = math.exp(self.data)
          return Value(e, [(self, e)])

      def log(self):
          return Value(math.log(self.data), [(self, 1.0 / self.data)])

      def tanh(self):
          t = math.tanh(self.data)
          return Value(t, [(self, 1.0 - t * t)])

      def _collect(self, seen, tape):
          if id(self) in seen:
              return
          seen.add(id(self))
          for parent, _ in self.edges:
              parent._collect(seen, tape)
          tape.append(self)

      def backward(self):
          tape = []
          self._collect(set(), tape)
          self.grad = 1.0
          while tape:
              node = tape.pop()
              for parent, local in node.edges:
                  parent.grad += local * node.grad
wrong:
- about: "Never marks a node as seen, so shared nodes get several turns."
  slips:
  - replace: "        seen.add(id(self))\n"
    with: ""
    at: ["if id(self) in seen:", "for parent, _ in self.edges:", "tape.append(self)"]
    kinds: ["wrong-order"]
- about: "Multiplies by the root's gradient instead of the node's."
  slips:
  - replace: "local * node.grad"
    with: "local * self.grad"
    at: ["parent.grad += local * self.grad"]
    kinds: ["wrong-variable", "upstream-ignored"]
- about: "Reflected subtraction is backwards, and the divisor's slope lacks its square."
  slips:
  - replace: "return lift(lhs) - self"
    with: "return self - lift(lhs)"
    at: ["return self - lift(lhs)"]
    kinds: ["wrong-forward", "swapped-operands", "wrong-sign"]
  - replace: "-self.data / rhs.data ** 2"
    with: "-self.data / rhs.data"
    at: ["d_bottom = -self.data / rhs.data"]
    kinds: ["wrong-local-derivative"]
