right: |
  import math
  import operator

  OPS = {
      "+": operator.add,
      "-": operator.sub,
      "*": operator.mul,
      "tanh": math.tanh,
  }


  class Value:
      """A number that remembers how it was computed. An input has no operation and no operands."""

      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      @classmethod
      def _apply(cls, code, *operands):
          numbers = [v.data for v in operands]
          result = OPS[code](*numbers)
          return cls(result, op=code, inputs=operands)

      def __add__(self, other):
          return self._apply("+", self, other)

      def __sub__(self, other):
          return self._apply("-", self, other)

      def __mul__(self, other):
          return self._apply("*", self, other)

      def tanh(self):
          return self._apply("tanh", self)

      def __lt__(self, other):
          return self.data < other.data
wrong:
- about: Removes repeated operands, so a * a records only one.
  slips:
  - replace: inputs=operands)
    with: inputs=tuple(dict.fromkeys(operands)))
    at:
    - return cls(result, op=code, inputs=tuple(dict.fromkeys(operands)))
    kinds:
    - wrong-record
- about: Wraps the comparison in a Value, which is always true.
  slips:
  - replace: return self.data < other.data
    with: return Value(self.data < other.data, "<", (self, other))
    at:
    - return Value(self.data < other.data, "<", (self, other))
    kinds:
    - wrong-branch
