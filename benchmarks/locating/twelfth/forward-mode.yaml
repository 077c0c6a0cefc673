right: |
  import math


  class Dual:
      def __init__(self, value, tangent):
          self.value = value
          self.tangent = tangent

      def __add__(self, other):
          return Dual(self.value + other.value, self.tangent + other.tangent)

      def __mul__(self, other):
          x, xdot = self.value, self.tangent
          y, ydot = other.value, other.tangent
          return Dual(x * y, xdot * y + x * ydot)

      def __truediv__(self, other):
          q = self.value / other.value
          qdot = (self.tangent - q * other.tangent) / other.value
          return Dual(q, qdot)

      def tanh(self):
          z = math.tanh(self.value)
          zdot = (1 - z * z) * self.tangent
          return Dual(z, zdot)


  def jacobian(f, xs):
      columns = []
      velocity = [0.0] * len(xs)
      for i in range(len(xs)):
          velocity[i] = 1.0
          ys = f([Dual(x, v) for x, v in zip(xs, velocity)])
          velocity[i] = 0.0
          columns.append([y.tangent for y in ys])
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
- about: Never resets the tangent of the previous input.
  slips:
  - replace: |2-
              velocity[i] = 0.0
              columns
    with: '        columns'
    at:
    - velocity[i] = 1.0
    - velocity = [0.0] * len(xs)
    - ys = f([Dual(x, v) for x, v in zip(xs, velocity)])
    - columns.append([y.tangent for y in ys])
    kinds:
    - wrong-nudge
    - stale-gradient
- about: Has a plus in the quotient rule, and tanh ignores the incoming tangent.
  slips:
  - replace: self.tangent - q
    with: self.tangent + q
    at:
    - qdot = (self.tangent + q * other.tangent) / other.value
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: (1 - z * z) * self.tangent
    with: 1 - z * z
    at:
    - zdot = 1 - z * z
    kinds:
    - upstream-ignored
