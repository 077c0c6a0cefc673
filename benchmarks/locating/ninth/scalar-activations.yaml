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

      def _unary(self, y, dydx):
          out = Value(y, (self,))

          def rule():
              self.grad += dydx * out.grad

          out.rule = rule
          return out

      def exp(self):
          y = math.exp(self.data)
          return self._unary(y, y)

      def tanh(self):
          t = math.tanh(self.data)
          return self._unary(t, 1 - t * t)

      def sigmoid(self):
          s = 1 / (1 + math.exp(-self.data))
          return self._unary(s, s * (1 - s))

      def relu(self):
          r = max(0.0, self.data)
          step = 1.0 if r > 0 else 0.0
          return self._unary(r, step)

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
- about: "Tests the ReLU's output with >=, which always holds."
  slips:
  - replace: "if r > 0"
    with: "if r >= 0"
    at:
    - "step = 1.0 if r >= 0 else 0.0"
    kinds: [wrong-condition, wrong-local-derivative, activation-skipped]
- about: "Loses the minus in the sigmoid's exponent."
  slips:
  - replace: "math.exp(-self.data)"
    with: "math.exp(self.data)"
    at:
    - "s = 1 / (1 + math.exp(self.data))"
    kinds: [wrong-forward, wrong-sign]
