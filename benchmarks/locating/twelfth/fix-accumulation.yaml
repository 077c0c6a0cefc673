right: |
  import math


  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def receive(self, share):
          self.grad = self.grad + share

      def __add__(self, other):
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.receive(out.grad)
              other.receive(out.grad)

          out.rule = rule
          return out

      def __mul__(self, other):
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.receive(other.data * out.grad)
              other.receive(self.data * out.grad)

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data**n, (self,))

          def rule():
              self.receive(n * self.data ** (n - 1) * out.grad)

          out.rule = rule
          return out

      def tanh(self):
          out = Value(math.tanh(self.data), (self,))

          def rule():
              self.receive(out.grad - out.data**2 * out.grad)

          out.rule = rule
          return out

      def relu(self):
          out = Value(max(self.data, 0.0), (self,))

          def rule():
              if self.data > 0:
                  self.receive(out.grad)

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
- about: Leaves the branch in which an inactive ReLU wipes the gradient.
  slips:
  - replace: |2
                      self.receive(out.grad)
    with: |2
                      self.receive(out.grad)
                  else:
                      self.grad = 0.0
    at:
    - 'else:'
    - self.grad = 0.0
    kinds:
    - overwritten-gradient
- about: Misses the assignment in tanh, and adds the old gradient twice in the sum.
  slips:
  - replace: self.receive(out.grad - out.data**2 * out.grad)
    with: self.grad = out.grad - out.data**2 * out.grad
    at:
    - self.grad = out.grad - out.data**2 * out.grad
    kinds:
    - overwritten-gradient
  - replace: |-
      self.receive(out.grad)
                  other
    with: |-
      self.receive(self.grad + out.grad)
                  other
    at:
    - self.receive(self.grad + out.grad)
    kinds:
    - wrong-local-derivative
    - wrong-scale
    - stale-gradient
