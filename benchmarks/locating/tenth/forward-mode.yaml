right: |
  import math


  class Dual:
      def __init__(self, value, tangent):
          self.value = value
          self.tangent = tangent

      def __add__(self, other):
          return Dual(self.value + other.value, self.tangent + other.tangent)

      def __mul__(self, other):
          u, du, v, dv = self.value, self.tangent, other.value, other.tangent
          return Dual(u * v, du * v + u * dv)

      def __truediv__(self, other):
          # low d-high minus high d-low
          top = other.value * self.tangent - self.value * other.tangent
          bottom = other.value ** 2
          return Dual(self.value / other.value, top / bottom)

      def tanh(self):
          t = math.tanh(self.value)
          return Dual(t, (1 - t * t) * self.tangent)


  def jacobian(f, xs):
      columns = []
      for moving in range(len(xs)):
          duals = [Dual(x, 0.0) for x in xs]
          duals[moving].tangent = 1.0
          columns.append([y.tangent for y in f(duals)])
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: Returns the columns as if they were the rows.
  slips:
  - replace: '[list(row) for row in zip(*columns)]'
    with: columns
    at:
    - return columns
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: The quotient rule is backwards, and tanh drops the incoming tangent.
  slips:
  - replace: other.value * self.tangent - self.value * other.tangent
    with: self.value * other.tangent - other.value * self.tangent
    at:
    - top = self.value * other.tangent - other.value * self.tangent
    kinds:
    - wrong-sign
    - wrong-local-derivative
    - swapped-operands
  - replace: (1 - t * t) * self.tangent
    with: 1 - t * t
    at:
    - return Dual(t, 1 - t * t)
    kinds:
    - upstream-ignored
