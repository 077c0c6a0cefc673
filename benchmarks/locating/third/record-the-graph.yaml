right: |
  import math


  class Value:
      """A number that remembers how it was computed. An input has no operation and no operands."""

      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def _binary(self, rhs, symbol):
          x = self.data
          y = rhs.data
          if symbol == "+":
              number = x + y
          elif symbol == "-":
              number = x - y
          else:
              number = x * y
          operands = (self, rhs)
          return Value(number, op=symbol, inputs=operands)

      def __add__(self, other):
          return self._binary(other, "+")

      def __sub__(self, other):
          return self._binary(other, "-")

      def __mul__(self, other):
          return self._binary(other, "*")

      def tanh(self):
          squashed = math.tanh(self.data)
          node = Value(squashed, op="tanh", inputs=(self,))
          return node

      def __lt__(self, other):
          if self.data < other.data:
              return True
          return False
wrong:
- about: Tanh records its operand's operands.
  slips:
  - replace: inputs=(self,))
    with: inputs=self.inputs)
    at:
    - node = Value(squashed, op="tanh", inputs=self.inputs)
    kinds:
    - wrong-record
    - missing-node
    - wrong-variable
- about: Subtracts the wrong way round; records a repeated operand once.
  slips:
  - replace: number = x - y
    with: number = y - x
    at:
    - number = y - x
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-sign
  - replace: operands = (self, rhs)
    with: operands = (self,) if rhs is self else (self, rhs)
    at:
    - operands = (self,) if rhs is self else (self, rhs)
    kinds:
    - wrong-record
