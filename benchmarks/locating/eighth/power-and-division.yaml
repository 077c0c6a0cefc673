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
              if n != 0:
                  self.grad += n * self.data ** (n - 1) * out.grad

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          if not isinstance(other, Value):
              other = Value(other)
          top, bottom = self.data, other.data
          out = Value(top / bottom, (self, other))

          def rule():
              self.grad += out.grad / bottom
              other.grad -= out.grad * top / (bottom * bottom)

          out.rule = rule
          return out

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return (-self) + other

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return Value(other) / self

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
- about: Negation makes a fresh value that is cut off from the graph.
  slips:
  - replace: return self * -1
    with: return Value(-self.data)
    at:
    - return Value(-self.data)
    kinds:
    - missing-gradient
    - wrong-record
    - missing-node
- about: The power's rule reads the result for the base, and the divisor's gradient lacks brackets round the square.
  slips:
  - replace: n * self.data ** (n - 1)
    with: n * out.data ** (n - 1)
    at:
    - self.grad += n * out.data ** (n - 1) * out.grad
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: top / (bottom * bottom)
    with: top / bottom * bottom
    at:
    - other.grad -= out.grad * top / bottom * bottom
    kinds:
    - wrong-local-derivative
