right: |
  def lift(thing):
      if isinstance(thing, Value):
          return thing
      return Value(float(thing))


  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          other = lift(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          other = lift(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += out.grad * other.data
              other.grad += out.grad * self.data

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(pow(self.data, n), (self,))

          def rule():
              derivative = n * pow(self.data, n - 1)
              self.grad += out.grad * derivative

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + -lift(other)

      def __truediv__(self, other):
          reciprocal = lift(other) ** -1
          return self * reciprocal

      def __radd__(self, other):
          return lift(other) + self

      def __rsub__(self, other):
          return lift(other) - self

      def __rmul__(self, other):
          return lift(other) * self

      def __rtruediv__(self, other):
          return lift(other) / self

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
- about: Builds the reciprocal as a fresh value, cut off from the graph.
  slips:
  - replace: lift(other) ** -1
    with: Value(1 / lift(other).data)
    at:
    - reciprocal = Value(1 / lift(other).data)
    kinds:
    - missing-gradient
    - wrong-record
    - missing-node
- about: Does not lower the exponent, and subtracts the wrong way round for a number on the left.
  slips:
  - replace: pow(self.data, n - 1)
    with: pow(self.data, n)
    at:
    - derivative = n * pow(self.data, n)
    kinds:
    - wrong-local-derivative
  - replace: lift(other) - self
    with: self - lift(other)
    at:
    - return self - lift(other)
    kinds:
    - swapped-operands
    - wrong-forward
    - wrong-sign
