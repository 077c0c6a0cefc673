right: |
  def wrap(x):
      return x if isinstance(x, Value) else Value(float(x))


  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          other = wrap(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          other = wrap(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data ** n, (self,))

          def rule():
              local = n * self.data ** (n - 1)
              self.grad += local * out.grad

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-wrap(other))

      def __truediv__(self, other):
          return self * wrap(other) ** -1

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return wrap(other) - self

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return wrap(other) / self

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
- about: Negation makes a fresh leaf.
  slips:
  - replace: return self * -1
    with: return Value(-self.data)
    at:
    - return Value(-self.data)
    kinds:
    - missing-gradient
    - wrong-record
    - missing-node
- about: Uses the output as the base, and does not reflect the division.
  slips:
  - replace: n * self.data ** (n - 1)
    with: n * out.data ** (n - 1)
    at:
    - local = n * out.data ** (n - 1)
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: wrap(other) / self
    with: self / other
    at:
    - return self / other
    kinds:
    - wrong-forward
    - swapped-operands
