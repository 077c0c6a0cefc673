right: |
  def push(out, slopes):
      for operand, slope in zip(out.inputs, slopes):
          operand.grad += slope * out.grad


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
          product = Value(self.data * other.data, (self, other))
          slopes = [other.data, self.data]
          product.rule = lambda: push(product, slopes)
          return product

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
- about: Adds the local slope to the incoming gradient.
  slips:
  - replace: slope * out.grad
    with: slope + out.grad
    at:
    - operand.grad += slope + out.grad
    kinds:
    - wrong-local-derivative
    - upstream-ignored
- about: Takes the operands' gradients for their values.
  slips:
  - replace: '[other.data, self.data]'
    with: '[other.grad, self.grad]'
    at:
    - slopes = [other.grad, self.grad]
    kinds:
    - wrong-variable
    - wrong-local-derivative
    - missing-gradient
