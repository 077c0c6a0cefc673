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
          node = Value(y, (self,))

          def rule():
              self.grad += dydx * node.grad

          node.rule = rule
          return node

      def exp(self):
          return self._unary(math.exp(self.data), math.exp(self.data))

      def tanh(self):
          y = math.tanh(self.data)
          return self._unary(y, (1 - y) * (1 + y))

      def sigmoid(self):
          y = 1 / (1 + math.exp(-self.data))
          return self._unary(y, y * (1 - y))

      def relu(self):
          y = max(0.0, self.data)
          gate = 1.0 if y > 0 else 0.0
          return self._unary(y, gate)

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
- about: Tests the ReLU's output with >=, which always holds.
  slips:
  - replace: if y > 0
    with: if y >= 0
    at:
    - gate = 1.0 if y >= 0 else 0.0
    kinds:
    - wrong-condition
    - activation-skipped
    - wrong-local-derivative
- about: Loses the minus in the sigmoid's exponent.
  slips:
  - replace: math.exp(-self.data)
    with: math.exp(self.data)
    at:
    - y = 1 / (1 + math.exp(self.data))
    kinds:
    - wrong-forward
    - wrong-sign
