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

      def tanh(self):
          t = math.tanh(self.data)
          out = Value(t, (self,))

          def rule():
              self.grad += (1 - t**2) * out.grad

          out.rule = rule
          return out

      def sigmoid(self):
          s = 1 / (1 + math.exp(-self.data))
          out = Value(s, (self,))

          def rule():
              self.grad += s * (1 - s) * out.grad

          out.rule = rule
          return out

      def relu(self):
          out = Value(self.data if self.data > 0 else 0.0, (self,))

          def rule():
              if out.data > 0:
                  self.grad += out.grad

          out.rule = rule
          return out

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
- about: Writes the slope of tanh with its input.
  slips:
  - replace: (1 - t**2)
    with: (1 - self.data**2)
    at:
    - self.grad += (1 - self.data**2) * out.grad
    kinds:
    - wrong-local-derivative
    - wrong-variable
- about: Sigmoid lacks the minus; relu gates on an output that is never negative.
  slips:
  - replace: math.exp(-self.data)
    with: math.exp(self.data)
    at:
    - s = 1 / (1 + math.exp(self.data))
    kinds:
    - wrong-forward
  - replace: 'if out.data > 0:'
    with: 'if out.data >= 0:'
    at:
    - 'if out.data >= 0:'
    kinds:
    - wrong-condition
    - wrong-local-derivative
    - activation-skipped
