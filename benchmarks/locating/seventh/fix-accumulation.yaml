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
              self.grad = self.grad + out.grad
              other.grad = other.grad + out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad = self.grad + other.data * out.grad
              other.grad = other.grad + self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data**n, (self,))

          def rule():
              self.grad = self.grad + n * self.data ** (n - 1) * out.grad

          out.rule = rule
          return out

      def tanh(self):
          out = Value(math.tanh(self.data), (self,))

          def rule():
              self.grad = self.grad + out.grad - out.data**2 * out.grad

          out.rule = rule
          return out

      def relu(self):
          out = Value(max(self.data, 0.0), (self,))

          def rule():
              if self.data > 0:
                  self.grad += out.grad
              else:
                  self.grad += 0.0

          out.rule = rule
          return out

      def backward(self):
          waiting, order = {self: 0}, [self]
          for value in order:  # count how many results use each value
              for source in value.inputs:
                  if source not in waiting:
                      order.append(source)
                  waiting[source] = waiting.get(source, 0) + 1

          self.grad = 1.0
          ready = [self]
          for value in ready:  # a rule runs once every use of its value has been heard from
              value.rule()
              for source in value.inputs:
                  waiting[source] -= 1
                  if waiting[source] == 0:
                      ready.append(source)
wrong:
- about: "Misses that a ReLU which is off wipes the gradient."
  slips:
  - replace: "self.grad += 0.0"
    with: "self.grad = 0.0"
    at:
    - "self.grad = 0.0"
    kinds: [overwritten-gradient]
- about: "Pastes the first line's fix into the product's second line, which then adds to the wrong operand's gradient."
  slips:
  - replace: "other.grad = other.grad + self.data"
    with: "other.grad = self.grad + self.data"
    at:
    - "other.grad = self.grad + self.data * out.grad"
    kinds: [wrong-variable, overwritten-gradient]
