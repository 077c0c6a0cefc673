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
              arriving = out.grad
              to_left = arriving * other.data
              to_right = arriving * self.data
              self.grad += to_left
              other.grad += to_right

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
- about: "Read the result's data rather than its gradient."
  slips:
  - replace: "arriving = out.grad"
    with: "arriving = out.data"
    at: ["arriving = out.data"]
    kinds: ["wrong-variable", "upstream-ignored"]
- about: "Multiplied by the left operand's gradient rather than its data."
  slips:
  - replace: "arriving * self.data"
    with: "arriving * self.grad"
    at: ["to_right = arriving * self.grad"]
    kinds: ["wrong-variable", "wrong-local-derivative"]
