right: |
  import math

  TAPE = []


  def record(number, *edges):
      result = Value(number)
      TAPE.append((result, edges))
      return result


  def val(x):
      return x if isinstance(x, Value) else Value(x)


  class Value:
      def __init__(self, data):
          self.data = data
          self.grad = 0.0

      def __add__(self, y):
          y = val(y)
          return record(self.data + y.data, (self, 1.0), (y, 1.0))

      def __mul__(self, y):
          y = val(y)
          return record(self.data * y.data, (self, y.data), (y, self.data))

      def __neg__(self):
          return record(-self.data, (self, -1.0))

      def __sub__(self, y):
          return self + -val(y)

      def __rsub__(self, y):
          return val(y) + -self

      def __pow__(self, p):
          return record(self.data**p, (self, p * self.data ** (p - 1)))

      def __rpow__(self, base):
          power = base**self.data
          slope = power * math.log(base)
          return record(power, (self, slope))

      def exp(self):
          e = math.exp(self.data)
          return record(e, (self, e))

      def sigmoid(self):
          denominator = (-self).exp() + 1
          return denominator**-1

      def tanh(self):
          s = (self * 2).sigmoid()
          return s * 2 - 1

      def backward(self):
          adjoint = {self: 1.0}
          for result, edges in reversed(TAPE):
              if result not in adjoint:
                  continue
              for source, local in edges:
                  so_far = adjoint.get(source, 0.0)
                  adjoint[source] = so_far + local * adjoint[result]
          for v, total in adjoint.items():
              v.grad += total
wrong:
- about: Uses the power rule where the exponent moves.
  slips:
  - replace: slope = power * math.log(base)
    with: slope = self.data * base ** (self.data - 1)
    at:
    - slope = self.data * base ** (self.data - 1)
    kinds:
    - wrong-local-derivative
- about: Reads the sum so far from .grad, which is filled in only at the end.
  slips:
  - replace: adjoint.get(source, 0.0)
    with: source.grad
    at:
    - so_far = source.grad
    kinds:
    - overwritten-gradient
    - wrong-variable
- about: Tanh from the sigmoid does not double its input; exp takes its input for its slope.
  slips:
  - replace: (self * 2).sigmoid()
    with: self.sigmoid()
    at:
    - s = self.sigmoid()
    kinds:
    - wrong-forward
  - replace: record(e, (self, e))
    with: record(e, (self, self.data))
    at:
    - return record(e, (self, self.data))
    kinds:
    - wrong-local-derivative
    - wrong-variable
