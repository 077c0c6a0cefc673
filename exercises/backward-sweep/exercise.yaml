title: The backward sweep
kind: engine
solution: ../../reference/opcodes.py
answer: Value
points: {add: 1, sub: 1, mul: 2, tanh: 1, backward: 2}
hints:
  - The sweep has three parts. One gradient is set, a loop gives out the turns, and a switch chooses each rule.
  - For each code, write down the local derivative for each operand. An input has no code, and nothing to do.
  - Build the prompt's example, and print each value's code and gradient on its turn. Compare them with the table.
mistakes:
  - id: missing-gradient
    replace: "        self.grad = 1.0\n"
    with: ""
    try: Every rule multiplies by the gradient that has arrived. What has arrived at L when the sweep begins?
  - id: wrong-order
    replace: "reversed(history(self))"
    with: "history(self)"
    try: Print the values as they have their turns. Which one's gradient is the only one known at the start?
  - id: wrong-sign
    replace: "right.grad -= z.grad"
    with: "right.grad += z.grad"
    try: In 5 - 3, raise the 3 by a little. Which way does the difference move?
  - id: swapped-operands
    edits:
      - {replace: "x.grad += z.grad * y.data", with: "x.grad += z.grad * x.data"}
      - {replace: "y.grad += z.grad * x.data", with: "y.grad += z.grad * y.data"}
    try: In 2 * 3, raise the 2 by a little. Is the product's change 2 or 3 times as large?
  - id: overwritten-gradient
    replace: "x.grad += z.grad * (1"
    with: "x.grad = z.grad * (1"
    try: Print the operand's gradient just before and just after this turn. Where has its earlier share gone?
  - id: wrong-local-derivative
    replace: "z.data**2"
    with: "x.data**2"
    says: Your rule has the input where the output belongs.
    try: Two numbers are at hand on this turn, the operand's and the result's. Which does the slope of tanh use?
also_right:
  - file: ../own-engine/tape.py
  - file: starter.py
    replace: "`.op`.\n        raise NotImplementedError\n"
    with: |2

              slopes = {
                  "+": lambda x, y: (1, 1),
                  "-": lambda x, y: (1, -1),
                  "*": lambda x, y: (y, x),
                  "tanh": lambda x: (math.cosh(x) ** -2,),
              }
              values = history(self)
              for value in values:
                  value.grad = int(value is self)
              while values:
                  value = values.pop()
                  if value.op:
                      for operand, slope in zip(value.inputs, slopes[value.op](*(v.data for v in value.inputs))):
                          operand.grad = operand.grad + slope * value.grad

          __add__ = lambda x, y: Value(x.data + y.data, "+", (x, y))
          __sub__ = lambda x, y: Value(x.data - y.data, "-", (x, y))
          __mul__ = lambda x, y: Value(x.data * y.data, "*", (x, y))
          tanh = lambda x: Value(math.tanh(x.data), "tanh", (x,))
equivalent:
  - replace: "set(waiting.pop().inputs) - found"
    with: "set(waiting.pop().inputs)"
    because: It walks a shared value once for each path, and finds the same values.
