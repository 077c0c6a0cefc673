right: |
  class Value:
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
              dz_dx, dz_dy = other.data, self.data
              self.grad += dL_dz * dz_dx
              other.grad += dL_dz * dz_dy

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
- about: "Gives each factor its own value as its slope."
  slips:
  - replace: "= other.data, self.data"
    with: "= self.data, other.data"
    at:
    - "dz_dx, dz_dy = self.data, other.data"
    kinds: [swapped-operands]
- about: "Reads the product's value instead of its gradient."
  slips:
  - replace: "dL_dz = out.grad"
    with: "dL_dz = out.data"
    at:
    - "dL_dz = out.data"
    kinds: [wrong-variable, upstream-ignored]
