right: |
  def lift(x):
      return x if isinstance(x, Value) else Value(x)


  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          other = lift(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          other = lift(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data**n, (self,))

          def rule():
              if n != 0:
                  self.grad += n * self.data ** (n - 1) * out.grad

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          den = lift(other)
          out = Value(self.data / den.data, (self, den))

          def rule():
              self.grad += out.grad / den.data
              den.grad -= out.grad * self.data / den.data**2

          out.rule = rule
          return out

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
  - about: "Treats reflected subtraction as commutative."
    slips:
      - replace: "return lift(other) - self"
        with: "return self - other"
        at: ["return self - other"]
        kinds: ["wrong-forward", "swapped-operands", "wrong-sign"]
  - about: "Forgets to square the denominator in the quotient rule."
    slips:
      - replace: "den.grad -= out.grad * self.data / den.data**2"
        with: "den.grad -= out.grad * self.data / den.data"
        at: ["den.grad -= out.grad * self.data / den.data"]
        kinds: ["wrong-local-derivative"]
