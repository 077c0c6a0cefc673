right: |
  import math


  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += out.grad * other.data
              other.grad += out.grad * self.data

          out.rule = rule
          return out

      def _unary(self, z, slope):
          out = Value(z, (self,))

          def rule():
              self.grad += slope * out.grad

          out.rule = rule
          return out

      def tanh(self):
          z = math.tanh(self.data)
          return self._unary(z, (1 - z) * (1 + z))

      def sigmoid(self):
          z = 1 / (1 + math.exp(-self.data))
          return self._unary(z, z * (1 - z))

      def relu(self):
          z = max(0.0, self.data)
          slope = 1.0 if z > 0 else 0.0
          return self._unary(z, slope)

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
- about: The shared helper forgets the incoming gradient.
  slips:
  - replace: slope * out.grad
    with: slope
    at:
    - self.grad += slope
    kinds:
    - upstream-ignored
- about: The sigmoid's exponent lacks its minus, and the ReLU's test on its output is always true.
  slips:
  - replace: math.exp(-self.data)
    with: math.exp(self.data)
    at:
    - z = 1 / (1 + math.exp(self.data))
    kinds:
    - wrong-forward
    - wrong-sign
  - replace: if z > 0 else
    with: if z >= 0 else
    at:
    - slope = 1.0 if z >= 0 else 0.0
    kinds:
    - wrong-condition
    - wrong-local-derivative
    - activation-skipped
