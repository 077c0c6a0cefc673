right: |
  import math


  class Dual:
      """a + b*eps, with eps^2 = 0"""

      def __init__(self, value, tangent):
          self.value = value
          self.tangent = tangent

      def __add__(self, other):
          return Dual(self.value + other.value, self.tangent + other.tangent)

      def __mul__(self, other):
          a, b, c, d = self.value, self.tangent, other.value, other.tangent
          return Dual(a * c, a * d + b * c)

      def inverse(self):
          r = 1 / self.value
          return Dual(r, -self.tangent * r * r)

      def __truediv__(self, other):
          return self * other.inverse()

      def tanh(self):
          y = math.tanh(self.value)
          return Dual(y, (1 - y * y) * self.tangent)


  def jacobian(f, xs):
      columns = []
      for i in range(len(xs)):
          seeded = [Dual(x, 1.0 if k == i else 0.0) for k, x in enumerate(xs)]
          columns.append([y.tangent for y in f(seeded)])
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: "Loses the minus in the derivative of the reciprocal."
  slips:
  - replace: "-self.tangent * r"
    with: "self.tangent * r"
    at:
    - "return Dual(r, self.tangent * r * r)"
    kinds: [wrong-sign, wrong-local-derivative]
- about: "Omits the inner tangent in tanh, and returns the columns as rows."
  slips:
  - replace: "(1 - y * y) * self.tangent"
    with: "1 - y * y"
    at:
    - "return Dual(y, 1 - y * y)"
    kinds: [upstream-ignored]
  - replace: "[list(row) for row in zip(*columns)]"
    with: "columns"
    at:
    - "return columns"
    kinds: [misplaced-transpose, wrong-shape]
