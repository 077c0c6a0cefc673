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
          top = self.tangent * other.value - self.value * other.tangent
          bottom = other.value ** 2
          return Dual(self.value / other.value, top / bottom)

      def tanh(self):
          y = math.tanh(self.value)
          dy = (1 - y ** 2) * self.tangent
          return Dual(y, dy)


  def jacobian(f, xs):
      seed = [0.0] * len(xs)
      columns = []
      for i in range(len(xs)):
          seed[i] = 1.0
          outs = f([Dual(x, s) for x, s in zip(xs, seed)])
          columns.append([o.tangent for o in outs])
          seed[i] = 0.0
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: Never puts the seed back to zero.
  slips:
  - replace: "        seed[i] = 0.0\n"
    with: ''
    at:
    - seed[i] = 1.0
    - columns.append([o.tangent for o in outs])
    - return [list(row) for row in zip(*columns)]
    - outs = f([Dual(x, s) for x, s in zip(xs, seed)])
    - seed = [0.0] * len(xs)
    kinds:
    - wrong-nudge
    - stale-gradient
- about: Reverses the quotient rule, and drops the tangent in tanh.
  slips:
  - replace: self.tangent * other.value - self.value * other.tangent
    with: self.value * other.tangent - self.tangent * other.value
    at:
    - top = self.value * other.tangent - self.tangent * other.value
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: (1 - y ** 2) * self.tangent
    with: 1 - y ** 2
    at:
    - dy = 1 - y ** 2
    kinds:
    - upstream-ignored
