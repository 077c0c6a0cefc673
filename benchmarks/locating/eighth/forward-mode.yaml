right: |
  import math
  from dataclasses import dataclass


  @dataclass
  class Dual:
      value: float
      tangent: float

      def __add__(self, other):
          return Dual(self.value + other.value, self.tangent + other.tangent)

      def __mul__(self, other):
          u, du, v, dv = self.value, self.tangent, other.value, other.tangent
          return Dual(u * v, du * v + u * dv)

      def __truediv__(self, other):
          q = self.value / other.value
          dq = (self.tangent - q * other.tangent) / other.value
          return Dual(q, dq)

      def tanh(self):
          t = math.tanh(self.value)
          return Dual(t, (1 - t * t) * self.tangent)


  def seed(xs, moving):
      return [Dual(x, float(i == moving)) for i, x in enumerate(xs)]


  def jacobian(f, xs):
      columns = [[y.tangent for y in f(seed(xs, i))] for i in range(len(xs))]
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: Returns the columns as if they were the rows.
  slips:
  - replace: return [list(row) for row in zip(*columns)]
    with: return columns
    at:
    - return columns
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: The quotient rule has a plus, and tanh ignores the incoming tangent.
  slips:
  - replace: self.tangent - q *
    with: self.tangent + q *
    at:
    - dq = (self.tangent + q * other.tangent) / other.value
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: (1 - t * t) * self.tangent
    with: 1 - t * t
    at:
    - return Dual(t, 1 - t * t)
    kinds:
    - upstream-ignored
