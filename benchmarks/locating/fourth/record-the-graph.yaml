right: |
  import math

  FUNCS = {
      "+": lambda p, q: p + q,
      "-": lambda p, q: p - q,
      "*": lambda p, q: p * q,
      "tanh": math.tanh,
  }


  def apply(op, *nodes):
      number = FUNCS[op](*[n.data for n in nodes])
      parents = tuple(nodes)
      return Value(number, op, parents)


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
  - about: "Removes repeated operands from the record."
    slips:
      - replace: "parents = tuple(nodes)"
        with: "parents = tuple(dict.fromkeys(nodes))"
        at: ["parents = tuple(dict.fromkeys(nodes))"]
        kinds: ["wrong-record"]
  - about: "Wraps the comparison in a Value, which is always true."
    slips:
      - replace: "return self.data < other.data"
        with: "return Value(self.data < other.data, \"<\", (self, other))"
        at: ["return Value(self.data < other.data, \"<\", (self, other))"]
        kinds: ["wrong-branch", "wrong-condition"]
