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

      def __pow__(self, n):
          out = Value(self.data**n, (self,))

          def rule():
              self.grad += n * self.data ** (n - 1) * out.grad

          out.rule = rule
          return out

      def tanh(self):
          out = Value(math.tanh(self.data), (self,))

          def rule():
              self.grad += out.grad - out.data**2 * out.grad

          out.rule = rule
          return out

      def relu(self):
          out = Value(max(self.data, 0.0), (self,))

          def rule():
              if self.data > 0:
                  self.grad += out.grad  # unit is on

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
  - about: "Leaves the ReLU branch that wipes the gradient."
    slips:
      - replace: "self.grad += out.grad  # unit is on"
        with: "self.grad += out.grad  # unit is on\n            else:\n                self.grad = 0"
        at: ["self.grad = 0"]
        kinds: ["overwritten-gradient"]
  - about: "Misses the assignment in the power, and half rewrites the tanh."
    slips:
      - replace: "self.grad += n * self.data"
        with: "self.grad = n * self.data"
        at: ["self.grad = n * self.data ** (n - 1) * out.grad"]
        kinds: ["overwritten-gradient"]
      - replace: "self.grad += out.grad - out.data**2 * out.grad"
        with: "self.grad += 1 - out.data**2 * out.grad"
        at: ["self.grad += 1 - out.data**2 * out.grad"]
        kinds: ["wrong-local-derivative", "upstream-ignored"]
