right: |
  import math
  import operator

  FUNCS = {
      "+": operator.add,
      "-": operator.sub,
      "*": operator.mul,
      "tanh": math.tanh,
  }


  def record(op, *args):
      number = FUNCS[op](*[arg.data for arg in args])
      return Value(number, op, args)


  class Value:
      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def __add__(self, other):
          return record("+", self, other)

      def __sub__(self, other):
          return record("-", self, other)

      def __mul__(self, other):
          return record("*", self, other)

      def tanh(self):
          return record("tanh", self)

      def __lt__(self, other):
          return self.data < other.data
wrong:
- about: "Removes duplicate operands, so a * a records only one."
  slips:
  - replace: "Value(number, op, args)"
    with: "Value(number, op, tuple(dict.fromkeys(args)))"
    at:
    - "return Value(number, op, tuple(dict.fromkeys(args)))"
    kinds: [wrong-record]
- about: "Wraps the comparison in a Value, which is always true."
  slips:
  - replace: "return self.data < other.data"
    with: "return Value(self.data < other.data, \"<\", (self, other))"
    at:
    - "return Value(self.data < other.data, \"<\", (self, other))"
    kinds: [wrong-branch]
