right: |
  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          other = other if isinstance(other, Value) else Value(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          other = other if isinstance(other, Value) else Value(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data**n, (self,))

          def rule():
              self.grad += n * self.data ** (n - 1) * out.grad

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          return self * other**-1

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return (-self) + other

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return self**-1 * other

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
- about: Reflects subtraction as though it commuted.
  slips:
  - replace: return (-self) + other
    with: return self - other
    at:
    - return self - other
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-sign
- about: Raises the result, not the base, in the power rule.
  slips:
  - replace: n * self.data ** (n - 1)
    with: n * out.data ** (n - 1)
    at:
    - self.grad += n * out.data ** (n - 1) * out.grad
    kinds:
    - wrong-variable
    - wrong-local-derivative
