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
          u, du = self.value, self.tangent
          v, dv = other.value, other.tangent
          return Dual(u * v, du * v + u * dv)

      def __truediv__(self, other):
          # low d-high minus high d-low, over low squared
          top = other.value * self.tangent - self.value * other.tangent
          bottom = other.value ** 2
          return Dual(self.value / other.value, top / bottom)

      def tanh(self):
          th = math.tanh(self.value)
          return Dual(th, (1 - th * th) * self.tangent)


  def jacobian(f, xs):
      columns = []
      for moving in range(len(xs)):
          seeds = [Dual(x, 1.0 if i == moving else 0.0) for i, x in enumerate(xs)]
          columns.append([y.tangent for y in f(seeds)])
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: Returns a row for each input.
  slips:
  - replace: return [list(row) for row in zip(*columns)]
    with: return columns
    at:
    - return columns
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: Has the quotient rule backwards, and drops the incoming tangent in tanh.
  slips:
  - replace: other.value * self.tangent - self.value * other.tangent
    with: self.value * other.tangent - other.value * self.tangent
    at:
    - top = self.value * other.tangent - other.value * self.tangent
    kinds:
    - wrong-sign
    - swapped-operands
    - wrong-local-derivative
  - replace: (1 - th * th) * self.tangent
    with: 1 - th * th
    at:
    - return Dual(th, 1 - th * th)
    kinds:
    - upstream-ignored
