right: |
  def lift(x):
      return x if isinstance(x, Value) else Value(float(x))


  def node(data, *pairs):
      out = Value(data, tuple(v for v, _ in pairs))

      def rule():
          for v, local in pairs:
              v.grad += local * out.grad

      out.rule = rule
      return out


  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          b = lift(other)
          return node(self.data + b.data, (self, 1), (b, 1))

      def __mul__(self, other):
          b = lift(other)
          return node(self.data * b.data, (self, b.data), (b, self.data))

      def __pow__(self, n):
          slope = n * self.data ** (n - 1)
          return node(self.data**n, (self, slope))

      def __neg__(self):
          return node(-self.data, (self, -1))

      def __sub__(self, other):
          b = lift(other)
          return node(self.data - b.data, (self, 1), (b, -1))

      def __truediv__(self, other):
          b = lift(other)
          d_top = 1 / b.data
          d_bottom = -self.data / b.data**2
          return node(self.data / b.data, (self, d_top), (b, d_bottom))

      __radd__ = __add__
      __rmul__ = __mul__

      def __rsub__(self, other):
          return lift(other) - self

      def __rtruediv__(self, other):
          return lift(other) / self

      def backward(self):
          order, seen = [], set()

          def visit(value):
              if value not in seen:
                  seen.add(value)
                  for source in value.inputs:
                      visit(source)
                  order.append(value)

          visit(self)
          self.grad = 1.0
          for value in reversed(order):
              value.rule()
wrong:
- about: The slope in the divisor lacks the numerator.
  slips:
  - replace: -self.data / b.data**2
    with: -1 / b.data**2
    at:
    - d_bottom = -1 / b.data**2
    kinds:
    - wrong-local-derivative
    - wrong-scale
- about: No brackets round the exponent; reflected division is upside down.
  slips:
  - replace: '** (n - 1)'
    with: '** n - 1'
    at:
    - slope = n * self.data ** n - 1
    kinds:
    - wrong-local-derivative
  - replace: return lift(other) / self
    with: return self / lift(other)
    at:
    - return self / lift(other)
    kinds:
    - wrong-forward
    - swapped-operands
