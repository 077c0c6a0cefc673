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
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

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
- about: The second operand gets only the local derivative.
  slips:
  - replace: other.grad += self.data * out.grad
    with: other.grad += self.data
    at:
    - other.grad += self.data
    kinds:
    - upstream-ignored
- about: Each operand is scaled by its own value.
  slips:
  - replace: |-
      self.grad += other.data * out.grad
                  other.grad += self.data * out.grad
    with: |-
      self.grad += self.data * out.grad
                  other.grad += other.data * out.grad
    at:
    - self.grad += self.data * out.grad
    - other.grad += other.data * out.grad
    kinds:
    - swapped-operands
