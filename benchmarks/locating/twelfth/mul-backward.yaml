right: |
  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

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
              self.grad = self.grad + dL_dz * dz_da
              other.grad = other.grad + dL_dz * dz_db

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
- about: Reads the result's value instead of its gradient.
  slips:
  - replace: dL_dz = out.grad
    with: dL_dz = out.data
    at:
    - dL_dz = out.data
    kinds:
    - wrong-variable
    - upstream-ignored
- about: A copied line still adds to the left operand's gradient.
  slips:
  - replace: other.grad = other.grad +
    with: other.grad = self.grad +
    at:
    - other.grad = self.grad + dL_dz * dz_db
    kinds:
    - wrong-variable
