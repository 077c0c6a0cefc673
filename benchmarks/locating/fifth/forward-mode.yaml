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
          u, du, v, dv = self.value, self.tangent, other.value, other.tangent
          return Dual(u * v, du * v + u * dv)

      def __truediv__(self, other):
          u, du, v, dv = self.value, self.tangent, other.value, other.tangent
          top = du * v - u * dv
          return Dual(u / v, top / v**2)

      def tanh(self):
          y = math.tanh(self.value)
          dy = (1 - y * y) * self.tangent
          return Dual(y, dy)


  def jacobian(f, xs):
      columns = []
      for moving in range(len(xs)):
          duals = [Dual(x, 0.0) for x in xs]
          duals[moving].tangent = 1.0
          columns.append([y.tangent for y in f(duals)])
      rows = [list(row) for row in zip(*columns)]
      return rows


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: "Wrote the quotient rule's numerator backwards."
  slips:
  - replace: "du * v - u * dv"
    with: "u * dv - du * v"
    at: ["top = u * dv - du * v"]
    kinds: ["wrong-sign", "swapped-operands", "wrong-local-derivative"]
- about: "Left the incoming tangent out of tanh, and never turned the columns into rows."
  slips:
  - replace: "(1 - y * y) * self.tangent"
    with: "1 - y * y"
    at: ["dy = 1 - y * y"]
    kinds: ["upstream-ignored"]
  - replace: "zip(*columns)"
    with: "columns"
    at: ["rows = [list(row) for row in columns]"]
    kinds: ["misplaced-transpose", "wrong-shape"]
