right: |
  def as_value(thing):
      if isinstance(thing, (int, float)):
          return Value(float(thing))
      return thing


  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          other = as_value(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          other = as_value(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += out.grad * other.data
              other.grad += out.grad * self.data

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data ** n, (self,))

          def rule():
              if n != 0:
                  derivative = n * self.data ** (n - 1)
                  self.grad += out.grad * derivative

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + -other

      def __truediv__(self, other):
          return self * as_value(other) ** -1

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return as_value(other) - self

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return as_value(other) / self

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
- about: "Negates into a fresh value, cut off from the graph."
  slips:
  - replace: "return self * -1"
    with: "return Value(-self.data)"
    at:
    - "return Value(-self.data)"
    kinds: [missing-gradient, wrong-record]
- about: "Drops the brackets round n - 1, and treats reflected subtraction as commutative."
  slips:
  - replace: "** (n - 1)"
    with: "** n - 1"
    at:
    - "derivative = n * self.data ** n - 1"
    kinds: [wrong-local-derivative]
  - replace: "as_value(other) - self"
    with: "self - other"
    at:
    - "return self - other"
    kinds: [wrong-forward, swapped-operands, wrong-sign]
