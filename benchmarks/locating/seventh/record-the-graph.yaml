right: |
  import math


  class Value:
      def __init__(self, data, op="", inputs=()):
          self.data = data
          self.op = op
          self.inputs = inputs

      def __add__(self, other):
          total = self.data + other.data
          return Value(total, op="+", inputs=[self, other])

      def __sub__(self, other):
          difference = self.data - other.data
          return Value(difference, op="-", inputs=[self, other])

      def __mul__(self, other):
          product = self.data * other.data
          return Value(product, op="*", inputs=[self, other])

      def tanh(self):
          squashed = math.tanh(self.data)
          return Value(squashed, op="tanh", inputs=[self])

      def __lt__(self, other):
          smaller = self.data < other.data
          return smaller
wrong:
- about: "Wraps the comparison in a Value, which is always true."
  slips:
  - replace: "return smaller"
    with: "return Value(smaller, op=\"<\", inputs=[self, other])"
    at:
    - "return Value(smaller, op=\"<\", inputs=[self, other])"
    kinds: [wrong-branch]
- about: "Leaves the code of addition in the pasted subtraction."
  slips:
  - replace: "op=\"-\""
    with: "op=\"+\""
    at:
    - "return Value(difference, op=\"+\", inputs=[self, other])"
    kinds: [wrong-record]
