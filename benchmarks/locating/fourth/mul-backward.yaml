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
              left_share = upstream * other.data
              right_share = upstream * self.data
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
  - about: "Takes the result's number for its gradient."
    slips:
      - replace: "upstream = out.grad"
        with: "upstream = out.data"
        at: ["upstream = out.data"]
        kinds: ["wrong-variable", "upstream-ignored"]
  - about: "Assigns the right operand's share."
    slips:
      - replace: "other.grad += right_share"
        with: "other.grad = right_share"
        at: ["other.grad = right_share"]
        kinds: ["overwritten-gradient"]
