right: |
  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0  # dL/d(this value), once L.backward() has run
          self.inputs = inputs
          self.rule = lambda: None  # passes this value's gradient on to its inputs

      def __add__(self, other):
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          out = Value(self.data * other.data, (self, other))

          def rule():
              dL_dz = out.grad
              dz_da = other.data
              dz_db = self.data
              self.grad += dL_dz * dz_da
              other.grad += dL_dz * dz_db

          out.rule = rule
          return out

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
- about: "Reads the result's value for its gradient."
  slips:
  - replace: "dL_dz = out.grad"
    with: "dL_dz = out.data"
    at:
    - "dL_dz = out.data"
    kinds: [wrong-variable, upstream-ignored]
- about: "Types =+ for +=, which assigns."
  slips:
  - replace: "other.grad += dL_dz"
    with: "other.grad =+ dL_dz"
    at:
    - "other.grad =+ dL_dz * dz_db"
    kinds: [overwritten-gradient]
