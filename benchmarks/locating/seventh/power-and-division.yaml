right: |
  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          if not isinstance(other, Value):
              other = Value(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          if not isinstance(other, Value):
              other = Value(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data ** n, (self,))

          def rule():
              power_rule = n * self.data ** (n - 1)
              self.grad += power_rule * out.grad

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          return self * other ** -1

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return -self + other

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return other * self ** -1

      def backward(self):
          order, seen = [], set()

          def visit(value):
              if value not in seen:
                  seen.add(value)
                  for source in value.inputs:
                      visit(source)
                  order.append(value)

          visit(self)
          self.grad = 1.0
          for value in reversed(order):
              value.rule()
wrong:
- about: "Negates by making a fresh value, which cuts the graph."
  slips:
  - replace: "return self * -1"
    with: "return Value(-self.data)"
    at:
    - "return Value(-self.data)"
    kinds: [missing-gradient, wrong-record]
- about: "Leaves the brackets off the exponent, and divides the wrong way round for a number on the left."
  slips:
  - replace: "** (n - 1)"
    with: "** n - 1"
    at:
    - "power_rule = n * self.data ** n - 1"
    kinds: [wrong-local-derivative]
  - replace: "return other * self ** -1"
    with: "return self / other"
    at:
    - "return self / other"
    kinds: [wrong-forward, swapped-operands]
