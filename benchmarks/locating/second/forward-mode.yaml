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
          x, dx = self.value, self.tangent
          y, dy = other.value, other.tangent
          return Dual(x * y, dx * y + x * dy)

      def inverse(self):
          r = 1 / self.value
          return Dual(r, -r * r * self.tangent)

      def __truediv__(self, other):
          return self * other.inverse()

      def tanh(self):
          slope = 1 / math.cosh(self.value) ** 2
          return Dual(math.tanh(self.value), slope * self.tangent)


  # %%
  def jacobian(f, xs):
      seeds = [0.0] * len(xs)
      rows = None
      for i in range(len(xs)):
          seeds[i] = 1.0
          outs = f([Dual(x, s) for x, s in zip(xs, seeds)])
          seeds[i] = 0.0
          if rows is None:
              rows = [[0.0] * len(xs) for _ in outs]
          for j, out in enumerate(outs):
              rows[j][i] = out.tangent
      return rows


  # %%
  def sweeps(n_inputs, n_outputs):
      forward = n_inputs
      reverse = n_outputs
      return forward, reverse
wrong:
- about: Never puts the seed back to zero.
  slips:
  - replace: |2
              seeds[i] = 0.0
    with: ''
    at:
    - seeds[i] = 1.0
    - outs = f([Dual(x, s) for x, s in zip(xs, seeds)])
    - 'if rows is None:'
    kinds:
    - wrong-nudge
    - stale-gradient
- about: Multiplies the tangents; thinks reverse mode always takes one sweep.
  slips:
  - replace: dx * y + x * dy
    with: dx * dy
    at:
    - return Dual(x * y, dx * dy)
    kinds:
    - wrong-local-derivative
  - replace: reverse = n_outputs
    with: reverse = 1
    at:
    - reverse = 1
    kinds:
    - wrong-sweep-count
