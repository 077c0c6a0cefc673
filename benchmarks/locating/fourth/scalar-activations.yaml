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

      def _unary(self, y, slope):
          out = Value(y, (self,))

          def rule():
              self.grad += slope * out.grad

          out.rule = rule
          return out

      def tanh(self):
          t = math.tanh(self.data)
          return self._unary(t, 1 - t * t)

      def sigmoid(self):
          x = self.data
          if x >= 0:
              s = 1 / (1 + math.exp(-x))
          else:
              s = math.exp(x) / (1 + math.exp(x))
          ds = s * (1 - s)
          return self._unary(s, ds)

      def relu(self):
          y = max(self.data, 0.0)
          on = 1.0 if y > 0 else 0.0
          return self._unary(y, on)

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
      - replace: "on = 1.0 if y > 0 else 0.0"
        with: "on = 1.0 if y >= 0 else 0.0"
        at: ["on = 1.0 if y >= 0 else 0.0"]
        kinds: ["wrong-condition", "wrong-local-derivative"]
  - about: "Keeps the minus in the denominator of the negative branch of the sigmoid."
    slips:
      - replace: "s = math.exp(x) / (1 + math.exp(x))"
        with: "s = math.exp(x) / (1 + math.exp(-x))"
        at: ["s = math.exp(x) / (1 + math.exp(-x))"]
        kinds: ["wrong-forward"]
