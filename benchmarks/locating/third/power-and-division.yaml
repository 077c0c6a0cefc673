right: |
  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def affine(self, scale, shift):
          res = Value(scale * self.data + shift, (self,))

          def rule():
              self.grad += scale * res.grad

          res.rule = rule
          return res

      def __add__(self, other):
          if not isinstance(other, Value):
              return self.affine(1, other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          if not isinstance(other, Value):
              return self.affine(other, 0)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          base = self.data
          res = Value(base**n, (self,))

          def rule():
              lowered = base ** (n - 1)
              self.grad += res.grad * n * lowered

          res.rule = rule
          return res

      def __neg__(self):
          return self.affine(-1, 0)

      def __sub__(self, other):
          minus = -other
          return self + minus

      def __truediv__(self, other):
          reciprocal = other ** -1
          return self * reciprocal

      def __radd__(self, k):
          return self.affine(1, k)

      def __rsub__(self, k):
          return self.affine(-1, k)

      def __rmul__(self, k):
          return self.affine(k, 0)

      def __rtruediv__(self, k):
          return (self ** -1).affine(k, 0)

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
- about: Negation makes a new input, cut off from the graph.
  slips:
  - replace: return self.affine(-1, 0)
    with: return Value(-self.data)
    at:
    - return Value(-self.data)
    kinds:
    - missing-gradient
    - wrong-record
- about: The rule for plain numbers forgets the factor.
  slips:
  - replace: self.grad += scale * res.grad
    with: self.grad += res.grad
    at:
    - self.grad += res.grad
    kinds:
    - wrong-local-derivative
    - wrong-scale
