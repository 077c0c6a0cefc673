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
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def _respond(self, response, steepness):
          out = Value(response, (self,))

          def rule():
              self.grad += steepness * out.grad

          out.rule = rule
          return out

      def exp(self):
          e = math.exp(self.data)
          return self._respond(e, e)

      def tanh(self):
          t = math.tanh(self.data)
          return self._respond(t, (1 + t) * (1 - t))

      def sigmoid(self):
          p = 0.5 * (1 + math.tanh(self.data / 2))
          return self._respond(p, p * (1 - p))

      def relu(self):
          if self.data > 0:
              return self._respond(self.data, 1.0)
          return self._respond(0.0, 0.0)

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
  - replace: Value(response, (self,))
    with: Value(response)
    at:
    - out = Value(response)
    kinds:
    - wrong-record
    - missing-node
    - missing-gradient
- about: Writes the sigmoid through tanh without halving the input, and gives an active ReLU its input as slope.
  slips:
  - replace: math.tanh(self.data / 2)
    with: math.tanh(self.data)
    at:
    - p = 0.5 * (1 + math.tanh(self.data))
    kinds:
    - wrong-forward
  - replace: (self.data, 1.0)
    with: (self.data, self.data)
    at:
    - return self._respond(self.data, self.data)
    kinds:
    - wrong-local-derivative
    - wrong-variable
