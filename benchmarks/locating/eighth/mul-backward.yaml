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
              dz_dself = other.data
              dz_dother = self.data
              self.grad = self.grad + out.grad * dz_dself
              other.grad = other.grad + out.grad * dz_dother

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
- about: Each operand gets its own value as its local derivative.
  slips:
  - replace: |-
      dz_dself = other.data
                  dz_dother = self.data
    with: |-
      dz_dself = self.data
                  dz_dother = other.data
    at:
    - dz_dself = self.data
    - dz_dother = other.data
    kinds:
    - swapped-operands
- about: A copied line still adds on to the left operand's gradient.
  slips:
  - replace: other.grad = other.grad + out
    with: other.grad = self.grad + out
    at:
    - other.grad = self.grad + out.grad * dz_dother
    kinds:
    - wrong-variable
    - overwritten-gradient
