right: |
  import math


  class Value:
      def __init__(self, data, inputs=(), rule=lambda g: ()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = rule  # now returns the shares; only backward() adds them

      def __add__(self, other):
          return Value(self.data + other.data, (self, other), lambda g: (g, g))

      def __mul__(self, other):
          return Value(self.data * other.data, (self, other), lambda g: (other.data * g, self.data * g))

      def __pow__(self, n):
          return Value(self.data**n, (self,), lambda g: (n * self.data ** (n - 1) * g,))

      def tanh(self):
          t = math.tanh(self.data)
          return Value(t, (self,), lambda g: (g - t**2 * g,))

      def relu(self):
          return Value(max(self.data, 0.0), (self,), lambda g: (g if self.data > 0 else 0.0,))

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
              shares = value.rule(value.grad)
              for source, share in zip(value.inputs, shares):
                  source.grad += share
                  waiting[source] -= 1
                  if waiting[source] == 0:
                      ready.append(source)
wrong:
- about: Adds a share only when it is the last to arrive.
  slips:
  - replace: |2
                      source.grad += share
                      waiting[source] -= 1
                      if waiting[source] == 0:
    with: |2
                      waiting[source] -= 1
                      if waiting[source] == 0:
                          source.grad += share
    at:
    - source.grad += share
    kinds:
    - overwritten-gradient
    - missing-term
- about: In moving the rule of tanh, multiplies only its second term by the gradient.
  slips:
  - replace: (g - t**2 * g,)
    with: (1 - t**2 * g,)
    at:
    - 'return Value(t, (self,), lambda g: (1 - t**2 * g,))'
    kinds:
    - upstream-ignored
    - wrong-local-derivative
