right: |
  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0  # dL/d(this value), once L.backward() has run
          self.inputs = inputs
          self.rule = lambda: None  # passes this value's gradient on to its inputs

      @staticmethod
      def wrap(thing):
          if isinstance(thing, (int, float)):
              return Value(thing)
          return thing

      def __add__(self, other):
          other = Value.wrap(other)
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          other = Value.wrap(other)
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += out.grad * other.data
              other.grad += out.grad * self.data

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(pow(self.data, n), (self,))

          def rule():
              steepness = n * pow(self.data, n - 1)
              self.grad += out.grad * steepness

          out.rule = rule
          return out

      def flip(self):
          """one over"""
          return self ** -1

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + -other

      def __truediv__(self, other):
          return self * Value.wrap(other).flip()

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return -self + other

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return self.flip() * other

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
- about: Raises the output, not the input, in the power rule, and has 3 - a backwards.
  slips:
  - replace: n * pow(self.data, n - 1)
    with: n * pow(out.data, n - 1)
    at:
    - steepness = n * pow(out.data, n - 1)
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: return -self + other
    with: return self - other
    at:
    - return self - other
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-sign
