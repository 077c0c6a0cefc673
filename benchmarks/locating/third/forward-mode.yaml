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
          return chain(self.value * other.value, (other.value, self), (self.value, other))

      def __truediv__(self, other):
          q = self.value / other.value
          by_top = 1 / other.value
          by_bottom = -q / other.value
          return chain(q, (by_top, self), (by_bottom, other))

      def tanh(self):
          z = math.tanh(self.value)
          return chain(z, (1 - z**2, self))


  def chain(value, *terms):
      dot = 0.0
      for partial, operand in terms:
          dot += partial * operand.tangent
      return Dual(value, dot)


  def column(f, xs, moving):
      args = [Dual(x, 0.0) for x in xs]
      args[moving].tangent = 1.0
      return [out.tangent for out in f(args)]


  def jacobian(f, xs):
      cols = [column(f, xs, i) for i in range(len(xs))]
      height = len(cols[0])
      return [[col[j] for col in cols] for j in range(height)]


  def sweeps(n_inputs, n_outputs):
      return (n_inputs, n_outputs)
wrong:
- about: Divides the quotient by the square, one time too many.
  slips:
  - replace: -q / other.value
    with: -q / other.value**2
    at:
    - by_bottom = -q / other.value**2
    kinds:
    - wrong-local-derivative
    - wrong-scale
- about: The helper keeps only the last term.
  slips:
  - replace: dot += partial
    with: dot = partial
    at:
    - dot = partial * operand.tangent
    kinds:
    - missing-term
    - overwritten-gradient
