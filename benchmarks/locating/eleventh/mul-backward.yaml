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
              incoming = out.grad
              left_share = incoming * other.data
              right_share = incoming * self.data
              self.grad += left_share
              other.grad += right_share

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
- about: Reads the product's value in place of its gradient.
  slips:
  - replace: incoming = out.grad
    with: incoming = out.data
    at:
    - incoming = out.data
    kinds:
    - wrong-variable
    - upstream-ignored
- about: The right operand's share uses its own value, by copy and paste.
  slips:
  - replace: right_share = incoming * self.data
    with: right_share = incoming * other.data
    at:
    - right_share = incoming * other.data
    kinds:
    - swapped-operands
    - wrong-variable
