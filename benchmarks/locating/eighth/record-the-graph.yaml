right: |
  import math
  import operator

  FUNCTIONS = {
      "+": operator.add,
      "-": operator.sub,
      "*": operator.mul,
      "tanh": math.tanh,
  }


  def record(op, *operands):
      number = FUNCTIONS[op](*(v.data for v in operands))
      return Value(number, op, operands)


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
- about: Removes repeated operands, so a * a records only one.
  slips:
  - replace: Value(number, op, operands)
    with: Value(number, op, tuple(dict.fromkeys(operands)))
    at:
    - return Value(number, op, tuple(dict.fromkeys(operands)))
    kinds:
    - wrong-record
- about: The comparison returns a Value, which is always true.
  slips:
  - replace: return self.data < other.data
    with: return Value(self.data < other.data)
    at:
    - return Value(self.data < other.data)
    kinds:
    - wrong-branch
