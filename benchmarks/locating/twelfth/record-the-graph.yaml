right: |
  import math
  import operator

  BINARY = {
      "+": operator.add,
      "-": operator.sub,
      "*": operator.mul,
  }


  class Value:
      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def _combine(self, symbol, other):
          number = BINARY[symbol](self.data, other.data)
          return Value(number, symbol, [self, other])

      def __add__(self, other):
          return self._combine("+", other)

      def __sub__(self, other):
          return self._combine("-", other)

      def __mul__(self, other):
          return self._combine("*", other)

      def tanh(self):
          return Value(math.tanh(self.data), "tanh", [self])

      def __lt__(self, other):
          return self.data < other.data
wrong:
- about: tanh records its operand's operands.
  slips:
  - replace: '"tanh", [self])'
    with: '"tanh", self.inputs)'
    at:
    - return Value(math.tanh(self.data), "tanh", self.inputs)
    kinds:
    - wrong-record
    - missing-node
    - wrong-variable
- about: Wraps the comparison in a Value, which is always true.
  slips:
  - replace: return self.data < other.data
    with: return Value(self.data < other.data, "<", [self, other])
    at:
    - return Value(self.data < other.data, "<", [self, other])
    kinds:
    - wrong-branch
