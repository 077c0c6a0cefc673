title: Your own engine
kind: engine
solution: ../../reference/scalar.py
answer: Value
points: {add: 2, mul: 3, backward: 3, further: 2}
hints:
  - Each result needs to remember two things, which values it came from and how to pass a gradient back to them.
  - Get `+` and `*` right first. Negation, subtraction and division can then be built from `*`, `+` and `**`.
  - Run t = a*b; L = t + t and print each node as its rule runs. `t` should appear once, after L.
mistakes:
  - id: wrong-order
    file: closures.py
    edits:
      - {replace: "if node not in order:", with: "if True:"}
      - {replace: "set(parents)", with: "parents"}
    try: Print the list that your sort makes for this case. Count how often the shared result appears in it.
  - id: wrong-sign
    replace: "lambda dz: (dz, -dz)"
    with: "lambda dz: (dz, dz)"
    try: In 5 - 3, raise the 3 by a little. Which way does the result move?
  - id: wrong-forward
    replace: "return as_value(other) - self"
    with: "return self - other"
    try: In a reflected method, `self` is the operand on the right. Does the order matter for this operation?
  - id: missing-gradient
    replace: "return Value(z, (self,), lambda dz: (dz * z,))"
    with: "return Value(z)"
    try: Check that the result of this operation remembers its operand, as the results of `+` and `*` do.
  - id: wrong-local-derivative
    replace: "(dz * z * (1 - z),)"
    with: "(dz * self.data * (1 - self.data),)"
    try: This derivative is usually written in terms of the output. Check which of the two your rule reads.
  - id: missing-gradient
    replace: "grads = {self: 1.0}"
    with: "grads = {self: 0.0}"
    try: Every rule multiplies by the gradient that has arrived. What has arrived at L when the sweep begins?
also_right:
  - file: closures.py
  - file: tape.py
  - file: ../../reference/opcodes.py
  - {replace: "return self * -1", with: "return 0 - self"}
equivalent:
  - replace: "node.grad += grads[node]"
    with: "node.grad = grads[node]"
    because: They differ only on a second backward(), which this exercise leaves to the student.
  - replace: "return self * -1"
    with: "return self / -1"
    because: Dividing by -1 is multiplying by it.
