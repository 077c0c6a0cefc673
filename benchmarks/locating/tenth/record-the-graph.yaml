right: |
  import math
  import operator

  OPS = {
      "+": operator.add,
      "-": operator.sub,
      "*": operator.mul,
      "tanh": math.tanh,
  }


  def apply(code, *operands):
      numbers = [v.data for v in operands]
      return Value(OPS[code](*numbers), op=code, inputs=operands)


  class Value:
      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def __add__(self, other):
          return apply("+", self, other)

      def __sub__(self, other):
          return apply("-", self, other)

      def __mul__(self, other):
          return apply("*", self, other)

      def tanh(self):
          return apply("tanh", self)

      def __lt__(self, other):
          return self.data < other.data
wrong:
- about: Wraps the comparison in a Value, which is always true.
  slips:
  - replace: return self.data < other.data
    with: return Value(self.data < other.data, "<", (self, other))
    at:
    - return Value(self.data < other.data, "<", (self, other))
    kinds:
    - wrong-branch
- about: Types tan for tanh in the table.
  slips:
  - replace: math.tanh,
    with: math.tan,
    at:
    - '"tanh": math.tan,'
    kinds:
    - wrong-forward
