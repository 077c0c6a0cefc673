right: |
  import math
  import operator

  OPS = {
      "+": operator.add,
      "-": operator.sub,
      "*": operator.mul,
      "tanh": math.tanh,
  }


  def apply(op, *operands):
      numbers = [v.data for v in operands]
      result = Value(OPS[op](*numbers))
      result.op = op
      result.inputs = list(operands)
      return result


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
          gap = other.data - self.data
          return gap > 0
wrong:
- about: Records copies in place of the operands.
  slips:
  - replace: list(operands)
    with: '[Value(n) for n in numbers]'
    at:
    - result.inputs = [Value(n) for n in numbers]
    kinds:
    - wrong-record
    - missing-node
- about: Uses tan for tanh; the comparison is true at a tie.
  slips:
  - replace: math.tanh
    with: math.tan
    at:
    - '"tanh": math.tan,'
    kinds:
    - wrong-forward
  - replace: gap > 0
    with: gap >= 0
    at:
    - return gap >= 0
    kinds:
    - wrong-condition
    - wrong-branch
