right: |
  import math


  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0  # dL/d(this value), once L.backward() has run
          self.inputs = inputs
          self.rule = lambda: None  # passes this value's gradient on to its inputs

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

      def exp(self):
          out = Value(math.exp(self.data), (self,))

          def rule():
              self.grad += out.data * out.grad

          out.rule = rule
          return out

      def _unary(self, value, slope):
          result = Value(value, (self,))

          def push():
              self.grad += slope * result.grad

          result.rule = push
          return result

      def tanh(self):
          y = math.tanh(self.data)
          return self._unary(y, 1 - y**2)

      def sigmoid(self):
          y = 1 / (1 + math.exp(-self.data))
          dy = y * (1 - y)
          return self._unary(y, dy)

      def relu(self):
          y = max(0.0, self.data)
          dy = 1.0 if y > 0 else 0.0
          return self._unary(y, dy)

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
- about: "Tests ReLU's output with >=, which always holds."
  slips:
  - replace: "if y > 0"
    with: "if y >= 0"
    at: ["dy = 1.0 if y >= 0 else 0.0"]
    kinds: ["wrong-condition"]
- about: "Lost the minus in the sigmoid's exponent, and squared the whole bracket for tanh."
  slips:
  - replace: "math.exp(-self.data)"
    with: "math.exp(self.data)"
    at: ["y = 1 / (1 + math.exp(self.data))"]
    kinds: ["wrong-forward", "wrong-sign"]
  - replace: "1 - y**2"
    with: "(1 - y)**2"
    at: ["return self._unary(y, (1 - y)**2)"]
    kinds: ["wrong-local-derivative"]
