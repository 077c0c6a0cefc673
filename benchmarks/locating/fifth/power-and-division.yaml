right: |
  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0  # dL/d(this value), once L.backward() has run
          self.inputs = inputs
          self.rule = lambda: None  # passes this value's gradient on to its inputs

      @staticmethod
      def wrap(x):
          return x if isinstance(x, Value) else Value(float(x))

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
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def __pow__(self, n):
          out = Value(self.data ** n, (self,))

          def rule():
              if n != 0:
                  slope = n * self.data ** (n - 1)
                  self.grad += slope * out.grad

          out.rule = rule
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          inverse = Value.wrap(other) ** -1
          return self * inverse

      def __radd__(self, other):
          return self + other

      def __rsub__(self, other):
          return (-self) + other

      def __rmul__(self, other):
          return self * other

      def __rtruediv__(self, other):
          return Value.wrap(other) / self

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
- about: "Left the brackets off the exponent."
  slips:
  - replace: "** (n - 1)"
    with: "** n - 1"
    at: ["slope = n * self.data ** n - 1"]
    kinds: ["wrong-local-derivative"]
- about: "Negation makes a fresh value that is cut off from the graph."
  slips:
  - replace: "return self * -1"
    with: "return Value(-self.data)"
    at: ["return Value(-self.data)"]
    kinds: ["missing-gradient", "wrong-record"]
