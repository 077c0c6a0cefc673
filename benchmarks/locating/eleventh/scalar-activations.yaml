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

      def _unary(self, result, slope):
          """Shared plumbing for the one-operand ops."""
          node = Value(result, (self,))

          def rule():
              self.grad += slope * node.grad

          node.rule = rule
          return node

      def exp(self):
          e = math.exp(self.data)
          return self._unary(e, e)

      def tanh(self):
          y = math.tanh(self.data)
          return self._unary(y, (1 - y) * (1 + y))

      def sigmoid(self):
          y = 1 / (1 + math.exp(-self.data))
          return self._unary(y, y * (1 - y))

      def relu(self):
          y = max(0.0, self.data)
          is_on = y > 0
          return self._unary(y, float(is_on))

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
- about: The shared helper does not record its operand.
  slips:
  - replace: node = Value(result, (self,))
    with: node = Value(result)
    at:
    - node = Value(result)
    kinds:
    - missing-gradient
    - wrong-record
    - missing-node
- about: Loses the minus in the sigmoid, and tests ReLU's output with >=, which always holds.
  slips:
  - replace: math.exp(-self.data)
    with: math.exp(self.data)
    at:
    - y = 1 / (1 + math.exp(self.data))
    kinds:
    - wrong-forward
    - wrong-sign
  - replace: is_on = y > 0
    with: is_on = y >= 0
    at:
    - is_on = y >= 0
    kinds:
    - wrong-condition
