right: |
  import math


  class Dual:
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
          # low d-high minus high d-low
          top = other.value * self.tangent - self.value * other.tangent
          bottom = other.value ** 2
          return Dual(self.value / other.value, top / bottom)

      def tanh(self):
          t = math.tanh(self.value)
          return Dual(t, (1 - t * t) * self.tangent)


  def jacobian(f, xs):
      columns = []
      for i in range(len(xs)):
          seeds = [Dual(x, 1.0 if k == i else 0.0) for k, x in enumerate(xs)]
          columns.append([y.tangent for y in f(seeds)])
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: "Returns a row for each input instead of each output."
  slips:
  - replace: "[list(row) for row in zip(*columns)]"
    with: "columns"
    at:
    - "return columns"
    kinds: [misplaced-transpose]
- about: "Has the quotient rule's terms the wrong way round, and forgets the tangent in tanh."
  slips:
  - replace: "other.value * self.tangent - self.value * other.tangent"
    with: "self.value * other.tangent - other.value * self.tangent"
    at:
    - "top = self.value * other.tangent - other.value * self.tangent"
    kinds: [wrong-sign, wrong-local-derivative, swapped-operands]
  - replace: "(1 - t * t) * self.tangent"
    with: "1 - t * t"
    at:
    - "return Dual(t, 1 - t * t)"
    kinds: [upstream-ignored]
