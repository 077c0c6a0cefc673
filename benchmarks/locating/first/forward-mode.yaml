right: |
  import math


  class Dual:
      """A number, and how fast it moves when the chosen input moves."""

      def __init__(self, value, tangent):
          self.value = value
          self.tangent = tangent

      def __add__(self, other):
          return Dual(self.value + other.value, self.tangent + other.tangent)

      def __mul__(self, other):
          return Dual(self.value * other.value, self.tangent * other.value + self.value * other.tangent)

      def __truediv__(self, other):
          top = self.tangent * other.value - self.value * other.tangent
          return Dual(self.value / other.value, top / other.value**2)

      def tanh(self):
          t = math.tanh(self.value)
          return Dual(t, (1 - t * t) * self.tangent)


  def jacobian(f, xs):
      columns = []
      for i in range(len(xs)):
          duals = [Dual(x, 1.0 if k == i else 0.0) for k, x in enumerate(xs)]
          columns.append([y.tangent for y in f(duals)])
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: The quotient rule is the wrong way round.
  slips:
  - replace: top = self.tangent * other.value - self.value * other.tangent
    with: top = self.value * other.tangent - self.tangent * other.value
    at:
    - top = self.value * other.tangent - self.tangent * other.value
    kinds:
    - wrong-sign
    - wrong-local-derivative
    - swapped-operands
- about: Returns the columns as rows; tanh drops the incoming tangent.
  slips:
  - replace: return [list(row) for row in zip(*columns)]
    with: return columns
    at:
    - return columns
    kinds:
    - misplaced-transpose
    - wrong-shape
  - replace: (1 - t * t) * self.tangent
    with: 1 - t * t
    at:
    - return Dual(t, 1 - t * t)
    kinds:
    - upstream-ignored
