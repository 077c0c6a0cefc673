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
              self.grad = self.grad + (1 - out.data**2) * out.grad

          out.rule = rule
          return out

      def relu(self):
          out = Value(max(self.data, 0.0), (self,))

          def rule():
              if self.data > 0:
                  self.grad += out.grad

          out.rule = rule
          return out

      def backward(self):
          waiting, order = {self: 0}, [self]
          for value in order:
              for source in value.inputs:
                  if source not in waiting:
                      order.append(source)
                  waiting[source] = waiting.get(source, 0) + 1

          self.grad = 1.0
          ready = [self]
          for value in ready:
              value.rule()
              for source in value.inputs:
                  waiting[source] -= 1
                  if waiting[source] == 0:
                      ready.append(source)
wrong:
- about: "An inactive ReLU still wipes its input's gradient."
  slips:
  - replace: "self.grad += out.grad"
    with: "self.grad += out.grad\n            else:\n                self.grad = 0.0"
    at:
    - "else:"
    - "self.grad = 0.0"
    kinds: [overwritten-gradient]
- about: "Copies the line above, and adds the right factor's share to the left factor's gradient."
  slips:
  - replace: "other.grad + self.data"
    with: "self.grad + self.data"
    at:
    - "other.grad = self.grad + self.data * out.grad"
    kinds: [wrong-variable, overwritten-gradient]
