right: |
  import math


  class Value:
      """A number that remembers how it was computed. An input has no operation and no operands."""

      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def __add__(self, other):
          return Value(self.data + other.data, "+", (self, other))

      def __sub__(self, other):
          return Value(self.data - other.data, "-", (self, other))

      def __mul__(self, other):
          return Value(self.data * other.data, "*", (self, other))

      def tanh(self):
          return Value(math.tanh(self.data), "tanh", (self,))

      def __lt__(self, other):
          return self.data < other.data
wrong:
- about: The code of subtraction is copied from addition.
  slips:
  - replace: other.data, "-"
    with: other.data, "+"
    at:
    - return Value(self.data - other.data, "+", (self, other))
    kinds:
    - wrong-record
- about: The comparison returns a node, which is always true.
  slips:
  - replace: return self.data < other.data
    with: return Value(self.data < other.data, "<", (self, other))
    at:
    - return Value(self.data < other.data, "<", (self, other))
    kinds:
    - wrong-branch
    - wrong-condition
