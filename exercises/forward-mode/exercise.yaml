title: Forward mode
kind: output
solution: ../../reference/dual.py
answer: [Dual, jacobian, sweeps]
points: {add: 0, mul: 2, div: 1, tanh: 1, jacobian: 3, sweeps: 1}
hints:
  - The local derivatives are the ones that you know. Each now multiplies its own operand's tangent, and the products add up.
  - In one sweep, the moving input has a tangent of 1. What is the tangent of an input that stays still?
  - Read the prompt's table as a Jacobian with one row. Does a line of the table give you a row of it, or a column?
mistakes:
  - id: wrong-local-derivative
    replace: "self.tangent * other.value + self.value * other.tangent"
    with: "self.tangent * other.tangent"
    says: You multiply the two tangents.
    try: Hold one factor still, so that its tangent is 0, and move the other. Does the product stay still?
  - id: missing-term
    replace: " + self.value * other.tangent"
    with: ""
    says: Your product moves only with its left operand.
    try: Work out a * a at a = 3, with a moving. Along how many paths does the movement reach the result?
  - id: wrong-sign
    replace: "self.tangent - z * other.tangent"
    with: "self.tangent + z * other.tangent"
    says: The divisor's term has the wrong sign.
    try: In 6 / 2, raise the 2 by a little. Which way does the quotient move?
  - id: upstream-ignored
    replace: "(1 - z * z) * self.tangent"
    with: "1 - z * z"
    says: Your tangent is the slope of tanh alone, however fast its operand moves.
    try: Give tanh an operand that stays still. How fast should its result move?
  - id: wrong-nudge
    replace: "float(i == moving)"
    with: "1.0"
    says: All your inputs move at once, so each entry is the sum of its row.
    try: Print the tangents that go into each sweep, and compare them with the prompt's table.
  - id: wrong-nudge
    replace: "float(i == moving)"
    with: "float(i <= moving)"
    says: An input keeps moving after its own sweep is over.
    try: Print the tangents that go into the second sweep. How many of them are 1?
  - id: misplaced-transpose
    replace: "[list(row) for row in zip(*columns, strict=True)]"
    with: "columns"
    says: You have a row for each input, where the prompt has one for each output.
    try: Take two inputs and three outputs. How many numbers does one sweep give you, and how long is a row?
  - id: wrong-sweep-count
    replace: "[output.tangent for output in outputs]"
    with: "[f([Dual(x, float(i == moving)) for i, x in enumerate(xs)])[j].tangent for j in range(len(outputs))]"
    says: Your slopes are right, but you run f again for each output.
    try: Print all that one call of f returns. How many entries of the Jacobian are in it?
  - id: wrong-sweep-count
    replace: "return n_inputs, n_outputs"
    with: "return n_inputs, 1"
    says: You count one reverse sweep, however many outputs there are.
    try: A reverse sweep starts with a 1 at one result. What does it tell you about a second result?
  - id: wrong-scale
    replace: "z * other.tangent) / other.value"
    with: "z * other.tangent) * other.value"
    says: Your tangent is the top of the quotient rule, and is not divided by anything in the end.
    try: Python works through * and / from left to right. Ask it for 12 / 2 * 2.
  - id: wrong-shape
    replace: "[list(row) for row in zip(*columns, strict=True)]"
    with: "[[slope for column in columns for slope in column]] * len(columns[0])"
    says: Every row of yours holds the slopes of all the outputs.
    try: Multiplying a list repeats its items and does not copy them. Ask whether your first row `is` your second.
also_right:
  - file: all_at_once.py
  - edits:
      - {replace: "(self.tangent - z * other.tangent) / other.value", with: "(self.tangent * other.value - self.value * other.tangent) / other.value**2"}
      - replace: "    columns = []\n"
        with: "    duals = [Dual(x, 0) for x in xs]\n    rows = [[] for _ in f(duals)]\n"
      - replace: "outputs = f([Dual(x, float(i == moving)) for i, x in enumerate(xs)])"
        with: "duals[moving].tangent = 1"
      - replace: "columns.append([output.tangent for output in outputs])"
        with: "for row, output in zip(rows, f(duals)):\n            row.append(output.tangent)\n        duals[moving].tangent = 0"
      - {replace: "[list(row) for row in zip(*columns, strict=True)]", with: "rows"}
