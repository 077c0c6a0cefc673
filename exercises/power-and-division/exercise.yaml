title: Powers, division and plain numbers
kind: engine
solution: ../../reference/scalar.py
answer: Value
points: {add: 0, mul: 0, pow: 2, neg: 1, sub: 1, div: 2, numbers: 1, reflected: 1, backward: 0}
hints:
  - Only the power needs a new rule. Its exponent is a plain number, so it has one operand to remember.
  - A plain number can become a Value whose gradient nobody reads. Do that in `+` and `*`, and build the rest on them.
  - Work out 3 - a and 3 / a at a = 2 on paper. In the reflected method, which of the two numbers is `self`?
mistakes:
  - id: wrong-local-derivative
    replace: "n * self.data ** (n - 1)"
    with: "n * self.data**n"
    says: Your rule brings the exponent down, but does not lower it.
    try: The slope of x² at 3 is 6. What does your formula give?
  - id: wrong-local-derivative
    replace: "dz * n * self.data ** (n - 1)"
    with: "dz * self.data ** (n - 1)"
    says: Your rule lowers the exponent, but does not bring it down as a factor.
    try: Write x³ as x·x·x. Along how many paths does x reach the result?
  - id: upstream-ignored
    replace: "dz * n * self.data"
    with: "n * self.data"
    try: A power is not always the last step. Compare your rule with that of `*`, factor by factor.
  - id: wrong-sign
    replace: "-dz * x.data / y.data**2"
    with: "dz * x.data / y.data**2"
    try: In 6 / 2, raise the 2 by a little. Which way does the quotient move?
  - id: wrong-sign
    replace: "lambda dz: (dz, -dz)"
    with: "lambda dz: (dz, dz)"
    try: In 5 - 3, raise the 3 by a little. Which way does the difference move?
  - id: wrong-forward
    replace: "return as_value(other) - self"
    with: "return self - other"
    says: You compute a - 3 for 3 - a.
    try: In a reflected method, `self` is the operand on the right. Does the order matter in a subtraction?
  - id: wrong-forward
    replace: "return as_value(other) / self"
    with: "return self / other"
    says: You compute a / 3 for 3 / a.
    try: In a reflected method, `self` is the operand on the right. Which of the two is the divisor?
  - id: missing-gradient
    replace: "return self * -1"
    with: "return Value(-self.data)"
    try: A Value made from `.data` alone is a new input, with no past. How would the sweep get from it to its operand?
also_right:
  - file: ../own-engine/tape.py
  - file: starter.py
    edits:
      - replace: "out = Value(self.data + other.data"
        with: "other = other if isinstance(other, Value) else Value(other)\n        out = Value(self.data + other.data"
      - replace: "here too.\n        raise NotImplementedError"
        with: |2-

                  other = other if hasattr(other, "grad") else Value(other)
                  out = Value(self.data * other.data, (self, other))

                  def rule():
                      self.grad += other.data * out.grad
                      other.grad += self.data * out.grad

                  out.rule = rule
                  return out
      - replace: "    def backward(self):"
        with: |2-
              def __pow__(self, n):
                  out = Value(self.data**n, (self,))
                  out.rule = lambda: setattr(self, "grad", self.grad + n * self.data ** (n - 1) * out.grad)
                  return out

              __radd__, __rmul__ = __add__, __mul__
              __neg__ = lambda self: -1 * self
              __sub__ = lambda self, other: self + -other
              __rsub__ = lambda self, other: -(self - other)
              __truediv__ = lambda self, other: self * other**-1
              __rtruediv__ = lambda self, other: (self / other) ** -1

              def backward(self):
equivalent:
  - replace: "node.grad += grads[node]"
    with: "node.grad = grads[node]"
    because: They differ only on a second backward(), which this exercise leaves to the student.
  - replace: "return self * -1"
    with: "return self / -1"
    because: Dividing by -1 is multiplying by it.
