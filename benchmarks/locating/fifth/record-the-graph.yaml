right: |
  import math


  class Value:
      """A number that remembers how it was computed. An input has no operation and no operands."""

      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def _record(self, symbol, number, other):
          operands = (self, other)
          return Value(number, symbol, operands)

      def __add__(self, other):
          return self._record("+", self.data + other.data, other)

      def __sub__(self, other):
          return self._record("-", self.data - other.data, other)

      def __mul__(self, other):
          return self._record("*", self.data * other.data, other)

      def tanh(self):
          squashed = math.tanh(self.data)
          return Value(squashed, "tanh", [self])

      def __lt__(self, other):
          smaller = self.data < other.data
          return smaller
wrong:
- about: "Records the operands' numbers rather than the operands."
  slips:
  - replace: "operands = (self, other)"
    with: "operands = (self.data, other.data)"
    at: ["operands = (self.data, other.data)"]
    kinds: ["wrong-record", "wrong-variable"]
- about: "Wraps the comparison in a Value, which is always true."
  slips:
  - replace: "return smaller"
    with: "return Value(smaller, \"<\", (self, other))"
    at: ["return Value(smaller, \"<\", (self, other))"]
    kinds: ["wrong-branch"]
