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

      def _unary(self, y, slope):
          result = Value(y, (self,))

          def back():
              self.grad += slope * result.grad

          result.rule = back
          return result

      def exp(self):
          e = math.exp(self.data)
          return self._unary(e, e)

      def tanh(self):
          t = math.tanh(self.data)
          return self._unary(t, 1 - t**2)

      def sigmoid(self):
          s = 1 / (1 + math.exp(-self.data))
          return self._unary(s, s * (1 - s))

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
- about: "Never attaches the rule to an activation's result."
  slips:
  - replace: "        result.rule = back\n"
    with: ""
    at:
    - "return result"
    - "def back():"
    - "self.grad += slope * result.grad"
    kinds: [missing-gradient]
- about: "Squares the whole bracket in tanh's slope, and takes ReLU's value for its slope."
  slips:
  - replace: "1 - t**2"
    with: "(1 - t)**2"
    at:
    - "return self._unary(t, (1 - t)**2)"
    kinds: [wrong-local-derivative]
  - replace: "self._unary(self.data, 1.0)"
    with: "self._unary(self.data, self.data)"
    at:
    - "return self._unary(self.data, self.data)"
    kinds: [wrong-local-derivative, wrong-variable]
