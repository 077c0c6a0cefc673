right: |
  import math


  class Value:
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
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def _unary(self, value, slope):
          result = Value(value, (self,))

          def rule():
              self.grad += slope * result.grad

          result.rule = rule
          return result

      def tanh(self):
          z = math.tanh(self.data)
          return self._unary(z, 1 - z * z)

      def sigmoid(self):
          e = math.exp(-self.data)
          z = 1 / (1 + e)
          dz = e / (1 + e) ** 2
          return self._unary(z, dz)

      def relu(self):
          if self.data > 0:
              return self._unary(self.data, 1.0)
          return self._unary(0.0, 0.0)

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
- about: Forgets the inner minus when differentiating the sigmoid.
  slips:
  - replace: dz = e /
    with: dz = -e /
    at:
    - dz = -e / (1 + e) ** 2
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: The shared helper assigns the gradient.
  slips:
  - replace: self.grad += slope
    with: self.grad = slope
    at:
    - self.grad = slope * result.grad
    kinds:
    - overwritten-gradient
