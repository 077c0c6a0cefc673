right: |
  import math


  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def _receive(self, share):
          # every rule goes through here now
          self.grad += share

      def __add__(self, other):
          out = Value(self.data + other.data, (self, other))

          def rule():
              for operand in (self, other):
                  operand._receive(out.grad)

          out.rule = rule
          return out

      def __mul__(self, other):
          out = Value(self.data * other.data, (self, other))

          def rule():
              self._receive(other.data * out.grad)
              other._receive(self.data * out.grad)

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data**n, (self,))
          out.rule = lambda: self._receive(n * self.data ** (n - 1) * out.grad)
          return out

      def tanh(self):
          out = Value(math.tanh(self.data), (self,))
          out.rule = lambda: self._receive((1 - out.data**2) * out.grad)
          return out

      def relu(self):
          out = Value(max(self.data, 0.0), (self,))

          def rule():
              if self.data > 0:
                  self._receive(out.grad)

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
- about: Leaves in the ReLU's else branch, which wipes earlier shares.
  slips:
  - replace: |2
                      self._receive(out.grad)
    with: |2
                      self._receive(out.grad)
                  else:
                      self.grad = 0.0
    at:
    - self.grad = 0.0
    kinds:
    - overwritten-gradient
- about: Loops over a set, so a + a gives one share, and loses out.grad when rewriting the power.
  slips:
  - replace: 'for operand in (self, other):'
    with: 'for operand in {self, other}:'
    at:
    - 'for operand in {self, other}:'
    kinds:
    - overwritten-gradient
    - missing-term
  - replace: (n - 1) * out.grad)
    with: (n - 1))
    at:
    - 'out.rule = lambda: self._receive(n * self.data ** (n - 1))'
    kinds:
    - upstream-ignored
