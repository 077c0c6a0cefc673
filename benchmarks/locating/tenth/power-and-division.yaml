right: |
  def as_value(v):
      if type(v) in (int, float):
          return Value(float(v))
      return v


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
          out = Value(pow(self.data, n), (self,))

          def rule():
              if n != 0:
                  local = n * pow(self.data, n - 1)
                  self.grad += out.grad * local

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          den = as_value(other)
          out = Value(self.data / den.data, (self, den))

          def rule():
              self.grad += out.grad / den.data
              den.grad -= out.grad * self.data / (den.data * den.data)

          out.rule = rule
          return out

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return -self + other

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
- about: Negation makes a fresh value that is cut off from the graph.
  slips:
  - replace: return self * -1
    with: return Value(-self.data)
    at:
    - return Value(-self.data)
    kinds:
    - missing-gradient
    - wrong-record
- about: The power rule reads the output, and the denominator's square lost its brackets.
  slips:
  - replace: pow(self.data, n - 1)
    with: pow(out.data, n - 1)
    at:
    - local = n * pow(out.data, n - 1)
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: / (den.data * den.data)
    with: / den.data * den.data
    at:
    - den.grad -= out.grad * self.data / den.data * den.data
    kinds:
    - wrong-local-derivative
