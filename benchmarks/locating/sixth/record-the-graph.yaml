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

      def _binary(self, symbol, other):
          number = BINARY[symbol](self.data, other.data)
          children = (self, other)
          return Value(number, symbol, children)

      def __add__(self, other):
          return self._binary("+", other)

      def __sub__(self, other):
          return self._binary("-", other)

      def __mul__(self, other):
          return self._binary("*", other)

      def tanh(self):
          return Value(math.tanh(self.data), "tanh", (self,))

      def __lt__(self, other):
          return self.data < other.data
wrong:
- about: Records copies of the operands.
  slips:
  - replace: children = (self, other)
    with: children = (Value(self.data), Value(other.data))
    at:
    - children = (Value(self.data), Value(other.data))
    kinds:
    - wrong-record
    - missing-node
- about: Wraps the comparison in a Value.
  slips:
  - replace: return self.data < other.data
    with: return Value(self.data < other.data, "<", (self, other))
    at:
    - return Value(self.data < other.data, "<", (self, other))
    kinds:
    - wrong-branch
