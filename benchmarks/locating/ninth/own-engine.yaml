right: |
  import math


  def lift(x):
      return x if isinstance(x, Value) else Value(x)


  class Value:
      """Each node keeps its edges: (parent, d self / d parent)."""

      def __init__(self, data, edges=()):
          self.data = data
          self.edges = edges
          self.grad = 0.0

      def __add__(self, o):
          o = lift(o)
          return Value(self.data + o.data, [(self, 1.0), (o, 1.0)])

      def __mul__(self, o):
          o = lift(o)
          return Value(self.data * o.data, [(self, o.data), (o, self.data)])

      __radd__ = __add__
      __rmul__ = __mul__

      def __neg__(self):
          return Value(-self.data, [(self, -1.0)])

      def __sub__(self, o):
          return self + (-o)

      def __truediv__(self, o):
          o = lift(o)
          q = self.data / o.data
          return Value(q, [(self, 1 / o.data), (o, -q / o.data)])

      def exp(self):
          e = math.exp(self.data)
          return Value(e, [(self, e)])

      def log(self):
          return Value(math.log(self.data), [(self, 1 / self.data)])

      def relu(self):
          on = self.data > 0
          return Value(self.data if on else 0.0, [(self, float(on))])

      def _sort(self, visited, order):
          if id(self) in visited:
              return
          visited.add(id(self))
          for parent, _ in self.edges:
              parent._sort(visited, order)
          order.append(self)

      def backward(self):
          order = []
          self._sort(set(), order)
          self.grad = 1.0
          for node in order[::-1]:
              for parent, local in node.edges:
                  parent.grad += local * node.grad
wrong:
- about: "Never marks a node as visited, so shared nodes get several turns."
  slips:
  - replace: "visited.add(id(self))\n        for parent, _"
    with: "for parent, _"
    at:
    - "if id(self) in visited:"
    - "return"
    - "for parent, _ in self.edges:"
    kinds: [wrong-order]
- about: "Divides by the denominator once too often in the quotient rule."
  slips:
  - replace: "-q / o.data"
    with: "-q / o.data**2"
    at:
    - "return Value(q, [(self, 1 / o.data), (o, -q / o.data**2)])"
    kinds: [wrong-local-derivative]
- about: "Uses the input as the slope of exp, and gives negation a slope of +1."
  slips:
  - replace: "[(self, e)]"
    with: "[(self, self.data)]"
    at:
    - "return Value(e, [(self, self.data)])"
    kinds: [wrong-local-derivative, wrong-variable]
  - replace: "[(self, -1.0)]"
    with: "[(self, 1.0)]"
    at:
    - "return Value(-self.data, [(self, 1.0)])"
    kinds: [wrong-sign, wrong-local-derivative]
