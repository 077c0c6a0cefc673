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
              upstream = out.grad
              dz_dx = other.data
              dz_dy = self.data
              self.grad += upstream * dz_dx
              other.grad += upstream * dz_dy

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
- about: Reads the result's value for its gradient.
  slips:
  - replace: upstream = out.grad
    with: upstream = out.data
    at:
    - upstream = out.data
    kinds:
    - wrong-variable
    - upstream-ignored
- about: Sends both shares to self.
  slips:
  - replace: other.grad += upstream
    with: self.grad += upstream
    at:
    - self.grad += upstream * dz_dy
    kinds:
    - wrong-variable
    - missing-gradient
    - swapped-operands
