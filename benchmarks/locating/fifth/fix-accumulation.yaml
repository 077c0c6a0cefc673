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
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data**n, (self,))

          def rule():
              self.grad += n * self.data ** (n - 1) * out.grad

          out.rule = rule
          return out

      def tanh(self):
          out = Value(math.tanh(self.data), (self,))

          def rule():
              slope = 1 - out.data**2
              self.grad += slope * out.grad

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
- about: "Left ReLU's else branch, which wipes earlier contributions."
  slips:
  - replace: "                self.grad += out.grad\n"
    with: "                self.grad += out.grad\n            else:\n                self.grad = 0\n"
    at: ["self.grad = 0"]
    kinds: ["overwritten-gradient"]
- about: "Copied the line above in the sum's rule, and missed the power's assignment."
  slips:
  - replace: "other.grad = other.grad + out.grad"
    with: "other.grad = self.grad + out.grad"
    at: ["other.grad = self.grad + out.grad"]
    kinds: ["wrong-variable", "overwritten-gradient"]
  - replace: "self.grad += n *"
    with: "self.grad = n *"
    at: ["self.grad = n * self.data ** (n - 1) * out.grad"]
    kinds: ["overwritten-gradient"]
