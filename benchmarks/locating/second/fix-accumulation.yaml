right: |
  import math


  class Value:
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
          out.rule = lambda: self.receive(n * self.data ** (n - 1) * out.grad)
          return out

      def tanh(self):
          out = Value(math.tanh(self.data), (self,))

          def rule():
              local = 1 - out.data**2
              self.receive(local * out.grad)

          out.rule = rule
          return out

      def relu(self):
          out = Value(max(self.data, 0.0), (self,))

          def rule():
              self.receive(out.grad if self.data > 0 else 0.0)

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
- about: Hands the old gradient to a helper that adds it already.
  slips:
  - replace: self.receive(other.data * out.grad)
    with: self.receive(self.grad + other.data * out.grad)
    at:
    - self.receive(self.grad + other.data * out.grad)
    kinds:
    - other
- about: Leaves the assignment in the sum; drops the square when tidying tanh.
  slips:
  - replace: other.receive(out.grad)
    with: other.grad = out.grad
    at:
    - other.grad = out.grad
    kinds:
    - overwritten-gradient
  - replace: local = 1 - out.data**2
    with: local = 1 - out.data
    at:
    - local = 1 - out.data
    kinds:
    - wrong-local-derivative
