right: |
  import math


  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def receive(self, amount):
          self.grad = self.grad + amount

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
              self.grad += out.grad - out.data**2 * out.grad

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
- about: A dead ReLU still wipes the gradient.
  slips:
  - replace: self.grad += 0.0
    with: self.grad = 0.0
    at:
    - self.grad = 0.0
    kinds:
    - overwritten-gradient
- about: Types =+ for +=.
  slips:
  - replace: self.grad += out.grad - out
    with: self.grad =+ out.grad - out
    at:
    - self.grad =+ out.grad - out.data**2 * out.grad
    kinds:
    - overwritten-gradient
