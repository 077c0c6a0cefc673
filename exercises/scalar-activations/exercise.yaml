title: Activations
kind: engine
solution: ../../reference/scalar.py
answer: Value
points: {add: 0, mul: 0, tanh: 2, sigmoid: 2, relu: 2, backward: 0}
hints:
  - Copy the shape of `exp`. Only two things change, the value and the local derivative.
  - Differentiate tanh and the sigmoid on paper, and look for the function itself inside its derivative.
  - At 0 the slope of tanh is 1 and that of the sigmoid is 0.25. Far from 0 both are nearly flat. Test your formulas there.
mistakes:
  - id: wrong-local-derivative
    replace: "dz * (1 - z * z)"
    with: "dz * (1 - self.data**2)"
    says: Your rule has the input where the output belongs.
    try: The slope of tanh is never negative. What does your formula give for an input of 2, and which number did it read?
  - id: wrong-local-derivative
    replace: "dz * z * (1 - z)"
    with: "dz * self.data * (1 - self.data)"
    says: Your rule has the input where the output belongs.
    try: The sigmoid is steepest at 0. What does your formula give there, and which number did it read?
  - id: wrong-local-derivative
    replace: "dz * (1 - z * z)"
    with: "dz * (1 - z)"
    try: tanh is as steep at -1 as it is at 1. Does your formula give the same slope at both?
  - id: wrong-local-derivative
    replace: "dz if self.data > 0 else 0.0"
    with: "dz * max(self.data, 0.0)"
    says: Your rule multiplies by ReLU's output, and not by its slope.
    try: Sketch the ReLU. Is it any steeper at 5 than at 1?
  - id: wrong-local-derivative
    replace: "dz if self.data > 0"
    with: "dz if dz > 0"
    says: Your ReLU lets a gradient through when the gradient is positive.
    try: Whether a unit was on is a fact about the forward pass. Check which number your test reads.
  - id: activation-skipped
    replace: "dz if self.data > 0 else 0.0"
    with: "dz"
    try: Nudge a negative input of relu. Does the output move at all? If your rule tests the output, can that be below 0?
  - id: upstream-ignored
    replace: "dz * z * (1 - z)"
    with: "z * (1 - z)"
    try: The activation is rarely the last step. Compare your rule with that of `exp`, factor by factor.
  - id: wrong-forward
    replace: "math.tanh(self.data / 2)"
    with: "math.tanh(-self.data / 2)"
    says: Your sigmoid falls where it should rise.
    try: A large input should give nearly 1. Follow one through your formula, and watch the sign of the exponent.
  - id: missing-gradient
    replace: "Value(z, (self,), lambda dz: (dz * (1 - z * z),))"
    with: "Value(z)"
    try: Compare your method with `exp`. Does the result remember its operand, and is its rule attached to it?
also_right:
  - file: through_exp.py
  - file: ../own-engine/tape.py
  - file: starter.py
    edits:
      - replace: "mul_backward.py.\n        raise NotImplementedError"
        with: "\n        return self.apply(self.data * other.data, other.data) + other.apply(0, self.data)"
      - replace: "math.tanh computes the value.\n        raise NotImplementedError"
        with: "\n        e = math.exp(2 * self.data)\n        return self.apply((e - 1) / (e + 1), 4 * e / (e + 1) ** 2)"
      - replace: "raise NotImplementedError\n\n    def relu"
        with: "e = math.exp(-self.data)\n        return self.apply(1 / (1 + e), e / (1 + e) ** 2)\n\n    def relu"
      - replace: "raise NotImplementedError"
        with: |-
          return self if self.data > 0 else Value(0)

              def apply(self, data, slope):
                  out = Value(data, (self,))
                  out.rule = lambda: setattr(self, "grad", self.grad + slope * out.grad)
                  return out
equivalent:
  - replace: "node.grad += grads[node]"
    with: "node.grad = grads[node]"
    because: They differ only on a second backward(), which this exercise leaves to the student.
