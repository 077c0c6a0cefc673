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
              dz_dx = other.data
              dz_dy = self.data
              self.grad = self.grad + dL_dz * dz_dx
              other.grad = other.grad + dL_dz * dz_dy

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
- about: Takes the result's value for its gradient.
  slips:
  - replace: dL_dz = out.grad
    with: dL_dz = out.data
    at:
    - dL_dz = out.data
    kinds:
    - wrong-variable
    - upstream-ignored
- about: Copies the line for self and leaves one self in it.
  slips:
  - replace: other.grad = other.grad + dL
    with: other.grad = self.grad + dL
    at:
    - other.grad = self.grad + dL_dz * dz_dy
    kinds:
    - wrong-variable
    - overwritten-gradient
