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
          x, y = self.data, other.data
          out = Value(x * y, (self, other))

          def rule():
              upstream = out.grad
              d_self = upstream * y
              d_other = upstream * x
              self.grad = self.grad + d_self
              other.grad = other.grad + d_other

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
- about: Takes the product's value for its gradient.
  slips:
  - replace: upstream = out.grad
    with: upstream = out.data
    at:
    - upstream = out.data
    kinds:
    - wrong-variable
    - upstream-ignored
- about: A copied line still adds to the gradient of self.
  slips:
  - replace: other.grad = other.grad + d_other
    with: other.grad = self.grad + d_other
    at:
    - other.grad = self.grad + d_other
    kinds:
    - wrong-variable
